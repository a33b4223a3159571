// Draws each packaged picture as a PNG icon, so that the program needs no SVG renderer of its own.
// Usage: icons.mjs OUT_DIR KIT…
// An icon has a palette and a clear background, which src/engine/site_icons.c fills with a colour.
import { createHash, randomUUID } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname } from 'node:path';
import sharp from 'sharp';
import { builtinPictures } from './builtin-pictures.mjs';

const SIZES = [192, 512];
/** Of the icon's side. The rest is room for a phone to cut it to any shape. */
const PICTURE_SHARE = 5 / 8;

const [outDir, ...kits] = process.argv.slice(2);

function kitPictures(kit) {
  const folder = `kits/${kit}/pictures`;
  if (!existsSync(`src/${folder}`)) return [];
  return readdirSync(`src/${folder}`, { recursive: true })
    .filter((path) => path.endsWith('.svg'))
    .map((path) => [`${folder}/${path}`, readFileSync(`src/${folder}/${path}`)]);
}

async function draw(svg, size, isFlat) {
  const side = size * PICTURE_SHARE;
  const margin = (size - side) / 2;
  const { width, height } = await sharp(svg).metadata();
  const background = '#0000';
  return sharp(svg, { density: Math.max(1, (72 * side) / Math.max(width, height)) })
    .resize(side, side, { fit: 'contain', background })
    .extend({ top: margin, left: margin, bottom: margin, right: margin, background })
    .png({ palette: true, effort: 1, dither: 0, quality: isFlat ? 60 : 100, compressionLevel: 9 })
    .toBuffer();
}

// All of them take half a minute, so they are kept between builds, as ccache keeps compiled files.
const cache = `${process.env.XDG_CACHE_HOME || `${homedir()}/.cache`}/playloom/icons`;
const method = readFileSync(process.argv[1]) + JSON.stringify(sharp.versions);

async function add([path, svg]) {
  const digest = createHash('sha256').update(method).update(svg).digest('hex');
  for (const size of SIZES) {
    const kept = `${cache}/${digest}-${size}.png`;
    if (!existsSync(kept)) {
      const partial = `${kept}.${randomUUID()}`;
      writeFileSync(partial, await draw(svg, size, path.startsWith('pictures/')));
      renameSync(partial, kept);
    }
    const target = `${outDir}/${size}/${path.replace(/\.svg$/, '.png')}`;
    mkdirSync(dirname(target), { recursive: true });
    copyFileSync(kept, target);
  }
}

mkdirSync(cache, { recursive: true });
rmSync(outDir, { recursive: true, force: true });
const pictures = [...builtinPictures(), ...kits.flatMap(kitPictures)];
await Promise.all(pictures.filter(([path]) => path.endsWith('.svg')).map(add));
