// Every palette on a page of each kit, under axe-core's checks.
import { readFileSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { HIVE, hiveWith, WINTER_HIVE } from './games.ts';
import {
  buildGame,
  expect,
  expectNoSidewaysScroll,
  openGame,
  PHONE,
  run,
  test,
  widget,
} from './support.ts';

interface Sample {
  kit: string;
  /** The game, with that theme. */
  game(theme: string): string | object;
  /** Brings up a busy screen. */
  prepare(page: Page): Promise<unknown>;
}

const SAMPLES: Sample[] = [
  {
    kit: 'hatchery',
    game: (theme) => {
      const game = JSON.parse(readFileSync('src/kits/hatchery/example.json', 'utf8'));
      game.files['game.jsonc'].theme = theme;
      return game;
    },
    prepare: (page) => run(page, 'wait 50000'),
  },
  {
    kit: 'idle',
    game: (theme) => ({ ...WINTER_HIVE, ...hiveWith(45), tagline: 'Buzz.', theme }),
    prepare: (page) => run(page, 'buy bee\nbuy comb'),
  },
  {
    kit: 'estate',
    game: (theme) => {
      const game = JSON.parse(readFileSync('src/kits/estate/example.json', 'utf8'));
      game.files['game.jsonc'].theme = theme;
      return game;
    },
    prepare: (page) =>
      run(page, 'buy 2\nbuild 2 Plankton\nhire 2 Plankton 1\nday\n').then(async () => {
        await widget(page, 'nav-estate').click();
        await widget(page, 'deed 2').click();
      }),
  },
  {
    kit: 'match3',
    game: (theme) => {
      const game = JSON.parse(readFileSync('games/match3/halcyon-station.json', 'utf8'));
      game.files['game.jsonc'].theme = theme;
      return game;
    },
    prepare: async (page) => {
      await run(page, 'pace all\nstart airlock\nchoose 0');
      await widget(page, 'dock-menu').click();
    },
  },
  {
    kit: 'zoo',
    game: (theme) => {
      const game = JSON.parse(readFileSync('src/kits/zoo/example.json', 'utf8'));
      game.files['game.jsonc'].theme = theme;
      return game;
    },
    prepare: async (page) => {
      await widget(page, 'begin').dispatchEvent('click');
      await widget(page, 'shop').dispatchEvent('click');
      await expect(widget(page, 'page-shop')).toBeVisible();
    },
  },
];

const PALETTES = [
  ...readFileSync('src/engine/theme/tables.c', 'utf8')
    .split(/pl_palettes|pl_backdrops/)[1]
    .matchAll(/\{\{"(\w+)"/g),
].map(([, name]) => name);

const pageText = (theme?: string | object) =>
  readFileSync(fileURLToPath(buildGame({ ...HIVE, theme })), 'utf8');

const variablesOf = (palette: string) => /id="pl-theme">([^<]*)/.exec(pageText(palette))[1];

/** With rules named, only those are checked. */
const violations = (page: Page, runOnly?: string[]) =>
  page.evaluate(async (runOnly) => {
    for (const animation of document.getAnimations()) animation.cancel();
    const { violations, passes } = await window.axe.run(runOnly ? { runOnly } : {});
    const measured = passes.find(({ id }) => id === 'color-contrast')?.nodes.length ?? 0;
    if (measured < 5) return [`the contrast of only ${measured} texts could be measured`];
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  }, runOnly);

for (const { kit, game, prepare } of SAMPLES) {
  test(`${kit} passes axe-core in every palette, and fits a phone`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await openGame(page, game(PALETTES[0]), 1);
    await prepare(page);
    await expectNoSidewaysScroll(page);
    await page.evaluate(axe.source);
    expect(await violations(page)).toEqual([]);
    expect(PALETTES.length).toBeGreaterThanOrEqual(10);
    for (const palette of PALETTES) {
      await page.locator('#pl-theme').evaluate((style, css) => {
        style.textContent = css;
      }, variablesOf(palette));
      expect(await violations(page, ['color-contrast']), palette).toEqual([]);
    }
  });
}

test('a theme or a language adds at most a tenth to a page', () => {
  const size = (settings) => statSync(fileURLToPath(buildGame({ ...HIVE, ...settings }))).size;
  const vietnamese = { language: 'vi', tagline: 'Đàn ong chăm chỉ ở Huế' };
  const fonts = ['rounded', 'playful', 'techno', 'serif', 'condensed', 'mono', 'handwritten'];
  for (const theme of [...PALETTES, ...fonts.map((font) => ({ font, backdrop: 'farm' }))]) {
    expect(size({ theme }) / size({})).toBeLessThanOrEqual(1.1);
    expect(size({ ...vietnamese, theme }) / size(vietnamese)).toBeLessThanOrEqual(1.1);
  }
  for (const language of [vietnamese, ...['es', 'de', 'fr'].map((language) => ({ language }))]) {
    expect(size(language) / size({})).toBeLessThanOrEqual(1.1);
  }
});

test('the backdrop, the font and the credits show', async ({ page }) => {
  const named = { author: '<b>Ann</b>', credits: ['Tunes by Bo'] };
  await openGame(page, { ...HIVE, ...named, tagline: 'Żółć', theme: 'space' });
  await expect(widget(page, 'world')).toHaveCSS('background-image', /^url\("data:image\/svg/);
  await expect(widget(page, 'title')).toHaveCSS('font-family', /^Exo/);
  const faces = await page.evaluate(() =>
    Promise.all([...document.fonts].map(async (face) => (await face.load()).family)),
  );
  expect(faces).toEqual(['Exo', 'Exo', 'Exo', 'Exo']);
  await widget(page, 'menu').click();
  await expect(widget(page, 'menu-credits')).toHaveText(/<b>Ann<\/b>.*Tunes by Bo/);
});
