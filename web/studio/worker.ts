// Runs the engine off the page's thread, one call at a time.
import { Engine } from './engine.ts';
import type { Answer, Call, Setup } from './remote.ts';
import { fetchBytes } from './site.ts';

const answer = (message: Answer) => postMessage(message);

let engine: Engine;
let queue = Promise.resolve();

async function serve({ id, method, args }: Call) {
  try {
    answer({ id, result: await Reflect.apply(engine[method], engine, args) });
  } catch (error) {
    const crashed = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    answer({ id, error: (error as Error).message, crashed });
  }
}

addEventListener('message', ({ data }: MessageEvent<Setup | Call>) => {
  if ('compiled' in data) {
    const assets = { paths: data.paths, read: (path: string) => fetchBytes(`assets/${path}`) };
    engine = new Engine(data.compiled, assets, (progress) => answer({ progress }));
  } else {
    queue = queue.then(() => serve(data));
  }
});
