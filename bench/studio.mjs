// How soon the studio answers an edit and a brush stroke, and whether its page ever stalls.
import { launchBrowser } from './support/browser.mjs';
import { firstScreen, openGame, startHub } from './support/studio.mjs';
import { GAMES, tour } from './support/studio-tour.mjs';
import { figure, round, section } from './support.mjs';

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

/** In the page: keeps the longest task of its thread. */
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

async function measureEdits(page, game, label) {
  const { name, list } = game;
  await openGame(page, game);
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
  if (name === 'match3') await measureFloor(page, name);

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
}

async function measureStalls(page, game) {
  await page.evaluate(watchTasks);
  let worst = { stall: 0 };
  for (const [step, take] of Object.entries(tour(page, game))) {
    await take();
    const stall = await page.evaluate(() => window.stall);
    if (stall > worst.stall) worst = { stall, step };
  }
  figure(
    `${game.name}: the longest stall`,
    worst.stall ? `${round(worst.stall)} ms (${worst.step})` : 'under 50 ms',
    'under 100 ms',
    worst.stall < 100,
  );
}

section(
  'The studio',
  'Headless Chromium opens a game on a local hub, with the bot at work. A mistake is typed into a ' +
    'form and mended, eight keys in all; five squares of a floor are painted; and the same keys are ' +
    'typed into the text. Medians of wall time are shown. A stall is the longest task of the ' +
    "studio's thread on a tour of the forms, pictures, words, diagram, text, report, the bot's run, a " +
    'paste of a game twenty times the size, and history. The preview has a process of its own.',
);
const EDITED = { idle: 'Cost ratio', 'idle, ten times over': 'Cost ratio', match3: 'Moves' };
const hub = await startHub();
const browser = await launchBrowser();
for (const game of GAMES) {
  for (const measure of EDITED[game.name] ? [measureEdits, measureStalls] : [measureStalls]) {
    const page = await firstScreen(browser, hub.url);
    await measure(page, game, EDITED[game.name]);
    await page.close();
  }
}
await browser.close();
hub.stop();
