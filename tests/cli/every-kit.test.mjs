// The commands on each kit's starter, as a new author would use them.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { zipSync } from 'fflate';
import { fileOf, gamesOf, json, kits, playloom, scratch, starter } from './support.mjs';

const withoutTime = ({ cpuSeconds, ...rest }) => rest;

function assertWinnable(game) {
  const replay = join(scratch(), 'win.txt');
  const report = json(['playtest', game, '--json', '--runs', '4', '--replay', replay]);
  for (const level of report.levels) {
    assert.ok(level.low <= level.winRate && level.winRate <= level.high);
  }
  const result = json(['run', game, '--script', replay]);
  assert.equal(result.status, 'won');
  assert.deepEqual(result.refused, []);
  return { replay, result, report };
}

for (const kit of kits) {
  test(`${kit}: its games have no problems`, () => {
    for (const game of gamesOf(kit)) {
      assert.deepEqual(json(['check', game, '--json', '--strict']), {
        ok: true,
        kit,
        problems: [],
      });
    }
  });

  test(`${kit}: the starter is won by a replay, also across a save, on any threads`, () => {
    const game = starter(kit);
    const { replay, result, report } = assertWinnable(game);
    const alone = json(['playtest', game, '--json', '--runs', '4', '--threads', '1']);
    assert.deepEqual(withoutTime(alone), withoutTime(report));

    const lines = readFileSync(replay, 'utf8').split('\n');
    const half = lines.length >> 1;
    const save = join(scratch(), 'save.json');
    playloom(['run', game, '--script', '-', '--save', save], {
      input: lines.slice(0, half).join('\n'),
    });
    const rest = json(['run', game, '--script', '-', '--load', save], {
      input: lines.slice(half).join('\n'),
    });
    assert.equal(rest.hash, result.hash);
  });

  test(`${kit}: the starter is the same game as a zip and in one file`, () => {
    const game = starter(kit);
    const folder = statSync(game).isDirectory() ? game : dirname(game);
    const entries = readdirSync(folder, { recursive: true })
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [`wrapper/${path}`, readFileSync(join(folder, path))]);
    const zip = fileOf('first.zip', zipSync(Object.fromEntries(entries)));
    const packed = join(scratch(), 'first.json');
    playloom(['new', kit, packed]);
    const { hash } = json(['run', game]);
    for (const form of [zip, packed]) {
      assert.equal(json(['run', form]).hash, hash);
      const page = join(scratch(), 'game.html');
      playloom(['build', form, '-o', page, '--strict']);
      assert.match(readFileSync(page, 'utf8'), /^<!doctype html>/);
    }
    assert.equal(json(['run', '-'], { input: readFileSync(zip) }).hash, hash);
  });

  test(`${kit}: any one of the starter's files stands for the game`, () => {
    const game = starter(kit);
    const paths = statSync(game).isDirectory() ? readdirSync(game, { recursive: true }) : [''];
    const inner = paths.find((path) => /^content.*\.jsonc?$/.test(path)) ?? '';
    assert.deepEqual(json(['check', join(game, inner), '--json']), { ok: true, kit, problems: [] });
  });

  test(`${kit}: the guide's example has no problems, and can be won`, () => {
    const guide = playloom(['guide', kit]).stdout;
    const example = guide.match(/## A small, complete game\n\n(```json\n.*?\n```)/s)[1];
    const game = fileOf('reply.json', `Here is your game:\n${example}\nHave fun!`);
    assert.equal(json(['check', game, '--json', '--strict']).kit, kit);
    assertWinnable(game);
  });

  test(`${kit}: the guide lists the nouns, and stays short enough for a chat`, () => {
    const most = { idle: 19246, match3: 40000, estate: 28340, zoo: 27000, hatchery: 31601 };
    const guide = playloom(['guide', kit]).stdout;
    assert.match(guide, /## The nouns that `words` renames\n\n- `\w/);
    assert.ok(
      Buffer.byteLength(guide) <= (most[kit] ?? 20000),
      `${Buffer.byteLength(guide)} bytes`,
    );
  });

  test(`${kit}: add gives a thing of every kind that passes check`, () => {
    const packed = join(scratch(), 'first.json');
    playloom(['new', kit, packed]);
    const { stderr } = playloom(['add', 'nonsense', 'x', packed], { status: 2 });
    const kinds = stderr.match(/It has: (.*)/)[1].split(', ');
    for (const game of [starter(kit), packed]) {
      for (const kind of kinds) {
        const result = playloom(['add', kind, `extra-${kind}`, game], { status: [0, 2] });
        // Only a kind of which a game has one, such as its settings, may be refused.
        if (result.status === 2) assert.match(result.stderr, /already has (?!.*extra-)/);
        assert.deepEqual(
          json(['check', game, '--json'], { status: [0, 1] }).problems.filter(
            (p) => p.severity === 'error' || p.code === 'left-out',
          ),
          [],
          kind,
        );
      }
    }
  });

  test(`${kit}: the reference page is current`, () => {
    const page = `docs/reference/${kit}.md`;
    assert.ok(
      existsSync(page) &&
        readFileSync(page, 'utf8') === playloom(['guide', kit, '--reference']).stdout,
      'run ./dev docs',
    );
  });
}
