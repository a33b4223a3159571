// What the studio's benchmarks share: a local hub, large games, and ways into the workshop.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { playloom, scratch } from '../support.mjs';

export async function startHub() {
  const listen = ['--listen', '127.0.0.1:0'];
  const hub = spawn(playloom, ['serve', '--db', join(scratch, 'hub.db'), ...listen]);
  process.on('exit', () => hub.kill());
  const url = await new Promise((resolve) => {
    for (const stream of [hub.stdout, hub.stderr]) {
      stream.on('data', (chunk) => {
        const address = /http:\/\/[\d.]+:\d+/.exec(chunk);
        if (address) resolve(address[0]);
      });
    }
  });
  return { url, stop: () => hub.kill() };
}

/** A JSONC file of the project's own, whose comments stand apart from its strings. */
const readJsonc = (path) =>
  JSON.parse(readFileSync(path, 'utf8').replace(/("(?:[^"\\]|\\.)*")|\/\/.*/g, '$1'));

/** The idle example with each thing so many times, under new ids. */
export function idleTimes(times) {
  const game = readJsonc('games/idle/night-market.json');
  const lists = ['resources', 'actions', 'buildings', 'crafts', 'upgrades'].filter(
    (list) => game[list],
  );
  const ids = new Set(lists.flatMap((list) => game[list].map(({ id }) => id)));
  const copy = (things, n) =>
    JSON.parse(
      JSON.stringify(things).replace(/("picture":)?"([\w-]+)"/g, (all, picture, id) =>
        !picture && ids.has(id) ? `"${id}-${n}"` : all,
      ),
    );
  for (const list of lists) {
    game[list] = [
      ...game[list],
      ...Array.from({ length: times - 1 }, (_, n) => copy(game[list], n)).flat(),
    ];
  }
  return JSON.stringify(game, null, 2);
}

export async function firstScreen(browser, url) {
  const page = await browser.newPage({
    viewport: { width: 1360, height: 850 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  page.setDefaultTimeout(300_000);
  await page.goto(url);
  await page.locator('.game-card').first().waitFor();
  return page;
}

export async function paste(page, label, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.getByLabel(label).press('Control+V');
}

/** Opens an example by its title, or else a game's text. */
export async function openGame(page, { title, text }) {
  if (text) await paste(page, 'Paste your game', text);
  else await page.locator('.game-card', { hasText: title }).getByText('Remix').click();
  await page.locator('.screen-holder[aria-busy=false]').waitFor();
}
