// Plays a script back at a pace that can be watched.
import type { Widget } from './frame.ts';
import type { Player } from './player.ts';

const BEAT_SECONDS = 0.1;
/** How long a turn of a turn-based game, or an absence, stays on screen. */
const TURN_SECONDS = 0.6;
/** At normal speed, a real-time game is hurried so that it takes no longer than this. */
const LONGEST_SECONDS = 90;

const SEEK_SLICE_MS = 30;
const SEEK_STEP_SECONDS = 10;

/** How long a dialog that the game opened by itself may hide the replay. */
const DIALOG_BEATS = 12;

function findWidget(parent: Widget, fits: (widget: Widget) => unknown): Widget | undefined {
  for (const child of parent.children ?? []) {
    const found = fits(child) ? child : findWidget(child, fits);
    if (found) return found;
  }
  return undefined;
}

const secondsOf = (line: string) => Number(/^wait\s+([\d.]+)\s*$/.exec(line)?.[1] ?? 0);

export class Replay {
  paused = false;
  speed = 1;
  private readonly lines: string[];
  private readonly seed: string;
  private readonly hurry: number;
  private next = 0;
  /** Of the current `wait`. */
  private ticksWaited = 0;
  private credit = 0;
  private dialogBeats = 0;
  private readonly timer: ReturnType<typeof setInterval>;
  /** The command that it is hurrying to. */
  private sought?: number;

  constructor(
    private readonly player: Player,
    script: string,
  ) {
    this.lines = script.split('\n').filter((line) => !/^\s*(#|$)/.test(line));
    const seeded = /^seed\s+(\d+)/.exec(this.lines[0] ?? '');
    if (seeded) this.lines.shift();
    this.seed = seeded?.[1] ?? '1';
    const waited = this.lines.reduce((sum, line) => sum + secondsOf(line), 0);
    this.hurry = Math.max(1, waited / LONGEST_SECONDS);
    player.module.call('restart', [this.seed]);
    addEventListener('click', () => (this.dialogBeats = -Infinity));
    this.timer = setInterval(() => this.beat(), BEAT_SECONDS * 1000);
  }

  get share() {
    return this.lines.length ? this.next / this.lines.length : 1;
  }

  rewind() {
    this.next = this.ticksWaited = this.credit = 0;
    this.player.restart(this.seed);
  }

  get length() {
    return this.lines.length;
  }

  /** How many commands have been played. */
  get position() {
    return this.sought ?? this.next;
  }

  /** Goes to the moment after so many commands, a little at a time, so that the page stays awake. */
  async seek(commands: number) {
    const isUnderWay = this.sought !== undefined;
    this.sought = Math.min(commands, this.lines.length);
    if (isUnderWay) return;
    while (this.next !== this.sought) {
      if (this.next > this.sought) this.rewind();
      const until = performance.now() + SEEK_SLICE_MS;
      while (this.next < this.sought && performance.now() < until) {
        this.credit = SEEK_STEP_SECONDS;
        this.step(this.lines[this.next]);
      }
      await new Promise((resolve) => setTimeout(resolve));
    }
    this.sought = undefined;
    this.credit = 0;
    // Loading drops the sounds and animations that the skipped commands have piled up.
    this.player.load(this.player.saveText());
  }

  /** The watcher plays on from here. Nothing is saved. */
  handOver() {
    clearInterval(this.timer);
    this.player.replay = undefined;
    this.player.load(this.player.saveText());
  }

  private beat() {
    if (this.sought !== undefined || this.paused || document.hidden || this.share === 1) return;
    this.dismissDialog();
    if (this.speed === 1 && document.querySelector('.pl-stage[aria-busy=true]')) return;
    this.credit += BEAT_SECONDS * this.speed * this.hurry;
    const before = [this.next, this.ticksWaited].join();
    while (this.credit > 0 && this.next < this.lines.length) this.step(this.lines[this.next]);
    if ([this.next, this.ticksWaited].join() !== before) this.player.draw();
  }

  private dismissDialog() {
    const dialog = findWidget(this.player.frame.root, ({ type }) => type === 'dialog');
    this.dialogBeats = dialog ? this.dialogBeats + 1 : 0;
    if (!dialog || this.dialogBeats < DIALOG_BEATS) return;
    this.dialogBeats = 0;
    const primary = findWidget(dialog, ({ style }) => style?.split(' ').includes('primary'));
    const command = dialog.command ?? primary?.command;
    if (command?.startsWith('@')) this.player.input(command);
  }

  private step(line: string) {
    const { ticksPerSecond } = this.player.data;
    const ticks = Math.round(secondsOf(line) * ticksPerSecond);
    if (ticks === 0) {
      this.player.module.call('input', [line]);
      if (!ticksPerSecond || line.startsWith('away')) this.credit -= TURN_SECONDS * this.hurry;
      this.next++;
      return;
    }
    const now = Math.min(ticks - this.ticksWaited, Math.ceil(this.credit * ticksPerSecond));
    this.player.module.call('input', [`wait ${now / ticksPerSecond}`]);
    this.credit -= now / ticksPerSecond;
    this.ticksWaited = (this.ticksWaited + now) % ticks;
    if (this.ticksWaited === 0) this.next++;
  }
}
