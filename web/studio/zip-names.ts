// Code page 437 from 0x80 on, as far as its letters go. No browser decodes it.
const DOS_LETTERS = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ';

/**
 * fflate reads a name as Latin-1 unless the zip marks it as UTF-8. `zip -r` and macOS write UTF-8
 * without the mark, and Windows writes code page 437.
 */
export function zipEntryName(name: string) {
  const codes = [...name].map((letter) => letter.charCodeAt(0));
  if (codes.some((code) => code > 0xff)) return name;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(Uint8Array.from(codes));
  } catch {
    return codes.map((code, at) => DOS_LETTERS[code - 0x80] ?? name[at]).join('');
  }
}
