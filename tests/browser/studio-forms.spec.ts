// Whole games made in the studio's forms, without a keystroke in the text editor.
import { HIVE } from './games.ts';
import {
  button,
  DOT,
  dropFile,
  editor,
  expectNoProblems,
  field,
  form,
  json,
  needsKit,
  openStarter,
  openThing,
  paste,
  preview,
  problems,
  SLOW,
  settled,
  shareLink,
  storedFiles,
  tab,
  things,
  useHub,
  verdict,
  violations,
} from './studio.ts';
import { expect, expectNoSidewaysScroll, PHONE, run, test, widget } from './support.ts';

const hub = useHub();

async function create(page, noun, name) {
  await button(things(page), `New ${noun}`).click();
  await page.getByRole('dialog').getByLabel('Name').fill(name);
  await button(page, 'Add it').click();
  await expect(form(page).getByRole('heading', { level: 2 })).toHaveText(name);
  await expect(form(page).getByRole('heading', { level: 2 })).toBeFocused();
}

async function addAmount(page, label, thing, amount) {
  await field(page, `Add to ${label}`).selectOption({ label: thing });
  await expect(field(page, `${label}: ${thing}`)).toBeFocused();
  await field(page, `${label}: ${thing}`).fill(amount);
}

async function drag(page, from, to) {
  await from.hover();
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 6 });
  await page.mouse.up();
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function tuneUntilFair(page) {
  await button(verdict(page), 'Tune').click();
  await button(page, 'Apply these changes').click(SLOW);
  await expect(verdict(page)).not.toHaveClass(/stale/, SLOW);
  await expect(verdict(page).locator('.tag')).toHaveText('fair', SLOW);
}

test('a small, fair idle game is made from the starter and shared', async ({ page }) => {
  await openStarter(page, hub.url, 'idle');
  await field(page, 'Title').fill('Mead Hall');
  await create(page, 'resource', 'Mead');
  await field(page, 'Picture').click();
  await page.getByLabel('Search pictures').fill('beer');
  await button(page, 'beer mug').click();
  await create(page, 'building', 'Brewery');
  await addAmount(page, 'Cost', 'Honey', '20');
  await addAmount(page, 'Produces', 'Mead', '0.5');
  await openThing(page, 'Enter the village show');
  await addAmount(page, 'Cost', 'Mead', '40');
  await button(page, 'Remove Candles').click();

  await openThing(page, 'Honey');
  await button(form(page), 'Rename…').click();
  await expect(page.getByRole('dialog')).toContainText('Saves know things by their id');
  await page.getByLabel('New id').fill('gold-honey');
  await button(page, 'Rename it').click();
  await openThing(page, 'Rain barrel');
  await button(form(page), 'Delete').click();
  await button(page, 'Delete it').click();
  await expect(button(things(page), 'Rain barrel')).toBeHidden();
  await openThing(page, 'Deadline');
  await button(page, 'Add deadline').click();
  await field(page, 'Seconds').fill('20000');
  await expectNoProblems(page);
  await tuneUntilFair(page);

  await openThing(page, 'Brewery');
  await expect(page.locator('.preview footer')).toContainText('as it first uses Brewery');
  await expect
    .poll(async () => (await run(page.frames()[1]).catch(() => ({}))).state?.buildings.brewery)
    .toBeTruthy();
  await tab(page, 'Diagram').click();
  await expect(button(page.getByRole('region', { name: 'Diagram' }), /^Brewery/)).toContainText(
    /first at \d+:\d\d/,
  );
  expect(await violations(page)).toEqual([]);

  const [text] = Object.values(await storedFiles(page));
  expect(text).toContain('// Bought once each.');
  expect(text).not.toMatch(/"honey"|"honey-hill"/);
  await page.goto(await shareLink(page));
  await expect(page).toHaveTitle('Mead Hall');
  await widget(page, 'click-gather').click();
  await expect(widget(page, 'amount-nectar')).toHaveText(/^1\b/);
});

test('a three-stop journey is made from the starter and shared', async ({ page }) => {
  needsKit('match3');
  await openStarter(page, hub.url, 'match3');
  await field(page, 'Title').fill('To the Mill');
  await openThing(page, 'Harbour Market');
  await button(form(page), 'Delete').click();
  await button(page, 'Delete it').click();
  await create(page, 'stop', 'Old Mill');

  const rate = page.getByRole('status', { name: 'Win rate' });
  await expect(rate).toHaveAttribute('aria-busy', 'false', SLOW);
  const before = await rate.locator('b').textContent();
  const square = (row, column) =>
    page.getByRole('gridcell', { name: `Row ${row}, column ${column}:` });
  await page.getByRole('radio', { name: 'Thick stone', exact: true }).check();
  await square(2, 2).hover();
  await drag(page, square(2, 2), await middleOf(square(2, 7)));
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Space');
  await settled(page);
  await expect(rate).toHaveAttribute('aria-busy', 'false', SLOW);
  await expect(rate).toContainText(/±[12] /);
  expect(Number.parseInt(await rate.locator('b').textContent(), 10)).toBeLessThan(
    Number.parseInt(before, 10),
  );
  await expect(square(2, 2)).toHaveAccessibleName(/Thick stone, left in \d+% of losses/);
  await expect(page.locator('.preview footer')).toContainText('Trying out Old Mill');

  const marker = button(page.locator('.stage'), 'Old Mill');
  await page.locator('.stage').scrollIntoViewIfNeeded();
  await marker.hover();
  await drag(page, marker, await middleOf(page.locator('.stage')));
  await expect(field(page, 'X')).toHaveValue(/^1(79|80|81)$/);
  await button(form(page), 'Move up').click();
  await expectNoProblems(page);
  expect(await violations(page)).toEqual([]);
  await tuneUntilFair(page);

  const stops = Object.entries(await storedFiles(page))
    .filter(([path]) => path.includes('/stops/'))
    .sort();
  expect(stops.map(([path]) => path.replace(/.*\d-|\..*/g, ''))).toEqual([
    'apple-meadow',
    'old-mill',
    'cherry-wood',
  ]);
  expect(stops[1][1]).toContain('"02222220"');
  await page.goto(await shareLink(page));
  await expect(page).toHaveTitle('To the Mill');
  expect((await run(page, 'travel')).state.place).toBe('apple-meadow');
  expect(await page.locator('#pl-data').textContent()).toContain('02222220');
});

test('a stop that the map laid out is dragged, and moved by keyboard, and no other moves', async ({
  page,
}) => {
  needsKit('match3');
  await openStarter(page, hub.url, 'match3');
  for (const stop of ['Apple Meadow', 'Cherry Wood', 'Harbour Market']) {
    await openThing(page, stop);
    await button(form(page), 'Remove Map position').click();
    await expect(field(page, 'X')).toBeHidden();
  }
  const places = () =>
    page.locator('.marker').evaluateAll((all) => all.map((one) => one.style.cssText));
  await settled(page);
  const before = await places();
  const marker = button(page.locator('.stage'), 'Harbour Market');
  await marker.hover();
  await drag(page, marker, await middleOf(page.locator('.stage')));
  await expect(field(page, 'X')).toHaveValue(/^1(79|80|81)$/);
  await button(page.locator('.stage'), 'Apple Meadow').press('Shift+ArrowRight');
  await expectNoProblems(page);
  expect((await places()).map((place, stop) => place === before[stop])).toEqual([
    false,
    true,
    false,
  ]);
});

test('a game that opens with a dialog leaves the keyboard in the form', async ({ page }) => {
  needsKit('zoo');
  await openStarter(page, hub.url, 'zoo');
  await field(page, 'Title').fill('Slime Park');
  await expect(preview(page).getByRole('dialog')).toContainText('Slime Park', SLOW);
  await expect(page.locator('.screen-holder')).toHaveAttribute('aria-busy', 'false', SLOW);
  await page.keyboard.type('s');
  await expect(field(page, 'Title')).toHaveValue('Slime Parks');
});

test('a generated level is added on request, and undone', async ({ page }) => {
  needsKit('match3');
  await openStarter(page, hub.url, 'match3');
  const stops = page.getByRole('list', { name: 'Stops' }).getByRole('listitem');
  await button(page, 'Generate levels').click();
  await page.getByLabel('How many').selectOption('1');
  await button(page, 'Add 1 level').click(SLOW);
  await expect(stops).toHaveCount(4);
  await expectNoProblems(page);
  await button(page, 'Undo').click();
  await expect(stops).toHaveCount(3);
});

test('an object is dragged in its room, and made a door to a new one', async ({ page }) => {
  needsKit('estate');
  await openStarter(page, hub.url, 'estate');
  const rooms = things(page).locator('button.part');
  await rooms.first().click();
  const marker = page.locator('.marker').last();
  await marker.click();
  const position = await field(page, 'Position: Across').inputValue();
  await drag(page, marker, await middleOf(page.locator('.stage')));
  await expect(field(page, 'Position: Across')).not.toHaveValue(position);
  await field(page, 'Leads to').selectOption({ index: 1 });
  const target = await field(page, 'Leads to').inputValue();
  await settled(page);
  await expect(page.locator('.preview footer')).toContainText('Trying out');
  await expect(preview(page).locator('.pl-game')).toBeAttached();
  expect(await violations(page)).toEqual([]);
  await expect
    .poll(async () => JSON.stringify(await storedFiles(page)))
    .toContain(`location\\": \\"${target}`);
});

test('a building’s first room comes with all that it needs', async ({ page }) => {
  needsKit('estate');
  await openStarter(page, hub.url, 'estate');
  await openThing(page, 'Corner Shop');
  await button(form(page), /Add room/).click();
  await page.getByRole('dialog').getByLabel('Name').fill('Back room');
  await button(page, 'Add it').click();
  await expect(button(page.locator('.stage'), 'exit')).toBeVisible();
  await expectNoProblems(page);
});

test('a wrong value is explained and kept, and one undo serves the forms and the text', async ({
  page,
}) => {
  await paste(page, hub.url, `// mine\n${json(HIVE)}`);
  await openThing(page, 'Bee');
  await field(page, 'Cost ratio').fill('1,2 or so');
  await expect(field(page, 'Cost ratio')).toHaveAccessibleDescription(/must be a number/);
  await expect.poll(async () => (await storedFiles(page))['game.json']).toContain('or so');
  await page.reload();
  await button(problems(page), /must be a number/).click();
  await expect(field(page, 'Cost ratio')).toBeFocused();
  await expect(field(page, 'Cost ratio')).toHaveValue('1,2 or so');
  await page.keyboard.insertText('1.5');
  await expectNoProblems(page);

  await tab(page, 'Text').click();
  await expect(editor(page)).toContainText('"costRatio": 1.5,');
  await editor(page).getByText('"title"').click();
  await page.keyboard.press('Home');
  await page.keyboard.insertText('oops ');
  await tab(page, 'Forms').click();
  await expect(page.getByText('The forms are closed')).toBeVisible();
  await page.keyboard.press('Control+Z');
  await expect(field(page, 'Cost ratio')).toHaveValue('1.5');
  await tab(page, 'Text').click();
  await editor(page).press('Control+Z');
  await expect(editor(page)).toContainText('or so');
  await editor(page).press('Control+Shift+Z');
  await expect
    .poll(async () => (await storedFiles(page))['game.json'])
    .toBe(`// mine\n${json(HIVE).replace('1.12', '1.5')}`);
});

test('the keyboard alone adds a thing and fills it in', async ({ page }) => {
  await paste(page, hub.url, json(HIVE));
  await expectNoProblems(page);
  const tabTo = async (target) => {
    for (
      let n = 0;
      n < 80 && !(await target.evaluate((element) => element === document.activeElement));
      n++
    ) {
      await page.keyboard.press('Tab');
    }
    await expect(target).toBeFocused();
  };
  await tabTo(button(page, 'New building'));
  await page.keyboard.press('Enter');
  await page.keyboard.type('Skep');
  await page.keyboard.press('Enter');
  await expect(form(page).getByRole('heading', { name: 'Skep' })).toBeFocused();
  await tabTo(field(page, 'Add to Cost'));
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(field(page, 'Cost: Honey')).toBeFocused();
  await page.keyboard.type('25');
  await expect
    .poll(async () => (await storedFiles(page))['game.json'])
    .toContain('"cost": { "honey": 25 }');
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, viewport: { width: 820, height: 1100 }, colorScheme: 'dark' });

  test('pictures, colours and words are chosen by touch, and all passes axe-core', async ({
    page,
  }) => {
    await page.goto(hub.url);
    await expect(button(page, 'Edit the starter').first()).toBeVisible();
    expect(await violations(page)).toEqual([]);
    await paste(page, hub.url, json(HIVE));
    await button(things(page), 'Honey').tap();
    expect((await page.locator('.bar').boundingBox()).height).toBeLessThan(70);
    await expect(form(page).getByRole('heading', { name: 'Honey' })).toBeVisible();
    await dropFile(field(page, 'Picture'), 'My Jar.svg', DOT);
    await expect(field(page, 'Picture')).toHaveText('images/my-jar.svg');
    await expectNoProblems(page);
    await field(page, 'Picture').tap();
    await expect(page.getByRole('region', { name: 'Your pictures' })).toBeVisible();
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press('Escape');

    await button(things(page), 'Theme').tap();
    await button(page, 'Choose a colour: Accent').tap();
    await button(page, 'deep teal').tap();
    await expect(field(page, 'Accent')).toHaveValue('#0d9488');
    expect(await violations(page)).toEqual([]);
    await button(things(page), 'Words').tap();
    await button(page, 'Spanish').tap();
    const phrase = page.getByLabel(/^In place of/).first();
    await phrase.fill('Mine');
    await expect
      .poll(async () => (await storedFiles(page))['game.json'])
      .toMatch(/"language": "es"[\s\S]*"Mine"/);
    expect(await violations(page)).toEqual([]);
    await tab(page, 'Text').tap();
    expect(await violations(page)).toEqual([]);
    await tab(page, 'Play').tap();
    await expect(preview(page).locator('.pl-game')).toBeVisible();

    await page.setViewportSize(PHONE);
    await tab(page, 'Forms').tap();
    await button(page, 'All things').tap();
    await button(things(page), 'Comb').tap();
    await expect(field(page, 'Cost: Pollen')).toBeVisible();
    await expectNoSidewaysScroll(page);
  });
});
