// The size of built pages, and whether they ask the network for anything.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { launchBrowser } from './support/browser.mjs';
import { figure, measure, playloom, round, scratch, section, shared } from './support.mjs';

const MAX_IDLE_KIB = 500;

const largestCase = shared('cases/idle/saturnscarf.json');
const idleGames = [...readdirSync('games/idle').map((name) => `games/idle/${name}`), largestCase];
const browser = await launchBrowser();

async function requestsOf(path) {
  const page = await browser.newPage();
  const url = pathToFileURL(path).href;
  let requests = 0;
  page.on('request', (request) => (requests += request.url() === url ? 0 : 1));
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.evaluate(() => window.playloom.run('wait 60'));
  await page.close();
  return requests;
}

section(
  'Built pages',
  'Each game is built with `playloom build`, and opened in Chromium, which counts its requests.',
);
for (const game of idleGames.filter(Boolean)) {
  const path = join(scratch, 'page.html');
  measure(playloom, ['build', game, '-o', path]);
  const page = readFileSync(path);
  const [size, packed] = [page.length / 1024, gzipSync(page).length / 1024];
  const requests = await requestsOf(path);
  figure(
    `idle page: ${basename(game, '.json')}`,
    `${round(size)} KiB (${round(packed)} with gzip), ${requests} requests`,
    `at most ${MAX_IDLE_KIB} KiB, no request`,
    size <= MAX_IDLE_KIB && requests === 0,
  );
}
await browser.close();
