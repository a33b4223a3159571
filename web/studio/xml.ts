// Reads XML where there is no DOMParser: in the studio's worker, and under Node.
import { SaxesParser } from 'saxes';
import type { XmlReader } from '../player/platform.ts';

const STRUCTURAL = /close tag|closing tag|unclosed tag|root element|only one root/;
const ENTITY = /<!ENTITY\s+([^\s%]+)\s+(["'])(.*?)\2/gs;

export const readXml: XmlReader = (text) => {
  const parser = new SaxesParser();
  const fields: (string | number)[] = [];
  const encoder = new TextEncoder();
  let index = 0;
  let offset = 0;
  /** The offset in UTF-8 of a place in the text. Places only move forward. */
  const offsetOf = (place: number) => {
    offset += encoder.encode(text.slice(index, place)).length;
    index = Math.max(index, place);
    return offset;
  };
  // Illustrator declares entities, which saxes leaves to its caller.
  parser.on('doctype', (doctype) => {
    for (const [, name, , value] of doctype.matchAll(ENTITY)) parser.ENTITIES[name] = value;
  });
  parser.on('opentag', ({ name, attributes }) => {
    fields.push('open', offsetOf(text.lastIndexOf('<', parser.position - 1)), name);
    for (const [key, value] of Object.entries(attributes)) fields.push(key, value);
    fields.push('');
  });
  parser.on('closetag', () => fields.push('close', offsetOf(parser.position)));
  try {
    parser.write(text).close();
  } catch (error) {
    const message = (error as Error).message.replace(/^\d+:\d+: |\.$/g, '');
    // saxes closes the open element before it finds that the closing tag names another.
    if (message === 'unexpected close tag') fields.length -= 2;
    const place =
      message === 'undefined entity' ? text.lastIndexOf('&', parser.position - 1) : parser.position;
    fields.push(STRUCTURAL.test(message) ? 'structural' : 'error', offsetOf(place), message);
  }
  return fields;
};
