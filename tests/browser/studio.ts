// What the studio's tests share.
import axe from 'axe-core';
import { expect, startHub, test } from './support.ts';

export const SLOW = { timeout: 90_000 };

/** A hub for the tests of one file. */
export function useHub() {
  const hub = {} as Awaited<ReturnType<typeof startHub>>;
  test.beforeAll(async () => void Object.assign(hub, await startHub()));
  test.afterAll(() => hub.stop());
  test.describe.configure({ timeout: 240_000 });
  test.use({ permissions: ['clipboard-read', 'clipboard-write'] });
  return hub;
}

export const needsKit = (kit: string) =>
  test.skip(process.env.PLAYLOOM_KITS?.includes(kit) === false, `skipped: no ${kit} kit`);

export const button = (page, name) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });
export const tab = (page, name) => page.getByRole('tab', { name });
export const problems = (page) => page.getByRole('region', { name: 'Problems' });
export const verdict = (page) => page.getByRole('region', { name: 'Verdict' });
export const form = (page) => page.getByRole('region', { name: 'Form', exact: true });
export const field = (page, label) => form(page).getByLabel(label, { exact: true });
export const things = (page) => page.getByRole('navigation', { name: 'Things' });
export const preview = (page) => page.frameLocator('iframe[title="Your game"]');
export const editor = (page) => page.locator('.cm-content');
export const json = (game) => JSON.stringify(game, null, 2);

/** Waits until every edit has been made and checked. */
export const settled = (page) =>
  expect(page.locator('.source')).toHaveAttribute('aria-busy', 'false');

export async function expectNoProblems(page) {
  await settled(page);
  await expect(problems(page).getByRole('heading')).toHaveText('No problems');
}

export async function pasteInto(page, label, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.getByLabel(label).press('Control+V');
}

export async function paste(page, url, text) {
  await page.goto(url);
  await pasteInto(page, 'Paste your game', text);
}

export async function openStarter(page, url, kit) {
  await page.goto(url);
  await button(page.getByRole('listitem', { name: kit }), 'Edit the starter').click();
  await expectNoProblems(page);
}

export async function openThing(page, name) {
  await things(page)
    .getByRole('button', { name: new RegExp(`^${name}( \\(has .*)?$`) })
    .click();
  await expect(form(page).getByRole('heading', { level: 2 })).toHaveText(name);
  await expect(form(page).getByRole('heading', { level: 2 })).toBeFocused();
}

export async function shareLink(page) {
  await button(page, 'Share').click();
  await button(page, 'Make the link').click();
  const link = await page.getByLabel('Share link').inputValue();
  await page.keyboard.press('Escape');
  return link;
}

/** The open draft's files as the browser has stored them, by path. */
export const storedFiles = (page): Promise<Record<string, string>> =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('playloom-studio'));
    const id = location.hash.replace('#draft=', '');
    const { game } = await result(database.transaction('drafts').objectStore('drafts').get(id));
    database.close();
    return Object.fromEntries(game.files.map(({ path, content }) => [path, String(content)]));
  });

export async function dropFile(target, name, text) {
  const dataTransfer = await target.page().evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

/** What axe-core finds. */
export async function violations(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    for (const animation of document.getAnimations()) animation.cancel();
    const { violations } = await window.axe.run({ exclude: ['iframe'] }, { iframes: false });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  });
}

export const DOT =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="4"/></svg>';
