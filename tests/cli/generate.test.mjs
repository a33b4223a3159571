// `playloom generate` on a folder and on a game in one file.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileOf, json, kits, playloom, scratch } from './support.mjs';

const withMatch3 = { skip: !kits.includes('match3') };

test('generated stops pass check, differ, and are fair on other seeds', withMatch3, () => {
  const game = join(scratch(), 'orchard');
  cpSync('games/match3/starter', game, { recursive: true });
  const stops = () => readdirSync(join(game, 'content/stops'));
  const before = stops().length;
  const asked = ['generate', game, '--stops', '7', '--seed', '5', '--json'];
  const listed = json([...asked, '--dry-run', '--threads', '1']);
  assert.equal(stops().length, before);
  const { levels, written } = json(asked);
  assert.ok(written);
  assert.deepEqual(levels, listed.levels);
  assert.equal(stops().length, before + 7);

  assert.deepEqual(json(['check', game, '--json']).problems, []);
  const floors = levels.map(({ file }) => JSON.parse(readFileSync(join(game, file))).floor_plan);
  assert.equal(new Set(floors.map((rows) => `${rows}`.replace(/[^.,]/g, 'x'))).size, 7);
  const report = json(['playtest', game, '--seed', '99', '--runs', '1000', '--json']);
  const made = report.levels.slice(before, before + 7);
  assert.deepEqual(
    made.map(({ id, verdict }) => [id, verdict]),
    levels.map(({ id }) => [id, 'fair']),
  );
});

test('a game in one file keeps its new stops there', withMatch3, () => {
  const game = fileOf('one.json', readFileSync('src/kits/match3/example.json'));
  const { levels } = json(['generate', game, '--stops', '2', '--json']);
  assert.ok(levels.every(({ file }) => readFileSync(game, 'utf8').includes(`"${file}"`)));
  playloom(['check', game]);
  assert.match(playloom(['generate', game], { status: 2 }).stderr, /--stops 20/);
  assert.match(playloom(['generate', game, '--stops', '0'], { status: 2 }).stderr, /1 to 200/);
});
