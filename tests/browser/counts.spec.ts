// Play counts from end to end: the author's switch, the player's page, and the studio's view.
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { Page } from '@playwright/test';
import { unzipSync, zipSync } from 'fflate';
import { pebbles } from '../hub/games.mjs';
import { Database, Hub } from '../hub/hubs.mjs';
import {
  button,
  expectNoProblems,
  field,
  needsKit,
  openThing,
  paste,
  preview,
  SLOW,
  storedFiles,
  tab,
  violations,
} from './studio.ts';
import {
  buildGame,
  expect,
  expectNoSidewaysScroll,
  gamePath,
  playloom,
  run,
  scratchPath,
  setHidden,
  starterOf,
  test,
  widget,
} from './support.ts';

const START = 'reached:game:start';
const BAG = 'reached:upgrade:bag';
const PLAIN = pebbles({
  upgrades: [{ id: 'bag', name: 'A bag', cost: { pebbles: 1 } }, ...pebbles().upgrades],
  goal: { upgrade: 'cairn' },
});
PLAIN.upgrades[1].unlock = { upgrades: ['bag'] };
const COUNTED = { ...PLAIN, stats: true };

let hub: Hub;
test.beforeAll(async () => {
  hub = await Hub.start(Database.sqlite());
});
test.afterAll(() => hub.stop());
test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const countsOf = async ({ api, editToken }) =>
  (await hub.get(`${api}/counts`, { token: editToken })).json.counts;
const expectCounts = (game, wanted) => expect.poll(() => countsOf(game)).toEqual(wanted);
const send = (page: Page, lines: string) =>
  page.evaluate((lines) => window.playloom.send(lines), lines);
const pick = (page: Page) => page.getByRole('button', { name: 'Pick one up' }).click();

/** A page sends what it has when it is hidden. Gives every request that it began. */
async function flush(page: Page) {
  await page.evaluate(() => {
    const original = fetch;
    window.sent = [];
    window.fetch = (...args) => window.sent[window.sent.push(original(...args)) - 1];
    window.restoreFetch = () => (window.fetch = original);
  });
  await setHidden(page, true);
  await setHidden(page, false);
  return page.evaluate(async () => {
    window.restoreFetch();
    return (await Promise.allSettled(window.sent)).length;
  });
}

test('a player is counted once, through reloads, restarts and a lost network', async ({ page }) => {
  const game = await hub.publish(COUNTED);
  await page.context().addCookies([{ name: 'other', value: 'x', url: game.url }]);
  await page.goto(game.url);
  await expect(widget(page, 'notice-counts')).toContainText('counts how far players get');
  expect(await flush(page)).toBe(0);

  const first = page.waitForRequest('**/counts');
  await pick(page);
  await flush(page);
  expect((await first).postDataJSON()).toEqual({ board: 1, counts: { [START]: 1 } });
  expect((await (await first).allHeaders()).cookie).toBeUndefined();

  await page.route('**/counts', (route) => route.abort());
  await send(page, 'buy bag');
  await flush(page);
  await page.context().setOffline(true);
  await page.unroute('**/counts');
  expect(await flush(page)).toBe(0);
  expect(await countsOf(game)).toEqual({ [START]: 1 });
  await page.context().setOffline(false);
  await expectCounts(game, { [START]: 1, [BAG]: 1 });

  await widget(page, 'notice-counts').getByRole('button', { name: 'Close' }).click();
  await page.reload();
  await pick(page);
  await expect(widget(page, 'notice-counts')).toHaveCount(0);
  await send(page, '!again\nclick pick\nbuy bag');
  expect(await flush(page)).toBe(0);
  await send(page, 'click pick 3\nbuy cairn');
  await page.reload();
  await flush(page);
  await expectCounts(game, {
    ...{ [START]: 1, [BAG]: 1 },
    ...{ 'reached:upgrade:cairn': 1, 'reached:game:won': 1 },
  });
});

test('after new rules, a player counts again only from a new game', async ({ page }) => {
  const game = await hub.publish(COUNTED);
  await page.goto(game.url);
  await pick(page);
  await flush(page);
  const body = { ...COUNTED, actions: [{ ...COUNTED.actions[0], gives: { pebbles: 2 } }] };
  await hub.send('PUT', game.api, { token: game.editToken, body });
  await page.reload();
  await send(page, 'click pick\nbuy bag');
  expect(await flush(page)).toBe(0);
  await send(page, '!again');
  await pick(page);
  await flush(page);
  await expectCounts(game, { [START]: 1 });
});

test('a refusal drops what was unsent, holds for every game, and can be undone', async ({
  page,
}) => {
  const [game, other] = [await hub.publish(COUNTED), await hub.publish(COUNTED)];
  await page.route('**/counts', (route) => route.abort());
  await page.goto(game.url);
  await pick(page);
  await button(page, "Don't count me").click();
  await page.unroute('**/counts');
  await send(page, 'buy bag');
  expect(await flush(page)).toBe(0);

  await page.goto(other.url);
  await pick(page);
  await expect(widget(page, 'notice-counts')).toHaveCount(0);
  expect(await flush(page)).toBe(0);
  await send(page, '!menu');
  await page.getByLabel('Count how far I get').check();
  await page.keyboard.press('Escape');
  expect(await flush(page)).toBe(0);
  await send(page, '!again');
  await pick(page);
  await flush(page);
  expect([await countsOf(game), await countsOf(other)]).toEqual([{}, { [START]: 1 }]);
});

test('the notice can be answered while a dialog is open', async ({ page }) => {
  await page.goto((await hub.publish(COUNTED)).url);
  await send(page, '!menu');
  await expect(page.getByLabel('Count how far I get')).toBeChecked();
  await widget(page, 'notice-counts').locator('.pl-button').click({ force: true });
  await expect(page.getByLabel('Count how far I get')).not.toBeChecked();
});

test('with Global Privacy Control nothing is asked, sent or stored', async ({ page }) => {
  await page.addInitScript(() => (navigator.globalPrivacyControl = true));
  await page.goto((await hub.publish(COUNTED)).url);
  await pick(page);
  expect(await flush(page)).toBe(0);
  await expect(widget(page, 'notice-counts')).toHaveCount(0);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('counts');
});

test('a downloaded page, a sandbox and a site carry no counting, and make no request', async ({
  page,
}) => {
  const zip = scratchPath('game.zip');
  playloom(['build', gamePath(COUNTED), '-o', zip]);
  const html = Buffer.from(unzipSync(readFileSync(zip))['index.html']);
  const host = createServer((_, response) => response.end(html));
  await new Promise((done) => host.listen(0, '127.0.0.1', done));
  const pages = [buildGame(COUNTED), buildGame(COUNTED, '--sandbox')];
  for (const url of [...pages, `http://127.0.0.1:${host.address().port}/`]) {
    await page.goto(url);
    await pick(page);
    expect(await flush(page)).toBe(0);
    expect(await page.content()).not.toMatch(/playloom:counts|connect-src/);
  }
  host.close().closeAllConnections();
});

test('each try at a match3 stop is counted once, won or lost', async ({ page }) => {
  needsKit('match3');
  const script = scratchPath('win.txt');
  playloom(['playtest', starterOf('match3'), '--runs', '1', '--replay', script]);
  const files = {};
  for (const path of readdirSync(starterOf('match3'), { recursive: true })) {
    if (/\.\w+$/.test(path)) files[path] = readFileSync(`${starterOf('match3')}/${path}`);
  }
  files['game.jsonc'] = Buffer.from(`${files['game.jsonc']}`.replace(/^\{/m, '{ "stats": true,'));
  const game = await hub.publish(Buffer.from(zipSync(files)));
  await page.goto(game.url);
  const [seed, ...lines] = readFileSync(script, 'utf8')
    .split('\n')
    .filter((line) => /^\w/.test(line));
  await run(page, seed);
  const firstStop = lines.slice(
    0,
    lines.findIndex((line, i) => !/^swap/.test(line) && /^swap/.test(lines[i - 1])),
  );
  await run(page, firstStop.join('\n'));
  await page.reload();
  await flush(page);
  await expect.poll(async () => Object.keys(await countsOf(game)).length).toBe(3);
  const [, id] = /^won:stop:(.*)/m.exec(Object.keys(await countsOf(game)).join('\n'));
  const wanted = { [START]: 1, [`won:stop:${id}`]: 1, [`reached:stop:${id}`]: 1 };
  expect(await countsOf(game)).toEqual(wanted);

  // Taking the first swap on offer loses sooner or later.
  for (let progress = 'won'; progress !== 'lost'; ) {
    await send(page, `start ${id}`);
    progress = await page.evaluate(() => {
      const { run, send } = window.playloom;
      for (let { state } = run(''); ; { state } = run('')) {
        if (!state.board.swaps.length || /won|lost/.test(state.progress)) return state.progress;
        send(`swap ${state.board.swaps[0].join(' ')}`);
      }
    });
  }
  await page.reload();
  await flush(page);
  await expect.poll(async () => (await countsOf(game))[`lost:stop:${id}`]).toBe(1);
  expect((await countsOf(game))[`reached:stop:${id}`]).toBe(1);
});

test('the author turns counting on, shares, and sees where people stop', async ({ page }) => {
  await page.setViewportSize({ width: 820, height: 1100 });
  await paste(page, hub.url, JSON.stringify(PLAIN));
  await expectNoProblems(page);
  await button(page, 'Share').click();
  const counting = page.getByLabel('Count how far players get');
  await counting.press('Space');
  await expect
    .poll(async () => Object.values(await storedFiles(page)).join())
    .toMatch(/"stats": ?true/);
  await expect(counting).toBeFocused();
  await button(page, 'Make the link').click();
  const link = await page.getByLabel('Share link').inputValue();
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Escape');

  // The author's own preview, and the bot's replay in it, are not players.
  await tab(page, 'Play').first().click();
  await preview(page).getByRole('button', { name: 'Pick one up' }).click();
  await button(page, 'Watch the bot').click(SLOW);
  await expect(preview(page).locator('[data-key=notice-counts]')).toHaveCount(0);
  await tab(page, "Bot's report").press('ArrowRight');
  const players = page.getByRole('region', { name: 'Players' });
  await expect(players).toContainText('Nobody has been counted yet');

  const player = await page.context().newPage();
  await player.goto(link);
  await pick(player);
  await flush(player);
  await player.close();
  await button(page, 'Refresh').click();
  await expect(players).toContainText('With 1 player, it is too early', SLOW);

  const api = `/api/games/${link.split('/').at(-1)}`;
  const counts = { [START]: 19, [BAG]: 18, 'reached:upgrade:cairn': 4, 'reached:game:won': 4 };
  await hub.post(`${api}/counts`, { board: 1, counts });
  await button(page, 'Refresh').click();
  await expect(players).toContainText('part most at "Build a cairn"');
  await expect(players.getByRole('row', { name: 'largest gap' })).toContainText('20% (8–42)');
  expect(await violations(page)).toEqual([]);
  await expectNoSidewaysScroll(page);

  // An edit that has not been shared does not change what people are set against.
  await tab(page, 'Forms').click();
  await openThing(page, 'Build a cairn');
  await field(page, 'Name').fill('Unshared');
  await tab(page, 'Players').click();
  await expect(players).toContainText('as you last shared it', SLOW);
  await expect(players).toContainText('part most at "Build a cairn"');
});
