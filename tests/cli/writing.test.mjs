// A full disk or a signal at each write in turn leaves no debris, and never blocks the retry.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileOf, folderOf, json, kits, playloom, program, scratch, starter } from './support.mjs';

const library = join(scratch(), 'faulty-disk.so');
execFileSync('clang', [
  '-D_GNU_SOURCE',
  '-shared',
  '-fPIC',
  '-o',
  library,
  'tests/cli/faulty-disk.c',
]);

const listing = (folder) => readdirSync(folder, { recursive: true }).sort();
const folderKit = kits.findLast((kit) => kit !== 'idle');
const game = starter(kits[0]);

/** Each is a call, and the folder that is there before it. `stride` thins out many writes. */
const writers = [
  { args: ['new', kits[0], 'a/b.json'] },
  { args: ['new', folderKit, 'a/b'], stride: 7 },
  { args: ['new', folderKit, 'a'], existing: 'a' },
  { args: ['build', game, '-o', 'a/b/page.html'] },
  { args: ['run', game, '--save', 'save.json'] },
  { args: ['studio', '-o', 'site'], stride: 1500 },
].filter(({ args }) => args.every(Boolean));

for (const { args, existing, stride = 1 } of writers) {
  const prepare = () => {
    const cwd = scratch();
    if (existing) mkdirSync(join(cwd, existing));
    return cwd;
  };
  for (const [fault, signal] of [
    ['a full disk', 0],
    ['SIGTERM', 15],
    ['SIGKILL', 9],
  ]) {
    test(`${args[0]} ${args.at(-1)} meets ${fault} at each write`, () => {
      const model = prepare();
      const before = listing(model);
      playloom(args, { cwd: model });
      const whole = listing(model);
      for (let at = 1; ; at += stride) {
        const cwd = prepare();
        const env = { ...process.env, LD_PRELOAD: library, FAULT_AT: at, FAULT_SIGNAL: signal };
        const result = spawnSync(program, args, { cwd, env, encoding: 'utf8', input: '' });
        if (result.status === 0) return assert.ok(at > 1, 'no fault was met');
        if (signal === 0) assert.match(result.stderr, /No space left/);
        if (signal === 9) playloom(args, { cwd });
        assert.deepEqual(listing(cwd), signal === 0 ? before : whole, `at write ${at}`);
      }
    });
  }
}

test('each new game has an id of its own, and its one-file form names its schema', () => {
  for (const kit of kits) {
    const [first, second] = [scratch(), scratch()].map((cwd) => {
      playloom(['new', kit, 'game.json'], { cwd });
      playloom(['check', '--strict', 'game.json'], { cwd });
      const text = readFileSync(join(cwd, 'game.json'), 'utf8');
      const schema = JSON.parse(readFileSync(join(cwd, /"\$schema": "(.*?)"/.exec(text)[1])));
      assert.ok(schema.allowComments && schema.allowTrailingCommas);
      return /"id": "(game-\w{6})"/.exec(text)[1];
    });
    assert.notEqual(first, second);
  }
});

test('check warns of a game without an id', { skip: !folderKit }, () => {
  const cwd = folderOf({});
  playloom(['new', folderKit, 'game.json'], { cwd });
  const text = readFileSync(join(cwd, 'game.json'), 'utf8').replace(/"id": "game-\w{6}",/, '');
  const [problem] = json(['check', '--json', fileOf('hive.json', text)]).problems;
  assert.deepEqual([problem.code, problem.severity], ['no-id', 'warning']);
  assert.match(problem.fix, /"id": "hive"/);
});

test('build writes a zip where it is asked for one', () => {
  const zip = join(scratch(), 'hive.zip');
  playloom(['build', game, '-o', zip]);
  assert.equal(json(['check', '--json', zip]).ok, true);
});
