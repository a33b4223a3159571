// Exit statuses, help, and what happens to files when something is wrong.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { zipSync } from 'fflate';
import { fileOf, folderOf, json, kits, playloom, program, scratch } from './support.mjs';

const GAME = `{
  "id": "well", "title": "The Well", // a comment that must survive
  "resources": [{ "id": "water" }],
  "actions": [{ "id": "draw", "gives": { "water": 1 } }],
  "upgrades": [{ "id": "bath", "cost": { "water": 100 } }],
  "goal": { "upgrade": "bath" },
  "deadline": { "seconds": 5000 }
}
`;
const BROKEN = GAME.replace('"water": 100', '"watr": 100');
const WARNED = GAME.replace('"title"', '"colour": 1, "title"');

test('every command has help with an example, and the manual lists it', () => {
  const listed = playloom(['--help']).stdout.split('kits:')[0];
  for (const [, name] of listed.matchAll(/^ {2}(\w+)/gm)) {
    assert.match(playloom([name, '--help']).stdout, new RegExp(`example:\\n.*playloom ${name}`));
  }
  if (kits.length < 2) return;
  const page = readFileSync('docs/reference/commands.md', 'utf8');
  assert.ok(page === playloom(['help', '--as', 'markdown']).stdout, 'run ./dev docs');
});

test('a wrong call gives 2, and says what to do', () => {
  const game = fileOf('well.json', GAME);
  for (const [args, says] of [
    [[], /usage/],
    [['chek', game], /Did you mean "check"/],
    [['check'], /argument is missing/],
    [['check', game, game], /one argument too many/],
    [['check', game, '--jsno'], /Did you mean --json/],
    [['check', 'absent.json'], /cannot read absent.json/],
    [['build', game], /--output is missing/],
    [['build', game, '-o', game], /ends in \.html or \.zip/],
    [['playtest', game, '--runs', 'many'], /whole number/],
    [['playtest', game, '--bot', 'lazy'], /"steady"/],
    [['run', '-', '--script', '-'], /only one/],
    [['new', 'chess', 'x'], /"idle"/],
    [['new', 'idle', game], /there already/],
    [['add', 'resource', 'water', game], /already used/],
  ]) {
    const result = playloom(args, { status: 2 });
    assert.match(result.stderr, says);
    assert.equal(result.stdout, '');
  }
  assert.equal(readFileSync(game, 'utf8'), GAME);
});

test('an error gives 1 with its place, and nothing is written', () => {
  const game = fileOf('well.json', BROKEN);
  assert.match(
    playloom(['check', game], { status: 1 }).stdout,
    /^well.json:5:42: error: .*\[unknown-id\]\n.*\n.*\^~~~~~\n {2}fix: write "water"/,
  );
  const page = fileOf('well.html', 'the last good page');
  playloom(['build', game, '-o', page], { status: 1 });
  playloom(['tune', game, '--write'], { status: 1 });
  assert.equal(json(['playtest', game, '--json'], { status: 1 }).problems[0].code, 'unknown-id');
  assert.equal(readFileSync(page, 'utf8'), 'the last good page');
  assert.equal(readFileSync(game, 'utf8'), BROKEN);
});

test('a misspelt list is one problem, however many references miss it', () => {
  const game = fileOf('well.json', GAME.replace('"resources"', '"resourses"'));
  const { problems } = json(['check', game, '--json'], { status: 1 });
  assert.deepEqual(
    problems.map((problem) => [problem.code, problem.line]),
    [['unknown-key', 3]],
  );
});

test('--strict gives 3 for a warning or an unfair verdict', () => {
  const warned = fileOf('well.json', WARNED);
  const page = join(scratch(), 'well.html');
  playloom(['check', warned]);
  playloom(['check', warned, '--strict'], { status: 3 });
  playloom(['build', warned, '-o', page, '--strict'], { status: 3 });
  assert.ok(!existsSync(page));
  const easy = fileOf('well.json', GAME);
  assert.equal(json(['playtest', easy, '--json', '--strict'], { status: 3 }).verdict, 'too-easy');
});

test('tune --write changes one number and keeps the encoding, the mode and a link', () => {
  const encode = (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  const real = fileOf('well.json', encode(GAME));
  const link = join(scratch(), 'link.json');
  chmodSync(real, 0o640);
  symlinkSync(real, link);
  assert.match(playloom(['tune', link]).stdout, /^-.*5000.*\n\+/m);
  assert.deepEqual(readFileSync(real), encode(GAME));
  const [change] = json(['tune', link, '--write', '--json']).changes;
  assert.deepEqual(readFileSync(real), encode(GAME.replace('5000', change.to)));
  assert.equal(statSync(real).mode & 0o777, 0o640);
  assert.deepEqual(readdirSync(dirname(real)), ['well.json']);
  assert.equal(json(['playtest', real, '--json', '--strict']).verdict, 'fair');
});

test('a damaged save gives 1, and is not overwritten', () => {
  const game = fileOf('well.json', GAME);
  const save = join(scratch(), 'save.json');
  playloom(['run', game, '--script', '-', '--save', save], { input: 'click draw 3' });
  const cut = readFileSync(save, 'utf8').slice(0, -20);
  writeFileSync(save, cut);
  assert.match(
    playloom(['run', game, '--load', save, '--save', save], { status: 1 }).stderr,
    /damaged/,
  );
  assert.equal(readFileSync(save, 'utf8'), cut);
});

test('limits and foreign files are refused by name', () => {
  const text = (content) => Buffer.from(content);
  const many = Array.from({ length: 10001 }, (_, i) => [`${i}.txt`, text('')]);
  const things = Array.from({ length: 20001 }, (_, i) => `{"id":"r${i}"}`);
  const linked = folderOf({ 'well.json': GAME });
  symlinkSync(fileOf('secret.svg', 'secret'), join(linked, 'a.svg'));
  for (const [path, says] of [
    [fileOf('a.json', GAME.padEnd((16 << 20) + 1)), /16 MiB/],
    [fileOf('a.json', '['.repeat(1e6)), /nesting limit of 64/],
    [fileOf('a.json', GAME.replace('{ "id": "water" }', things.join())), /20,000 things/],
    [fileOf('a.zip', zipSync({ 'a.png': new Uint8Array(65 << 20) }, { level: 1 })), /64 MiB/],
    [fileOf('a.zip', zipSync(Object.fromEntries(many))), /10,000 files/],
    [
      fileOf(
        'a.docx',
        zipSync({ '[Content_Types].xml': text(''), 'word/document.xml': text(GAME) }),
      ),
      /Word/,
    ],
    [linked, /leaves the game's folder/],
  ]) {
    const { problems } = json(['check', path, '--json'], { status: 1 });
    assert.equal(problems.length, 1);
    assert.match(problems[0].message, says);
  }
});

test('play follows the file, and keeps the last good game under its problems', async (t) => {
  const game = fileOf('well.json', GAME);
  const server = spawn(program, ['play', game, '--port', '0', '--no-open']);
  t.after(() => server.kill());
  const [url] = String((await once(server.stdout, 'data'))[0]).match(/http:\/\/127.0.0.1:\d+\//);
  const get = async (path) => (await fetch(url + path)).text();
  const version = await get('version');
  assert.doesNotMatch(await get(''), /unknown-id\]/);
  writeFileSync(game, BROKEN);
  assert.notEqual(await get('version'), version);
  assert.match(await get(''), /<title>The Well<.*unknown-id\]/s);
  writeFileSync(game, GAME.replace('The Well', 'The Spring'));
  assert.match(await get(''), /<title>The Spring</);
});
