// The built-in pictures: Fluent Emoji Flat, without its skin-tone variants.
import { readFileSync } from 'node:fs';

const SKIN_TONE = /-(medium-light|medium-dark|light|medium|dark)$/;

export const PICTURES_NOTICE = `Fluent Emoji, copyright (c) Microsoft Corporation. MIT licence:

${readFileSync('LICENSE', 'utf8').split('\n').slice(4).join('\n')}`;

/** @returns {[string, Buffer][]} */
export function builtinPictures() {
  const set = JSON.parse(
    readFileSync('node_modules/@iconify-json/fluent-emoji-flat/icons.json', 'utf8'),
  );
  const isToned = (name) => SKIN_TONE.test(name) && name.replace(SKIN_TONE, '') in set.icons;
  const pictures = Object.entries(set.icons)
    .filter(([name]) => !isToned(name))
    .map(([name, icon]) => {
      const box = `0 0 ${icon.width ?? set.width} ${icon.height ?? set.height}`;
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${icon.body}</svg>`;
      return [`pictures/${name}.svg`, Buffer.from(svg)];
    });
  return [...pictures, ['pictures/NOTICE.txt', Buffer.from(PICTURES_NOTICE)]];
}
