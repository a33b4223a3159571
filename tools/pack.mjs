// Packs assets for linking into the program (src/host/assets.c reads the result).
// Usage: pack.mjs OUT --folder DIR | pack.mjs OUT --content KIT…
// An entry is its path, NUL, its size in decimal, NUL, its bytes, NUL.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { builtinPictures } from './builtin-pictures.mjs';
import { engineWords, minified } from './translations.mjs';

/** @returns {[string, Buffer][]} */
function filesUnder(folder, prefix) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true })
    .filter((path) => statSync(`${folder}/${path}`).isFile())
    .map((path) => [prefix + path, readFileSync(`${folder}/${path}`)]);
}

function content(kits) {
  const isData = ([path]) => /\.(svg|md|json)$/.test(path);
  const packed = ([path, bytes]) => [path, path.includes('/words/') ? minified(bytes) : bytes];
  return [
    ...builtinPictures(),
    ...filesUnder('src/engine/theme/backdrops', 'backdrops/'),
    ...engineWords(),
    ...kits.flatMap((kit) => filesUnder(`games/${kit}`, `games/${kit}/`)),
    ...kits.flatMap((kit) =>
      filesUnder(`src/kits/${kit}`, `kits/${kit}/`).filter(isData).map(packed),
    ),
  ];
}

const [out, mode, ...rest] = process.argv.slice(2);
const entries = mode === '--content' ? content(rest) : filesUnder(rest[0], '');
entries.sort(([a], [b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
const pack = Buffer.concat(
  entries.flatMap(([path, bytes]) => [
    Buffer.from(`${path}\0${bytes.length}\0`),
    bytes,
    Buffer.from([0]),
  ]),
);
if (!existsSync(out) || !pack.equals(readFileSync(out))) writeFileSync(out, pack);
