// From what an author brings (text, files, a folder, a zip) to a game, and back.
import { unzipSync, zipSync } from 'fflate';
import { toBytes } from '../player/bytes.ts';
import { gameWithin } from './built-page.ts';
import type { Game, GameFile } from './engine.ts';
import { engine } from './remote.ts';
import { zipEntryName } from './zip-names.ts';

export const MAX_BYTES = 64 << 20;
const MAX_FILES = 10_000;

/** Refuses a game that is too large before its files are read or unpacked. */
class Allowance {
  private bytes = 0;
  private files = 0;

  take(size: number) {
    this.bytes += size;
    if (this.bytes > MAX_BYTES) throw new RangeError('A game can hold 64 MiB at most, unpacked.');
    if (++this.files > MAX_FILES) throw new RangeError('A game can have 10,000 files at most.');
    return true;
  }
}

function unzip(name: string, bytes: Uint8Array): GameFile[] {
  const allowance = new Allowance();
  try {
    const entries = unzipSync(bytes, {
      filter: (entry) => !entry.name.endsWith('/') && allowance.take(entry.originalSize),
    });
    return Object.entries(entries).map(([path, content]) => ({
      path: zipEntryName(path),
      content,
    }));
  } catch (error) {
    if (error instanceof RangeError) throw error;
    throw new Error(`${name} is damaged or cut short. Make the zip again.`);
  }
}

async function fromFolder(name: string, files: GameFile[]) {
  const game = await engine.call('adopt', gameWithin({ name, single: false, files }));
  if (game.files.length === 0) throw new Error(`${name} has no files in it.`);
  return game;
}

export function fromText(text: string): Game {
  return { name: 'game.json', single: true, files: [{ path: 'game.json', content: text }] };
}

export async function fromBytes(name: string, bytes: Uint8Array): Promise<Game> {
  // A word processor's file is a zip too, which the check knows by name.
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && !/\.(docx|odt|pages)$/i.test(name);
  if (isZip) return fromFolder(name.replace(/\.zip$/i, ''), unzip(name, bytes));
  return engine.call(
    'adopt',
    gameWithin({ name, single: true, files: [{ path: name, content: bytes }] }),
  );
}

/** A file, and its path in what was chosen or dropped. */
export type Picked = [path: string, file: File];

export function readPicked(picked: Picked[]): Promise<GameFile[]> {
  const allowance = new Allowance();
  for (const [, file] of picked) allowance.take(file.size);
  const read = async ([path, file]: Picked) => ({
    path,
    content: new Uint8Array(await file.arrayBuffer()),
  });
  return Promise.all(picked.map(read));
}

export async function fromPicked(picked: Picked[]): Promise<Game> {
  const files = await readPicked(picked);
  const path = files[0]?.path ?? '';
  if (files.length === 1 && !path.includes('/')) {
    return fromBytes(path, files[0].content as Uint8Array);
  }
  const [top] = path.split('/');
  const isWrapped = files.length > 0 && files.every((file) => file.path.startsWith(`${top}/`));
  return fromFolder(isWrapped ? top : 'game', files);
}

export const chosen = (input: HTMLInputElement): Picked[] =>
  [...(input.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]);

async function walk(entry: FileSystemEntry, found: Picked[]) {
  if (entry.name.startsWith('.') || found.length > MAX_FILES) return;
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    found.push([entry.fullPath.slice(1), file]);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return;
    for (const child of batch) await walk(child, found);
  }
}

/** Call it during the drop event. */
export async function dropped({ items, files }: DataTransfer): Promise<Picked[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return [...files].map((file) => [file.name, file]);
  const found: Picked[] = [];
  for (const entry of entries) await walk(entry, found);
  return found;
}

export const bytesOf = ({ content }: GameFile) =>
  typeof content === 'string' ? toBytes(content) : content;

/** The game as one file: its JSON, or a zip that is the same for the same game. */
export function pack({ name, single, files }: Game, level: 0 | 6 = 6) {
  if (single) return { name, bytes: bytesOf(files[0]) };
  const entries = Object.fromEntries(files.map((file) => [file.path, bytesOf(file)]));
  return { name: `${name}.zip`, bytes: zipSync(entries, { level, mtime: new Date(2020, 0) }) };
}
