// The npm package and the native program print the same, exit alike and write the same bytes.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { zipSync } from 'fflate';
import { folderOf, gamesOf, kits, nativeProgram, program, scratch } from '../cli/support.mjs';

const GAME = {
  id: 'well',
  title: 'Der Brunnen – 井',
  resources: [{ id: 'water' }],
  actions: [{ id: 'draw', gives: { water: 1 } }],
  upgrades: [{ id: 'bath', cost: { water: 100 } }],
  goal: { upgrade: 'bath' },
};
const TEXT = JSON.stringify(GAME, null, 1);

const withoutTime = (text) => text.replace(/"cpuSeconds": ?[\d.e-]+/g, '');

function outcome(command, calls, from) {
  const cwd = scratch();
  cpSync(from, cwd, { recursive: true });
  const printed = calls.map((args) => {
    const result = spawnSync(command, args, { cwd, encoding: 'utf8', maxBuffer: 1 << 28 });
    return { args, status: result.status, out: withoutTime(result.stdout), errors: result.stderr };
  });
  const files = readdirSync(cwd, { recursive: true })
    .sort()
    .filter((path) => statSync(join(cwd, path)).isFile())
    .map((path) => [
      path,
      createHash('sha1')
        .update(readFileSync(join(cwd, path)))
        .digest('hex'),
    ]);
  return { printed, files };
}

/** Makes the calls with each program, in a copy of a folder. Gives what they printed. */
function assertSame(calls, from = scratch()) {
  const native = outcome(nativeProgram, calls, from);
  assert.deepEqual(outcome(program, calls, from), native);
  return native.printed;
}

function assertSameAndFine(calls, from) {
  for (const { args, status, errors } of assertSame(calls, from)) {
    assert.equal(status, 0, `${args.join(' ')}: ${errors}`);
  }
}

for (const kit of kits) {
  const games = gamesOf(kit).map((path) => basename(path));
  const starter = games.find((name) => name.startsWith('starter'));

  test(`${kit}: pages, zips, words, schemas and guides`, () => {
    assertSameAndFine(
      [
        ...games.map((game) => ['build', game, '-o', `${game}.html`]),
        ['build', games[0], '-o', 'site.zip'],
        ['unpack', 'site.zip', '-o', 'unpacked'],
        ['words', games[0]],
        ['schema', kit],
        ['guide', kit],
      ],
      `games/${kit}`,
    );
  });

  test(`${kit}: the bots' reports, replays and tuning`, () => {
    const bots = ['--runs', '6', '--threads', '3'];
    const [played, , tuned] = assertSame(
      [
        ['playtest', starter, ...bots, '--json', '--replay', 'win.txt', '--report', 'report.html'],
        ['run', starter, '--script', 'win.txt', '--save', 'save.json'],
        ['tune', starter, ...bots, '--write'],
      ],
      `games/${kit}`,
    );
    assert.ok(played.status === 0 && tuned.status < 2, played.errors + tuned.errors);
  });
}

test('generated stops, and every kind of board', { skip: !kits.includes('match3') }, () => {
  assertSameAndFine(
    [
      ['generate', 'starter', '--stops', '3', '--threads', '3'],
      ...['classic', 'grand', 'ruins', 'omega'].map((board) =>
        `playtest nine-lights --only gull-rock --runs 50 --json --board ${board}`.split(' '),
      ),
    ],
    'games/match3',
  );
});

test('help, and the studio as a site', () => {
  assertSameAndFine([['--version'], ['--help'], ['help', '--as', 'man'], ['studio', '-o', 'site']]);
});

test('files that cannot be read or written', () => {
  const printed = assertSame(
    [
      ['check', 'absent.json'],
      ['check', 'well.json/inner.json'],
      ['check', `${'long'.repeat(100)}.json`],
      ['run', 'well.json', '--script', 'folder'],
      ['run', 'well.json', '--save', 'absent/save.json'],
      ['build', 'well.json', '-o', 'folder'],
      ['build', 'well.json', '-o', 'well.json/page.html'],
      ['build', 'well.json', '-o', '/dev/full'],
    ],
    folderOf({ 'well.json': TEXT, 'folder/a.txt': '' }),
  );
  assert.ok(printed.every(({ status }) => status === 2));
});

test('text in other encodings, with Windows line ends', () => {
  const broken = TEXT.replace('"water": 100', '"wäter€": 100').replaceAll('\n', '\r\n');
  const files = {
    'utf-16.json': Buffer.from(`\ufeff${broken}`, 'utf16le'),
    'windows-1252.json': Buffer.from(broken.replace(' – 井', '').replace('€', '\x80'), 'latin1'),
    'decomposed.json': broken.normalize('NFD'),
  };
  const printed = assertSame(
    Object.keys(files).map((name) => ['check', name]),
    folderOf(files),
  );
  assert.ok(printed.every(({ out }) => out.normalize().includes('wäter€')));
});

test('zips that are odd or damaged', () => {
  const zip = (name, options = {}) =>
    Buffer.from(zipSync({ [name]: [Buffer.from(TEXT), options] }));
  const directory = (bytes) => bytes.indexOf('PK\x01\x02');
  const edited = (edit, bytes = zip('well.json', { level: 0 })) => {
    edit(bytes);
    return bytes;
  };
  const renamed = (name) =>
    edited((bytes) => {
      for (const at of [30, directory(bytes) + 46]) bytes.write(name, at, 'latin1');
    });
  const files = {
    'cut.zip': zip('well.json').subarray(0, -30),
    'tail.zip': Buffer.concat([zip('well.json'), Buffer.from('\r\n')]),
    'empty.zip': zipSync({}),
    'crc.zip': edited((bytes) => bytes.write('!', 60)),
    'larger.zip': edited(
      (bytes) => bytes.writeUInt32LE(9, directory(bytes) + 24),
      zip('well.json'),
    ),
    'password.zip': edited(
      (bytes) => bytes.writeUInt16LE(1, directory(bytes) + 8),
      zip('well.json'),
    ),
    'method.zip': edited((bytes) => bytes.writeUInt16LE(9, directory(bytes) + 10)),
    'link.zip': zip('well.json', { os: 3, attrs: 0o120777 << 16 }),
    'escape.zip': zip('..\\well.json'),
    'backslash.zip': zip('folder\\well.json'),
    'dos-name.zip': renamed('w\x84'),
    'unmarked-name.zip': renamed('\xc3\xa4'),
  };
  assertSame(
    Object.keys(files).map((name) => ['unpack', name, '-o', `${name}.out`]),
    folderOf(files),
  );
});

test('the usual slips in an SVG', () => {
  const svg = `<?xml version="1.0"?>
<!-- R&D -->
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<g id="ä">
<text x="1">this &amp; that</text>
</g>
</svg>
`;
  const slips = [
    ['&amp;', '&'],
    ['&amp;', '&nbsp;'],
    ['&amp;', '&#0;'],
    ['"ä"', '"a?b=1&c=2"'],
    ['"ä"', '"&copy;"'],
    ['"ä"', '“a”'],
    ['"1"', '1'],
    ['x="1"', 'x="1" x="2"'],
    ['x="1"', 'hidden'],
    ['<?xml', '\n<?xml'],
    ['R&D', 'R--D'],
    ['</g>', '</G>'],
    ['</svg>', ''],
    ['</svg>', '</svg><svg/>'],
    [/0 9 9.*/s, ''],
  ];
  const ids = slips.map((_, index) => `slip${index}`);
  const game = {
    ...GAME,
    resources: [...GAME.resources, ...ids.map((id) => ({ id, icon: `images/${id}.svg` }))],
  };
  const pictures = slips.map((slip, index) => [`images/${ids[index]}.svg`, svg.replace(...slip)]);
  const [{ out }] = assertSame(
    [['check', 'well']],
    folderOf(
      Object.fromEntries(
        [['well.json', JSON.stringify(game, null, 1)], ...pictures].map(([path, text]) => [
          `well/${path}`,
          text,
        ]),
      ),
    ),
  );
  assert.equal(out.match(/\[bad-picture\]/g).length, slips.length);
});
