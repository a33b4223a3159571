// The match3 kit's page, as a player uses it.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import {
  expect,
  expectNoSidewaysScroll,
  openGame,
  PHONE,
  playloom,
  run,
  runNatively,
  scratchPath,
  settled,
  startServer,
  test,
  widget,
} from './support.ts';

const EXAMPLE = 'games/match3/nine-lights';
const STARTER = 'games/match3/starter';

const stateOf = async (page) => (await run(page)).state;
const square = (page, row, column) => widget(page, `square-${row}-${column}`);

/** The bot's winning script for the whole journey. */
function winningScript(game) {
  const replay = scratchPath('replay.txt');
  playloom(['playtest', game, '--runs', '20', '--replay', replay]);
  return readFileSync(replay, 'utf8');
}

function firstWin(game) {
  const script = winningScript(game)
    .split(/^(?=start )/m, 2)
    .join('');
  const swaps = [...script.matchAll(/^swap (.*)$/gm)].map(([, at]) => at.split(' ').map(Number));
  return { script, swaps, seed: Number(/^seed (\d+)/m.exec(script)[1]) };
}

async function drag(page, [row, column, toRow, toColumn]) {
  const { x, y, width } = await square(page, row, column).boundingBox();
  await page.mouse.move(x + width / 2, y + width / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * (0.5 + toColumn - column), y + width * (0.5 + toRow - row));
  await page.mouse.up();
}

test('the first stop is won by real swaps, and the journey is there after a reload', async ({
  page,
}) => {
  const { swaps, seed } = firstWin(EXAMPLE);
  await page.clock.install();
  await openGame(page, EXAMPLE, seed);
  await widget(page, 'play').click();
  for (const [index, swap] of swaps.entries()) {
    await page.clock.fastForward(4000);
    await settled(page);
    if (index % 2) {
      await drag(page, swap);
    } else {
      await square(page, swap[0], swap[1]).click();
      await square(page, swap[2], swap[3]).click();
    }
  }
  await expect(widget(page, 'win-card')).toContainText('Relic found: Brass key');
  await widget(page, 'travel').click();
  await expect(widget(page, 'place')).toContainText('Gull Rock');
  const before = await run(page);

  await page.reload();
  await expect(widget(page, 'play')).toContainText('Gull Rock');
  expect((await run(page)).hash).toBe(before.hash);
  await widget(page, 'play').click();
  await widget(page, 'dock-map').click();
  await expect(widget(page, 'stop-herring-quay')).toHaveAccessibleName(/: [123] stars?/);
  await expect(widget(page, 'stop-amber-sands')).toBeDisabled();
});

test('a whole journey has the same hash in the page as natively', async ({ page }) => {
  const script = winningScript(EXAMPLE);
  await openGame(page, EXAMPLE);
  const result = await run(page, script);
  expect(result.status).toBe('won');
  expect(result).toEqual(runNatively(EXAMPLE, script));
  await expect(widget(page, 'win-card')).toContainText('The Last Light');
});

test('the board is played by keyboard alone, and read out', async ({ page }) => {
  await openGame(page, STARTER, 1);
  await widget(page, 'play').press('Enter');
  await page.keyboard.press('ArrowDown');
  await expect(square(page, 0, 0)).toBeFocused();
  await expect(square(page, 0, 0)).toHaveAccessibleName(/^Row 1, column 1: .+, on Gilded stone$/);
  await page.keyboard.press('h');
  const told = page.locator('.pl-announcer');
  const hint = /row (\d+), column (\d+) with row (\d+), column (\d+)/.exec(await told.innerText());
  const [row, column, toRow] = hint.slice(1).map(Number);
  for (let step = 1; step < row; step++) await page.keyboard.press('ArrowDown');
  for (let step = 1; step < column; step++) await page.keyboard.press('ArrowRight');
  const { movesLeft } = await stateOf(page);
  await page.keyboard.press(toRow > row ? 'Shift+ArrowDown' : 'Shift+ArrowRight');
  await expect(told).toContainText(`with ${movesLeft - 1} moves left`);
  await page.keyboard.press('Escape');
  await expect(widget(page, 'menu-card')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true, reducedMotion: 'reduce' });

  test('a chamber is tried at once, with a boon aimed and a purchase undone', async ({ page }) => {
    const at = ['--at', 'cider-cellar', '--port', '0', '--no-open'];
    const server = await startServer(['play', STARTER, ...at]);
    await page.goto(server.url);
    await expect(widget(page, 'place')).toContainText('The cider cellar');
    await widget(page, 'boon-mallet').tap();
    await square(page, 0, 1).tap();
    await expect(widget(page, 'aiming')).toContainText('again');
    await square(page, 0, 1).tap();
    await expect(widget(page, 'boon-mallet')).toHaveCount(0);
    const { board, movesLeft } = await stateOf(page);
    expect(board.stone[0][1]).toBe('0');

    await widget(page, 'dock-stall').tap();
    await widget(page, 'buy-stall:three-moves').tap();
    await widget(page, 'undo-stall:three-moves').tap();
    await widget(page, 'buy-stall:three-moves').tap();
    await expect(widget(page, 'moves')).toContainText(String(movesLeft + 3));
    server.stop();
  });

  test('a long map opens at the player', async ({ page }) => {
    await openGame(page, 'games/match3/winter-post', 1);
    await widget(page, 'play').tap();
    await widget(page, 'dock-map').tap();
    await expect(widget(page, 'traveller')).toBeInViewport();
    expect((await widget(page, 'chart').boundingBox()).height).toBeGreaterThan(3 * PHONE.height);
  });

  test('the board fills the screen, and every card fits it', async ({ page }) => {
    await openGame(page, EXAMPLE, 1);
    await run(page, 'pace all');
    await widget(page, 'list-herring-quay').tap();
    await widget(page, 'set-out').tap();
    await run(page, 'choose 0');
    expect((await stateOf(page)).board.rows).toBeGreaterThan(8);
    expect((await square(page, 0, 0).boundingBox()).width).toBeGreaterThan(40);
    await expect(widget(page, 'dock')).toBeInViewport({ ratio: 1 });
    await widget(page, 'dock-menu').tap();
    for (const card of ['stall', 'treasury', 'museum', 'customise', 'pace', 'help']) {
      await widget(page, `menu-${card}`).tap();
      const spill = await widget(page, `${card}-card`)
        .locator('.pl-body')
        .evaluate((body) => body.scrollWidth - body.clientWidth);
      expect(spill, card).toBe(0);
      await page.keyboard.press('Escape');
    }
    await expectNoSidewaysScroll(page);
  });
});

test('a save code carries a game, and colours stay on the device', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openGame(page, STARTER, 1);
  const { hash } = await run(page, firstWin(STARTER).script);
  await widget(page, 'to-map').click();
  await widget(page, 'dock-menu').click();
  await widget(page, 'menu-settings').click();
  await widget(page, 'menu-contrast').click();
  await page.keyboard.press('Escape');
  await widget(page, 'menu-saves').click();
  await widget(page, 'export').click();
  const code = await page.getByLabel('Save code').inputValue();

  await page.reload();
  await page.evaluate(() => window.playloom.restart(2));
  await expect(page.locator('html')).toHaveAttribute('data-contrast', 'high');
  await widget(page, 'open-saves').click();
  await widget(page, 'import').click();
  await page.getByLabel('Save code').fill(code);
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(widget(page, 'play')).toContainText('Continue');
  expect((await run(page)).hash).toBe(hash);
});

test("a game's own icon shows with another's gradient, and its recording plays", async ({
  page,
}) => {
  const game = scratchPath('game');
  cpSync(EXAMPLE, game, { recursive: true });
  const draw = (name, svg) =>
    writeFileSync(`${game}/images/icons/ui/${name}.svg`, `<svg viewBox="0 0 9 9">${svg}</svg>`);
  draw('gold', '<linearGradient id="red"><stop stop-color="red"/></linearGradient>');
  draw('lapis', '<rect width="9" height="9" fill="url(#red)"/>');
  const header = '524946462408000057415645666d74201000000001000100401f0000401f000001000800';
  const wave = Buffer.from(`${header}6461746100080000${'80'.repeat(2048)}`, 'hex');
  mkdirSync(`${game}/music`);
  writeFileSync(`${game}/music/default.wav`, wave);
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      if (this.loop) window.loopSeconds ??= this.buffer.duration;
      start.apply(this, args);
    };
  });
  await openGame(page, game);
  await page.keyboard.press('x');
  await expect.poll(() => page.evaluate(() => window.loopSeconds)).toBeCloseTo(2048 / 8000, 2);
  await widget(page, 'play').click();
  const colour = await widget(page, 'purse-lapis')
    .locator('img')
    .evaluate(async (image) => {
      await image.decode();
      const context = new OffscreenCanvas(9, 9).getContext('2d');
      context.drawImage(image, 0, 0, 9, 9);
      return [...context.getImageData(4, 4, 1, 1).data];
    });
  expect(colour).toEqual([255, 0, 0, 255]);
});
