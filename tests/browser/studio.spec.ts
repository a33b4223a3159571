// The studio, as an author who never opens a terminal uses it.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { zipSync } from 'fflate';
import { HIVE } from './games.ts';
import {
  button,
  editor,
  json,
  paste as pasteGame,
  preview,
  problems,
  SLOW,
  shareLink,
  useHub,
  verdict,
} from './studio.ts';
import {
  expect,
  expectNoSidewaysScroll,
  PHONE,
  playloom,
  run,
  scratchPath,
  test,
  widget,
} from './support.ts';

const KITS =
  process.env.PLAYLOOM_KITS?.split(',') ??
  readdirSync('games').filter((kit) => existsSync(`docs/kits/${kit}.md`));
const FOLDER_KIT = KITS.find((name) => name !== 'idle');

const hub = useHub();
// These tests are of the text editor, which the studio opens with for one who used it last.
test.beforeEach(({ page }) =>
  page.addInitScript(() => self === top && localStorage.setItem('playloom-studio:view', 'text')),
);

const paste = (page, text, url = hub.url) => pasteGame(page, url, text);

async function copied(page, name) {
  await button(page, name).click();
  await expect(page.getByText('Copied')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function choose(page, name, buffer) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose a file or zip').click();
  await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

test('a chat reply is mended, balanced, played and shared, and a friend posts a score', async ({
  page,
  browser,
}) => {
  const broken = json({ ...HIVE, deadline: { seconds: 9000 } })
    .replace('"pollen": 10', '"polen": 10')
    .replace('1.12', '0.5')
    .replace('"upgrade": "queen"', '"upgrade": "qeen"');
  await paste(page, `Here is your game!\n\n\`\`\`json\n${broken}\n\`\`\`\n\nEnjoy the bees.`);
  await expect(problems(page).getByRole('heading')).toHaveText('3 errors');
  const fixes = await copied(page, 'Copy the fix list');
  for (const part of ['"polen": 10', '0.5', '"qeen"', 'fix:']) expect(fixes).toContain(part);

  for (const [mistake, mend] of [
    [/polen/, '"pollen"'],
    [/costRatio/, '1.12'],
    [/qeen/, '"queen"'],
  ]) {
    await button(problems(page), mistake).click();
    await expect(page.locator('.cm-lintRange-error').first()).toBeVisible();
    await page.keyboard.insertText(mend);
    await expect(button(problems(page), mistake)).toHaveCount(0);
  }
  await expect(problems(page).getByRole('heading')).toHaveText('No problems');

  await expect(verdict(page).locator('.tag')).toHaveText('too-easy', SLOW);
  await button(verdict(page), /deadline/).click();
  await expect(verdict(page).locator('.tag')).toHaveText('fair', SLOW);
  await page.getByRole('tab', { name: "Bot's report" }).click();
  await expect(page.frameLocator('[title*=report]').locator('svg').first()).toBeVisible();

  await page.reload();
  await expect(verdict(page).locator('.tag')).toHaveText('fair', SLOW);
  await page.locator('.screen-holder').hover();
  await widget(preview(page), 'click-fetch').click();
  await expect(widget(preview(page), 'amount-pollen')).toHaveText('1');
  const link = await shareLink(page);

  const profile = await browser.newContext();
  const friend = await profile.newPage();
  await friend.goto(link);
  await widget(friend, 'click-fetch').click();
  await expect(widget(friend, 'amount-pollen')).toHaveText('1');
  const second = 'wait 1\nclick fetch 8\nbuy comb\nbuy bee\n';
  for (let n = 0; n < 300 && (await run(friend, second)).state.resources.honey < 100; n++);
  await widget(friend, 'buy-queen').click();
  await widget(friend, 'post-score').click();
  await friend.getByLabel('Your name').fill('Bea');
  await button(friend, 'Post').click();
  await expect(friend.getByRole('dialog', { name: 'Leaderboard' }).getByRole('row')).toHaveText(
    /^1Bea\d+:\d\d/,
  );
  await profile.close();
});

test('the preview is sandboxed, and keeps its progress over an edit and a reload', async ({
  page,
}) => {
  await paste(page, json(HIVE));
  const pollen = widget(preview(page), 'amount-pollen');
  await page.locator('.screen-holder[aria-busy=false]').hover();
  await widget(preview(page), 'click-fetch').click({ clickCount: 3 });
  await expect(pollen).toHaveText('3');
  expect(await pollen.evaluate(() => origin)).toBe('null');
  await editor(page).getByText('"title"').click();
  await page.keyboard.press('End');
  for (const key of ['ArrowLeft', 'ArrowLeft', 'X']) await page.keyboard.press(key);
  await expect(widget(preview(page), 'title')).toHaveText(/X$/);
  await expect(pollen).toHaveText('3');
  await expect(page.locator('.screen-holder iframe')).toHaveCount(1);
  await page.reload();
  await expect(pollen).toHaveText('3');
  await button(page, 'Restart').click();
  await button(page, 'Erase it and restart').click();
  await expect(pollen).toHaveText('0');
});

test('Tune shows its changes, keeps comments, and the bot can be watched', async ({ page }) => {
  await paste(page, `// my bees\n${json({ deadline: { seconds: 9000 }, ...HIVE })}`);
  await button(page, 'Tune').click();
  await expect(page.locator('.changes')).toContainText(/Seconds 9000 → \d+/, SLOW);
  await button(page, 'Apply these changes').click();
  await expect(editor(page)).toContainText('// my bees');
  await expect(editor(page)).not.toContainText('9000');
  await expect(verdict(page).locator('.tag')).toHaveText('fair', SLOW);

  await button(page, 'Watch the bot').click();
  await button(page, 'Pause').click();
  await widget(preview(page), 'click-fetch').click();
  await expect(preview(page).locator('.pl-toast.bad')).toContainText('replay');
  const moment = page.getByRole('slider');
  await moment.fill(String(Math.floor((await moment.getAttribute('max')) / 2)));
  await expect.poll(async () => (await run(page.frames()[1])).state.buildings.bee).toBeTruthy();
  await button(page, 'Go on').click();
  for (const speed of [1, 4]) await button(page, `Speed ${speed}×`).click();
  await expect(widget(preview(page), 'ending')).toContainText('You won', SLOW);
});

test('the editor completes keys and ids, and explains a key', async ({ page }) => {
  await paste(page, json({ goal: {}, ...HIVE }).replace('"upgrade": "queen",', ''));
  await editor(page).getByText('"message"').hover();
  await expect(page.locator('.cm-tooltip .help')).toBeVisible();
  await editor(page).getByText('"goal"').click();
  await page.keyboard.press('End');
  await page.keyboard.press('Enter');
  await page.keyboard.type('"upg');
  await page.getByRole('option', { name: /upgrade/ }).click();
  await page.getByRole('option', { name: /queen/ }).click();
  await expect(editor(page)).toContainText('"upgrade": "queen",');
  await expect(problems(page).getByRole('heading')).toHaveText('No problems');

  await page.getByRole('tab', { name: 'Forms' }).click();
  await button(page, 'Add…').click();
  await page.getByLabel('Kind').selectOption('building');
  await page.getByLabel('Name', { exact: true }).fill('Skep');
  await button(page, 'Add it').click();
  await expect(widget(preview(page), 'buy-skep')).toBeAttached();
});

for (const kit of KITS) {
  test(`the ${kit} kit's example opens, plays and is shared`, async ({ page }) => {
    await page.goto(hub.url);
    expect(await copied(page.getByRole('listitem', { name: kit }), 'Copy the guide')).toContain(
      kit,
    );
    const card = page
      .locator('.game-card', { has: page.locator(`.tag:text-is("${kit}")`) })
      .first();
    const title = await card.getByRole('heading').textContent();
    await button(card, 'Remix').click();
    await expect(problems(page).getByRole('heading')).toHaveText('No problems');
    await expect(preview(page).locator('.pl-game > *').first()).toBeAttached(SLOW);
    await page.goto(await shareLink(page));
    await expect(page).toHaveTitle(title);
    expect((await run(page)).kit).toBe(kit);
  });
}

test('a zip gets a file list, and a problem leads to its file', async ({ page }) => {
  test.skip(!FOLDER_KIT, 'skipped: this build has no kit of folders');
  const folder = `games/${FOLDER_KIT}/starter`;
  const paths = readdirSync(folder, { recursive: true }).filter((path) => extname(path));
  const files = Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))]));
  const victim = paths.findLast((path) => path.includes('/') && /\.jsonc?$/.test(path));
  files[victim] = Buffer.from(String(files[victim]).replace(/\{(\s*")/, '{ "x" 1, $1'));
  await page.goto(hub.url);
  await choose(page, 'mine.zip', Buffer.from(zipSync({ mine: files, '.DS_Store': files[victim] })));
  await button(problems(page), /error/).first().click();
  const list = page.getByRole('navigation', { name: 'Files' });
  await expect(list.locator('[aria-current=true]')).toHaveAttribute('title', victim);
  await expect(list).not.toContainText('.DS_Store');
  await expect(editor(page)).toContainText('"x" 1');
});

test('a folder is replaced by a folder in one file, and brought back', async ({ page }) => {
  test.skip(!FOLDER_KIT, 'skipped: this build has no kit of folders');
  await page.goto(hub.url);
  await page.locator('input[webkitdirectory]').setInputFiles(`games/${FOLDER_KIT}/starter`);
  await expect(problems(page).getByRole('heading')).not.toContainText('error');
  const list = page.getByRole('navigation', { name: 'Files' });
  await button(list, 'Add file').click();
  await page.getByLabel('Path').fill('notes.md');
  await button(page, 'Create it').click();

  const example = readFileSync(`src/kits/${FOLDER_KIT}/example.json`, 'utf8');
  await button(page, 'Paste an answer').click();
  await page.getByLabel('Paste the answer').fill(example.replace('"title"', '"titel"'));
  await button(page, 'Check it').click();
  await button(page, 'Apply it').click();
  await button(problems(page), /titel/).click();
  await page.keyboard.insertText('"title"');
  await expect(button(problems(page), /titel/)).toBeHidden();
  await expect(list).toBeHidden();
  await button(page, 'Undo').dblclick();
  await expect(list).toContainText('notes.md');
});

test('a listed game is in the gallery, and can be remixed', async ({ page }) => {
  await paste(page, json(HIVE));
  await button(page, 'Share').click();
  await button(page, 'Make the link').click();
  const link = await page.getByLabel('Share link').inputValue();
  await page.getByLabel(/gallery/).click();
  await button(page, 'Update the link').click();
  await expect(button(page, 'Update the link')).toBeHidden();
  await expect(page.getByLabel('Share link')).toHaveValue(link);

  await page.goto(hub.url);
  await expect(page.getByRole('link', { name: /shared/ })).toBeVisible();
  await button(page.getByRole('region', { name: 'Published games' }), 'Remix').click();
  await expect(editor(page)).toContainText('Fetch pollen');
});

test('files that cannot be a game are refused by name', async ({ page }) => {
  await page.goto(hub.url);
  const zip = Buffer.from(zipSync({ 'game.jsonc': Buffer.from('{}') }));
  const oversized = Buffer.from(zipSync({ 'zeros.json': new Uint8Array(65 << 20) }, { level: 1 }));
  for (const [bytes, refusal] of [
    [zip.subarray(0, 50), 'damaged or cut short'],
    [oversized, '64 MiB'],
    [Buffer.from(zipSync({ '../game.jsonc': Buffer.from('{}') })), 'folder'],
  ]) {
    await choose(page, 'game.zip', bytes);
    await expect(page.getByRole('alert')).toContainText(refusal);
  }
  await choose(page, 'hive.json', Buffer.from(`\ufeff${json(HIVE)}`, 'utf16le'));
  await expect(problems(page).getByRole('heading')).toHaveText('No problems');
});

test("an author's text never runs, and a phone shows one pane at a time", async ({ page }) => {
  const title = '<img src=x onerror="top.ran=1"></script><script>top.ran=1</script>';
  await page.setViewportSize(PHONE);
  await paste(page, json({ ...HIVE, title, tagline: title }));
  await page.getByRole('tab', { name: 'Play' }).click();
  await expect(widget(preview(page), 'title')).toHaveText(title);
  await expect(editor(page)).toBeHidden();
  await expectNoSidewaysScroll(page);
  await page.goto(hub.url);
  await expect(page.getByRole('region', { name: 'Your drafts' })).toContainText(title);
  await expectNoSidewaysScroll(page);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

/** Serves a folder under /site/, as a plain web host would. */
async function serveFolder(folder) {
  const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
  const server = createServer(({ url }, response) => {
    const path = url.replace('/site/', '') || 'index.html';
    try {
      const body = readFileSync(join(folder, path));
      response.writeHead(200, { 'Content-Type': types[extname(path)] ?? 'text/plain' }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { url: `http://127.0.0.1:${server.address().port}/site/`, server };
}

test('a static studio carries the game in its link, and downloads it', async ({ page }) => {
  const folder = scratchPath('site');
  playloom(['studio', '-o', folder]);
  const { url, server } = await serveFolder(folder);
  await paste(page, json(HIVE), url);
  await button(page, 'Share').click();
  const link = await page.getByLabel('Share link').inputValue();
  await page.keyboard.press('Escape');
  await button(page, 'Download').click();
  const download = page.waitForEvent('download');
  await button(page, /one HTML file/).click();
  const file = scratchPath('hive.html');
  writeFileSync(file, readFileSync(await (await download).path()));

  await page.goto(link);
  await widget(page.frameLocator('iframe'), 'click-fetch').click();
  await page.reload();
  await expect(widget(page.frameLocator('iframe'), 'amount-pollen')).toHaveText('1');
  await page.goto(link.slice(0, -40));
  await expect(page.getByRole('alert')).toContainText('cut short');
  server.close();

  await page.goto(`file://${file}`);
  expect((await run(page, 'click fetch')).state.resources.pollen).toBe(1);
});
