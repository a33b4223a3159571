// host/system.h, as the module imports it. A struct that is passed by value comes as a pointer, and
// one that is returned is written through a first argument.
import { availableParallelism } from 'node:os';
import type { ArchiveEntry } from './archive.ts';
import { codeOf } from './causes.ts';
import { fileImports } from './files.ts';
import { type Arena, type Heap, NO_ARENA } from './heap.ts';
import type { Caller } from './link.ts';
import { type Start, startWorker } from './start.ts';
import type { Services } from './tasks.ts';

type Call = Caller<Services>;

function processImports(heap: Heap, call: Call, { task }: Start) {
  return {
    pl_system_start(): void {},
    pl_system_cores: availableParallelism,
    pl_cpu_seconds(): number {
      const { user, system } = process.cpuUsage();
      return (user + system) / 1e6;
    },
    pl_system_process_id: () => process.pid,
    pl_system_task_id: () => task,
    pl_system_has_ended(id: number): boolean {
      try {
        return !process.kill(id, 0);
      } catch (error) {
        return codeOf(error) === 'ESRCH';
      }
    },
    pl_system_hold_signals: (isOn: number) => call('holdSignals', isOn !== 0),
    pl_system_open_browser: (url: number) => call('openBrowser', heap.text(url)),

    pl_node_start_worker(thread: number, stackTop: number): void {
      const work = { thread, stackTop, memory: heap.memory };
      try {
        startWorker({ link: call('newLink'), task, work });
      } catch {
        // pthread_join does the work of a thread that never starts.
      }
    },

    pl_system_start_task: (run: number, input: number) =>
      call('startTask', run, heap.copyOfBytes(input)),
    pl_system_stop_task: (id: number) => call('stopTask', id),
    pl_system_receive(takesInput: number, piece: number): void {
      const { source, bytes, hasFailed } = call('receive', takesInput !== 0);
      heap.setWords(piece, [source, bytes.length, Number(hasFailed ?? false)]);
      heap.view(piece + 9, bytes.length).set(bytes);
    },
  };
}

/** A task has one archive open at a time, so C's handle is not needed. */
function archiveImports(heap: Heap, call: Call) {
  let entries: ArchiveEntry[] = [];
  return {
    pl_system_open_archive(arena: Arena, bytes: number, archive: number, count: number): number {
      const opened = call('openArchive', heap.copyOfBytes(bytes));
      if (typeof opened === 'string') return heap.put(arena, opened);
      entries = opened;
      heap.setWords(archive, [0]);
      heap.setWords(count, [entries.length]);
      return 0;
    },
    pl_system_archive_entry(arena: Arena, _archive: number, index: number, into: number): number {
      const { size, name, isLink } = entries[index];
      heap.view(into, 8).writeBigUInt64LE(BigInt(size));
      heap.setWords(into + 8, [heap.put(arena, name), Number(isLink)]);
      return 0;
    },
    pl_system_extract(arena: Arena, _archive: number, index: number, into: number, size: number, isWhole: number): number {
      const content = call('extract', index);
      if (typeof content === 'string') return heap.put(arena, content);
      heap.view(isWhole, 1)[0] = Number(content?.length === size);
      if (content?.length === size) heap.view(into, size).set(content);
      return 0;
    },
    pl_system_close_archive(): void {
      entries = [];
    },
    pl_system_gzip: (into: number, arena: Arena, bytes: number) =>
      heap.putBytes(arena, into, call('gzip', heap.copyOfBytes(bytes))),
  };
}

function httpImports(heap: Heap, call: Call) {
  const REPLY_BYTES = 20;
  let responder = { respond: 0, context: 0 };

  function answer(request: { host?: string; path: string }): void {
    const [host, path] = [request.host, request.path].map((text) => heap.put(NO_ARENA, text));
    const reply = heap.allocate(NO_ARENA, REPLY_BYTES);
    heap.call(responder.respond, responder.context, host, path, reply);
    const policy = heap.word(reply, 2);
    call('reply', {
      status: heap.word(reply),
      type: heap.text(heap.word(reply, 1)),
      policy: policy ? heap.text(policy) : undefined,
      body: heap.copyOfBytes(reply + 12),
    });
    for (const pointer of [host, path, reply]) heap.c.pl_heap_free(pointer);
  }

  return {
    pl_system_listen(port: number, respond: number, context: number): number {
      responder = { respond, context };
      return call('listen', port);
    },
    pl_system_serve(): void {
      for (let request = call('nextRequest'); request; request = call('nextRequest')) answer(request);
    },
    pl_system_send(arena: Arena, method: number, url: number, header: number, body: number, into: number): number {
      const got = call('send', {
        method: heap.text(method),
        url: heap.text(url),
        header: heap.text(header),
        body: heap.copyOfBytes(body),
      });
      if ('cause' in got) return heap.put(arena, got.cause);
      const [content, redirect] = [got.body, got.redirect].map((part) => heap.put(arena, part));
      heap.setWords(into, [got.status, content, got.body.length, redirect]);
      return 0;
    },
  };
}

export const systemImports = (heap: Heap, call: Call, start: Start) => ({
  ...fileImports(heap, () => call('receive', true).bytes),
  ...processImports(heap, call, start),
  ...archiveImports(heap, call),
  ...httpImports(heap, call),
});
