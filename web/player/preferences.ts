// This device's settings. They live in the module's view state; the page keeps and obeys them.
import { readStored, store } from './storage.ts';

export const quote = (word: string) => `"${word.replace(/["\\]/g, '\\$&').replace(/\s/g, ' ')}"`;

const asks = (query: string) => {
  const list = matchMedia(query);
  return () => list.matches;
};
const deviceReducesMotion = asks('(prefers-reduced-motion: reduce)');
const deviceRaisesContrast = asks('(prefers-contrast: more)');
export const isTouch = asks('(pointer: coarse)');

export class Preferences {
  values: Record<string, string> = {};
  private text = '{}';

  /** Without a key they are not kept. */
  constructor(private readonly key?: string) {}

  /** The view input that brings back what was kept. */
  recall(): string[] {
    try {
      const kept = Object.entries(JSON.parse((this.key && readStored(this.key)) ?? '{}'));
      return kept.map(([name, value]) => `@pref ${quote(name)} ${quote(String(value))}`);
    } catch {
      return [];
    }
  }

  /** Takes a frame's values. Whether they changed. */
  follow(values: Record<string, string>): boolean {
    const text = JSON.stringify(values);
    const changed = text !== this.text;
    this.values = values;
    this.text = text;
    if (changed && this.key) store(this.key, text);
    mark('theme', values.theme);
    mark('contrast', this.highContrast ? 'high' : undefined);
    mark('motion', this.reducedMotion ? 'reduced' : undefined);
    return changed;
  }

  get reducedMotion() {
    return this.values.motion ? this.values.motion === 'reduced' : deviceReducesMotion();
  }

  get highContrast() {
    return this.values.contrast ? this.values.contrast === 'high' : deviceRaisesContrast();
  }

  /** From 0 to 100. */
  level(name: 'volume' | 'music-volume') {
    const level = Number(this.values[name] ?? 70);
    return Number.isFinite(level) ? Math.min(100, Math.max(0, level)) : 70;
  }

  isOn(name: string) {
    if (name === 'contrast') return this.highContrast;
    if (name === 'motion') return this.reducedMotion;
    return this.values[name] !== 'off';
  }

  /** The view input that flips one. */
  toggle(name: string) {
    const on = this.isOn(name);
    if (name === 'contrast') return `@pref contrast ${on ? 'normal' : 'high'}`;
    if (name === 'motion') return `@pref motion ${on ? 'full' : 'reduced'}`;
    return `@pref ${name} ${on ? 'off' : ''}`;
  }
}

function mark(name: string, value?: string) {
  const { dataset } = document.documentElement;
  if (dataset[name] === value) return;
  if (value) dataset[name] = value;
  else delete dataset[name];
}
