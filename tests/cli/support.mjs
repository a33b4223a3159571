// What the tests of the command line share.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

export const nativeProgram = resolve('build/playloom');
/** The `npm` suite runs these tests on the installed package. */
export const program = process.env.PLAYLOOM_PROGRAM ?? nativeProgram;

const root = mkdtempSync(join(tmpdir(), 'playloom-cli-'));
process.on('exit', () => rmSync(root, { recursive: true, force: true }));

/** A new, empty folder. */
export const scratch = () => mkdtempSync(join(root, 'case-'));

/** Writes { path: content } into a new folder, and gives the folder. */
export function folderOf(files) {
  const folder = scratch();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const fileOf = (name, content) => join(folderOf({ [name]: content }), name);

/** Runs the program, and fails unless it exits with `status`, or one of them. */
export function playloom(args, { status = 0, ...options } = {}) {
  const result = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 1 << 28, ...options });
  assert.ok(
    [status].flat().includes(result.status),
    `playloom ${args.join(' ')} gave ${result.status}\n${result.stdout}${result.stderr}`,
  );
  return result;
}

export const json = (args, options) => JSON.parse(playloom(args, options).stdout);

/** The kits in this build. */
export const kits = [
  ...playloom(['--help'])
    .stdout.match(/kits:\n(.*?)\n\n/s)[1]
    .matchAll(/^ {2}(\S+)/gm),
].map((match) => match[1]);

/** The paths of a kit's starter and example games. */
export const gamesOf = (kit) =>
  readdirSync(`games/${kit}`).map((name) => resolve('games', kit, name));

/** A new starter game of a kit. */
export function starter(kit) {
  const path = join(scratch(), existsSync(`games/${kit}/starter.json`) ? 'first.json' : 'first');
  playloom(['new', kit, path]);
  return path;
}

/** Options that skip a test when a path under ../shared/ is absent. */
export const needsShared = (path) => ({
  skip: !existsSync(`../shared/${path}`) && `skipped: ../shared/${path} is absent`,
});
