// How workers that have no memory in common share the bots' games.
//
// Every worker makes the same call. A round is one pl_parallel_gather: each worker plays every nth
// job of it, and then needs the others' results. WebAssembly cannot wait for them, so the call is
// abandoned. It is made again once they are in, and this time finds the round already played.

/** Each job's result. One worker's part of a round has gaps for the others' jobs. */
export type Round = Uint8Array[];

/** Abandons a call. Without a part, the round was reached but not played. */
export class RoundEnd extends Error {
  constructor(readonly part?: Round) {
    super('A round of games has ended.');
  }
}

/** One attempt at a call. As it stands, it plays everything by itself. */
export class Sharing {
  private reached = 0;
  private round: Round = [];
  private isShared = false;

  /** `workers` is asked at each new round. It may throw a RoundEnd. */
  constructor(
    private readonly rounds: Round[] = [],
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
      /** Gives how many workers share the round, or 0 if it has been played. */
      beginRound: () => {
        const workers = this.isRepeating ? 0 : this.workers();
        this.round = workers === 0 ? this.rounds[this.reached++] : [];
        this.isShared = workers > 1;
        return workers;
      },
      rank: () => this.rank,
      giveResult: (job: number, result: number) => {
        this.round[job] = bytesAt(result).slice();
      },
      endRound: () => {
        if (this.isShared) throw new RoundEnd(this.round);
      },
      resultSize: (job: number) => this.round[job].length,
      takeResult: (job: number, room: number) => bytesAt(room).set(this.round[job]),
    };
  }
}

/** The whole round, as each part fills the others' gaps. */
export const joined = (parts: Round[]): Round => Object.assign([], ...parts);
