// A game's place in storage: its save, the one before, and which tab may write.
import { readStored, store } from '../storage.ts';
import type { SaveKeys } from './keys.ts';

export interface Stored {
  /** A save file. */
  text: string;
  /** The date up to which the game had been played, in milliseconds. A paused game has none. */
  savedAt?: number;
}

// The date is a member of the save, so that the two are written at once.
const STAMP = /^\{"savedAt":(\d+),/;

function unstamp(stamped: string | null): Stored | undefined {
  if (stamped === null) return undefined;
  const date = STAMP.exec(stamped)?.[1];
  return { text: stamped.replace(STAMP, '{'), savedAt: date ? Number(date) : undefined };
}

export class SaveSlot {
  private readonly tab = crypto.getRandomValues(new Uint32Array(2)).join('-');
  /** What this tab last read or wrote. */
  private known: string | null = null;
  private claimed = false;

  private readonly key: string;

  constructor(private readonly keys: SaveKeys) {
    this.key = keys.key;
  }

  /** Makes this the tab that writes, and gives the newest save. */
  claim(): Stored | undefined {
    this.claimed = store(`${this.key}:writer`, this.tab);
    this.known = readStored(this.key);
    return unstamp(this.known);
  }

  previous(): Stored | undefined {
    return unstamp(readStored(`${this.key}:previous`));
  }

  /** The save of an earlier version of the game, if there is one. */
  former(): Stored | undefined {
    return this.keys.former ? unstamp(readStored(this.keys.former)) : undefined;
  }

  /** The game that the latest restart or import replaced. */
  get replaced(): string | null {
    return readStored(`${this.key}:replaced`);
  }

  set replaced(text: string | null) {
    store(`${this.key}:replaced`, text);
  }

  /** Whether another tab has claimed the slot or written to it. */
  get taken(): boolean {
    const writer = this.claimed ? readStored(`${this.key}:writer`) : null;
    const stored = readStored(this.key);
    return (writer !== null && writer !== this.tab) || (stored !== null && stored !== this.known);
  }

  /** Whether the player has cleared the site's data. */
  get cleared(): boolean {
    return this.known !== null && readStored(this.key) === null;
  }

  /** Whether it was stored. */
  write(text: string, savedAt?: number): boolean {
    const date = Math.max(0, Math.round(savedAt ?? 0));
    const stamped = savedAt === undefined ? text : `{"savedAt":${date},${text.slice(1)}`;
    // When room is short, the newest save matters more than the earlier ones.
    const storeWithout = (other: string) =>
      store(`${this.key}:${other}`, null) && store(this.key, stamped);
    const stored = store(this.key, stamped) || ['previous', 'replaced'].some(storeWithout);
    if (!stored) return false;
    if (this.known !== null) store(`${this.key}:previous`, this.known);
    this.known = stamped;
    return true;
  }

  /** Moves a save that cannot be opened out of the way. Whether that worked. */
  setAside(): boolean {
    if (!store(`${this.key}:damaged:${Date.now()}`, this.known)) return false;
    store(this.key, null);
    this.known = null;
    return true;
  }
}
