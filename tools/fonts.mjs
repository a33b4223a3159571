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

// Most of latin-ext is phonetic and historical letters, which would add a tenth to a page.
const EUROPEAN_LETTERS = `${String.fromCodePoint(...Array.from({ length: 128 }, (_, i) => 0x100 + i))}ȘșȚț`;

const outDir = process.argv[2];
mkdirSync(outDir, { recursive: true });
for (const [name, { family, ...weights }] of Object.entries(FONTS)) {
  const folder = `node_modules/@fontsource/${family}`;
  for (const subset of SUBSETS) {
    for (const [weight, number] of Object.entries(weights)) {
      const path = `${folder}/files/${family}-${subset}-${number}-normal.woff2`;
      if (!existsSync(path)) continue;
      const whole = readFileSync(path);
      const file = subset === 'latin-ext' ? await subsetFont(whole, EUROPEAN_LETTERS) : whole;
      writeFileSync(`${outDir}/${name}-${subset}-${weight}.woff2`, file);
    }
  }
  const licence = readFileSync(`${folder}/LICENSE`, 'utf8').trim();
  writeFileSync(`${outDir}/${name}.notice.txt`, `@fontsource/${family}\n\n${licence}\n`);
}
