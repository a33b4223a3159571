// The guard against stray taps: a control that has just appeared or changed under the finger, or
// under a key, ignores that tap. A control that stays the same can be tapped at any pace.
import { openDialogs } from '../dom.ts';
import { Countdown } from './countdown.ts';

/** How long a spot, or a key, has to rest before it presses something new. */
const TAP_REST_MS = 500;
const KEY_REST_MS = 300;
/** How far apart the two halves of a double tap may land, in pixels. */
const REACH = 24;
const SLIDE = 12;
const CONTROLS = 'button, select, input';

/** Where a tap landed, and what was within reach of it. */
interface Spot {
  x: number;
  y: number;
  /** By meaning, with their places. The one that was pressed has none, as it may move. */
  known: Map<string, DOMRect | undefined>;
  rest: Countdown;
}

/** What pressing a control means. It is the same text for as long as the control is the same. */
function meaningOf(control: HTMLElement) {
  const dialog = control.closest('dialog');
  const { key, action = control.matches('button') ? control.textContent : '' } = control.dataset;
  return [dialog?.dataset.key, dialog?.ariaLabel, key, action].join('\n');
}

function controlsNear({ x, y }: { x: number; y: number }) {
  const scope = openDialogs.at(-1) ?? document;
  return [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter((control) => {
    const { left, right, top, bottom, width } = control.getBoundingClientRect();
    return width && x > left - REACH && x < right + REACH && y > top - REACH && y < bottom + REACH;
  });
}

/** A neighbour that has slid towards the finger is as much of a surprise as a new control. */
function isKnown({ known }: Spot, control: HTMLElement) {
  const meaning = meaningOf(control);
  const before = known.get(meaning);
  if (!before) return known.has(meaning);
  const { left, right, top } = control.getBoundingClientRect();
  return (
    Math.max(...[left - before.left, right - before.right, top - before.top].map(Math.abs)) < SLIDE
  );
}

/** Whether a tap would land on a control but for its shield. One scrolled behind a bar is not hit. */
function wouldBeHit(control: HTMLElement, { x, y }: PointerEvent) {
  control.style.setProperty('pointer-events', 'auto', 'important');
  const top = document.elementFromPoint(x, y);
  control.style.removeProperty('pointer-events');
  return control.contains(top);
}

export const controlOf = ({ target }: Event) =>
  target instanceof Element ? target.closest<HTMLElement>(CONTROLS) : null;

function swallow(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export class Guard {
  private spots: Spot[] = [];
  /** The controls that let the pointer through just now, and the animation that makes them. */
  private readonly shields = new Map<HTMLElement, Animation>();
  /** What the latest pointer came down on. Undefined if it is to be ignored. */
  private pressed?: { control: HTMLElement | null; meaning?: string } = { control: null };
  private key?: { code: string; meaning: string; rest: Countdown };
  private ignoredKey?: string;
  private topDialog?: HTMLDialogElement;
  private hasDrawn = false;

  constructor() {
    addEventListener('pointerdown', (event) => this.pointerDown(event), true);
    addEventListener('click', (event) => this.click(event), true);
    addEventListener('keydown', (event) => this.keyDown(event), true);
    // Some browsers press a button when Space is let go, even if its coming down was refused.
    addEventListener('keyup', (e) => e.code === this.ignoredKey && e.preventDefault(), true);
  }

  /** Call after each frame, with whether it answers the player's input. */
  follow(answersInput: boolean) {
    const dialog = openDialogs.at(-1);
    // It may have opened in the path of a finger that was on its way to something drawn before.
    if (dialog && dialog !== this.topDialog && !answersInput && this.hasDrawn) {
      for (const control of dialog.querySelectorAll<HTMLElement>(CONTROLS)) this.shield(control);
    }
    this.topDialog = dialog;
    this.hasDrawn = true;
    this.spots = this.spots.filter(({ rest }) => rest.running);
    for (const spot of this.spots) {
      if (answersInput && spot === this.spots.at(-1)) spot.rest.restart();
      for (const control of this.strangers(spot)) {
        if (!this.isShielded(control)) this.shield(control);
      }
    }
    for (const control of this.shields.keys()) {
      if (!this.isShielded(control)) this.shields.delete(control);
    }
  }

  /** Whether a key may press that control: not if it has only just pressed another one. */
  allowsKey(event: KeyboardEvent, control: HTMLElement) {
    const meaning = meaningOf(control);
    const last = this.key;
    if (last?.code === event.code && last.rest.running) {
      if (last.meaning !== meaning || 'once' in control.dataset) {
        last.rest.restart();
        return false;
      }
    }
    this.key = { code: event.code, meaning, rest: new Countdown(KEY_REST_MS) };
    return true;
  }

  /** The new controls that lie under a spot, or mostly within its reach. */
  private strangers(spot: Spot) {
    return controlsNear(spot).filter((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const [dx, dy] = [Math.abs(x + width / 2 - spot.x), Math.abs(y + height / 2 - spot.y)];
      const isUnder = dx <= Math.max(width / 2, REACH) && dy <= Math.max(height / 2, REACH);
      return isUnder && !isKnown(spot, control);
    });
  }

  private isShielded(control: HTMLElement) {
    return this.shields.get(control)?.playState === 'running';
  }

  private shield(control: HTMLElement) {
    this.shields.get(control)?.cancel();
    this.shields.set(control, control.animate({ pointerEvents: ['none', 'none'] }, TAP_REST_MS));
  }

  /** Whether a pointer has come down where something has changed since the last tap there. */
  private isStray(event: PointerEvent) {
    const control = controlOf(event);
    const near = this.spots.filter(
      ({ x, y, rest }) => rest.running && Math.hypot(event.x - x, event.y - y) <= REACH,
    );
    const beside = event.target instanceof HTMLDialogElement && event.target;
    const spot = near.find((spot) =>
      control
        ? !isKnown(spot, control)
        : this.strangers(spot).length || (beside && !isKnown(spot, beside)),
    );
    if (spot) {
      spot.rest.restart();
      for (const stranger of this.strangers(spot)) this.shield(stranger);
      return true;
    }
    // A shielded control lets the pointer through to whatever lies behind it.
    return [...this.shields.keys()].some(
      (shielded) => this.isShielded(shielded) && wouldBeHit(shielded, event),
    );
  }

  private pointerDown(event: PointerEvent) {
    if (document.pointerLockElement) return;
    if (this.isStray(event)) {
      this.pressed = undefined;
      swallow(event);
      return;
    }
    const control = controlOf(event);
    this.pressed = { control, meaning: control ? meaningOf(control) : undefined };
  }

  private click(event: MouseEvent) {
    // The clicks of keys and of screen readers have no pointer.
    if (event.detail === 0 || document.pointerLockElement) return;
    const control = controlOf(event);
    const before = this.pressed?.meaning;
    const hasChanged =
      control === this.pressed?.control && control && meaningOf(control) !== before;
    if (!this.pressed || hasChanged) {
      swallow(event);
      return;
    }
    if (!control && !(event.target instanceof HTMLDialogElement)) return;
    const dialog = openDialogs.at(-1);
    const known: Spot['known'] = new Map(
      controlsNear(event).map((near) => [meaningOf(near), near.getBoundingClientRect()]),
    );
    if (dialog) known.set(meaningOf(dialog), undefined);
    if (control) known.set(meaningOf(control), undefined);
    if (control && 'once' in control.dataset) known.delete(meaningOf(control));
    this.spots = this.spots.filter(({ x, y }) => Math.hypot(event.x - x, event.y - y) > REACH);
    this.spots.push({ x: event.x, y: event.y, known, rest: new Countdown(TAP_REST_MS) });
    this.spots = this.spots.slice(-2);
  }

  private keyDown(event: KeyboardEvent) {
    this.ignoredKey = undefined;
    if (event.code !== this.key?.code) this.key = undefined;
    const control = controlOf(event);
    if (!control?.matches('button') || (event.key !== 'Enter' && event.key !== ' ')) return;
    const mayRepeat = !event.repeat || control.matches('.repeats');
    if (mayRepeat && this.allowsKey(event, control)) return;
    if (event.repeat && meaningOf(control) === this.key?.meaning && event.key === ' ') return;
    this.ignoredKey = event.code;
    event.preventDefault();
  }
}
