// The main thread's side of the running C. The command is the first task, and each call of an MCP
// tool is another. A task is a worker with a memory of its own, which starts its own threads.
import { readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import { type Link, offer } from './link.ts';
import { Queue } from './queue.ts';
import type { Upload } from './client.ts';
import type { Reply } from './server.ts';
import { FIRST_TASK, startWorker, type Work } from './start.ts';
import { endBy, holdSignals, releaseSignals } from './signals.ts';

/** Empty once its source has ended. */
interface Piece {
  source: number;
  bytes: Uint8Array;
  hasFailed?: boolean;
}

const PIECE_BYTES = 1 << 16;
const EXIT_MISUSE = 2;

let compiled: WebAssembly.Module | undefined;
const tasks = new Map<number, Task>();
let lastId = FIRST_TASK;
const pieces = new Queue<Piece>();
let input: AsyncIterator<Buffer> | undefined;
let isReading = false;

export function compiledModule(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(readFileSync(join(__dirname, 'playloom.wasm')));
  return compiled;
}

function addPieces(source: number, bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    pieces.push({ source, bytes: new Uint8Array(bytes.subarray(at, at + PIECE_BYTES)) });
  }
}

async function readInput(): Promise<void> {
  isReading = true;
  input ??= process.stdin[Symbol.asyncIterator]();
  const next = await input.next().catch(() => undefined);
  isReading = false;
  if (next?.value) addPieces(FIRST_TASK, next.value);
  else pieces.push({ source: FIRST_TASK, bytes: new Uint8Array() });
}

function receive(takesInput: boolean): Promise<Piece> {
  if (takesInput && !isReading && pieces.isEmpty) void readInput();
  return pieces.take();
}

/** Only Node's own streams give a Windows console its text in Unicode, and in colour. */
function writeToTerminal(file: number, bytes: Uint8Array): Promise<void> {
  const stream = file === 1 ? process.stdout : process.stderr;
  return new Promise((resolve) => stream.write(bytes, () => resolve()));
}

export class Task {
  private readonly id = lastId++;
  private readonly worker: Worker;
  private status?: number;
  private isWriting = false;

  // What few commands need is loaded when it is asked for.
  readonly services = {
    compiledModule,
    newLink: (): Link => offer(this.services),
    exit: (status: number) => this.exit(status),
    crash: (cause: string) => this.crash(cause),
    endBy,
    holdSignals: (isOn: boolean) => this.holdSignals(isOn),
    startTask: (run: number, input: Uint8Array): number => new Task({ run, input }).id,
    stopTask: (id: number): void => void tasks.get(id)?.exit(EXIT_MISUSE),
    receive,
    print: (bytes: Uint8Array) => addPieces(this.id, bytes),
    writeToTerminal,
    openBrowser: async (url: string) => (await import('./browser.ts')).openBrowser(url),
    listen: async (port: number) => (await import('./server.ts')).listen(port),
    nextRequest: async () => (await import('./server.ts')).nextRequest(),
    reply: async (reply: Reply) => (await import('./server.ts')).reply(reply),
    send: async (request: Upload) => (await import('./client.ts')).send(request),
    openArchive: async (bytes: Uint8Array) => (await import('./archive.ts')).open(this, bytes),
    extract: async (index: number) => (await import('./archive.ts')).extract(this, index),
    gzip: async (bytes: Uint8Array) => (await import('./archive.ts')).gzip(bytes),
  };

  constructor(work: Work) {
    tasks.set(this.id, this);
    this.worker = startWorker({ link: offer(this.services), task: this.id, work });
    this.worker.on('error', (error: Error) => this.crash(error.message));
    this.worker.on('exit', () => {
      tasks.delete(this.id);
      pieces.push({ source: this.id, bytes: new Uint8Array(), hasFailed: this.status !== 0 });
    });
  }

  private async holdSignals(isOn: boolean): Promise<void> {
    // A task that is being stopped must not begin to write.
    if (isOn && this.status !== undefined) return new Promise(() => {});
    this.isWriting = isOn;
    if (isOn) return holdSignals();
    await releaseSignals();
    if (this.status !== undefined) await this.exit(this.status);
  }

  /** Never settles, so that a worker which asks for its end does no more. */
  private exit(status: number): Promise<never> {
    if (this.id === FIRST_TASK) process.exit(status);
    this.status ??= status;
    if (!this.isWriting) void this.worker.terminate();
    return new Promise(() => {});
  }

  private async crash(cause: string): Promise<never> {
    writeSync(2, `playloom: stopped by a fault of its own: ${cause}\n`);
    if (this.isWriting) await this.holdSignals(false);
    return this.exit(EXIT_MISUSE);
  }
}

export type Services = Task['services'];
