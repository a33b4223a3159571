// A game from a zip or from a hub installs, opens offline, and takes an update with its save.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { Database, Hub } from '../hub/hubs.mjs';
import { HIVE } from './games.ts';
import { button, expectNoProblems, paste, shareLink, storedFiles } from './studio.ts';
import { expect, gamePath, playloom, run, scratchPath, startHub, test, widget } from './support.ts';

const UPDATED = { ...HIVE, title: 'Busy Hive' };

interface Site {
  url: string;
  update(): Promise<unknown>;
  stop(): Promise<unknown>;
}

/** A PNG's size, the colour of its corner, and how many colours it has. */
const lookAt = (page: Page, url: string) =>
  page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const sizes = `${image.width}x${image.height}`;
    return {
      sizes,
      corner: [...data.slice(0, 4)],
      colours: new Set(new Uint32Array(data.buffer)).size,
    };
  }, url);

async function expectPngIcons(page: Page, manifest: { url: string; data: string }) {
  const { icons, background_color } = JSON.parse(manifest.data);
  const corner = [...Buffer.from(background_color.slice(1), 'hex'), 255];
  const touch = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
  const preview = await page.locator('meta[property="og:image"]').getAttribute('content');
  const wanted = [...icons, { src: touch, sizes: '192x192' }, { src: preview, sizes: '512x512' }];
  expect(new Set(icons.map(({ sizes }) => sizes))).toEqual(new Set(['192x192', '512x512']));
  for (const { src, sizes } of wanted) {
    expect(src).toMatch(/\.png$/);
    const seen = await lookAt(page, new URL(src, manifest.url).href);
    expect(seen).toMatchObject({ sizes, corner });
    expect(seen.colours).toBeGreaterThan(3);
  }
}

async function expectInstallable(page: Page, { url, update, stop }: Site) {
  await page.goto(url);
  await run(page, 'click fetch 3');
  await page.evaluate(() => navigator.serviceWorker.ready);
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  const faults = installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito');
  expect(faults).toEqual([]);
  const manifest = await browser.send('Page.getAppManifest');
  expect(manifest.errors).toEqual([]);
  const icon = page.locator('link[rel=icon]');
  await icon.evaluate((link) => Object.assign(new Image(), { src: link.href }).decode());
  await expectPngIcons(page, manifest);

  await update();
  await page.reload();
  await expect(page).toHaveTitle(UPDATED.title);
  await stop();
  await page.goto(new URL(JSON.parse(manifest.data).start_url, manifest.url).href);
  await expect(page).toHaveTitle(UPDATED.title);
  await expect(widget(page, 'amount-pollen')).toHaveText('3');
}

test('a zip, in a folder of any host', async ({ page }) => {
  const siteOf = (game: object) => {
    const zip = scratchPath('game.zip');
    playloom(['build', gamePath(game), '-o', zip]);
    return unzipSync(readFileSync(zip));
  };
  let files = siteOf(HIVE);
  const types = {
    html: 'text/html',
    js: 'text/javascript',
    svg: 'image/svg+xml',
    png: 'image/png',
  };
  const host = createServer((request, response) => {
    const name = /^\/games\/hive\/([^?]*)/.exec(request.url)?.[1] || 'index.html';
    const type = types[name.split('.')[1]] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'max-age=600' });
    response.end(files[name]);
  });
  await new Promise((done) => host.listen(0, '127.0.0.1', done));
  await expectInstallable(page, {
    url: `http://127.0.0.1:${host.address().port}/games/hive/`,
    update: async () => (files = siteOf(UPDATED)),
    stop: async () => host.close().closeAllConnections(),
  });
});

test('a share link', async ({ page }) => {
  const hub = await Hub.start(Database.sqlite());
  const game = await hub.publish(HIVE);
  await expectInstallable(page, {
    url: game.url,
    update: () => hub.send('PUT', game.api, { token: game.editToken, body: UPDATED }),
    stop: () => hub.stop(),
  });
});

test('the studio downloads a site, opens it again, and shows a QR code', async ({ page }) => {
  const hub = await startHub();
  await paste(page, hub.url, JSON.stringify(HIVE).replace('{', '{ // A secret plan.\n'));
  await expectNoProblems(page);
  await button(page, 'Download').click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'For a web site' }).click();
  const buffer = readFileSync(await (await download).path());
  const native = scratchPath('native.zip');
  playloom(['build', gamePath(HIVE), '-o', native]);
  const [made, wanted] = [buffer, readFileSync(native)].map((bytes) => unzipSync(bytes));
  expect(Object.keys(made).sort()).toEqual(Object.keys(wanted).sort());
  for (const name of ['manifest.webmanifest', 'icon-192.png', 'icon-512.png']) {
    expect(Buffer.from(made[name]).equals(wanted[name]), name).toBe(true);
  }

  await page.goto(hub.url);
  const zip = { name: 'site.zip', mimeType: 'application/zip', buffer };
  await page.locator('input[type=file]').first().setInputFiles(zip);
  await expectNoProblems(page);
  expect(Object.values(await storedFiles(page)).join()).toMatch(/^\{ \/\/ A secret plan/);
  await shareLink(page);
  await button(page, 'Share').click();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  hub.stop();
});
