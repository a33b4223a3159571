import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Link } from './link.ts';

/** What a worker runs: main(), a task's function, or a thread of the task that started it. */
export type Work =
  | { args: string[] }
  | { run: number; input: Uint8Array }
  | { thread: number; stackTop: number; memory: WebAssembly.Memory };

export interface Start {
  link: Link;
  task: number;
  work: Work;
}

/** Also the id of standard input, as a source of pieces. */
export const FIRST_TASK = 0;

/** A worker's own standard streams stay apart, as joining them would make ours non-blocking. */
export function startWorker(start: Start): Worker {
  return new Worker(join(__dirname, 'worker.cjs'), {
    workerData: start,
    transferList: [start.link.port],
    stdout: true,
    stderr: true,
  });
}
