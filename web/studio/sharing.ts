// How workers that have no memory in common share the bots' games.
//
// Every worker makes the same call. A round is one pl_parallel_into: each worker plays every nth
// job of it, and then needs the others' results. WebAssembly cannot wait for them, so the call is
// abandoned. It is made again once they are in, and this time finds the round already played.

/** A worker's results of one round, in a table that has room for everyone's. */
export interface Part {
  results: Uint8Array;
  /** Of one job's result. */
  size: number;
}

/** Abandons a call. Without a part, the round was reached but not played. */
export class RoundEnd extends Error {
  constructor(readonly part?: Part) {
    super('A round of games has ended.');
  }
}

/** One attempt at a call. As it stands, it plays everything by itself. */
export class Sharing {
  private reached = 0;

  /** `workers` is asked at each new round. It may throw a RoundEnd. */
  constructor(
    private readonly rounds: Uint8Array[] = [],
    private readonly rank = 0,
    private readonly workers: () => number = () => 1,
  ) {}

  /** True until the call has caught up with the attempts before it. */
  get isRepeating() {
    return this.reached < this.rounds.length;
  }

  /** For src/wasm/studio_bots.c. */
  imports(bytesAt: (pointer: number) => Uint8Array) {
    return {
      /** Gives how many workers share the round, or 0 if its results are filled in. */
      beginRound: (results: number) => {
        if (!this.isRepeating) return this.workers();
        bytesAt(results).set(this.rounds[this.reached++]);
        return 0;
      },
      rank: () => this.rank,
      endRound: (results: number, size: number) => {
        throw new RoundEnd({ results: bytesAt(results).slice(), size });
      },
    };
  }
}

/** The whole round, from the parts in the order of their workers' ranks. */
export function joined(parts: Part[]) {
  const [{ results, size }] = parts;
  for (let job = 0; job * size < results.length; job++) {
    const from = parts[job % parts.length].results;
    results.set(from.subarray(job * size, (job + 1) * size), job * size);
  }
  return results;
}
