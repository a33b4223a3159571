// Runs the engine off the page's thread, one call at a time; or helps another worker's bots.
import type { Engine } from './engine.ts';
import { engineOf, helper, type Request, runShared } from './pool.ts';
import type { Answer, Call, Setup } from './remote.ts';

const SHARED = new Set<keyof Engine>(['playtest', 'tune', 'generate']);

const answer = (message: Answer) => postMessage(message);
const tell = (progress: string) => answer({ progress });

let setup: Setup;
let engine: Engine | undefined;
let help: ReturnType<typeof helper> | undefined;
let queue = Promise.resolve();

function run(call: Call): unknown {
  if (SHARED.has(call.method)) return runShared(setup, call, tell);
  engine ??= engineOf(setup, tell);
  return Reflect.apply(engine[call.method], engine, call.args);
}

async function serve(call: Call) {
  try {
    answer({ id: call.id, result: await run(call) });
  } catch (error) {
    const crashed = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    answer({ id: call.id, error: (error as Error).message, crashed });
  }
}

addEventListener('message', ({ data }: MessageEvent<Setup | Call | { request: Request }>) => {
  if ('compiled' in data) {
    setup = data;
  } else if ('request' in data) {
    help ??= helper(setup);
    postMessage(help(data.request));
  } else {
    queue = queue.then(() => serve(data));
  }
});
