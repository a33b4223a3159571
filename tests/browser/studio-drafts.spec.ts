// Nothing that an author has made or shared is lost: not by a paste, a slip, a reload or the network.
import { readFileSync } from 'node:fs';
import { HIVE } from './games.ts';
import {
  button,
  DOT,
  dropFile,
  expectNoProblems,
  field,
  json,
  needsKit,
  openStarter,
  openThing,
  paste,
  pasteInto,
  storedFiles,
  tab,
  things,
  useHub,
} from './studio.ts';
import { expect, test } from './support.ts';

const hub = useHub();
const ADVERTS = 'content/db/buildings/adverts.json';
const changes = (page) => page.getByRole('region', { name: 'Changes' });

async function answer(page, text) {
  await button(page, 'Paste an answer').click();
  await pasteInto(page, 'Paste the answer', text);
}

test('one file of an answer is merged on request, and history outlives a reload', async ({
  page,
}) => {
  needsKit('estate');
  await openStarter(page, hub.url, 'estate');
  const before = await storedFiles(page);
  const mended = before[ADVERTS].replace(/"price": \d+/, '"price": 4321');
  await answer(page, `Here is the file:\n\n**${ADVERTS}**\n\`\`\`json\n${mended}\`\`\`\n`);
  await expect(changes(page).getByRole('listitem')).toHaveText([/Price \d+ → 4321/]);
  expect(await storedFiles(page)).toEqual(before);
  await button(page, 'Apply it').click();
  await expect.poll(() => storedFiles(page)).toEqual({ ...before, [ADVERTS]: mended });

  await answer(page, json(HIVE));
  await expect(page.getByRole('dialog')).toContainText('This is a whole game');
  await button(page, 'Apply it').click();
  await expect(button(things(page), 'Bee')).toBeVisible();
  await button(page, 'History').click();
  await expect(page.getByRole('list', { name: 'Versions' }).getByRole('listitem')).toHaveCount(3);
  await page.reload();
  await button(page, 'History').click();
  await button(page, /The first version/).click();
  await page.getByLabel('Compared with').selectOption({ index: 1 });
  await expect(changes(page)).toContainText('4321');
  await changes(page).getByText('The changes to the text').click();
  await expect(changes(page).locator('pre.good')).toContainText('"price": 4321');
  await button(page, 'Restore this version').click();
  await expect.poll(() => storedFiles(page)).toEqual(before);
});

test('a dropped picture joins the draft, and a double tap removes one thing only', async ({
  page,
}) => {
  needsKit('match3');
  await openStarter(page, hub.url, 'match3');
  const address = page.url();
  await openThing(page, 'Apple Meadow');
  await button(page, 'Remove Amulets 1').dblclick();
  await expect(field(page, 'Amulets 1')).toHaveText('pear');
  await expectNoProblems(page);
  await tab(page, 'Text').click();
  const files = page.getByRole('navigation', { name: 'Files' });
  await dropFile(files, 'dot.svg', DOT);
  await expect(files).toContainText('dot.svg');
  expect(page.url()).toBe(address);
});

test('Share sends nothing unasked, makes one link though an answer is lost, and asks before it ends', async ({
  page,
}) => {
  const sent: string[] = [];
  page.on('request', (request) => request.method() !== 'GET' && sent.push(request.method()));
  await paste(page, hub.url, json({ ...HIVE, title: 'Only Once' }));
  await openThing(page, 'Bee');
  await field(page, 'Cost ratio').fill('0');
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('1 error');
  await button(page, 'Show me').click();
  await expect(field(page, 'Cost ratio')).toBeFocused();
  await field(page, 'Cost ratio').fill('1.2');
  await button(page, 'Share').click();
  await page.getByLabel(/gallery/).check();
  expect(sent).toEqual([]);

  await page.route('**/api/games?*', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await button(page, 'Make the link').dblclick();
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await page.reload();
  await field(page, 'Tagline').fill('Edited meanwhile');
  await button(page, 'Share').click();
  await page.getByLabel(/gallery/).check();
  await button(page, 'Make the link').click();
  await expect(page.getByRole('dialog')).toContainText('Your link plays this version');
  const link = await page.getByLabel('Share link').inputValue();
  const { games } = await (await page.request.get(`${hub.url}/api/games`)).json();
  expect(games.map(({ tagline }) => tagline)).toEqual(['Edited meanwhile']);

  await page.keyboard.press('Escape');
  await field(page, 'Tagline').fill('Not yet');
  await button(page, 'Share').click();
  await expect(button(page, 'Update the link')).toBeVisible();
  await button(page, 'Stop sharing').dblclick();
  await expect(page.getByRole('dialog', { name: 'Stop sharing?' })).toContainText('0 scores');
  expect(sent).toEqual(['POST', 'POST', 'PUT']);
  await button(page, 'Delete the link').click();
  await expect(button(page, 'Make the link')).toBeVisible();
  expect((await page.request.get(link)).status()).toBe(404);
});

test('storage is asked to last, and a connection that the browser closes is opened again', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.asked = true);
    window.connections = [];
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name) => {
      const request = open(name);
      request.addEventListener('success', () => window.connections.push(request.result));
      return request;
    };
  });
  await paste(page, hub.url, json(HIVE));
  await expectNoProblems(page);
  await page.evaluate(() => window.connections.map((connection) => connection.close()));
  await field(page, 'Title').fill('Kept');
  await expect.poll(async () => (await storedFiles(page))['game.json']).toContain('Kept');
  expect(await page.evaluate(() => window.asked)).toBe(true);
  await page.getByRole('link', { name: 'Playloom studio' }).click();
  await expect(page.getByRole('region', { name: 'Your drafts' })).toContainText('7 days');
});

test("the first release's drafts open whole, with their share links", async ({ page }) => {
  needsKit('match3');
  const drafts = JSON.parse(readFileSync('tests/fixtures/studio/drafts-1.json', 'utf8'));
  // The studio itself would make the database before the fixture could.
  await page.route('**/studio.js', (route) => route.abort(), { times: 1 });
  await page.goto(hub.url);
  await page.evaluate(async (drafts) => {
    const request = indexedDB.open('playloom-studio', 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore('drafts', { keyPath: 'id' });
      for (const draft of drafts) {
        for (const file of draft.game.files) {
          if (Array.isArray(file.content)) file.content = new Uint8Array(file.content);
        }
        store.put(draft);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, drafts);
  for (const { title, game, published } of drafts) {
    await page.goto(hub.url);
    await page
      .getByRole('region', { name: 'Your drafts' })
      .getByRole('link', { name: title })
      .click();
    await expect(field(page, 'Title')).toHaveValue(title);
    expect(await storedFiles(page)).toEqual(
      Object.fromEntries(game.files.map(({ path, content }) => [path, String(content)])),
    );
    if (!published) continue;
    await button(page, 'Share').click();
    await expect(page.getByLabel('Share link')).toHaveValue(new RegExp(published.id));
  }
});

test('two games from one starter have ids of their own, and advice names no command', async ({
  page,
}) => {
  const ids = new Set();
  for (let n = 0; n < 2; n++) {
    await openStarter(page, hub.url, 'idle');
    ids.add(await field(page, 'Id').inputValue());
  }
  expect(ids.size).toBe(2);
  expect(JSON.stringify(await storedFiles(page))).not.toMatch(/playloom [a-z]/);
  await button(page, 'Tune').click();
  await expect(page.getByRole('dialog')).toContainText('has no deadline', { timeout: 90_000 });
  await expect(page.getByRole('dialog')).not.toContainText('--');
});
