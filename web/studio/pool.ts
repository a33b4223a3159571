// Runs the bots on every core. sharing.ts tells how; this starts the helpers and gathers their parts.
import { Engine } from './engine.ts';
import type { Call, Setup } from './remote.ts';
import { joined, type Round, RoundEnd, Sharing } from './sharing.ts';
import { fetchBytes } from './site.ts';

const MAX_WORKERS = 16;
/** Sharing stops when making calls again has cost this much more time than it has saved. */
const MAX_LOSS_MS = 1000;

/** What a helper is asked: first to join in a call, then to play its part of each next round. */
export type Request = { join: Call; rank: number; workers: number } | { played?: Round };

export const engineOf = (setup: Setup, onProgress?: (text: string) => void, sharing?: Sharing) =>
  new Engine(
    setup.compiled,
    { paths: setup.paths, read: (path) => fetchBytes(`assets/${path}`) },
    onProgress,
    sharing,
  );

/** An abandoned call leaves its engine unfit for use, so each attempt has a new one. */
function attempt(setup: Setup, call: Call, sharing: Sharing, tell?: (text: string) => void) {
  const engine = engineOf(setup, (text) => sharing.isRepeating || tell?.(text), sharing);
  try {
    return { result: Reflect.apply(engine[call.method], engine, call.args) as unknown };
  } catch (error) {
    if (error instanceof RoundEnd) return error;
    throw error;
  }
}

/** The helper's side: gives a function that answers each request. */
export function helper(setup: Setup) {
  const rounds: Round[] = [];
  let task: Extract<Request, { join: Call }>;
  return (request: Request) => {
    if ('join' in request) {
      task = request;
      return undefined;
    }
    if (request.played) rounds.push(request.played);
    const end = attempt(setup, task.join, new Sharing(rounds, task.rank, () => task.workers));
    return end instanceof RoundEnd ? end.part : undefined;
  };
}

class Helpers {
  private readonly workers: Worker[] = [];

  /** False if any cannot start. */
  async start(setup: Setup, call: Call, workers: number) {
    try {
      const ready = Array.from({ length: workers - 1 }, (_, place) => {
        const worker = new Worker(location.href);
        this.workers.push(worker);
        worker.postMessage(setup);
        return Helpers.ask(worker, { join: call, rank: place + 1, workers });
      });
      await Promise.all(ready);
      return true;
    } catch {
      return false;
    }
  }

  /** Their parts of the round after `played`, or none if any of them fails. */
  play(played?: Round) {
    const parts = this.workers.map((worker) => Helpers.ask(worker, { played }));
    return Promise.all(parts).then(
      (all) => (all.every((part) => part !== undefined) ? all : undefined),
      () => undefined,
    );
  }

  stop() {
    for (const worker of this.workers) worker.terminate();
  }

  private static ask(worker: Worker, request: Request) {
    return new Promise<Round | undefined>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Round | undefined>) => resolve(data ?? undefined);
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message));
      };
      worker.postMessage({ request });
    });
  }
}

/** Gives what the call would give in one worker. Helpers start only if it has a round to share. */
export async function runShared(setup: Setup, call: Call, tell: (text: string) => void) {
  const helpers = new Helpers();
  const rounds: Round[] = [];
  let workers = Math.min(setup.cores, MAX_WORKERS);
  let theirs: Promise<Round[] | undefined> | undefined;
  let saved = 0;
  try {
    for (;;) {
      let since = performance.now();
      const sharing = new Sharing(rounds, 0, () => {
        saved -= performance.now() - since;
        since = performance.now();
        if (saved < -MAX_LOSS_MS) workers = 1;
        if (workers === 1) helpers.stop();
        else if (!theirs) throw new RoundEnd();
        return workers;
      });
      const end = attempt(setup, call, sharing, tell);
      if (!(end instanceof RoundEnd)) return end.result;
      saved += (performance.now() - since) * (workers - 1);
      const parts = await theirs;
      if (end.part && parts) rounds.push(joined([end.part, ...parts]));
      else if (end.part || !(await helpers.start(setup, call, workers))) workers = 1;
      if (workers > 1) theirs = helpers.play(rounds.at(-1));
    }
  } finally {
    helpers.stop();
  }
}
