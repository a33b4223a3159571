// The estate kit, as a player uses it.
import { readFileSync } from 'node:fs';
import {
  expect,
  expectNoSidewaysScroll,
  openGame,
  PHONE,
  playloom,
  run,
  runNatively,
  scratchPath,
  startHub,
  test,
  widget,
} from './support.ts';

const EXAMPLE = 'games/estate/lantern-quay';
const PLAIN = 'tests/fixtures/estate/plain';

async function click(page, ...keys: string[]) {
  for (const key of keys) await widget(page, key).click();
}

const amount = (text: string) => Number(text.replace('−', '-').replace(/[^\d-]/g, ''));

test('the hero wakes, reads the report, walks out, builds a business and sees a profit', async ({
  page,
}) => {
  await openGame(page, EXAMPLE, 1);
  await expect(widget(page, 'room-name')).toHaveText('Marigold Cottage · Bedroom');
  await click(page, 'walk report');
  await expect(widget(page, 'report')).toContainText('you start with 2,400 gold');
  await page.keyboard.press('Escape');
  await click(page, 'walk hall', 'walk exit', 'lot 3', 'preview buy 3');
  await expect(widget(page, 'preview')).toContainText('2,400 → 1,500');
  await click(page, 'confirm', 'preview build 3 TeaRoom');
  await expect(widget(page, 'preview')).toContainText('6 Timber');
  await expect(page.locator('.tile.planned')).toHaveCount(2);
  await click(page, 'confirm', 'end-day');

  await expect(widget(page, 'room-name')).toContainText('Bedroom');
  await click(page, 'nav-estate', 'deed 3', 'preview expand 3 TeaRoom', 'confirm');
  await click(page, 'tab-adverts', 'advert Handbills', 'end-day');
  await click(page, 'nav-estate', 'deed 3', 'hire TeaRoom');
  await click(page, 'end-week', 'walk report');
  expect(amount(await widget(page, 'report-profit').innerText())).toBeGreaterThan(0);
  const cells = await widget(page, 'ledger').locator('td:last-child').allInnerTexts();
  const closing = amount(cells.pop());
  expect(cells.map(amount).reduce((sum, line) => sum + line)).toBe(closing);
  await expect(widget(page, 'report').locator('.pl-chart svg')).toHaveCount(2);

  const { state, hash } = await run(page);
  expect(state.gold).toBe(closing);
  expect(state.buildings[1]).toMatchObject({
    adverts: ['Handbills'],
    businesses: { TeaRoom: { capacity: 2, ready: true } },
  });
  await page.reload();
  await expect(widget(page, 'day')).toContainText(`Day ${state.day}`);
  expect((await run(page)).hash).toBe(hash);
});

test('the keyboard alone walks through the home and reads the gazette', async ({ page }) => {
  await openGame(page, EXAMPLE, 1);
  for (const [key, room] of [
    ['walk hall', 'Hall'],
    ['walk kitchen', 'Kitchen'],
  ]) {
    const door = widget(page, key);
    for (let i = 0; i < 40 && !(await door.evaluate((node) => node.matches(':focus'))); i++)
      await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect(widget(page, 'room-name')).toContainText(room);
    await expect(page.locator('.walk :focus')).toHaveCount(1);
  }
  await page.keyboard.press('g');
  await expect(widget(page, 'gazette')).toContainText('The Quayside Lantern');
  await page.keyboard.press('Escape');
  await expect(widget(page, 'gazette')).toHaveCount(0);
  await page.keyboard.press('e');
  await expect(widget(page, 'day')).toContainText('Day 2');
});

test('on a phone every screen fits, and a disabled button says why', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openGame(page, EXAMPLE, 1);
  const spill = () =>
    page.locator('.screen').evaluate((node) => node.scrollWidth - node.clientWidth);
  for (const key of ['nav-market', 'nav-estate', 'deed 1', 'nav-home', 'nav-city', 'lot 12']) {
    await click(page, key);
    await expectNoSidewaysScroll(page);
    expect(await spill()).toBe(0);
  }
  await click(page, 'preview buy 12');
  await widget(page, 'confirm').hover();
  await expect(page.locator('.pl-tooltip')).toContainText(
    'It costs 60,000 gold, and you have 2,400',
  );
  expect((await run(page)).state.buildings).toHaveLength(1);
});

test('four files without pictures can be walked through and won', async ({ page }) => {
  const replay = scratchPath('win.txt');
  playloom(['playtest', PLAIN, '--runs', '2', '--replay', replay]);
  const script = readFileSync(replay, 'utf8');
  await openGame(page, PLAIN);
  await click(page, 'walk gazette');
  await page.keyboard.press('Escape');
  await click(page, 'walk entry', 'walk exit');
  await expect(widget(page, 'lot 4')).toContainText('Palace');
  expect((await run(page, script)).hash).toBe(runNatively(PLAIN, script).hash);
  await expect(widget(page, 'ending')).toContainText('The town is yours');
  await click(page, 'play-on', 'end-day');
  expect((await run(page)).status).toBe('playing');
});

test('a triple tap on the winning day keeps the win', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const game = JSON.parse(readFileSync('src/kits/estate/example.json', 'utf8'));
  game.files['game.jsonc'].goal = { buildings: 1 };
  await openGame(page, game, 1);
  const box = await widget(page, 'end-day').boundingBox();
  for (let i = 0; i < 3; i++) await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  expect((await run(page)).status).toBe('won');
});

test('a renamed noun gets its capital, whatever its first letter', async ({ page }) => {
  await openGame(page, 'games/estate/camions-de-lisbonne', 1);
  await click(page, 'nav-city', 'lot 2');
  await expect(widget(page, 'tab-upgrades')).toHaveText('Équipements');
});

test("a front takes the theme's colours and carries its sign, and no other art is packed", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await openGame(page, JSON.parse(readFileSync('src/kits/estate/example.json', 'utf8')), 1);
  await click(page, 'nav-city');
  const url = await widget(page, 'lot 2').locator('img').getAttribute('src');
  const svg = Buffer.from(url.split(',')[1], 'base64').toString();
  expect(svg).toMatch(/<image href="data:image\/svg\+xml;base64,\w/);
  expect(svg).not.toContain('#2a9db0');
  expect(await page.content()).not.toMatch(/kit:(future|plain|front-|street-)/);
  await click(page, 'lot 2');
  await expect(widget(page, 'tab-businesses')).toBeInViewport();
});

test('the example is shared from the studio', async ({ page }) => {
  const hub = await startHub();
  try {
    await page.goto(hub.url);
    const card = page.getByRole('listitem').filter({ hasText: 'Lantern Quay' });
    await card.getByRole('button', { name: 'Remix' }).click();
    await page.getByRole('button', { name: 'Share', exact: true }).click();
    await page.getByRole('button', { name: 'Make the link' }).click();
    await page.goto(await page.getByLabel('Share link').inputValue());

    await click(page, 'walk hall');
    await expect(widget(page, 'room-name')).toHaveText('Marigold Cottage · Hall');
  } finally {
    hub.stop();
  }
});
