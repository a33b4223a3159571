// A built page, or a built site, is its own source.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { unzipSync, zipSync } from 'fflate';
import { gamesOf, json, kits, playloom, scratch } from './support.mjs';

function build(game, name, ...flags) {
  const path = join(scratch(), name);
  playloom(['build', game, '-o', path, ...flags]);
  return path;
}

const codesOf = (game) => json(['check', game, '--json']).problems.map(({ code }) => code);

for (const kit of kits) {
  test(`${kit}: a built page opens as its game`, () => {
    for (const game of gamesOf(kit)) {
      const { hash } = json(['run', game]);
      const page = build(game, 'game.html');
      assert.deepEqual(codesOf(page), codesOf(game));
      assert.equal(json(['run', build(page, 'again.html')]).hash, hash);
      assert.equal(json(['run', build(game, 'game.zip', '--no-comments')]).hash, hash);
    }
  });
}

const SOURCE = `// A secret plan.
{"id": "g", "title": "</script> & co", "resources": [{"id": "r"}],
 "actions": [{"id": "a", "gives": {"r": 1}}],
 "upgrades": [{"id": "u", "cost": {"r": 1}}], "goal": {"upgrade": "u"}}`;

function source() {
  const path = join(scratch(), 'g.json');
  writeFileSync(path, SOURCE);
  return path;
}

test('comments come back out, unless they were left out', () => {
  const folder = join(scratch(), 'out');
  playloom(['unpack', build(source(), 'g.html'), '-o', folder]);
  assert.equal(readFileSync(join(folder, 'g.json'), 'utf8'), SOURCE);
  const bare = build(source(), 'g.html', '--no-comments');
  assert.doesNotMatch(readFileSync(bare, 'utf8'), /secret plan/);
});

test('a page is never rewritten, and one that is cut off says so', () => {
  const page = build(source(), 'g.html');
  const text = readFileSync(page, 'utf8');
  assert.match(playloom(['add', 'resource', 'wax', page], { status: 2 }).stderr, /playloom unpack/);
  assert.equal(readFileSync(page, 'utf8'), text);
  writeFileSync(page, text.slice(0, text.indexOf('secret plan')));
  assert.match(playloom(['check', page], { status: 1 }).stdout, /damaged-page/);
});

test('a site has its page at the root, and never replaces a source', () => {
  const zip = build(source(), 'g.zip');
  const files = unzipSync(readFileSync(zip));
  const manifest = JSON.parse(Buffer.from(files['manifest.webmanifest']));
  assert.equal(manifest.name, '</script> & co');
  for (const name of ['index.html', 'service-worker.js', manifest.icons[0].src]) {
    assert.ok(files[name].length > 0, name);
  }
  playloom(['build', source(), '-o', zip]);
  writeFileSync(zip, zipSync({ 'g.json': Buffer.from(SOURCE) }));
  assert.match(
    playloom(['build', source(), '-o', zip], { status: 2 }).stderr,
    /holds a game's source/,
  );
});

test('a page may be larger than a data file, and nothing else of its name may', () => {
  const page = build(source(), 'g.html');
  const padding = ' '.repeat(17 << 20);
  writeFileSync(page, readFileSync(page, 'utf8') + padding);
  playloom(['check', page]);
  writeFileSync(page, SOURCE + padding);
  assert.match(playloom(['check', page], { status: 1 }).stdout, /too-large/);
});
