// What a module asks of JavaScript: encodings, Unicode and XML. src/base/platform/wasm.c is the
// other side.

/** Gives a document's events as the fields that pl_platform_parse_xml reads. */
export type XmlReader = (text: string) => (string | number)[];

/** Unicode's case folding, which JavaScript lacks. Letter by letter, so that σ and ς agree. */
function fold(text: string) {
  const foldLetter = (letter: string) => letter.toLowerCase().toUpperCase().toLowerCase();
  return text.normalize('NFD').replace(/[^ı]/gu, foldLetter).normalize('NFC');
}

// Without `stream`, some versions of Node read Windows-1252 as Latin-1.
const decode = (encoding: string, bytes: Uint8Array) =>
  new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes, { stream: true });

function serve(service: string, input: Uint8Array, readXml: XmlReader): string {
  const text = () => decode('utf-8', input);
  if (service === 'NFC' || service === 'NFD') return text().normalize(service);
  if (service === 'fold') return fold(text());
  if (service === 'xml') return `${readXml(text()).join('\0')}\0`;
  return decode(service, input);
}

/** The functions that a module imports from "platform". */
export function platformImports(memory: () => ArrayBuffer, readXml: XmlReader) {
  let answer = new Uint8Array();
  const bytesAt = (pointer: number) => {
    const [address, size] = new Uint32Array(memory(), pointer >>> 0, 2);
    return new Uint8Array(memory(), address, size);
  };
  return {
    request(service: number, input: number) {
      const name = decode('utf-8', bytesAt(service));
      answer = new TextEncoder().encode(serve(name, bytesAt(input), readXml));
      return answer.length;
    },
    take(room: number) {
      new Uint8Array(memory()).set(answer, room >>> 0);
    },
  };
}
