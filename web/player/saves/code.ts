// Save codes: a save file, gzipped, in base64.
import { gzipSync, inflateSync } from 'fflate';
import { fromBase64, toBase64, toBytes, toText } from '../bytes.ts';

/** How a code begins: with gzip's header or, in earlier releases, with `{"play`. */
const BEGINNINGS = /(?=((?:H4sI|eyJwbGF5)[A-Za-z0-9+/]*))/g;
const GZIP_HEADER_BYTES = 10;

export const codeOf = (save: string) => toBase64(gzipSync(toBytes(save), { mtime: 0 }));

/** The JSON that a text begins with, whatever follows it. */
function leadingJson(text: string) {
  for (let end = text.length, tries = 0; tries < 100; tries++) {
    end = text.lastIndexOf('}', end - 1);
    try {
      JSON.parse(text.slice(0, end + 1));
      return text.slice(0, end + 1);
    } catch {
      if (end <= 0) break;
    }
  }
  return undefined;
}

/** Nothing marks a code's end, so `letters` may run on into the words after it. */
function decode(letters: string) {
  const bytes = fromBase64(letters.length % 4 === 1 ? letters.slice(0, -1) : letters);
  if (!letters.startsWith('H4sI')) return leadingJson(toText(bytes));
  try {
    const save = inflateSync(bytes.subarray(GZIP_HEADER_BYTES));
    // fflate does not test the checksum, but it can work it out.
    const trailer = gzipSync(save, { level: 0 }).subarray(-8);
    return bytes.join().includes(trailer.join()) ? toText(save) : undefined;
  } catch {
    return undefined;
  }
}

/** The save in a file, or in a code that a mail or a chat has wrapped, quoted or signed. */
export function saveIn(text: string): string | undefined {
  if (text.trimStart().startsWith('{')) return leadingJson(text) ?? text;
  const joined = text.replace(/&gt;|[\s>|=\p{Cf}]/gu, '');
  for (const [, letters] of joined.matchAll(BEGINNINGS)) {
    const save = decode(letters);
    if (save) return save;
  }
  return undefined;
}
