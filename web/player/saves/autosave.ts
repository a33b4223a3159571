// When the game is saved and loaded, and what stands in the way.
import { freshSeed } from '../bytes.ts';
import type { Notice } from '../notices.tsx';
import type { Player } from '../player.ts';
import { Durability } from './durability.ts';
import { saveKeysOf } from './keys.ts';
import { SaveSlot, type Stored } from './slot.ts';

const AFTER_COMMAND_MS = 250;
const LEAST_APART_MS = 1500;
const WHILE_PLAYING_MS = 4000;
/** A long save is written less often, so that the game does not stutter. */
const LETTERS_A_MILLISECOND = 150;

/** Why the game has stopped until the player answers. */
export type Halt =
  { kind: 'elsewhere' } | { kind: 'crashed' } | { kind: 'damaged'; reason: string; text: string };

export class Autosave {
  halt?: Halt;
  readonly durability: Durability;
  /** Storage is blocked or full. */
  private failing = false;
  private size = 0;
  private readonly slot: SaveSlot;
  private writing = false;
  private timer?: number;
  private due = Infinity;
  private savedAt = -Infinity;
  private revision?: number;

  constructor(private readonly player: Player) {
    this.slot = new SaveSlot(saveKeysOf(player.data));
    this.durability = new Durability(player);
    addEventListener('storage', () => this.noticeOtherTab());
    addEventListener('pagehide', () => this.saveOnLeaving());
  }

  /** Goes on from the newest save, and makes this the tab that writes. */
  resume() {
    this.halt = undefined;
    if (this.player.data.unsaved) return;
    const stored = this.slot.claim();
    if (!stored) this.openFormer();
    const reason = stored && this.open(stored);
    if (stored && reason) this.halt = { kind: 'damaged', reason, text: stored.text };
    this.writing = !this.halt;
    this.save();
  }

  /** Saves the game as paused, and leaves it alone until `resume`: for the time of online play. */
  suspend() {
    this.save(true);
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
    this.setFailing(!this.writing);
    this.save();
    return undefined;
  }

  /** Called for each frame, with the count of the player's commands. */
  follow(revision: number) {
    const commanded = revision !== (this.revision ?? revision);
    this.revision = revision;
    if (commanded && this.writing && !this.failing) this.durability.ask();
    if (this.player.data.ticksPerSecond > 0) {
      this.saveWithin(commanded ? AFTER_COMMAND_MS : WHILE_PLAYING_MS);
    } else if (commanded) {
      this.save();
    }
  }

  save(paused = false) {
    clearTimeout(this.timer);
    this.due = Infinity;
    this.savedAt = performance.now();
    this.noticeOtherTab();
    if (!this.writing) return;
    const text = this.player.saveText();
    this.size = text.length;
    this.setFailing(!this.slot.write(text, paused ? undefined : this.player.clock.playedUntil));
  }

  /** Keeps a game that is about to be replaced, unless the player has done nothing in it. */
  keepReplaced(save: string) {
    const isUntouched = /"commands":"((wait|away) [^\\]*\\n)*"/.test(save);
    if (this.writing && !isUntouched) this.slot.replaced = save;
  }

  get hasReplaced() {
    return this.writing && this.slot.replaced !== null;
  }

  /** Gives the replaced game, and forgets it. */
  takeReplaced() {
    const save = this.slot.replaced;
    this.slot.replaced = null;
    return save;
  }

  saveOnLeaving() {
    if (!this.slot.cleared) this.save();
  }

  private saveWithin(milliseconds: number) {
    const apart = Math.max(LEAST_APART_MS, this.size / LETTERS_A_MILLISECOND);
    const due = Math.max(performance.now() + milliseconds, this.savedAt + apart);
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

  /** A save by the file's name that holds things which this game lacks is another game's. */
  private openFormer() {
    const { data, module } = this.player;
    const former = this.slot.former();
    if (!former || this.open(former) || data.linkPrefix) return;
    if (JSON.parse(this.player.saveText()).aside) module.call('restart', [freshSeed()]);
  }

  private setFailing(failing: boolean) {
    if (failing === this.failing) return;
    this.failing = failing;
    const notice: Notice = {
      text: 'page.cannot_save',
      action: { text: 'page.get_code', command: '!export' },
      onClose: () => this.player.notify('storage'),
    };
    this.player.notify('storage', failing ? notice : undefined);
  }

  private noticeOtherTab() {
    if (!this.writing || !this.slot.taken) return;
    this.writing = false;
    this.halt = { kind: 'elsewhere' };
    this.player.drawSoon();
  }
}
