// The engine in a worker, which can be stopped at any moment.
import type { Engine } from './engine.ts';
import { fetchBytes, fetchFile } from './site.ts';

export interface Setup {
  compiled: WebAssembly.Module;
  paths: string[];
  cores: number;
}

export interface Call {
  id: number;
  method: keyof Engine;
  args: unknown[];
}

export type Answer =
  { progress: string } | { id: number; result?: unknown; error?: string; crashed?: boolean };

let setup: Promise<Setup> | undefined;

async function loadSetup(): Promise<Setup> {
  try {
    const [compiled, paths] = await Promise.all([
      fetchBytes('studio.wasm').then((bytes) => WebAssembly.compile(bytes)),
      fetchFile('assets/index.json').then((reply) => reply.json()),
    ]);
    return { compiled, paths, cores: navigator.hardwareConcurrency || 1 };
  } catch (error) {
    setup = undefined;
    throw error;
  }
}

export class RemoteEngine {
  onProgress?: (text: string) => void;
  private worker?: Promise<Worker>;
  private calls = 0;
  private readonly waiting = new Map<number, PromiseWithResolvers<unknown>>();

  call<Method extends keyof Engine>(method: Method, ...args: Parameters<Engine[Method]>) {
    const id = this.calls++;
    const answer = Promise.withResolvers<unknown>();
    this.waiting.set(id, answer);
    this.worker ??= this.start();
    this.worker.then(
      (worker) => worker.postMessage({ id, method, args } satisfies Call),
      (error: Error) => this.fail(error.message),
    );
    return answer.promise as Promise<Awaited<ReturnType<Engine[Method]>>>;
  }

  /** Drops the work in hand. Its calls are never answered. */
  stop() {
    this.worker?.then((worker) => worker.terminate()).catch(() => {});
    this.worker = undefined;
    this.waiting.clear();
  }

  private fail(message: string) {
    for (const { reject } of this.waiting.values()) reject(new Error(message));
    this.stop();
  }

  private async start() {
    setup ??= loadSetup();
    const loaded = await setup;
    const worker = new Worker('worker.js');
    worker.postMessage(loaded);
    worker.onerror = () => this.fail('The studio could not start its worker.');
    worker.onmessage = ({ data }: MessageEvent<Answer>) => this.receive(data);
    return worker;
  }

  private receive(answer: Answer) {
    if ('progress' in answer) {
      this.onProgress?.(answer.progress);
    } else if (answer.crashed) {
      this.fail(`The engine stopped on this game (${answer.error}). It may be too large.`);
    } else {
      const call = this.waiting.get(answer.id);
      this.waiting.delete(answer.id);
      if (answer.error === undefined) call?.resolve(answer.result);
      else call?.reject(new Error(answer.error));
    }
  }
}

/** For what is quick: checking, completing and building. Bots get workers of their own. */
export const engine = new RemoteEngine();
