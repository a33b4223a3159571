// Each kit and the studio in Firefox and WebKit: real input, a reload, and the native program's hash.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import { type Browser, openFirefox, openWebKit } from './other-browsers.ts';
import { buildGame, KITS, runNatively, starterOf, startHub } from './support.ts';

/** Runs in the page. Gives the middle of a button that has not been tried, the likeliest first. */
function nextButton() {
  const page = document.documentElement.dataset;
  const tried = JSON.parse(page.tried ?? '[]');
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const rank = (button) => 2 * /^[a-z]/m.test(button.dataset.action) + button.matches('.primary');
  const buttons = [...scope.querySelectorAll('button[data-action]:not([aria-disabled=true])')]
    .filter(({ dataset }) => !dataset.action.includes('!') && !tried.includes(dataset.action))
    .sort((a, b) => rank(b) - rank(a));
  if (
    document
      .getAnimations()
      .some(({ effect }) => 'pointerEvents' in (effect.getKeyframes()[0] ?? {}))
  ) {
    return null;
  }
  for (const button of buttons) {
    button.scrollIntoView({ block: 'center', behavior: 'instant' });
    const { x, y, width, height } = button.getBoundingClientRect();
    if (!button.contains(document.elementFromPoint(x + width / 2, y + height / 2))) continue;
    page.tried = JSON.stringify([...tried, button.dataset.action]);
    return [x + width / 2, y + height / 2];
  }
  return null;
}

/** Runs in the page. The hash, and the script that its save holds at that very moment. */
function snapshot() {
  const { hash } = window.playloom.run('');
  const { saveKey } = JSON.parse(document.getElementById('pl-data').textContent);
  const { seed, commands } = JSON.parse(localStorage.getItem(saveKey));
  const moves = commands.split('\n').filter((line) => !/^(wait |away |#|$)/.test(line));
  return { hash, moves, script: `seed ${BigInt(`0x${seed}`)}\n${commands}` };
}

for (const [name, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  test.describe(name, () => {
    let browser: Browser;
    const pages = createServer((request, response) => {
      const kit = KITS.find((kit) => request.url === `/${kit}`);
      response.writeHead(kit ? 200 : 404, { 'Content-Type': 'text/html' });
      response.end(kit && readFileSync(new URL(buildGame(starterOf(kit)))));
    });
    test.beforeAll(async () => {
      pages.listen(0, '127.0.0.1');
      browser = await open();
    });
    test.afterAll(async () => {
      await browser?.close();
      pages.close();
    });

    for (const kit of KITS) {
      test(`${kit} plays, and comes back after a reload`, async () => {
        await browser.goto(`http://127.0.0.1:${pages.address().port}/${kit}`);
        const play = async () => {
          const isWalking = await browser.evaluate(
            () => !!document.querySelector('.pl-scene') && !document.querySelector('dialog[open]'),
          );
          const spot = !isWalking && (await browser.evaluate(nextButton));
          await (spot ? browser.click(...spot) : isWalking && browser.press('w'));
          return (await browser.evaluate(snapshot)).moves.length;
        };
        await expect.poll(play, { intervals: [100], timeout: 60_000 }).toBeGreaterThan(0);
        const before = await browser.evaluate(snapshot);
        await browser.reload();
        const after = await browser.evaluate(snapshot);
        expect(after.moves.slice(0, before.moves.length)).toEqual(before.moves);
        for (const { script, hash } of [before, after]) {
          expect(runNatively(starterOf(kit), script).hash).toBe(hash);
        }
      });
    }

    test('the studio opens a starter, checks it and shows it', async () => {
      const hub = await startHub();
      await browser.goto(hub.url);
      const findStarter = () => {
        const button = [...document.querySelectorAll('.kits button')].find((one) =>
          /starter/.test(one.textContent),
        );
        button?.scrollIntoView({ block: 'center', behavior: 'instant' });
        const box = button?.getBoundingClientRect();
        return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
      };
      await expect.poll(() => browser.evaluate(findStarter)).not.toBeNull();
      await browser.click(...(await browser.evaluate(findStarter)));
      const isShown = () => !!document.querySelector('.screen-holder[aria-busy=false]');
      await expect.poll(() => browser.evaluate(isShown), { timeout: 60_000 }).toBe(true);
      await browser.reload();
      await expect.poll(() => browser.evaluate(isShown), { timeout: 60_000 }).toBe(true);
      hub.stop();
    });
  });
}
