// Bundles the player's scripts, each kit's style sheet and the studio. Usage: bundle.mjs OUT_DIR
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { build, transform } from 'esbuild';
import { PICTURES_NOTICE } from './builtin-pictures.mjs';
import { notices } from './notices.mjs';
import { addSchemeFallbacks, BROWSERS } from './old-browsers.mjs';
import { writePhraseTypes } from './page-phrases.mjs';
import { writeCatalogue } from './studio.mjs';

const outDir = process.argv[2];

function write(path, text) {
  mkdirSync(dirname(join(outDir, path)), { recursive: true });
  writeFileSync(join(outDir, path), text);
}

async function bundle(entry, define) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    define,
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: BROWSERS,
    legalComments: 'none',
    loader: { '.woff2': 'dataurl', '.svg': 'dataurl' },
    logLevel: 'warning',
  });
  let { text } = outputFiles[0];
  if (entry.endsWith('.css')) {
    const options = { loader: 'css', minify: true, target: BROWSERS };
    text = (await transform(addSchemeFallbacks(text), options)).code;
  }
  return { text, notice: notices(Object.keys(metafile.inputs)) };
}

const hashOf = (script) => createHash('sha256').update(script).digest('base64');

/** Gives the script's hash, by which a page's policy allows it. */
async function playerScript(file) {
  const path = `player/${basename(file, '.ts')}.js`;
  const { text, notice } = await bundle(`web/player/entries/${file}`);
  const hash = hashOf(text);
  write(path, text);
  write(`${path}.sha256`, hash);
  write(`${path}.notice.txt`, notice);
  return hash;
}

async function styleSheet(name, base) {
  const path = `web/styles/${name}.css`;
  const own = name !== 'base' && existsSync(path) ? await bundle(path) : { text: '', notice: '' };
  write(`player/${name}.css`, base.text + own.text);
  write(`player/${name}.notice.txt`, [base.notice, own.notice].join('\n'));
}

/** A twentieth smaller than zlib's best. The gzip header and trailer are cut off. */
const deflate = (input) => execFileSync('libdeflate-gzip', ['-12'], { input }).subarray(10, -8);

/** For each kit that was built, its style sheet and its module as a page carries it. */
async function kitParts() {
  const base = await bundle('web/styles/base.css');
  const modules = readdirSync(join(outDir, 'player')).filter((file) => file.endsWith('.wasm'));
  for (const file of modules) {
    const module = readFileSync(join(outDir, 'player', file));
    write(`player/${file}.deflate`, deflate(module));
  }
  const names = ['base', ...modules.map((file) => basename(file, '.wasm'))];
  await Promise.all(names.map((name) => styleSheet(name, base)));
}

/** A game in the studio's frame is under the studio's policy too, so that names the hashes. */
async function studio(hashes) {
  const entries = {
    'studio.js': 'main.tsx',
    'worker.js': 'worker.ts',
    'helper.js': 'helper/worker.ts',
    'studio.css': 'studio.css',
  };
  const inside = (await bundle('web/studio/frame/inside.ts')).text;
  const define = { FRAME_SCRIPT: JSON.stringify(inside) };
  const licences = [];
  for (const [name, entry] of Object.entries(entries)) {
    const { text, notice } = await bundle(`web/studio/${entry}`, define);
    write(`studio/${name}`, text);
    licences.push(notice);
  }
  const allowed = [...new Set(hashes), hashOf(inside)].map((hash) => `'sha256-${hash}'`).join(' ');
  const page = readFileSync('web/studio/index.html', 'utf8');
  write('studio/index.html', page.replace('PLAYER_HASHES', allowed));
  write('studio/logo.svg', readFileSync('web/studio/logo.svg'));
  write('studio/NOTICE.txt', [...licences, PICTURES_NOTICE].join('\n'));
  await writeCatalogue(join(outDir, 'studio/studio.wasm'), (path, content) =>
    write(`studio/${path}`, content),
  );
}

writePhraseTypes();
const hashes = await Promise.all(readdirSync('web/player/entries').map(playerScript));
await Promise.all([kitParts(), studio(hashes)]);
