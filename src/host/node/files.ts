// The files of host/system.h.
import fs, { type BigIntStats } from 'node:fs';
import { join, resolve } from 'node:path';
import { causeOf, codeOf } from './causes.ts';
import { type Arena, type Heap } from './heap.ts';
import { sleep } from './link.ts';
import { portablePath } from './paths.ts';

const IS_WINDOWS = process.platform === 'win32';
const PACKS = ['content.pack', 'web.pack'];
const CHUNK_BYTES = 1 << 16;

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function withFile(path: Buffer | string, flags: string, mode: number, use: (file: number) => void): void {
  const file = fs.openSync(path, flags, mode);
  try {
    use(file);
  } finally {
    fs.closeSync(file);
  }
}

function statusOf(path: Buffer, followsLink: boolean): BigIntStats | undefined {
  const options = { bigint: true, throwIfNoEntry: false } as const;
  return attempt(() => (followsLink ? fs.statSync(path, options) : fs.lstatSync(path, options)));
}

/** A `pl_entry_kind`. */
function kindOf(status?: BigIntStats): number {
  if (!status) return 0;
  if (status.isFile()) return 1;
  if (status.isDirectory()) return 2;
  return status.isSymbolicLink() ? 3 : 4;
}

function realPath(path: Buffer): Buffer | string | undefined {
  const real = attempt(() => fs.realpathSync.native(path, 'buffer'));
  if (!IS_WINDOWS) return real;
  // Some virtual drives cannot name their files' real paths.
  if (!real && !statusOf(path, true)) return undefined;
  return portablePath(real?.toString() ?? resolve(path.toString()));
}

/** `next` gives an empty chunk at the end. */
function gather(next: () => Uint8Array, most: number): Buffer {
  const chunks: Uint8Array[] = [];
  let size = 0;
  while (size <= most) {
    const chunk = next();
    if (chunk.length === 0) break;
    chunks.push(chunk);
    size += chunk.length;
  }
  return Buffer.concat(chunks, Math.min(size, most + 1));
}

function readChunk(file: number): Buffer {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  return chunk.subarray(0, fs.readSync(file, chunk));
}

/** On Windows a virus scanner or an indexer holds a new file for a moment, and blocks this. */
function rename(from: Buffer, to: Buffer): void {
  for (let pause = 10; ; pause *= 2) {
    try {
      fs.renameSync(from, to);
      return;
    } catch (error) {
      const isHeld = IS_WINDOWS && ['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error));
      if (!isHeld || pause > 2000) throw error;
      sleep(pause);
    }
  }
}

function remove(path: Buffer): boolean {
  (fs.lstatSync(path).isDirectory() ? fs.rmdirSync : fs.unlinkSync)(path);
  return true;
}

export function fileImports(heap: Heap, readInput: () => Uint8Array) {
  let allowed = 0o777;

  /** Gives NULL, or the cause of a failure. */
  function outcome(arena: Arena, work: () => void): number {
    try {
      work();
      return 0;
    } catch (error) {
      if (!codeOf(error)) throw error;
      return heap.put(arena, causeOf(error));
    }
  }

  return {
    pl_system_path: (arena: Arena, typed: number) => heap.put(arena, portablePath(heap.text(typed))),

    pl_system_real_path: (arena: Arena, path: number) => heap.put(arena, realPath(heap.raw(path))),

    pl_system_entry(into: number, path: number, followsLink: number): void {
      const status = statusOf(heap.raw(path), followsLink !== 0);
      const entry = heap.view(into, 28);
      for (const [index, fact] of [status?.size, status?.mtimeNs, status?.ino].entries()) {
        entry.writeBigUInt64LE(BigInt.asUintN(64, fact ?? 0n), index * 8);
      }
      entry.writeUInt32LE(kindOf(status), 24);
    },

    pl_system_list: (arena: Arena, folder: number, into: number) =>
      outcome(arena, () => {
        const names = fs.readdirSync(heap.raw(folder), 'buffer');
        heap.setWords(into, [heap.putTexts(arena, names), names.length, 0]);
      }),

    pl_system_read: (arena: Arena, path: number, most: number, into: number) =>
      outcome(arena, () => {
        const take = (next: () => Uint8Array) => heap.putBytes(arena, into, gather(next, most));
        if (path) withFile(heap.raw(path), 'r', 0, (file) => take(() => readChunk(file)));
        else take(readInput);
      }),

    pl_system_write: (arena: Arena, path: number, bytes: number) =>
      outcome(arena, () =>
        fs.writeFileSync(heap.raw(path), heap.bytes(bytes), { mode: 0o666 & allowed }),
      ),

    pl_system_stage: (arena: Arena, path: number, temporary: number, bytes: number) =>
      outcome(arena, () => {
        const before = statusOf(heap.raw(path), true);
        withFile(heap.raw(temporary), 'wx', before ? 0o600 : 0o666 & allowed, (file) => {
          fs.writeFileSync(file, heap.bytes(bytes));
          if (before) fs.fchmodSync(file, Number(before.mode) & 0o7777);
          fs.fsyncSync(file);
        });
      }),

    pl_system_make_folder: (arena: Arena, path: number) =>
      outcome(arena, () => {
        try {
          fs.mkdirSync(heap.raw(path), allowed);
        } catch (error) {
          if (codeOf(error) !== 'EEXIST') throw error;
        }
      }),

    pl_system_rename: (arena: Arena, from: number, to: number) =>
      outcome(arena, () => rename(heap.raw(from), heap.raw(to))),

    pl_system_remove: (path: number) => attempt(() => remove(heap.raw(path))) ?? false,

    pl_system_remove_tree(path: number): void {
      if (!statusOf(heap.raw(path), false)) return;
      attempt(() => fs.rmSync(heap.raw(path), { recursive: true, maxRetries: 3 }));
    },

    pl_system_write_privately(isOn: number): void {
      allowed = isOn ? 0o700 : 0o777;
    },

    pl_system_pack(into: number, pack: number): void {
      withFile(join(__dirname, PACKS[pack]), 'r', 0, (file) => {
        const { size } = fs.fstatSync(file);
        const room = heap.c.pl_heap_resize(0, size);
        heap.setWords(into, [room, fs.readSync(file, heap.view(room, size))]);
      });
    },
  };
}
