// Fingers and keys. The screens are made up here, and drawn over an idle game that counts presses.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { HIVE } from './games.ts';
import { buildGame, expect, PHONE, run, test, widget } from './support.ts';

test.use({ viewport: PHONE, hasTouch: true });

/** `screen` runs in the page. It gives the root's children, from the values that `@pref` sets. */
async function showScreen(page: Page, screen: (values: Record<string, string>) => object[]) {
  await page.addInitScript(`{
    const parse = JSON.parse;
    JSON.parse = (text) => {
      const frame = parse(text);
      if (frame?.root) frame.root = { type: 'panel', children: (${screen})(frame.preferences) };
      return frame;
    };
  }`);
  await page.goto(buildGame(HIVE));
}

const presses = async (page: Page) => (await run(page)).state.resources.pollen;

async function centreOf(page: Page, key: string) {
  const { x, y, width, height } = await widget(page, key).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Holds the guard's clock, so that taps are "quick" on any machine. Gives what lets it run. */
async function holdGuard(page: Page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Animation.enable');
  await browser.send('Animation.setPlaybackRate', { playbackRate: 0 });
  return async () => {
    await browser.send('Animation.setPlaybackRate', { playbackRate: 1 });
    await page.evaluate(() => document.body.animate({}, 600).finished);
  };
}

const BUTTON_THEN_ANOTHER = ({ step }) => [
  step
    ? { type: 'button', key: 'second', text: 'Second', command: 'click fetch', shortcut: '1' }
    : { type: 'button', key: 'first', text: 'First', command: '@pref step 2', shortcut: '1' },
];

const BUTTON_THEN_DIALOG = ({ step }) => [
  { type: 'button', key: 'first', text: 'First', command: '@pref step 2' },
  ...(step ? [{ type: 'dialog', key: 'second', text: 'Read me', command: 'click fetch' }] : []),
];

const HIT_THEN_ANOTHER = ({ step }) => {
  const still = { seconds: 0, first: 0, count: 0, bursts: [], sounds: [] };
  const command = step ? 'click fetch' : '@pref step 2';
  const hits = [{ key: step ? 'second' : 'first', x: 5, y: 5, width: 4, height: 4, command }];
  const rest = { serial: 0, backdrop: still, steps: [], resting: still, texts: [] };
  return [{ type: 'stage', stage: { width: 10, height: 10, hits, ...rest } }];
};

const NEIGHBOUR_SLIDES_IN = ({ step }) => [
  ...(step ? [] : [{ type: 'button', key: 'first', text: 'First', command: '@pref step 2' }]),
  { type: 'button', key: 'second', text: 'Second', command: 'click fetch' },
];

for (const [name, screen] of Object.entries({
  NEIGHBOUR_SLIDES_IN,
  BUTTON_THEN_ANOTHER,
  BUTTON_THEN_DIALOG,
  HIT_THEN_ANOTHER,
})) {
  test(`what appears under the finger waits for a pause: ${name}`, async ({ page }) => {
    await showScreen(page, screen);
    const centre = await centreOf(page, 'first');
    const { x, y } = { x: centre.x, y: centre.y + 15 };
    const pause = await holdGuard(page);
    for (const off of [0, 6, -6]) await page.touchscreen.tap(x + off, y);
    await page.mouse.dblclick(x, y);
    await expect(widget(page, 'second')).toBeAttached();
    expect(await presses(page)).toBe(0);
    await pause();
    await page.touchscreen.tap(x, y);
    expect(await presses(page)).toBe(1);
  });
}

const DIALOG_AT_ONCE = () => [
  {
    type: 'dialog',
    key: 'welcome',
    text: 'Welcome',
    children: [{ type: 'button', key: 'start', text: 'Start', command: 'click fetch' }],
  },
];

test('the first dialog of a page answers at once, and one that opens by itself waits', async ({
  page,
}) => {
  const pause = await holdGuard(page);
  await showScreen(page, DIALOG_AT_ONCE);
  const tapStart = async () => {
    const { x, y } = await centreOf(page, 'start');
    await page.touchscreen.tap(x, y);
    return presses(page);
  };
  expect(await tapStart()).toBe(1);
  await pause();
  const pauseAgain = await holdGuard(page);
  await page.evaluate(() => {
    const { parse } = JSON;
    JSON.parse = (text) => {
      const frame = parse(text);
      if (frame?.root) frame.root.children[0].key = 'later';
      return frame;
    };
    dispatchEvent(new Event('resize'));
  });
  await expect(widget(page, 'later')).toBeAttached();
  expect(await tapStart()).toBe(1);
  await pauseAgain();
  expect(await tapStart()).toBe(2);
});

for (const key of ['Enter', 'Space', '1']) {
  test(`${key}, held or struck twice, does not press what has just come`, async ({ page }) => {
    await showScreen(page, BUTTON_THEN_ANOTHER);
    await page.keyboard.press('Tab');
    const pause = await holdGuard(page);
    await page.keyboard.press(key);
    await expect(widget(page, 'second')).toBeFocused();
    await page.keyboard.down(key);
    await pause();
    await page.keyboard.down(key);
    await page.keyboard.up(key);
    expect(await presses(page)).toBe(0);
    await page.keyboard.press(key);
    expect(await presses(page)).toBe(1);
  });
}

const PLAIN = () => {
  const button = { type: 'button', command: 'click fetch', vars: 'height:90px' };
  const confirm = { question: 'Sure?', loss: 'It goes.', yes: 'Do it' };
  return [
    { ...button, key: 'plain', text: 'Plain', shortcut: '2', tooltip: 'A tip' },
    { ...button, key: 'other', text: 'Other', shortcut: 'w' },
    { ...button, key: 'once', text: 'Once', once: true },
    { ...button, key: 'asks', text: 'Asks', confirm },
    { type: 'field', key: 'name', mode: 'text', text: 'Name', command: '@pref name' },
    { ...button, style: 'primary', text: 'Send' },
  ];
};

test('fast taps on one button all count, unless it is for once', async ({ page }) => {
  await showScreen(page, PLAIN);
  await holdGuard(page);
  for (const key of ['plain', 'once']) {
    const { x, y } = await centreOf(page, key);
    for (let tap = 0; tap < 5; tap++) await page.touchscreen.tap(x, y);
  }
  expect(await presses(page)).toBe(6);
});

test('a question stands between a button and its loss', async ({ page }) => {
  await showScreen(page, PLAIN);
  await widget(page, 'asks').click();
  await expect(page.getByRole('dialog', { name: 'Sure?' })).toContainText('It goes.');
  await expect(widget(page, 'confirm-no')).toBeFocused();
  await page.keyboard.press('Escape');
  expect(await presses(page)).toBe(0);
  await widget(page, 'asks').click();
  await page.getByRole('button', { name: 'Do it' }).click();
  expect(await presses(page)).toBe(1);
});

test('two thumbs both count, and a long press only reads', async ({ page, context }) => {
  await showScreen(page, PLAIN);
  const browser = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  const left = { id: 1, ...(await centreOf(page, 'plain')) };
  const right = { id: 2, ...(await centreOf(page, 'other')) };
  const below = { ...right, id: 3, x: 60 };
  await touch('touchStart', right);
  await touch('touchStart', right, below);
  await touch('touchEnd', right);
  await touch('touchEnd');
  await expect.poll(() => presses(page)).toBe(2);

  await touch('touchStart', left);
  await expect(page.getByRole('tooltip')).toHaveText('A tip');
  await touch('touchEnd');
  await page.touchscreen.tap(right.x, right.y);
  await expect.poll(() => presses(page)).toBe(3);
});

test('shortcuts work on other layouts, and an input method keeps its Enter', async ({ page }) => {
  await showScreen(page, PLAIN);
  const strike = (target, init) => target.dispatchEvent('keydown', { bubbles: true, ...init });
  await strike(page.locator('body'), { key: 'é', code: 'Digit2' });
  await strike(page.locator('body'), { key: 'ц', code: 'KeyW' });
  await strike(page.locator('body'), { key: 'w', code: 'KeyZ' });
  await strike(page.locator('body'), { key: 'z', code: 'KeyW' });
  expect(await presses(page)).toBe(3);
  const field = page.getByLabel('Name');
  await strike(field, { key: 'Enter', isComposing: true });
  await strike(field, { key: 'Enter', keyCode: 229 });
  expect(await presses(page)).toBe(3);
  await field.press('Enter');
  expect(await presses(page)).toBe(4);
});

test('in a frame, keys do not scroll the page around it', async ({ page }) => {
  const game = readFileSync(new URL(buildGame(HIVE)));
  const host = '<iframe src="/game" width="1100" height="900"></iframe><p style="height:3000px">';
  await page.route('http://host.test/**', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: /game/.test(route.request().url()) ? game : host,
    }),
  );
  await page.setViewportSize({ width: 1200, height: 750 });
  await page.goto('http://host.test/');
  const frame = page.frames()[1];
  await widget(frame, 'title').click();
  await frame.evaluate(() =>
    addEventListener('keydown', (e) => (window.kept = e.defaultPrevented)),
  );
  for (const key of ['ArrowDown', 'Space', 'PageDown']) {
    await page.keyboard.press(key);
    expect(await frame.evaluate(() => window.kept)).toBe(true);
  }
});

test('sound comes back after an interruption', async ({ page }) => {
  await page.addInitScript(() => {
    window.resumed = 0;
    const real = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, 'state').get;
    Object.defineProperty(AudioContext.prototype, 'state', {
      get() {
        return window.interrupted ? 'interrupted' : real.call(this);
      },
    });
    AudioContext.prototype.resume = async () => (window.resumed += window.interrupted ? 1 : 0);
  });
  await page.goto(buildGame(HIVE));
  await widget(page, 'click-fetch').click();
  await page.evaluate(() => (window.interrupted = true));
  await widget(page, 'title').click();
  expect(await page.evaluate(() => window.resumed)).toBeGreaterThan(0);
});
