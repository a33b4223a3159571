import type { Page } from '@playwright/test';
import {
  expect,
  expectNoSidewaysScroll,
  openGame,
  openWithClockHeld,
  PHONE,
  run,
  runNatively,
  setHidden,
  test,
  widget,
} from './support.ts';

const GAME = 'games/hatchery/wobblewood';
const HOUR = 3_600_000;
const BOARD = { width: 360, height: 400 };

const state = async (page: Page) => (await run(page)).state;
const press = (page: Page, key: string) => widget(page, key).dispatchEvent('click');

/** The tab is hidden for that long. */
async function leave(page: Page, hours: number) {
  await setHidden(page, true);
  await page.clock.fastForward(hours * HOUR);
  await setHidden(page, false);
  await page.clock.runFor(600);
}

/** Opens a minigame, and gives the way from its board's units to the window's. */
async function begin(page: Page, activity: string) {
  for (const key of ['train', `activity-${activity}`, 'start']) await widget(page, key).click();
  const box = await widget(page, 'board').locator('canvas').boundingBox();
  return (x: number, y: number): [number, number] => [
    box.x + (x / BOARD.width) * box.width,
    box.y + (y / BOARD.height) * box.height,
  ];
}

/**
 * Lets time pass in steps until the game's state is as wanted, without drawing a frame for each.
 * Gives that state, or null once the game is over.
 */
const until = (page: Page, wanted: string, step = 0.05) =>
  page.evaluate(
    ([wanted, step]) => {
      const tests = {
        going: () => true,
        inZone: (game) => Math.abs(2 * game.marker - game.zoneFrom - game.zoneTo) < 70,
        mole: (game) => game.cells.includes('mole'),
        low: (game) => 2 * game.marker < game.zoneFrom + game.zoneTo,
      };
      for (;;) {
        const game = JSON.parse(String(window.playloom.run(`wait ${step}`))).state.minigame;
        if (!game || (!game.paused && tests[wanted](game))) return game;
      }
    },
    [wanted, step] as const,
  );

/** Ends the game, checks that it trained its stat, and gives its score. */
async function finish(page: Page, stat: string) {
  await widget(page, 'stop').click();
  await expect(widget(page, 'gain')).toContainText(`${stat} training`);
  const { lastTraining, nests } = await state(page);
  expect(nests[0].training[stat]).toBeGreaterThan(0);
  await widget(page, 'leave').click();
  return lastTraining.score;
}

function lanternsToPress(cells: string[]) {
  const near = (a: number, b: number) =>
    Math.abs((a % 3) - (b % 3)) + Math.abs(Math.floor(a / 3) - Math.floor(b / 3)) <= 1;
  for (let set = 1; ; set++) {
    const presses = [...cells.keys()].filter((at) => set & (1 << at));
    const flipped = (at: number) => presses.filter((other) => near(at, other)).length % 2 === 1;
    if (cells.every((cell, at) => flipped(at) === (cell === 'dark'))) return presses;
  }
}

function likelyBush(cells: (number | null)[]) {
  const steps = (a: number, b: number) =>
    Math.abs((a % 5) - (b % 5)) + Math.abs(Math.floor(a / 5) - Math.floor(b / 5));
  return cells.findIndex((_, bush) =>
    cells.every((clue, at) => clue === null || clue === steps(at, bush)),
  );
}

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('an egg is raised, trained by each minigame, hatched and raced', async ({ page }) => {
    test.slow();
    await openWithClockHeld(page, GAME, 3);
    await expectNoSidewaysScroll(page);

    await test.step('weights, by tapping', async () => {
      const at = await begin(page, 'weights');
      for (let lift = 0; lift < 4; lift++) {
        await until(page, 'inZone');
        await page.touchscreen.tap(...at(180, 200));
      }
      expect(await finish(page, 'STR')).toBe(0.5);
    });

    await test.step('balancing, by holding the arrow keys', async () => {
      await begin(page, 'balance');
      let before = 0;
      for (let game = await until(page, 'going'); game.seconds < 5; ) {
        const key = game.tilt + 2 * (game.tilt - before) > 0 ? 'ArrowLeft' : 'ArrowRight';
        before = game.tilt;
        await page.keyboard.down(key);
        game = await until(page, 'going', 0.2);
        await page.keyboard.up(key);
      }
      expect(await finish(page, 'DEX')).toBeGreaterThan(0.3);
    });

    await test.step('whack-a-mole, by tapping and by keys', async () => {
      const at = await begin(page, 'whack');
      for (let hits = 0; hits < 18; hits++) {
        const hole = (await until(page, 'mole', 0.3)).cells.indexOf('mole');
        const place = hole < 4 ? hole : hole + 1;
        if (hits % 2) await page.keyboard.press('qweadzxc'[hole]);
        else await page.touchscreen.tap(...at(66 + 114 * (place % 3), 85 + 120 * ~~(place / 3)));
      }
      expect(await finish(page, 'SPD')).toBeGreaterThan(0.65);
    });

    await widget(page, 'rock').click();
    await leave(page, 3);
    await widget(page, 'summary-done').click();

    await test.step('the lantern puzzle, by tapping', async () => {
      await begin(page, 'puzzle');
      for (let round = 0; round < 2; round++) {
        const { cells } = await until(page, 'going', 0.5);
        for (const at of lanternsToPress(cells)) await widget(page, `cell-${at + 1}`).tap();
      }
      expect(await finish(page, 'INT')).toBe(0.4);
    });

    await test.step('finding food, by the keyboard', async () => {
      await begin(page, 'forage');
      for (let game = await until(page, 'going', 0.5); game.score < 0.5; ) {
        // The page takes a quick second Enter on another button for a slip.
        await page.evaluate(() => document.body.animate({}, 400).finished);
        await widget(page, `cell-${likelyBush(game.cells) + 1}`).press('Enter');
        game = await until(page, 'going', 0.5);
      }
      expect(await finish(page, 'HP')).toBe(0.5);
    });

    await test.step('circling, by dragging', async () => {
      const at = await begin(page, 'shake');
      const circle = [at(160, 110), at(260, 210), at(160, 310), at(60, 210)];
      await page.mouse.move(...circle[3]);
      await page.mouse.down();
      for (let move = 0; move < 28; move++) {
        await until(page, 'low', 0.1);
        await page.mouse.move(...circle[move % 4]);
      }
      await page.mouse.up();
      expect(await finish(page, 'ENERGY')).toBeGreaterThan(0.2);
    });

    await test.step('two visits a day', async () => {
      for (let visit = 0; visit < 6; visit++) {
        for (const key of ['feed', 'give-apple', 'clean', 'entertain', 'tickle', 'rock']) {
          await (visit ? press(page, key) : widget(page, key).tap());
        }
        await leave(page, 12);
        await expect(widget(page, 'summary')).toContainText('You were away for 12 h');
        await press(page, 'summary-done');
      }
    });

    const [creature] = (await state(page)).creatures;
    expect(creature.points).toBeGreaterThanOrEqual(7);
    await expect(widget(page, 'hatching')).toContainText(`earned ${creature.points} of 9 points`);
    await expect(widget(page, 'upbringing')).toContainText('SPD +');
    await widget(page, 'welcome').click();
    await expect(widget(page, 'c1')).toHaveAccessibleName(new RegExp(creature.name));

    await test.step('a race', async () => {
      await widget(page, 'compete').click();
      await expectNoSidewaysScroll(page);
      await widget(page, 'enter-running').click();
      await expect(widget(page, 'track')).toHaveAttribute('aria-busy', 'true');
      await expect(async () => {
        await page.clock.fastForward(11_000);
        await page.clock.runFor(100);
        await expect(widget(page, 'leave')).toBeVisible({ timeout: 1 });
      }).toPass({ intervals: [0] });
      const { place } = (await state(page)).lastContest;
      await expect(widget(page, `place-${place}`)).toContainText(creature.name);
    });
  });

  test('every tab fits in the laboratory skin, which is remembered', async ({ page }) => {
    await openGame(page, GAME, 1);
    await widget(page, 'settings').click();
    await widget(page, 'skin-laboratory').click();
    await page.reload();
    await expect(widget(page, 'nest-1')).toHaveAccessibleName(/^Tube 1/);
    for (const tab of ['yard', 'shop', 'contests', 'album']) {
      await widget(page, `tab-${tab}`).click();
      await expect(widget(page, `${tab}-tab`)).toBeVisible();
      await expectNoSidewaysScroll(page);
    }
  });
});

test('care is in view, and nothing is cut off, on small screens in German', async ({ page }) => {
  await openGame(page, 'games/hatchery/fensterbank', 1);
  for (const [width, height] of [
    [375, 553],
    [360, 640],
    [740, 360],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    for (const key of ['feed', 'clean', 'tickle', 'entertain', 'rock', 'train']) {
      await expect(widget(page, key)).toBeInViewport({ ratio: 1 });
      const isReachable = await widget(page, key).evaluate((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        const isOnTop = button.contains(document.elementFromPoint(x + width / 2, y + height - 4));
        return isOnTop && Math.min(width, height) >= 44;
      });
      expect(isReachable, `${key} at ${width}×${height}`).toBe(true);
    }
    await expectNoSidewaysScroll(page);
  }
});

test('neither a time zone nor a clock set back moves an egg', async ({ page, context }) => {
  await openWithClockHeld(page, GAME, 1);
  await leave(page, 2);
  const { time } = await state(page);
  const device = await context.newCDPSession(page);
  await device.send('Emulation.setTimezoneOverride', { timezoneId: 'Pacific/Kiritimati' });
  await leave(page, 0);
  expect((await state(page)).time - time).toBeLessThan(2);

  await setHidden(page, true);
  await page.clock.setSystemTime(new Date('2029-06-01'));
  await setHidden(page, false);
  const after = (await state(page)).time;
  expect(after).toBeGreaterThanOrEqual(time);
  expect(after - time).toBeLessThan(2);
});

test('the page and the program reach the same state', async ({ page }) => {
  const day = 'buy apple 2\ntend eggs\nrock 1\naway 43200\n'.repeat(2);
  const script = `seed 9\ntrain 1 balance\nplay left\nwait 20\n${day.repeat(3)}compete c1 hurdles\npace quick\naway 99999`;
  await openWithClockHeld(page, GAME);
  const result = await run(page, script);
  expect(result.refused).toEqual([]);
  expect(result.hash).toBe(runNatively(GAME, script).hash);
});
