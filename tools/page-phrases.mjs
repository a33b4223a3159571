// Writes the keys and slots of the page's phrases as a TypeScript type, so that tsc finds a wrong one.
import { readFileSync, writeFileSync } from 'node:fs';

const TYPES = 'web/player/phrases.ts';

function members(set) {
  const source = readFileSync(`src/engine/words/${set}.def`, 'utf8');
  return [...source.matchAll(/^PHRASE\(\w+, "([^"]+)", "((?:[^"\\]|\\.)*)"/gm)].map(
    ([, key, english]) => {
      const slots = new Set([...english.matchAll(/\{(\w+)[|}]/g)].map(([, name]) => `'${name}'`));
      return `  '${key}': ${[...slots].join(' | ') || 'never'};\n`;
    },
  );
}

export function writePhraseTypes() {
  const text =
    '// Made from src/engine/words/*.def by tools/page-phrases.mjs, in each build. Do not edit.\n\n' +
    "/** Each phrase's key, and the names of its slots. */\n" +
    `export interface Phrases {\n${['page', 'online'].flatMap(members).join('')}}\n`;
  if (readFileSync(TYPES, 'utf8') !== text) writeFileSync(TYPES, text);
}
