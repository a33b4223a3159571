import { readFileSync } from 'node:fs';
import {
  buildGame,
  expect,
  expectNoSidewaysScroll,
  openGame,
  PHONE,
  playloom,
  run,
  runNatively,
  scratchPath,
  test,
  widget,
} from './support.ts';

const STARTER = 'games/zoo/starter';
const EXAMPLE = 'games/zoo/goo-gardens';
const DEGREES_A_PIXEL = 0.14;

// Few pixels, as the processor has to draw them all.
test.use({ viewport: { width: 640, height: 420 }, deviceScaleFactor: 0.5 });

/** Hands the page's clock and frames to the test, so that a slow machine plays the same game. */
async function holdTime(page) {
  await page.addInitScript(() => {
    let now = 0;
    let waiting = new Map();
    let serial = 0;
    const date = Date.now();
    performance.now = () => now;
    Date.now = () => date + now;
    window.requestAnimationFrame = (draw) => waiting.set(++serial, draw) && serial;
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    window.pass = (seconds) => {
      now += seconds * 1000;
      const due = waiting;
      waiting = new Map();
      for (const draw of due.values()) draw(now);
    };
  });
}

const pass = (page, seconds) => page.evaluate((seconds) => window.pass(seconds), seconds);
const stateOf = async (page) => (await run(page)).state;

/** A player at the keys and the mouse. It reads the state only to know where things are. */
class Hands {
  constructor(page) {
    this.page = page;
    this.mouse = { x: 0, y: 0 };
  }

  async begin() {
    const box = await widget(this.page, 'begin').boundingBox();
    this.mouse = { x: Math.round(box.x + 20), y: Math.round(box.y + 20) };
    await this.page.mouse.click(this.mouse.x, this.mouse.y);
    await expect
      .poll(() => this.page.evaluate(() => document.pointerLockElement?.tagName))
      .toBe('CANVAS');
  }

  async lookAt({ x, y, z }) {
    const { player } = await stateOf(this.page);
    const degrees = (across, along) => (Math.atan2(across, along) * 180) / Math.PI;
    const yaw = degrees(x - player.x, player.z - z);
    const pitch = degrees(y - player.y - 1.62, Math.hypot(x - player.x, z - player.z));
    const right = Math.round((((yaw - player.yaw + 900) % 360) - 180) / DEGREES_A_PIXEL);
    const down = Math.round((player.pitch - pitch) / DEGREES_A_PIXEL);
    this.mouse = { x: this.mouse.x + right, y: this.mouse.y + down };
    const steps = Math.ceil(Math.hypot(right, down) / 300) || 1;
    await this.page.mouse.move(this.mouse.x, this.mouse.y, { steps });
    await pass(this.page, 0.04);
  }

  /** Around a tree. */
  async sidestep(seconds) {
    await this.page.keyboard.down('KeyD');
    await pass(this.page, seconds);
    await this.page.keyboard.up('KeyD');
  }

  async walkTo(find, near) {
    let before = Infinity;
    for (let leg = 0; leg < 12; leg++) {
      const state = await stateOf(this.page);
      const to = find(state);
      const distance = Math.hypot(to.x - state.player.x, to.z - state.player.z);
      if (distance <= near) return;
      if (distance > before - 0.5) await this.sidestep(0.3);
      before = distance;
      await this.lookAt(to);
      await this.page.keyboard.down('KeyW');
      await pass(this.page, Math.min((distance - near + 0.6) / 5.5, 2));
      await this.page.keyboard.up('KeyW');
    }
    throw new Error('the way is blocked');
  }

  async use(tool, at) {
    await this.page.keyboard.press(`Digit${tool}`);
    await this.lookAt(at);
    await this.page.mouse.down();
    await this.page.mouse.up();
    await pass(this.page, 0.04);
  }
}

test('by keys and mouse: catch a goo, pen it, open up, get paid, and reload', async ({ page }) => {
  await holdTime(page);
  await openGame(page, STARTER, 2);
  const hands = new Hands(page);
  const lesson = widget(page, 'advice-title');
  await hands.begin();
  await expect(lesson).toContainText('Find a wild Blue Goo');

  const { goos, player } = await stateOf(page);
  const away = (goo) => Math.hypot(goo.x - player.x, goo.z - player.z);
  const { id } = goos.filter(({ kind }) => kind === 'blue').sort((a, b) => away(a) - away(b))[0];
  const quarry = (state) => state.goos.find((goo) => goo.id === id);
  const lookAtQuarry = async () => {
    const { x, y, z } = quarry(await stateOf(page));
    await hands.lookAt({ x, y: y + 0.4, z });
  };
  await hands.walkTo(quarry, 4);
  await page.keyboard.press('KeyE');
  await page.keyboard.down('Shift');
  for (let tries = 0; tries < 4; tries++) {
    await lookAtQuarry();
    await page.mouse.down();
    await pass(page, 0.1);
    if ((await stateOf(page)).gun.holding) break;
    await page.mouse.up();
    await hands.sidestep(0.6);
  }
  await expect(widget(page, 'tension')).toBeVisible();
  await hands.lookAt(quarry(await stateOf(page)));
  await page.keyboard.press('KeyF');
  await page.keyboard.press('KeyF');
  const [pod] = (await stateOf(page)).pods;
  await hands.lookAt({ x: pod.x + 0.5, y: pod.y, z: pod.z + 0.5 });
  for (let i = 0; i < 8 && !(await stateOf(page)).captured; i++) await pass(page, 1.5);
  await page.mouse.up();
  await page.keyboard.up('Shift');
  await page.keyboard.press('KeyF');
  expect((await stateOf(page)).player.carried).toBe(1);

  await hands.walkTo(() => ({ x: 128.5, y: 20, z: 122.5 }), 0.7);
  await hands.use(5, { x: 128.5, y: 20, z: 116.5 });
  await hands.use(2, { x: 128.5, y: 20, z: 116.5 });
  await expect(widget(page, 'pen')).toContainText('Pen closed');
  await hands.use(6, { x: 128.5, y: 20, z: 120.5 });
  await hands.use(8, { x: 132.5, y: 20, z: 123.5 });
  await hands.use(7, { x: 124.5, y: 20, z: 123.5 });
  await expect(lesson).toContainText('You are open');
  for (let i = 0; i < 12 && !(await stateOf(page)).paidVisits; i++) await pass(page, 2);
  const before = await run(page);
  expect(before.state.ledger.views).toBeGreaterThan(0);
  expect(before.state.seconds).toBeLessThan(300);

  await page.reload();
  await expect(widget(page, 'begin')).toHaveText('Go on');
  expect((await run(page)).hash).toBe(before.hash);
});

test("the bot's replays give the same hash in the page", async ({ page }) => {
  for (const game of [STARTER, EXAMPLE]) {
    const path = scratchPath('replay.txt');
    playloom(['playtest', game, '--runs', '1', '--replay', path]);
    const script = readFileSync(path, 'utf8');
    await openGame(page, game);
    const { status, hash } = await run(page, script);
    expect({ status, hash }).toEqual({ status: 'won', hash: runNatively(game, script).hash });
  }
  await expect(widget(page, 'ending')).toBeVisible();
});

test('bodies, pictures and a backdrop are drawn, and an event is answered', async ({ page }) => {
  const errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await holdTime(page);
  await page.goto(buildGame('games/zoo/thunder-valley', '--sandbox'));
  await widget(page, 'begin').dispatchEvent('click');
  const park =
    'give 900\nbuild log-fence 96 20 86\nspawn triceratops 96 20 86\nplace lookout 96 20 90';
  await run(
    page,
    `${park}\nplace fossil 98 20 91\nbuild park-gate 92 20 93\nbuild way-out 100 20 93\nplace outhouse 95 20 98\nwait 200`,
  );
  await pass(page, 0.04);
  await expect(page.locator('body')).not.toContainText(/goo\b/i, { useInnerText: true });
  await page.keyboard.press('n');
  await widget(page, 'choose-2').dispatchEvent('click');
  expect((await stateOf(page)).event).toBeNull();
  expect(errors).toEqual([]);
});

test('without WebGL the page says so', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === '2d' ? getContext.call(this, kind, options) : null;
    };
  });
  await openGame(page, STARTER);
  await expect(page.getByRole('alert')).toContainText('no WebGL');
  await expect(widget(page, 'begin')).toBeHidden();
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('Brace still holds after a knock-out, and targets suit fingers', async ({ page }) => {
    await holdTime(page);
    await page.goto(buildGame(STARTER, '--sandbox'));
    await widget(page, 'begin').dispatchEvent('click');
    await pass(page, 0.04);
    const brace = page.getByRole('button', { name: 'Brace' });
    await brace.dispatchEvent('pointerdown');
    await run(page, `${'spawn red 128 20 125\n'.repeat(12)}wait 6`);
    await pass(page, 0.04);
    const { knockouts, player } = await stateOf(page);
    expect(knockouts).toBeGreaterThan(0);
    expect(player.braced).toBe(true);
    await expect(brace).toHaveAttribute('aria-pressed', 'true');
    const sides = await page
      .locator('.pl-scene button')
      .evaluateAll((buttons) =>
        buttons.flatMap(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]),
      );
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
  });

  test('fingers walk, look, fire and shop', async ({ page, context }) => {
    await holdTime(page);
    await openGame(page, STARTER, 1);
    const device = await context.newCDPSession(page);
    const touch = (type, ...points) =>
      device.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    const middle = async (locator) => {
      const { x, y, width, height } = await locator.boundingBox();
      return [x + width / 2, y + height / 2];
    };
    const tap = async (locator) => page.touchscreen.tap(...(await middle(locator)));
    await tap(widget(page, 'begin'));
    await expect(page.locator('.pl-stick')).toBeVisible();
    await touch('touchStart', [66, 556], [250, 300]);
    await touch('touchMove', [66, 500], [300, 300]);
    await expect.poll(() => page.locator('.pl-stick').getAttribute('style')).toContain('-1');
    await pass(page, 0.04);
    await pass(page, 1);
    await touch('touchEnd');
    const { player } = await stateOf(page);
    expect(player.yaw).toBeCloseTo(15, 0);
    expect(player.z).toBeLessThan(122);

    await tap(page.getByRole('button', { name: 'Brace' }));
    await touch('touchStart', await middle(page.getByRole('button', { name: 'Fire' })));
    await pass(page, 0.3);
    expect((await stateOf(page)).gun.firing).toBe(true);
    await touch('touchEnd');

    await tap(widget(page, 'shop'));
    for (const name of ['book', 'map', 'ledger', 'goals', 'pause', 'shop']) {
      await widget(page, `tab-${name}`).tap();
      await expect(widget(page, `page-${name}`)).toBeVisible();
      await expectNoSidewaysScroll(page);
    }
    await widget(page, 'block-red-pen').tap();
    await expect(widget(page, 'foot')).toContainText('Red Pen');
  });
});
