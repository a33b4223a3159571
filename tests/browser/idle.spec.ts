// The idle kit's page, as a player uses it.
import { existsSync, readFileSync } from 'node:fs';
import { HIVE, hiveWith, WINTER_HIVE } from './games.ts';
import {
  expect,
  expectNoSidewaysScroll,
  openGame,
  openWithClockHeld,
  PHONE,
  playloom,
  run,
  runNatively,
  scratchPath,
  setHidden,
  test,
  widget,
} from './support.ts';

const ORCHARD = '../shared/cases/idle/orchard.json';
const STARTER = 'games/idle/starter.json';

test('a game is played by clicks and keys, and is there after a reload', async ({ page }) => {
  await openWithClockHeld(page, HIVE);
  await expect(widget(page, 'buy-bee')).toBeDisabled();
  await widget(page, 'click-fetch').click({ clickCount: 9 });
  await page.keyboard.press('1');
  await widget(page, 'buy-bee').click();
  await expect(widget(page, 'rate-pollen')).toHaveText('+1/s');
  await expect(widget(page, 'buy-comb')).toContainText('in 30 s');
  await expect(widget(page, 'log')).toContainText('Discovered Comb');
  await page.clock.fastForward(30_000);
  await widget(page, 'buy-comb').click();
  await widget(page, 'fewer-comb').click();

  await page.reload();
  await expect(widget(page, 'owned-bee')).toHaveText('1');
  await expect(widget(page, 'on-comb')).toHaveText('0 on');
  await widget(page, 'more-comb').click();
  await page.clock.runFor(200);
  await widget(page, 'stock-pollen').click();
  await expect(widget(page, 'breakdown')).toContainText(/Comb ×1\s*−0.5\/s/);
  await page.keyboard.press('Escape');

  await run(page, 'wait 410');
  await widget(page, 'buy-queen').click();
  await expect(widget(page, 'ending')).toContainText('Long may she buzz.');
});

for (const game of [STARTER, ORCHARD]) {
  test(`the bot's replay of ${game} has the same hash here as natively`, async ({ page }) => {
    test.skip(!existsSync(game), 'skipped: the shared cases are absent');
    const replay = scratchPath('replay.txt');
    playloom(['playtest', game, '--replay', replay]);
    const script = readFileSync(replay, 'utf8');
    await openWithClockHeld(page, game);
    const result = await run(page, script);
    expect(result.status).toBe('won');
    expect(result).toEqual(runNatively(game, script));
  });
}

test('max buys all that the stock pays for', async ({ page }) => {
  await openWithClockHeld(page, hiveWith(21.2));
  await widget(page, 'building-batch-10').click();
  await expect(widget(page, 'buy-bee')).toBeDisabled();
  await widget(page, 'building-batch-max').click();
  await expect(widget(page, 'price-bee')).toContainText(/×2\s*21.2/);
  await widget(page, 'buy-bee').click();
  await expect(widget(page, 'owned-bee')).toHaveText('2');
});

test('a price that looks affordable is', async ({ page }) => {
  await openWithClockHeld(page, hiveWith(9.9999));
  await expect(widget(page, 'buy-bee')).toBeDisabled();
  await expect(widget(page, 'amount-pollen')).toHaveText(/^9\.99?/);
  await widget(page, 'buy-bee').click({ force: true });
  await expect(page.getByRole('tooltip')).toContainText('needs another');
});

test('time stops for a player in danger until they have read why', async ({ page }) => {
  await openWithClockHeld(page, WINTER_HIVE);
  await setHidden(page, true);
  await page.clock.fastForward(3_600_000);
  await setHidden(page, false);
  await expect(widget(page, 'why-stopped')).toContainText('danger');
  await page.clock.fastForward(50_000);
  expect((await run(page)).state.time).toBe(100);

  await widget(page, 'carry-on').click();
  await expect(widget(page, 'season')).toContainText('Winter, year 1');
  await expect(widget(page, 'danger-0')).toContainText(/Honey.*20 s/);
  await page.clock.fastForward(21_000);
  await expect(widget(page, 'ending')).toContainText('The swarm moves next door.');
  await widget(page, 'again').click();
  expect((await run(page)).status).toBe('playing');
});

test('a deadline counts down in story units, and its loss gives the hint', async ({ page }) => {
  const show = { total: 50, unit: 'days', label: '{left} of {total} days of bloom' };
  const deadline = { seconds: 100, show, loseMessage: 'The bloom is over.', hint: 'More bees.' };
  await openWithClockHeld(page, { ...HIVE, deadline });
  await page.clock.fastForward(20_000);
  await expect(widget(page, 'deadline')).toContainText('40 of 50 days of bloom');
  await run(page, 'wait 80');
  await expect(widget(page, 'ending')).toContainText(/The bloom is over.*More bees/);
});

test('it fits a phone, with the stocks always in view', async ({ page }) => {
  await page.setViewportSize({ ...PHONE, height: 480 });
  await openGame(page, WINTER_HIVE);
  await run(page, 'click fetch 90\nbuy bee 3\nbuy comb\nwait 10');
  await expectNoSidewaysScroll(page);
  await widget(page, 'log').scrollIntoViewIfNeeded();
  await expect(widget(page, 'stock-honey')).toBeInViewport();
});
