// Presses each kit's buttons in a real page, always twice over, on small screens and in other languages.
// PRESSES=200 goes further.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Page } from '@playwright/test';
import { inMadeUpLetters } from './games.ts';
import { expect, KITS, openGame, playloom, scratchPath, starterOf, test } from './support.ts';

const PRESSES = Number(process.env.PRESSES ?? 14);

/** Runs in the page. Picks the control that has been pressed least, and brings it into view. */
function chooseControl() {
  const scope = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document;
  const timesOf = (button) =>
    (window.times[button.dataset.key?.replace(/\d+/g, '') ?? button.textContent] ??= { count: 0 });
  const buttons = [...scope.querySelectorAll('button:not([aria-disabled=true], .pl-touch-button)')]
    .filter((button) => button.checkVisibility({ visibilityProperty: true }))
    .filter((button) => !/!(fullscreen|export|import|notices)/.test(button.dataset.action))
    .reverse()
    .sort((a, b) => timesOf(a).count - timesOf(b).count);
  for (const button of buttons) {
    button.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
    const { x, y, width, height } = button.getBoundingClientRect();
    const spot = { x: x + width / 2, y: y + height / 2 };
    if (!button.contains(document.elementFromPoint(spot.x, spot.y))) continue;
    timesOf(button).count++;
    window.pressed = [];
    return { ...spot, key: button.dataset.key ?? button.textContent };
  }
  return undefined;
}

/** Runs in the page. What does not fit: a page, dialog or button that spills, or a tiny button. */
function findMisfits() {
  const faults = [];
  const nameOf = (one) => one.closest('[data-key]')?.dataset.key ?? one.textContent;
  if (document.documentElement.scrollWidth > innerWidth) faults.push('the page scrolls sideways');
  const dialog = [...document.querySelectorAll('dialog:modal')].at(-1);
  const scope = dialog ?? document.querySelector('main');
  if (dialog && (dialog.offsetWidth > innerWidth || dialog.offsetHeight > innerHeight)) {
    faults.push(`${nameOf(dialog)} is larger than the screen`);
  }
  for (const button of scope.querySelectorAll('.pl-button')) {
    if (button.offsetWidth > 1 && Math.min(button.offsetWidth, button.offsetHeight) < 24) {
      faults.push(`${nameOf(button)} is too small to tap`);
    }
  }
  for (const text of scope.querySelectorAll('.pl-text, .pl-detail, .pl-value')) {
    // A title may be of any length, so a kit may shorten it.
    if (text.textContent === document.title || text.closest('.unseen') || text.offsetWidth <= 1)
      continue;
    const range = document.createRange();
    range.selectNodeContents(text);
    const { left, right } = range.getBoundingClientRect();
    // A caption may be placed outside its button on purpose, as on a map.
    let isCaption = false;
    for (let box = text; box; box = box.parentElement) {
      const { overflowX, display, position } = getComputedStyle(box);
      if (display === 'contents') continue;
      const scrolls = /auto|scroll/.test(overflowX) && box.scrollWidth > box.clientWidth;
      if (scrolls && !box.matches('.pl-body, dialog')) break;
      const edge = box.getBoundingClientRect();
      const bounds =
        overflowX !== 'visible' || box.matches(isCaption ? 'body' : '.pl-button, body');
      if (bounds && (left < edge.left - 2 || right > edge.right + 2)) {
        faults.push(`"${text.textContent}" in ${nameOf(text)} is cut off`);
        break;
      }
      if (box === dialog) break;
      isCaption ||= position === 'absolute';
    }
  }
  return faults;
}

/** Runs in the page. The shortcuts that do nothing on a Russian or a French keyboard. */
function findDeadShortcuts() {
  const scope = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document;
  const keys = [...scope.querySelectorAll('[data-shortcut]')].map((one) => one.dataset.shortcut);
  return keys.filter((key) => {
    if (!/^[a-z\d]$/i.test(key)) return false;
    const code = /\d/.test(key) ? `Digit${key}` : `Key${key.toUpperCase()}`;
    const init = { key: /\d/.test(key) ? 'é' : 'ж', code, repeat: true, bubbles: true };
    return document.body.dispatchEvent(new KeyboardEvent('keydown', { ...init, cancelable: true }));
  });
}

async function pressAround(page: Page, touch: boolean) {
  const browser = await page.context().newCDPSession(page);
  const setPace = (playbackRate) => browser.send('Animation.setPlaybackRate', { playbackRate });
  const faults = new Set<string>();
  await page.evaluate(() => {
    window.times = {};
    HTMLCanvasElement.prototype.requestPointerLock = async () => {};
    const note = ({ target }) => {
      const { key, action } = target.closest('button')?.dataset ?? {};
      if (key) window.pressed.push(`${key} ${action}`);
    };
    document.addEventListener('click', note, true);
  });
  for (let count = 0; count < PRESSES; count++) {
    await setPace(1000);
    await page.evaluate(() => document.body.animate({}, 600).finished);
    // With the guard's clock held, the two taps are a double tap on any machine.
    await setPace(0);
    for (const fault of await page.evaluate(findMisfits)) faults.add(fault);
    for (const key of await page.evaluate(findDeadShortcuts)) faults.add(`${key} does nothing`);
    const control = await page.evaluate(chooseControl);
    if (!control) continue;
    for (let tap = 0; tap < 2; tap++) {
      await (touch
        ? page.touchscreen.tap(control.x, control.y)
        : page.mouse.click(control.x, control.y));
    }
    const pressed = await page.evaluate(() => [...new Set(window.pressed)]);
    if (pressed.length > 1) faults.add(`a double tap pressed ${pressed.join(' and ')}`);
  }
  expect(await page.evaluate(() => Object.keys(window.times).length)).toBeGreaterThan(3);
  expect([...faults]).toEqual([]);
}

/** A copy of a kit's starter with further settings. */
function starterWith(kit: string, settings: object) {
  const copy = scratchPath(basename(starterOf(kit)));
  cpSync(starterOf(kit), copy, { recursive: true });
  const file = copy.endsWith('.json') ? copy : `${copy}/game.jsonc`;
  const members = JSON.stringify(settings).slice(1, -1);
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace(/^\{/m, () => `{${members},`),
  );
  return copy;
}

function rightToLeft(kit: string) {
  const { text } = JSON.parse(playloom(['words', starterOf(kit), '--json']));
  const phrases = Object.entries(text).map(([key, phrase]) => [key, inMadeUpLetters(phrase)]);
  return starterWith(kit, { language: 'he', text: Object.fromEntries(phrases) });
}

const PHONE = { viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true };
const FRAME = { viewport: { width: 640, height: 360 }, hasTouch: false };

for (const [name, screen, gameOf] of [
  ['a small phone, in German', PHONE, (kit) => starterWith(kit, { language: 'de' })],
  ['a small phone, from right to left', PHONE, rightToLeft],
  ["a game site's frame", FRAME, starterOf],
]) {
  test.describe(name, () => {
    test.use({ ...screen, deviceScaleFactor: 0.5, reducedMotion: 'reduce' });
    for (const kit of KITS) {
      test(`${kit} fits, and takes no stray tap`, async ({ page }) => {
        await openGame(page, gameOf(kit), 1);
        await pressAround(page, screen.hasTouch);
      });
    }
  });
}
