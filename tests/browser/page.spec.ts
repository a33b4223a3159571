// What every page does with time and saves, shown on an idle game.
import { readFileSync, writeFileSync } from 'node:fs';
import { HIVE, hiveWith } from './games.ts';
import {
  buildGame,
  expect,
  gamePath,
  openGame,
  openWithClockHeld,
  playloom,
  run,
  runNatively,
  scratchPath,
  setHidden,
  startServer,
  test,
  widget,
} from './support.ts';

const SAVE = 'playloom:idle:hive';
const OPENING = 'click fetch 40\nbuy bee\nbuy comb\n';
const HOUR = 3_600_000;

const timeOf = async (page) => (await run(page)).state.time;
const stored = (page, key = SAVE) => page.evaluate((key) => localStorage.getItem(key), key);
const moveDate = async (page, milliseconds) =>
  page.clock.setSystemTime((await page.evaluate(() => Date.now())) + milliseconds);

test('time away ends in the same state as time watched', async ({ page }) => {
  await openWithClockHeld(page, HIVE);
  await run(page, OPENING);
  await page.clock.fastForward(40_000);
  const watched = await run(page);
  expect(watched.hash).toBe(runNatively(HIVE, `${OPENING}wait 40`).hash);

  await run(page, `seed 1\n${OPENING}`);
  await page.goto('about:blank');
  await moveDate(page, 40_000);
  await openGame(page, HIVE);
  expect((await run(page)).hash).toBe(watched.hash);
  await expect(widget(page, 'absence')).toContainText('40 s');
  await expect(widget(page, 'tallies')).toContainText('Honey');
});

test('a hidden or throttled tab counts each second once', async ({ page }) => {
  await openWithClockHeld(page, HIVE);
  await page.clock.runFor(1000);
  await setHidden(page, true);
  await page.clock.runFor(20_000);
  await setHidden(page, false);
  await page.clock.runFor(1000);
  expect(await timeOf(page)).toBe(22);

  await page.clock.fastForward(HOUR);
  expect(await timeOf(page)).toBe(3622);

  await setHidden(page, true);
  await page.clock.fastForward(HOUR);
  await page.reload();
  expect(await timeOf(page)).toBe(7222);
  await page.reload();
  expect(await timeOf(page)).toBe(7222);
});

test('a clock set back neither freezes nor drains the game', async ({ page }) => {
  await openWithClockHeld(page, HIVE);
  await run(page, OPENING);
  await moveDate(page, -HOUR);
  await page.clock.runFor(1000);
  const before = await run(page);
  expect(before.state.time).toBe(1);

  await moveDate(page, -24 * HOUR);
  await page.reload();
  expect((await run(page)).hash).toBe(before.hash);
  await page.clock.runFor(1000);
  expect(await timeOf(page)).toBe(2);
});

test('a huge rate leaves a save that opens', async ({ page }) => {
  const bee = { ...HIVE.buildings[0], produces: { pollen: 1e308 } };
  await openGame(page, { ...hiveWith(100), buildings: [bee, HIVE.buildings[1]] });
  await run(page, 'buy bee 5\nwait 60');
  expect(await stored(page)).not.toMatch(/NaN|Infinity|nan|inf/);
  await page.reload();
  expect((await run(page)).state.resources.pollen).toBe(1e300);
  await expect(page.locator('main')).not.toContainText(/NaN|\binf|\bnan/);
});

test('an edited game keeps its save by id', async ({ page }) => {
  await openWithClockHeld(page, HIVE);
  await run(page, 'click fetch 25\nbuy bee');
  const wasp = { id: 'wasp', name: 'Wasp', cost: { pollen: 5 }, produces: { wax: 1 } };
  await openGame(page, {
    ...HIVE,
    resources: [{ id: 'wax', name: 'Wax' }, ...HIVE.resources.toReversed()],
    buildings: [wasp, ...HIVE.buildings.toReversed()],
  });
  const { state } = await run(page);
  expect(state.resources).toEqual({ wax: 0, honey: 0, pollen: 15 });
  expect(state.buildings).toEqual({ wasp: 0, comb: 0, bee: 1 });
});

test('a second tab never overwrites newer progress', async ({ page: first, context }) => {
  await openGame(first, HIVE);
  await run(first, 'click fetch 3');
  const second = await context.newPage();
  await openGame(second, HIVE);
  await expect(first.getByRole('dialog', { name: 'Open in another tab' })).toBeVisible();
  expect((await run(second, 'click fetch 4')).state.resources.pollen).toBe(7);

  await first.getByRole('button', { name: 'Play here' }).click();
  await expect(widget(first, 'amount-pollen')).toHaveText('7');
  await run(first, 'click fetch');
  await expect(second.getByRole('dialog', { name: 'Open in another tab' })).toBeVisible();
  await second.reload();
  await expect(widget(second, 'amount-pollen')).toHaveText('8');
});

const FAULTY_STORAGE = {
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('no room', 'QuotaExceededError');
    };
  },
};

for (const [fault, breakStorage] of Object.entries(FAULTY_STORAGE)) {
  test(`${fault} storage warns, and the game plays on`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await openGame(page, HIVE);
    await widget(page, 'click-fetch').click();
    await expect(widget(page, 'amount-pollen')).toHaveText('1');
    await expect(page.getByRole('alert')).toContainText('cannot save');
    await page.getByRole('button', { name: 'Get a save code' }).click();
    await expect(page.getByLabel('Save code')).toHaveValue(/^PLAYLOOM:/);
  });
}

test('a damaged save is reported and kept, and the one before it opens', async ({ page }) => {
  await openWithClockHeld(page, HIVE);
  await run(page, 'click fetch 5');
  await run(page, 'click fetch');
  const damaged = (await stored(page)).slice(0, 90);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE, damaged]);
  await page.reload();
  await page.clock.runFor(10_000);
  await page.reload();
  expect(await stored(page)).toBe(damaged);

  await page.getByRole('button', { name: 'Use the save before it' }).click();
  await expect(widget(page, 'amount-pollen')).toHaveText('5');
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(damaged);
});

test('a save goes out as a code, comes back, and opens on the command line', async ({ page }) => {
  await openGame(page, HIVE);
  await run(page, 'click fetch 6');
  const file = scratchPath('save.json');
  writeFileSync(file, await stored(page));
  const loaded = JSON.parse(playloom(['run', gamePath(HIVE), '--load', file]));
  expect(loaded.state.resources.pollen).toBe(6);

  const fromMenu = async (name) => {
    await widget(page, 'menu').click();
    await page.getByRole('button', { name }).click();
  };
  await fromMenu('Export save');
  const code = await page.getByLabel('Save code').inputValue();
  await page.keyboard.press('Escape');
  await fromMenu('Start again');
  await page.getByRole('button', { name: 'Start again' }).click();
  await expect(widget(page, 'amount-pollen')).toHaveText('0');

  await fromMenu('Import save');
  await page.getByLabel('Save code').fill(code.slice(0, 60));
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(page.getByRole('alert')).toBeVisible();
  await page.getByLabel('Save code').fill(code.replace(/.{70}/g, '$&\n'));
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(widget(page, 'amount-pollen')).toHaveText('6');
});

test("an author's text stays text, and the page makes no request", async ({ page }) => {
  const title = '</script><script>window.ran=1</script><!--<img src=x onerror="window.ran=1">';
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const game = { ...HIVE, title, tagline: title, actions: [{ ...HIVE.actions[0], name: title }] };
  await openGame(page, game);
  await widget(page, 'click-fetch').click();
  await expect(page).toHaveTitle(title);
  await expect(widget(page, 'title')).toHaveText(title);
  await expect(widget(page, 'amount-pollen')).toHaveText('1');
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(requests).toEqual([buildGame(game)]);
});

test('preferences outlast a reload and a restart', async ({ page }) => {
  await openGame(page, HIVE);
  await widget(page, 'menu').click();
  await page.getByRole('tab', { name: 'Dark' }).click();
  await page.getByLabel('Reduce motion').check();
  await page.reload();
  await page.evaluate(() => window.playloom.restart(2));
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.locator('html')).toHaveAttribute('data-motion', 'reduced');
});

test('`play` shows problems over the game, and reloads with progress kept', async ({ page }) => {
  const path = gamePath(HIVE);
  const text = readFileSync(path, 'utf8');
  const server = await startServer(['play', path, '--port', '0', '--no-open']);
  await page.goto(server.url);
  await widget(page, 'click-fetch').click();
  writeFileSync(path, text.replace('"pollen": 10', '"polen": 10'));
  await expect(page.getByRole('dialog', { name: 'Problems to fix' })).toContainText('polen');
  writeFileSync(path, text.replace('"Hive"', '"Busy Hive"'));
  await expect(widget(page, 'title')).toHaveText('Busy Hive');
  await expect(widget(page, 'amount-pollen')).toHaveText('1');
  server.stop();
});
