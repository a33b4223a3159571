// Turns real time into time watched and time away, each moment counted once.

/** A longer stall of a visible page is an absence. */
const LONGEST_STALL_SECONDS = 60;
/** In some browsers the monotonic clock stops while the device sleeps; then only the date moves. */
const LEAST_SLEEP_SECONDS = 5;

export class Clock {
  /** The date up to which time has been given to the game. */
  playedUntil = Date.now();
  private monotonic = performance.now();
  private absent = document.hidden;

  constructor(private readonly elapse: (seconds: number, away: boolean) => void) {}

  /** Gives the game the time since the last call. A hidden page's time waits for its return. */
  tick() {
    if (this.absent && document.hidden) return;
    const measured = (performance.now() - this.monotonic) / 1000;
    const dated = (Date.now() - this.playedUntil) / 1000;
    const away =
      this.absent || measured > LONGEST_STALL_SECONDS || dated > measured + LEAST_SLEEP_SECONDS;
    this.mark();
    this.elapse(away ? Math.max(measured, dated) : measured, away);
  }

  /** Goes on from a save of that date. One from the future gives no time and takes none. */
  resumeFrom(date = Date.now()) {
    this.mark();
    if (this.absent) this.playedUntil = Math.min(date, this.playedUntil);
    else if (date < this.playedUntil) this.elapse((this.playedUntil - date) / 1000, true);
  }

  private mark() {
    this.monotonic = performance.now();
    this.playedUntil = Date.now();
    this.absent = document.hidden;
  }
}
