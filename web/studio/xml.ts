// Reads XML where there is no DOMParser: in the studio's worker, and under Node.
import { SaxesParser } from 'saxes';
import type { XmlReader } from '../player/platform.ts';

const ENTITY = /<!ENTITY\s+([^\s%]+)\s+(["'])(.*?)\2/gs;

const REFERENCE = /&(#x[\da-f]*|#\d*|[\p{L}_:][\p{L}\d_:.-]*)?(;?)/giu;
const INVALID = 'not well-formed (invalid token)';

type Fault = [kind: 'structural' | 'error', place: number, message: string];

/**
 * What saxes has found at `end`, in the place and the words that expat gives it in the native program.
 * `start` is the end of the last markup that was whole.
 */
function faultOf(found: string, text: string, start: number, end: number, hasRoot: boolean): Fault {
  const markup = text.indexOf('<', start);
  const token = markup < 0 ? text.length : markup;
  if (/outside of root|only one root/.test(found)) {
    const junk = start + text.slice(start).search(/\S/);
    if (hasRoot) return ['structural', junk, 'junk after document element'];
    return ['error', junk, /^[\w.:-]+\s/.test(text.slice(junk)) ? 'syntax error' : INVALID];
  }
  // saxes takes all up to the next ";" for the name of an entity.
  const prose = /^<[!?]/.test(text.slice(token)) ? Math.min(token, end) : end - 1;
  for (const { 0: whole, 1: name, 2: ending, index } of text
    .slice(start, prose + 1)
    .matchAll(REFERENCE)) {
    const after = start + index + 1 + (name?.length ?? 0);
    if (!(name && ending) && after < text.length && start + index < prose)
      return ['error', after, INVALID];
    if (start + index + whole.length < end || !/entity/.test(found)) continue;
    if (name?.startsWith('#'))
      return ['error', start + index, 'reference to invalid character number'];
    return ['error', Math.min(start + index, token), 'undefined entity'];
  }
  if (
    /close tag|closing tag/.test(found) &&
    /^<\/[^\s>]/.test(text.slice(token)) &&
    text[end - 1] === '>'
  ) {
    return ['structural', token + 2, 'mismatched tag'];
  }
  if (/^(unclosed tag|unexpected end|document must)/.test(found)) {
    if (text.startsWith('<![CDATA[', token)) return ['error', end, 'unclosed CDATA section'];
    return ['structural', token, markup < 0 ? 'no element found' : 'unclosed token'];
  }
  const duplicate = /^duplicate attribute: (.*)/.exec(found)?.[1];
  if (duplicate) return ['error', text.lastIndexOf(`${duplicate}=`, end), 'duplicate attribute'];
  if (/^<\?xml\s/.test(text.slice(token))) {
    const fault =
      token > 0
        ? 'XML or text declaration not at start of entity'
        : 'XML declaration not well-formed';
    return hasRoot ? ['structural', token, 'junk after document element'] : ['error', token, fault];
  }
  return ['error', end - 1, INVALID];
}

export const readXml: XmlReader = (text) => {
  const parser = new SaxesParser();
  const fields: (string | number)[] = [];
  const encoder = new TextEncoder();
  let index = 0;
  let offset = 0;
  let settled = 0;
  let hasRoot = false;
  /** The offset in UTF-8 of a place in the text. Places only move forward. */
  const offsetOf = (place: number) => {
    offset += encoder.encode(text.slice(index, place)).length;
    index = Math.max(index, place);
    return offset;
  };
  const settle = () => {
    settled = text.indexOf('>', parser.position - 1) + 1;
  };
  for (const event of ['xmldecl', 'processinginstruction', 'cdata'] as const)
    parser.on(event, settle);
  parser.on('comment', () => text[parser.position] === '>' && settle());
  // Illustrator declares entities, which saxes leaves to its caller.
  parser.on('doctype', (doctype) => {
    for (const [, name, , value] of doctype.matchAll(ENTITY)) parser.ENTITIES[name] = value;
    settle();
  });
  parser.on('opentag', ({ name, attributes }) => {
    fields.push('open', offsetOf(text.lastIndexOf('<', parser.position - 1)), name);
    for (const [key, value] of Object.entries(attributes)) fields.push(key, value);
    fields.push('');
    hasRoot = true;
    settle();
  });
  parser.on('closetag', ({ name, isSelfClosing }) => {
    // saxes closes the open element before it finds that the closing tag names another.
    const tag = text.slice(text.lastIndexOf('<', parser.position - 1), parser.position - 1);
    if (!isSelfClosing && tag.trimEnd() !== `</${name}`) return;
    fields.push('close', offsetOf(parser.position));
    settle();
  });
  try {
    parser.write(text).close();
  } catch (error) {
    const found = (error as Error).message.replace(/^\d+:\d+: |\.$/g, '');
    const [kind, place, message] = faultOf(found, text, settled, parser.position, hasRoot);
    fields.push(kind, encoder.encode(text.slice(0, Math.max(place, 0))).length, message);
  }
  return fields;
};
