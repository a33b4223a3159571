// One instance of the module, on a thread of its own.
import { workerData } from 'node:worker_threads';
import { platformImports } from '../../../web/player/platform.ts';
import { readXml } from '../../../web/studio/xml.ts';
import { type Exports, Heap, NO_ARENA } from './heap.ts';
import { systemImports } from './imports.ts';
import { callerOf } from './link.ts';
import { FIRST_TASK, type Start, type Work } from './start.ts';
import type { Services } from './tasks.ts';
import { wasiImports } from './wasi.ts';

// In pages of 64 KiB, as cmake/node.cmake links the module.
const MEMORY = { initial: 512, maximum: 65536, shared: true };

const start: Start = workerData;
const call = callerOf<Services>(start.link);

function instantiate(memory: WebAssembly.Memory): Heap {
  const heap = new Heap(memory);
  const { exports } = new WebAssembly.Instance(call('compiledModule'), {
    env: { memory, ...systemImports(heap, call, start) },
    platform: platformImports(() => memory.buffer, readXml),
    wasi_snapshot_preview1: wasiImports(heap, call, start.task !== FIRST_TASK),
  });
  heap.c = exports as unknown as Exports;
  return heap;
}

/** Gives an exit status. A thread never returns. */
function run(work: Work): number {
  if ('thread' in work) {
    const { c } = instantiate(work.memory);
    c.__stack_pointer.value = work.stackTop;
    c.pl_node_work(work.thread);
    return 0;
  }
  const heap = instantiate(new WebAssembly.Memory(MEMORY));
  heap.c._initialize();
  if ('args' in work) {
    return heap.c.__main_argc_argv(work.args.length, heap.putTexts(NO_ARENA, work.args));
  }
  const input = heap.allocate(NO_ARENA, 8);
  heap.putBytes(NO_ARENA, input, work.input);
  heap.call(work.run, input);
  return heap.c.fflush(0);
}

try {
  call('exit', run(start.work));
} catch (error) {
  call('crash', (error as Error).stack ?? String(error));
}
