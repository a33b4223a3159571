// The page's own words: all of them come from the game's catalogue.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { CAREFREE, market, pebbles, winningScript } from '../hub/games.mjs';
import { Database, Hub } from '../hub/hubs.mjs';
import { HIVE, inMadeUpLetters } from './games.ts';
import { expect, expectNoSidewaysScroll, openGame, PHONE, run, test, widget } from './support.ts';

let hub: Hub;
test.beforeAll(async () => {
  hub = await Hub.start(Database.sqlite());
});
test.afterAll(() => hub.stop());
test.use({ viewport: PHONE, reducedMotion: 'reduce' });

const LANGUAGE = {
  language: 'he',
  text: Object.fromEntries(
    ['engine', 'page', 'online']
      .map((set) => readFileSync(`src/engine/words/${set}.def`, 'utf8'))
      .flatMap((source) => [...source.matchAll(/^PHRASE\(\w+, "(.*?)", ("(?:[^"\\]|\\.)*")/gm)])
      .map(([, key, english]) => [key, inMadeUpLetters(JSON.parse(english))]),
  ),
};

async function expectNoEnglish(page: Page, selector: string, allowed = /^$/) {
  const box = page.locator(selector).last();
  await expect(box).toBeVisible();
  const words = await box.evaluate((box) => {
    const copy = box.cloneNode(true);
    for (const foreign of copy.querySelectorAll('[lang=en], textarea, .online-code'))
      foreign.remove();
    const labels = [copy, ...copy.querySelectorAll('*')].flatMap((one) => [
      one.ariaLabel,
      one.dataset.tip,
      ...[...one.childNodes].map((node) => node.nodeValue),
    ]);
    return labels.join(' ').match(/[a-z]{2,}/gi) ?? [];
  });
  expect(words.filter((word) => !allowed.test(word))).toEqual([]);
  expect(await box.evaluate((box) => box.scrollWidth - box.clientWidth)).toBeLessThanOrEqual(1);
  await expectNoSidewaysScroll(page);
}

test('the standard dialogs have no English in a made-up language', async ({ page }) => {
  const game = await hub.publish(pebbles(LANGUAGE));
  await page.goto(game.url);
  await expect(page.locator('html')).toHaveAttribute('lang', 'he');
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  for (const name of ['export', 'import', 'scores', 'report', 'notices', 'restart']) {
    await widget(page, 'menu').click();
    await expectNoEnglish(page, 'dialog');
    await widget(page, `menu-${name}`).click();
    if (name === 'import') await page.locator('dialog .primary').click();
    await expectNoEnglish(page, 'dialog');
    await page.keyboard.press('Escape');
  }
  await run(page, winningScript(2));
  await page.locator('[data-action="!score"]').click();
  await page.locator('dialog input').fill('\u200b');
  await widget(page, 'send-score').click();
  await expectNoEnglish(page, 'dialog.pl-standard:has([role=alert])');
  await page.locator('dialog input').fill('ש'.repeat(24));
  await widget(page, 'send-score').click();
  await expectNoEnglish(page, 'dialog:has(td)');
  await expectNoEnglish(page, 'dialog .pl-grid');
  await page.evaluate(() =>
    localStorage.setItem(
      `${Object.keys(localStorage).find((key) => key.endsWith(':writer'))}`,
      'other',
    ),
  );
  await page.evaluate(() => dispatchEvent(new Event('storage')));
  await expectNoEnglish(page, 'dialog.pl-standard:not(:has(.pl-close))');
});

test('nor have the online screens', async ({ page }) => {
  // These are the words of the game and its kit.
  const content = /^(apple|pear|sprint|coins?|food|eggs|finds)$/i;
  const game = await hub.publish(market({ ...CAREFREE, ...LANGUAGE }));
  await page.goto(game.url);
  await widget(page, 'tab-online').click();
  await widget(page, 'online-name').locator('input').fill('ש'.repeat(20));
  await widget(page, 'online-password').locator('input').fill('a password');
  await widget(page, 'online-sign-in').click();
  await expectNoEnglish(page, '.online:has([data-key=online-failure])');
  for (const key of [
    'sign-up',
    'sell',
    'offer-pear',
    'list',
    'my-bids',
    'account',
    'open-delete',
  ]) {
    await widget(page, `online-${key}`).click();
    await expect(widget(page, `online-${key}`).and(page.locator('[aria-disabled]'))).toHaveCount(0);
    await expectNoEnglish(page, '.online', content);
  }
});

test('numbers go on changing after the browser has translated the page', async ({ page }) => {
  await openGame(page, HIVE);
  await page.evaluate(() => {
    for (const span of document.querySelectorAll('.pl-text, .pl-detail, .pl-value')) {
      span.innerHTML = `<font><font>${span.innerHTML}</font></font>`;
    }
  });
  await run(page, 'click fetch 4');
  await expect(widget(page, 'amount-pollen')).toHaveText('4');
  await expect(widget(page, 'amount-pollen').locator('[translate=no]')).toHaveCount(1);
});
