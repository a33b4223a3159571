// Builds and opens games for Playwright. Import `test` from here: it fails on any error in a page.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect, type Page } from '@playwright/test';

export { expect };

export const PROGRAM = resolve('build/playloom');
export const PHONE = { width: 360, height: 720 };
/** Those that the program was built with. */
export const KITS = [
  ...playloom(['--help'])
    .match(/kits:\n(.*?)\n\n/s)[1]
    .matchAll(/^ {2}(\S+)/gm),
].map(([, name]) => name);

export const starterOf = (kit: string) =>
  [`games/${kit}/starter`, `games/${kit}/starter.json`].find((path) => existsSync(path));

const scratch = mkdtempSync(join(tmpdir(), 'playloom-browser-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** A path in a fresh folder, which is removed afterwards. */
export const scratchPath = (name: string) => join(mkdtempSync(join(scratch, 't')), name);

export const test = base.extend<{ noPageErrors: undefined }>({
  noPageErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on('weberror', (error) => errors.push(String(error.error().stack)));
      context.on('console', (message) => {
        if (/Content.Security.Policy/.test(message.text())) errors.push(message.text());
      });
      await use(undefined);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** Runs the program, and gives what it prints. Throws unless it succeeds. */
export function playloom(args: string[], input?: string): string {
  const result = spawnSync(PROGRAM, args, { input, encoding: 'utf8', maxBuffer: 1 << 28 });
  if (result.status !== 0) throw new Error(`playloom ${args}: ${result.stdout}${result.stderr}`);
  return result.stdout;
}

/** A game is its path, or the content of a one-file game. */
export function gamePath(game: string | object): string {
  if (typeof game === 'string') return game;
  const path = scratchPath('game.json');
  writeFileSync(path, JSON.stringify(game, null, 2));
  return path;
}

const built = new Map<string, string>();

/** Builds a game, once for each worker, and gives its page's URL. */
export function buildGame(game: string | object, ...options: string[]): string {
  const key = JSON.stringify([game, options]);
  if (!built.has(key)) {
    const path = scratchPath('game.html');
    playloom(['build', gamePath(game), '-o', path, ...options]);
    built.set(key, pathToFileURL(path).href);
  }
  return built.get(key);
}

/** With a seed, the game starts again from it. */
export async function openGame(page: Page, game: string | object, seed?: number) {
  await page.goto(buildGame(game));
  if (seed !== undefined) await page.evaluate((seed) => window.playloom.restart(seed), seed);
}

/** Time passes only by `page.clock`, in every page of the context. */
export async function openWithClockHeld(page: Page, game: string | object, seed?: number) {
  await page.clock.install({ time: new Date('2030-01-01') });
  await page.clock.pauseAt(new Date('2030-01-02'));
  await openGame(page, game, seed);
}

/** Plays a script in the page, and gives what `playloom run` prints. */
export const run = (page: Page, script = '') =>
  page.evaluate((script) => JSON.parse(String(window.playloom.run(script))), script);

export const runNatively = (game: string | object, script: string) =>
  JSON.parse(playloom(['run', gamePath(game), '--script', '-'], script));

export const widget = (page: Pick<Page, 'locator'>, key: string) =>
  page.locator(`[data-key="${key}"]`);

/** Waits until no stage is playing steps. */
export const settled = (page: Page) =>
  expect(page.locator('.pl-stage[aria-busy=true]')).toHaveCount(0);

export async function expectNoSidewaysScroll(page: Page) {
  const spill = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(spill).toBeLessThanOrEqual(0);
}

/** Hides or shows the tab as far as the page can tell. A headless one is never really hidden. */
export const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

/** Starts `serve` or `play`, and gives the address that it prints. */
export function startServer(args: string[]): Promise<{ url: string; stop(): void }> {
  const server = spawn(PROGRAM, args);
  const stop = () => void server.kill();
  process.on('exit', stop);
  return new Promise((resolve, reject) => {
    let printed = '';
    const read = (chunk: Buffer) => {
      printed += chunk;
      const url = /(http:\/\/[\w.]+:\d+)\D/.exec(printed)?.[1];
      if (url) resolve({ url, stop });
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    server.on('exit', () => reject(new Error(`playloom ${args} ended: ${printed}`)));
  });
}

/** A hub on a free port, with an empty database. */
export const startHub = (...options: string[]) =>
  startServer(['serve', '--db', scratchPath('hub.db'), '--listen', '127.0.0.1:0', ...options]);
