// Saves are never mixed up or lost: their keys, their codes, and storage that may not last.
import { mkdirSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { market } from '../hub/games.mjs';
import { Database, Hub } from '../hub/hubs.mjs';
import { HIVE } from './games.ts';
import { expect, openGame, run, scratchPath, test, widget } from './support.ts';

/** A hatchery in a folder called "game". */
function folderOf(settings: object) {
  const folder = scratchPath('game');
  for (const [path, value] of Object.entries(market({ id: undefined, ...settings }).files)) {
    mkdirSync(`${folder}/${path}`.replace(/\/[^/]*$/, ''), { recursive: true });
    writeFileSync(`${folder}/${path}`, JSON.stringify(value));
  }
  return folder;
}

const apples = async (page: Page, script = '') => (await run(page, script)).state.items.apple;

test('two games of one name keep apart, and an old save is still found', async ({ page }) => {
  const [first, second] = [folderOf({ title: 'First' }), folderOf({ title: 'Second' })];
  await openGame(page, first);
  await apples(page, 'buy apple 5');
  // An earlier release left nothing but the save.
  await page.evaluate(() => localStorage.removeItem('playloom:hatchery:game:owners'));
  await page.reload();
  expect(await apples(page)).toBe(25);
  await openGame(page, second);
  expect(await apples(page, 'buy apple')).toBe(21);
  await openGame(page, first);
  expect(await apples(page)).toBe(25);

  for (const [settings, held] of [
    [{ title: 'Second', id: 'game' }, 21],
    [{ title: 'First', id: 'first-abc' }, 25],
    [{ title: 'Third', id: 'third-abc' }, 20],
  ]) {
    await openGame(page, folderOf(settings));
    expect(await apples(page)).toBe(held);
  }
});

test('a shared game keeps its saves under another file name', async ({ page }) => {
  const hub = await Hub.start(Database.sqlite());
  const source = market({ id: undefined });
  const game = await hub.publish(source, '?name=starter.json');
  await page.goto(game.url);
  await apples(page, 'buy apple 5');
  const [key, save] = await page.evaluate(() =>
    Object.entries(localStorage).find(([key]) => key.endsWith(':hatchery:')),
  );
  await page.goto(new URL('/', game.url).href);
  await page.evaluate(
    ([key, save]) => {
      localStorage.clear();
      localStorage.setItem(`${key}starter`, save);
    },
    [key, save],
  );
  await hub.send('PUT', `${game.api}?name=starter%20(1).json`, {
    token: game.editToken,
    body: source,
  });
  await page.goto(game.url);
  expect(await apples(page)).toBe(25);
  await hub.stop();
});

async function fromMenu(page: Page, key: string) {
  await widget(page, 'menu').click();
  await widget(page, `menu-${key}`).click();
}

test('a code is short, and opens however a mail has treated it', async ({ page }) => {
  await openGame(page, HIVE);
  await run(page, 'click fetch\nwait 0.1\n'.repeat(2000));
  const save = await page.evaluate(() => localStorage.getItem('playloom:idle:hive'));
  await fromMenu(page, 'export');
  const code = await page.getByLabel('Save code').inputValue();
  expect(code.length).toBeLessThan(save.length / 20);
  await page.keyboard.press('Escape');

  const released = `PLAYLOOM:${Buffer.from(save.replace(/"savedAt":\d+,/, '')).toString('base64')}`;
  const mailed = (text) =>
    `Hey Jo,\n\n${text.replace(/.{1,70}/g, '> > $&\r\n')}\nBest wishes\n-- \nSent from my phone {}`;
  const tryCode = async (text) => {
    await page.getByLabel('Save code').fill(text);
    await page.getByRole('button', { name: 'Import', exact: true }).click();
  };
  for (const text of [mailed(code), mailed(released)]) {
    await run(page, 'seed 5');
    await fromMenu(page, 'import');
    await tryCode(`${code.slice(0, 200)}${code[200] === 'A' ? 'B' : 'A'}${code.slice(201)}`);
    await expect(page.getByRole('alert')).toContainText('not a whole save code');
    await tryCode(text);
    await expect(widget(page, 'amount-pollen')).toHaveText('2,000');
  }
});

test('a restart can be undone', async ({ page }) => {
  await openGame(page, HIVE);
  await run(page, 'click fetch 7');
  for (let again = 0; again < 2; again++) {
    await fromMenu(page, 'restart');
    await page.getByRole('button', { name: 'Start again' }).click();
  }
  await page.reload();
  await fromMenu(page, 'undo-restart');
  await widget(page, 'confirm-yes').click();
  await expect(widget(page, 'amount-pollen')).toHaveText('7');
});

test.describe('in Safari', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/16.0 Safari/604.1' });

  test('the page asks to keep its storage, and says once that it may go', async ({ page }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => {
        window.asked = true;
        return false;
      };
    });
    await openGame(page, HIVE);
    await widget(page, 'click-fetch').click();
    await expect(page.getByRole('alert')).toContainText('7 days');
    await page.getByRole('button', { name: 'Close' }).click();
    await page.reload();
    await widget(page, 'click-fetch').click();
    expect(await page.evaluate(() => window.asked)).toBe(true);
    await widget(page, 'menu').click();
    await expect(page.getByRole('dialog')).toContainText('7 days');
    await expect(widget(page, 'notice-clearing')).toHaveCount(0);
  });
});
