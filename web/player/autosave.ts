// When the game is saved and loaded, and what stands in the way.
import type { Player } from './player.ts';
import { SaveSlot, type Stored } from './saves.ts';

const AFTER_COMMAND_MS = 250;
const LEAST_APART_MS = 1500;
const WHILE_PLAYING_MS = 4000;

/** Why the game has stopped until the player answers. */
export type Halt =
  { kind: 'elsewhere' } | { kind: 'crashed' } | { kind: 'damaged'; reason: string; text: string };

export class Autosave {
  halt?: Halt;
  /** Storage is blocked or full. */
  failing = false;
  private readonly slot: SaveSlot;
  private writing = false;
  private timer?: number;
  private due = Infinity;
  private savedAt = -Infinity;
  private revision?: number;

  constructor(private readonly player: Player) {
    this.slot = new SaveSlot(player.data.saveKey);
    addEventListener('storage', () => this.noticeOtherTab());
    addEventListener('pagehide', () => this.saveOnLeaving());
  }

  /** Goes on from the newest save, and makes this the tab that writes. */
  resume() {
    this.halt = undefined;
    if (this.player.data.unsaved) return;
    const stored = this.slot.claim();
    const reason = stored && this.open(stored);
    if (stored && reason) this.halt = { kind: 'damaged', reason, text: stored.text };
    this.writing = !this.halt;
    this.save();
  }

  /** Saves, then leaves storage alone until `resume`: for a game whose state lives elsewhere. */
  suspend() {
    this.save();
    this.writing = false;
    this.halt = undefined;
  }

  /** Stops for good, without saving. False if it already has. */
  abandon() {
    const first = this.halt?.kind !== 'crashed';
    this.writing = false;
    this.halt = { kind: 'crashed' };
    return first;
  }

  /** The player has come back to this tab. */
  returned() {
    if (this.halt?.kind === 'elsewhere' || (this.writing && this.slot.taken)) this.resume();
  }

  get hasPrevious() {
    return this.slot.previous() !== undefined;
  }

  /** Leaves a damaged save for the one before, or for the game on screen. Gives why not. */
  recover(fromPrevious: boolean): string | undefined {
    const previous = fromPrevious ? this.slot.previous() : undefined;
    const reason = previous && this.open(previous);
    if (reason) return reason;
    this.halt = undefined;
    this.writing = this.slot.setAside();
    this.failing = !this.writing;
    this.save();
    return undefined;
  }

  /** Called for each frame, with the count of the player's commands. */
  follow(revision: number) {
    const commanded = revision !== (this.revision ?? revision);
    this.revision = revision;
    if (this.player.data.ticksPerSecond > 0) {
      this.saveWithin(commanded ? AFTER_COMMAND_MS : WHILE_PLAYING_MS);
    } else if (commanded) {
      this.save();
    }
  }

  save() {
    clearTimeout(this.timer);
    this.due = Infinity;
    this.savedAt = performance.now();
    this.noticeOtherTab();
    if (!this.writing) return;
    const failing = !this.slot.write(this.player.saveText(), this.player.clock.playedUntil);
    if (failing !== this.failing) this.player.drawSoon();
    this.failing = failing;
  }

  saveOnLeaving() {
    if (!this.slot.cleared) this.save();
  }

  private saveWithin(milliseconds: number) {
    const due = Math.max(performance.now() + milliseconds, this.savedAt + LEAST_APART_MS);
    if (!this.writing || due >= this.due) return;
    clearTimeout(this.timer);
    this.due = due;
    this.timer = setTimeout(() => this.save(), due - performance.now());
  }

  private open({ text, savedAt }: Stored) {
    const reason = this.player.module.text('load', [text]);
    if (!reason) this.player.clock.resumeFrom(savedAt);
    return reason;
  }

  private noticeOtherTab() {
    if (!this.writing || !this.slot.taken) return;
    this.writing = false;
    this.halt = { kind: 'elsewhere' };
    this.player.drawSoon();
  }
}
