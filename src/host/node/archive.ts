// Zips, with libzip's verdicts in its words.
import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { gzip as classicGzip } from 'pako';
import { type Entry, fromBufferPromise, getFileNameLowLevel, type ZipFile } from 'yauzl';

export interface ArchiveEntry {
  name: string;
  size: number;
  isLink: boolean;
}

const UTF8_NAME = 0x800;
const MADE_ON_UNIX = 3;
const FILE_TYPE = 0o170000;
const LINK = 0o120000;
const END_RECORD = 'PK\x05\x06';
const END_RECORD_BYTES = 22;

/** The one that each task opened last. */
const archives = new WeakMap<object, { zip: ZipFile; entries: Entry[] }>();

function describe(entry: Entry): ArchiveEntry {
  const { fileNameRaw: raw, generalPurposeBitFlag, externalFileAttributes } = entry;
  // `zip -r` and macOS write UTF-8 without marking it.
  const flags = generalPurposeBitFlag | (isUtf8(raw) ? UTF8_NAME : 0);
  const type = (externalFileAttributes >>> 16) & FILE_TYPE;
  return {
    name: getFileNameLowLevel(flags, raw, entry.extraFields, true),
    size: Math.min(entry.uncompressedSize, Number.MAX_SAFE_INTEGER),
    isLink: entry.versionMadeBy >> 8 === MADE_ON_UNIX && type === LINK,
  };
}

/** yauzl refuses bytes after a zip's end, which libzip passes over. */
function withoutTail(bytes: Buffer): Buffer {
  const end = bytes.lastIndexOf(END_RECORD, -END_RECORD_BYTES) + END_RECORD_BYTES;
  return bytes.subarray(0, end + bytes.readUInt16LE(end - 2));
}

/** Gives the entries, or why there are none. */
export async function open(owner: object, bytes: Uint8Array): Promise<ArchiveEntry[] | string> {
  try {
    const zip = await fromBufferPromise(withoutTail(Buffer.from(bytes)), { decodeStrings: false });
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) entries.push(entry);
    archives.set(owner, { zip, entries });
    return entries.map(describe);
  } catch {
    return 'it is cut off or damaged';
  }
}

/** zlib.crc32 came only with Node 20.15. A gzip ends in the CRC and the size. */
function crc32(bytes: Buffer): number {
  const gzipped = gzipSync(bytes, { level: 0 });
  return gzipped.readUInt32LE(gzipped.length - 8);
}

/** Gives the content, or why it cannot be had, or nothing if it is damaged. */
export async function extract(owner: object, index: number): Promise<Uint8Array | string | undefined> {
  const { zip, entries } = archives.get(owner) ?? {};
  const entry = entries?.[index];
  if (!zip || !entry) return undefined;
  if (entry.isEncrypted()) return 'No password provided';
  if (!entry.canDecodeFileData()) return 'Compression method not supported';
  try {
    const content = await buffer(await zip.openReadStreamPromise(entry));
    return crc32(content) === entry.crc32 ? content : undefined;
  } catch {
    return undefined;
  }
}

/** Node's own zlib is a variant, which packs the same bytes differently. */
export const gzip = (bytes: Uint8Array): Uint8Array =>
  classicGzip(bytes, { level: 9, memLevel: 8, legacyHash: true });
