// What the package does only on Windows or macOS, as far as it can be run here.
import assert from 'node:assert/strict';
import { posix, win32 } from 'node:path';
import { test } from 'node:test';
import { buildSync } from 'esbuild';

const contents = `export * from './paths.ts'; export * from './browser.ts';`;
const [{ text }] = buildSync({
  stdin: { contents, resolveDir: 'src/host/node' },
  bundle: true,
  platform: 'node',
  format: 'esm',
  write: false,
}).outputFiles;
const { portablePath, browserCommand } = await import(
  `data:text/javascript,${encodeURIComponent(text)}`
);

test('a Windows path reaches C with slashes, and names the same file', () => {
  const windows = { ...win32, resolve: (path) => win32.resolve('D:\\work', path) };
  for (const [typed, portable] of [
    ['game.json', 'game.json'],
    ['-', '-'],
    ['.\\my game\\', './my game/'],
    ['..\\spiele\\größe.json', '../spiele/größe.json'],
    ['C:\\Users\\Ann/game', 'C:/Users/Ann/game'],
    ['C:\\', 'C:/'],
    ['\\games\\a', '/games/a'],
    ['D:game.json', 'D:/work/game.json'],
    ['d:games\\', 'd:/work/games/'],
    ['\\\\server\\share\\game', '//server/share/game'],
    ['\\\\?\\C:\\long\\game', 'C:/long/game'],
    ['\\\\?\\UNC\\server\\share\\game', '//server/share/game'],
  ]) {
    assert.equal(portablePath(typed, windows), portable);
    const [before, after] = [typed, portable].map((path) =>
      win32.toNamespacedPath(windows.resolve(path)),
    );
    assert.equal(after, before);
  }
  assert.equal(portablePath('NUL', windows), '//./nul');
});

test('elsewhere a path stays as it is', () => {
  for (const path of ['a\\b.json', 'C:game', 'nul']) assert.equal(portablePath(path, posix), path);
});

test('each system opens a page its own way, unless BROWSER is set', () => {
  const url = 'http://127.0.0.1:4750/';
  assert.deepEqual(
    ['win32', 'darwin', 'linux'].map((system) => browserCommand(url, system)[0]),
    ['rundll32', 'open', 'xdg-open'],
  );
  assert.deepEqual(browserCommand(url, 'win32', 'firefox'), ['firefox', url]);
});
