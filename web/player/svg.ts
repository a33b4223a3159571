// An author's SVG, as the page reads it.
import type { XmlReader } from './platform.ts';

/** Without these namespaces an SVG would show as a broken image. */
export function withNamespaces(svg: string) {
  const root = /<svg[\s>][^>]*/.exec(svg)?.[0] ?? '';
  let declared = '<svg';
  if (!/\sxmlns\s*=/.test(root)) declared += ' xmlns="http://www.w3.org/2000/svg"';
  if (svg.includes('xlink:') && !/\sxmlns:xlink\s*=/.test(root)) {
    declared += ' xmlns:xlink="http://www.w3.org/1999/xlink"';
  }
  return svg.replace(/<svg(?=[\s>])/, declared);
}

/** A page shows a game that was checked before, so it needs only the root, for a picture's size. */
export const readSvgRoot: XmlReader = (text) => {
  const parsed = new DOMParser().parseFromString(withNamespaces(text), 'text/xml');
  if (parsed.querySelector('parsererror')) return ['error', 0, 'not well-formed'];
  const { tagName, attributes } = parsed.documentElement;
  const fields = [...attributes].flatMap(({ name, value }) => [name, value]);
  return ['open', 0, tagName, ...fields, '', 'close', 0];
};
