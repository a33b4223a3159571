// Writes the built-in fonts (src/engine/theme/tables.c), a file for each alphabet and weight.
// Usage: fonts.mjs OUT_DIR
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';

const FONTS = {
  rounded: { family: 'nunito', regular: 500, bold: 800 },
  playful: { family: 'fredoka', regular: 400, bold: 600 },
  techno: { family: 'exo-2', regular: 400, bold: 700 },
  serif: { family: 'bitter', regular: 500, bold: 700 },
  condensed: { family: 'oswald', regular: 400, bold: 600 },
  mono: { family: 'jetbrains-mono', regular: 400, bold: 700 },
  handwritten: { family: 'patrick-hand', regular: 400 },
};
const SUBSETS = ['latin', 'latin-ext', 'vietnamese', 'greek', 'cyrillic', 'hebrew'];

const lettersUpTo = (last) => String.fromCodePoint(...Array(last + 1).keys());
// Most of latin-ext is phonetic and historical letters, which would add a tenth to a page.
const EUROPEAN_LETTERS = `${lettersUpTo(0x17f)}ȘșȚț`;
const ALL_LETTERS = lettersUpTo(0x22ff);
// Ligatures, fractions and hinting are up to half of a file, and no screen needs them.
const TRIMMING = {
  keepFeatures: ['kern', 'mark', 'mkmk', 'ccmp', 'locl', 'tnum', 'lnum'],
  noHinting: true,
};

const outDir = process.argv[2];
mkdirSync(outDir, { recursive: true });
for (const [name, { family, ...weights }] of Object.entries(FONTS)) {
  const folder = `node_modules/@fontsource/${family}`;
  for (const subset of SUBSETS) {
    for (const [weight, number] of Object.entries(weights)) {
      const path = `${folder}/files/${family}-${subset}-${number}-normal.woff2`;
      if (!existsSync(path)) continue;
      const letters = subset === 'latin-ext' ? EUROPEAN_LETTERS : ALL_LETTERS;
      const file = await subsetFont(readFileSync(path), letters, TRIMMING);
      writeFileSync(`${outDir}/${name}-${subset}-${weight}.woff2`, file);
    }
  }
  const licence = readFileSync(`${folder}/LICENSE`, 'utf8').trim();
  writeFileSync(`${outDir}/${name}.notice.txt`, `@fontsource/${family}\n\n${licence}\n`);
}
