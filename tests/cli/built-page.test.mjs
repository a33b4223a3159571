// A built page, or a built site, is its own source.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { unzipSync, zipSync } from 'fflate';
import { market } from '../hub/games.mjs';
import { folderOf, gamesOf, json, kits, playloom, scratch, starter } from './support.mjs';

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

const siteOf = (game, ...flags) => unzipSync(readFileSync(build(game, 'site.zip', ...flags)));

test('an unpacked site opens as its game, and is never rewritten', () => {
  const folder = folderOf(siteOf(source()));
  assert.equal(json(['run', folder]).hash, json(['run', source()]).hash);
  assert.match(playloom(['add', 'resource', 'wax', folder], { status: 2 }).stderr, /unpack/);
});

const previewOf = (site) => /"og:image" content="(.*?)"/.exec(Buffer.from(site['index.html']))[1];

test("every starter's site has PNG icons, and --url gives its preview a full address", () => {
  for (const kit of kits) {
    const site = siteOf(starter(kit), '--url', 'https://games.example/mine/index.html?x');
    assert.equal(previewOf(site), 'https://games.example/mine/icon-512.png', kit);
    for (const size of [192, 512]) {
      assert.equal(Buffer.from(site[`icon-${size}.png`]).readUInt32BE(16), size);
    }
  }
  const refusal = (...args) => playloom(['build', source(), ...args], { status: 2 }).stderr;
  assert.match(refusal('-o', join(scratch(), 'g.zip'), '--url', 'games.example'), /https:/);
  assert.match(refusal('-o', join(scratch(), 'g.html'), '--url', 'https://a.example'), /\.zip/);
});

test("an author's PNG is the icon as it is, and an SVG stays one", {
  skip: !kits.includes('hatchery'),
}, () => {
  const withPicture = (name, content) => {
    const files = Object.entries(market({ picture: name }).files);
    const texts = files.map(([path, value]) => [path, JSON.stringify(value)]);
    return siteOf(folderOf({ ...Object.fromEntries(texts), [name]: content }));
  };
  const png = siteOf(starter('hatchery'))['icon-512.png'];
  const site = withPicture('mine.png', png);
  assert.deepEqual([previewOf(site), site['icon.png']], ['./icon.png', png]);
  const [first] = JSON.parse(Buffer.from(site['manifest.webmanifest'])).icons;
  assert.deepEqual([first.src, first.sizes], ['icon.png', '512x512']);
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle r="4"/></svg>';
  assert.equal(previewOf(withPicture('mine.svg', svg)), './icon.svg');
});
