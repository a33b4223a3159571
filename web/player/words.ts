// What the page's script says. The phrases are in the game's catalogue (src/engine/words).
import type { Module } from './module.ts';
import type { Phrases } from './phrases.ts';

type Slots<Key extends keyof Phrases> = [Phrases[Key]] extends [never]
  ? []
  : [slots: Record<Phrases[Key], string | number>];

/** The key of a phrase that has no slots. */
export type PlainKey = {
  [Key in keyof Phrases]: Slots<Key> extends [] ? Key : never;
}[keyof Phrases];

let module: Module | undefined;

/** A page has one game, whose module speaks from then on. */
export function speakThrough(opened: Module) {
  module = opened;
}

export function say<Key extends keyof Phrases>(key: Key, ...[slots]: Slots<Key>): string {
  return module?.text('say', [key, JSON.stringify(slots ?? {})]) ?? key;
}

/** Takes the body of a hub's refusal, or nothing if there was no answer. */
export function sayRefusal(body?: object): string {
  return module?.text('say_refusal', [JSON.stringify(body ?? {})]) ?? '';
}

export const sayScore = (score: number) => module?.text('say_score', [], score) ?? '';
