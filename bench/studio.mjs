// How soon the studio marks a mistake, and whether its page stalls while a bot plays.
import { spawn } from 'node:child_process';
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

/** In the page: the milliseconds from the next key until the list of problems changes. */
function timeNextKey() {
  window.delay = new Promise((resolve) => {
    const listen = ({ timeStamp }) => {
      const changes = new MutationObserver(() => resolve(performance.now() - timeStamp));
      const all = { subtree: true, childList: true, characterData: true };
      changes.observe(document.querySelector('.problems h2'), all);
    };
    addEventListener('keydown', listen, { once: true, capture: true });
  });
}

/** In the page: how long the bot takes, and the longest wait of a 10 ms timer meanwhile. */
function watchBot() {
  const began = performance.now();
  let [last, stall] = [began, 0];
  return new Promise((resolve) => {
    const timer = setInterval(() => {
      stall = Math.max(stall, performance.now() - last);
      last = performance.now();
      if (document.querySelector('.verdict .working')) return;
      clearInterval(timer);
      resolve({ stall, seconds: (last - began) / 1000 });
    }, 10);
  });
}

async function measureKit(browser, kit) {
  const page = await browser.newPage();
  await page.goto(url);
  const card = page.locator('.game-card', { has: page.locator(`.tag:text-is("${kit}")`) }).first();
  const title = await card.getByRole('heading').textContent();
  await card.getByRole('button', { name: 'Remix' }).click();
  await page.frameLocator('.preview iframe').locator('.pl-game').waitFor();
  const bot = await page.evaluate(watchBot);

  await page.locator('.cm-line', { hasText: '"title"' }).first().click();
  await page.keyboard.press('Home');
  const delays = [];
  for (const key of ['x', 'Backspace', 'x', 'Backspace', 'x']) {
    await page.evaluate(timeNextKey);
    await page.keyboard.press(key);
    delays.push(await page.evaluate(() => window.delay));
  }
  await page.close();
  const delay = delays.sort((a, b) => a - b)[2];
  figure(
    `${title}: a problem appears`,
    `${round(delay)} ms after the key`,
    'under 500 ms',
    delay < 500,
  );
  figure(
    `${title}: longest stall while the bot plays`,
    `${round(bot.stall)} ms in ${round(bot.seconds, 2)} s`,
    'under 250 ms',
    bot.stall < 250,
  );
}

section(
  'The studio',
  'Headless Chromium opens an example on a local hub. A 10 ms timer runs in the page until the bot ' +
    'reports. Then a mistake is typed and mended, five keys in all; the median is shown. Wall time.',
);
const browser = await launchBrowser();
for (const kit of ['idle', 'match3']) await measureKit(browser, kit);
await browser.close();
hub.kill();
