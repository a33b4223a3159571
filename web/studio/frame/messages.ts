// What passes between the studio and the sandboxed frame of its preview.
import type { Opening } from '../forms/types.ts';

/** The element that holds a Start, as JSON. */
export const START_ID = 'pl-preview';

export interface Start {
  /** The part of the studio's localStorage that is this game's. */
  stored: Record<string, string>;
  opening: Opening;
}

export interface ReplayState {
  position: number;
  length: number;
  paused: boolean;
  speed: number;
}

/** A key of localStorage that has changed. Null removes it. */
export type StoredChange = { type: 'stored'; key: string; text: string | null };

export type ToFrame =
  | StoredChange
  | { type: 'save' | 'restart' | 'rewind' | 'hand over' }
  | { type: 'replay'; changes: Partial<ReplayState> };

export type FromFrame =
  StoredChange | { type: 'drawn' | 'saved' } | { type: 'replay'; state: ReplayState };
