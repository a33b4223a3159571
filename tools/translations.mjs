// The built-in translations, as the content pack holds them.
import { readdirSync, readFileSync } from 'node:fs';
import { localeTable } from './locales.mjs';

const FOLDER = 'src/engine/words';

/** A page carries these, so they lose their layout. */
export function minified(bytes) {
  return Buffer.from(JSON.stringify(JSON.parse(bytes.toString())));
}

/** The engine's files of one language, merged. */
function shared(language) {
  const parts = readdirSync(`${FOLDER}/${language}`)
    .sort()
    .map((name) => JSON.parse(readFileSync(`${FOLDER}/${language}/${name}`, 'utf8')));
  const text = Object.assign({}, ...parts.map((part) => part.text));
  return Buffer.from(JSON.stringify({ grammar: parts.find((part) => part.grammar).grammar, text }));
}

/** @returns {[string, Buffer][]} */
export function engineWords() {
  const languages = readdirSync(FOLDER, { withFileTypes: true }).filter((it) => it.isDirectory());
  return [
    ['words/locales.txt', Buffer.from(localeTable())],
    ...languages.map(({ name }) => [`words/${name}.json`, shared(name)]),
  ];
}
