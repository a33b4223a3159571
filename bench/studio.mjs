// How soon the studio answers an edit and a brush stroke, and whether its page ever stalls.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchBrowser } from './support/browser.mjs';
import { figure, playloom, round, scratch, section } from './support.mjs';

const hub = spawn(playloom, ['serve', '--db', join(scratch, 'hub.db'), '--listen', '127.0.0.1:0']);
process.on('exit', () => hub.kill());
const url = await new Promise((resolve) => {
  for (const stream of [hub.stdout, hub.stderr]) {
    stream.on('data', (chunk) => {
      const address = /http:\/\/[\d.]+:\d+/.exec(chunk);
      if (address) resolve(address[0]);
    });
  }
});

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** In the page: the milliseconds from the next such event until an element has changed and is done. */
function timeNext([type, selector]) {
  window.delay = new Promise((resolve, reject) => {
    const listen = ({ timeStamp }) => {
      const target = document.querySelector(selector);
      setTimeout(() => reject(new Error(`${selector} still says "${target.textContent}"`)), 10_000);
      const changes = new MutationObserver(
        () => target.ariaBusy !== 'true' && resolve(performance.now() - timeStamp),
      );
      changes.observe(target, {
        subtree: true,
        childList: true,
        characterData: true,
        attributes: true,
      });
    };
    addEventListener(type, listen, { once: true, capture: true });
  });
}

/** In the page: keeps the longest task of its thread, which the preview's frame shares. */
function watchTasks() {
  window.stall = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) window.stall = Math.max(window.stall, duration);
  }).observe({ type: 'longtask' });
}

async function timed(page, type, selector, act) {
  await page.evaluate(timeNext, [type, selector]);
  await act();
  return page.evaluate(() => window.delay);
}

/** Types a mistake and mends it, again and again. */
async function problemDelay(page) {
  const delays = [];
  for (let n = 0; n < 4; n++) {
    for (const key of ['x', 'Backspace']) {
      delays.push(await timed(page, 'keydown', '.problems h2', () => page.keyboard.press(key)));
    }
  }
  return median(delays);
}

/** A JSONC file of the project's own, whose comments stand apart from its strings. */
const readJsonc = (path) =>
  JSON.parse(readFileSync(path, 'utf8').replace(/("(?:[^"\\]|\\.)*")|\/\/.*/g, '$1'));

/** The example with each thing ten times, under new ids. */
function tenfoldIdle() {
  const game = readJsonc('games/idle/night-market.json');
  const lists = ['resources', 'actions', 'buildings', 'crafts', 'upgrades'].filter(
    (list) => game[list],
  );
  const ids = new Set(lists.flatMap((list) => game[list].map(({ id }) => id)));
  const copy = (things, n) =>
    JSON.parse(
      JSON.stringify(things).replace(/("picture":)?"([\w-]+)"/g, (all, picture, id) =>
        !picture && ids.has(id) ? `"${id}-${n}"` : all,
      ),
    );
  for (const list of lists) {
    game[list] = [
      ...game[list],
      ...Array.from({ length: 9 }, (_, n) => copy(game[list], n)).flat(),
    ];
  }
  return JSON.stringify(game, null, 2);
}

async function open(browser, kit, text) {
  const page = await browser.newPage({ viewport: { width: 1360, height: 850 } });
  page.setDefaultTimeout(300_000);
  await page.goto(url);
  await page.evaluate(watchTasks);
  if (text) {
    await page.getByLabel('Paste your game').fill(text);
    await page.evaluate(() => (window.stall = 0));
    await page.getByRole('button', { name: 'Check it' }).click();
  } else {
    const card = page.locator('.game-card', { has: page.locator(`.tag:text-is("${kit}")`) });
    await card
      .filter({ hasNotText: 'Comet' })
      .first()
      .getByRole('button', { name: 'Remix' })
      .click();
  }
  await page.frameLocator('.preview iframe').locator('.pl-game').waitFor();
  return page;
}

async function measureFloor(page, name) {
  await page.locator('.win-rate[aria-busy=false]').waitFor();
  await page.getByRole('radio', { name: 'Thick stone', exact: true }).check();
  const delays = [];
  for (let n = 0; n < 5; n++) {
    const square = page.getByRole('gridcell', { name: /Bare stone/ }).first();
    delays.push(await timed(page, 'pointerdown', '.win-rate', () => square.click()));
  }
  const delay = median(delays);
  figure(
    `${name}: a stroke's win rate, to ±2 points`,
    `${round(delay)} ms`,
    'under 1,000 ms',
    delay < 1000,
  );
}

async function measureGame(browser, name, kit, list, label, text) {
  const page = await open(browser, kit, text);
  await page.getByRole('list', { name: list, exact: true }).getByRole('button').first().click();
  await page.locator('.form h2:focus').waitFor();
  const box = page.getByLabel(label, { exact: true });
  // An emptied box counts only once it is left, so a default is written out first.
  await box.fill((await box.inputValue()) || (await box.getAttribute('placeholder')));
  await page.waitForTimeout(1000);
  await box.press('End');
  const delay = await problemDelay(page);
  figure(
    `${name}: a form's edit reaches the problems`,
    `${round(delay)} ms`,
    'under 200 ms',
    delay < 200,
  );
  if (kit === 'match3') await measureFloor(page, name);
  await page.getByRole('tab', { name: 'Diagram' }).click();
  await page.locator('.node').first().waitFor();
  if (!text) await page.locator('.verdict .tag').waitFor();

  await page.getByRole('tab', { name: 'Text' }).click();
  await page.locator('.cm-line', { hasText: '"id"' }).first().click();
  await page.keyboard.press('Home');
  const typed = await problemDelay(page);
  figure(
    `${name}: a typed mistake reaches the problems`,
    `${round(typed)} ms`,
    'under 500 ms',
    typed < 500,
  );
  const stall = await page.evaluate(() => window.stall);
  figure(
    `${name}: the longest stall in all of that`,
    stall ? `${round(stall)} ms` : 'under 50 ms',
    'under 100 ms',
    stall < 100,
  );
  await page.close();
}

section(
  'The studio',
  'Headless Chromium opens a game on a local hub, with the bot at work. A mistake is typed into a ' +
    'form and mended, eight keys in all; five squares of a floor are painted; the diagram is opened; ' +
    'and the same keys are typed into the text. Medians of wall time are shown. A stall is the ' +
    "longest task of the page's thread, the loading of previews included.",
);
const browser = await launchBrowser();
await measureGame(browser, 'idle', 'idle', 'Buildings', 'Cost ratio');
await measureGame(
  browser,
  'idle, ten times over',
  'idle',
  'Buildings',
  'Cost ratio',
  tenfoldIdle(),
);
await measureGame(browser, 'match3', 'match3', 'Stops', 'Moves');
await browser.close();
hub.kill();
