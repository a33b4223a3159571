// The few calls of WASI that wasi-libc makes for stdio, getenv, the clock and random bytes. Node's own
// WASI is experimental, prints a warning, and cannot name a Windows drive.
import { writeSync } from 'node:fs';
import { homedir } from 'node:os';
import { isatty } from 'node:tty';
import { codeOf } from './causes.ts';
import type { Heap } from './heap.ts';
import { type Caller, sleep } from './link.ts';
import type { Services } from './tasks.ts';

const SUCCESS = 0;
const ERRORS: Record<string, number> = { EBADF: 8, EDQUOT: 19, EFBIG: 22, ENOSPC: 51 };
const EIO = 29;
const ESPIPE = 70;
const CHARACTER_DEVICE = 2;
const STDOUT = 1;

/** Windows has no HOME. */
function environment(): Buffer[] {
  const home = process.platform === 'win32' && { HOME: homedir() };
  return Object.entries({ ...home, ...process.env }).map(([name, value]) =>
    Buffer.from(`${name}=${value}\0`),
  );
}

function writeAll(file: number, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(file, bytes, done);
    } catch (error) {
      // Another process that shares the pipe may have made it non-blocking.
      if (codeOf(error) !== 'EAGAIN') throw error;
      sleep(1);
    }
  }
}

/** `isCaptured`: standard output goes to the task that started this one. */
export function wasiImports(heap: Heap, call: Caller<Services>, isCaptured: boolean) {
  const isTerminal = (file: number) => !(isCaptured && file === STDOUT) && isatty(file);

  function write(file: number, bytes: Uint8Array): number {
    try {
      if (isCaptured && file === STDOUT) call('print', bytes);
      else if (isTerminal(file)) call('writeToTerminal', file, bytes);
      else writeAll(file, bytes);
      return SUCCESS;
    } catch (error) {
      if (['EPIPE', 'EOF'].includes(codeOf(error))) call('endBy', 'SIGPIPE');
      return ERRORS[codeOf(error)] ?? EIO;
    }
  }

  return {
    fd_write(file: number, vectors: number, count: number, written: number): number {
      const parts = Array.from({ length: count }, (_, index) => heap.bytes(vectors + index * 8));
      const bytes = Buffer.concat(parts);
      heap.setWords(written, [bytes.length]);
      return write(file, bytes);
    },
    fd_fdstat_get(file: number, into: number): number {
      heap.view(into, 24).fill(0)[0] = isTerminal(file) ? CHARACTER_DEVICE : 0;
      return SUCCESS;
    },
    fd_seek: () => ESPIPE,
    fd_close: () => SUCCESS,
    environ_sizes_get(count: number, size: number): number {
      const entries = environment();
      heap.setWords(count, [entries.length]);
      heap.setWords(size, [Buffer.concat(entries).length]);
      return SUCCESS;
    },
    environ_get(pointers: number, room: number): number {
      let at = room;
      for (const [index, entry] of environment().entries()) {
        heap.setWords(pointers + index * 4, [at]);
        at += entry.copy(heap.view(at, entry.length));
      }
      return SUCCESS;
    },
    clock_time_get(_clock: number, _precision: bigint, into: number): number {
      heap.view(into, 8).writeBigUInt64LE(BigInt(Date.now()) * 1_000_000n);
      return SUCCESS;
    },
    random_get(into: number, size: number): number {
      heap.view(into, size).set(crypto.getRandomValues(new Uint8Array(size)));
      return SUCCESS;
    },
    proc_exit: (status: number) => call('exit', status),
  };
}
