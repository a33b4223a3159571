// Safari 16, imitated by taking from Chromium what it lacks.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { build } from 'esbuild';
import { HIVE } from './games.ts';
import { buildGame, expect, scratchPath, test, widget } from './support.ts';

/** Opens a game whose style sheets have an unknown word in place of `feature`. */
async function openWithout(page: Page, feature: string) {
  const path = scratchPath('old.html');
  const text = readFileSync(new URL(buildGame(HIVE)), 'utf8');
  const spoil = (sheet) => sheet.replaceAll(feature, `x${feature}`);
  writeFileSync(path, text.replace(/<style.*?<\/style>/gs, spoil));
  await page.addInitScript((feature) => {
    const { supports } = CSS;
    CSS.supports = (...words) => !words.join().includes(feature) && supports(...words);
    for (const name of ['popover', 'showPopover', 'hidePopover'])
      delete HTMLElement.prototype[name];
    delete Navigator.prototype.userActivation;
    delete window.DecompressionStream;
  }, feature);
  await page.goto(pathToFileURL(path).href);
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`without light-dark() or popovers, the ${colorScheme} page is the same`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    const colours = async () => {
      await widget(page, 'menu').click();
      await widget(page, 'menu-export').click();
      return page
        .locator('body, dialog, dialog .pl-button')
        .evaluateAll((all) =>
          all.map((one) => [getComputedStyle(one).color, getComputedStyle(one).backgroundColor]),
        );
    };
    await page.goto(buildGame(HIVE));
    const modern = await colours();
    await openWithout(page, 'light-dark(');
    expect(await colours()).toEqual(modern);
    await page.getByRole('button', { name: 'Copy code' }).click();
    await expect(page.locator('dialog .pl-toast')).toBeVisible();
  });
}

test('a browser that is too old is told so', async ({ page }) => {
  await page.goto(buildGame(HIVE));
  await expect(page.getByText('too old')).toBeHidden();
  await openWithout(page, 'container-type');
  await expect(page.getByText('too old')).toBeVisible();
});

test("filters worked out by hand match the canvas's own", async ({ page }) => {
  const { outputFiles } = await build({
    entryPoints: ['web/player/stage/filters.ts'],
    bundle: true,
    write: false,
    globalName: 'filters',
  });
  await page.addScriptTag({ content: outputFiles[0].text });
  for (const filter of [
    'hue-rotate(140deg) saturate(1.4)',
    'sepia(0.7) brightness(1.2)',
    'grayscale(1) contrast(80%)',
  ]) {
    const [own, worked] = await page.evaluate(
      (filter) =>
        [true, false].map((isOwn) => {
          const context = document.createElement('canvas').getContext('2d');
          if (isOwn) context.filter = filter;
          context.fillStyle = '#b0603a';
          context.fillRect(0, 0, 9, 9);
          if (!isOwn) window.filters.applyFilter(context, filter);
          return [...context.getImageData(4, 4, 1, 1).data];
        }),
      filter,
    );
    for (const [i, level] of own.entries()) expect(Math.abs(level - worked[i])).toBeLessThan(3);
  }
});
