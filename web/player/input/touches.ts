// What browsers get wrong about fingers: they drop taps that overlap, and take a long press for a tap.
import type { Tooltip } from '../tooltip.ts';
import { controlOf } from './guard.ts';

const LONG_PRESS_MS = 450;
/** A finger that moves further than this is scrolling or swiping. */
const SLOP = 12;

interface Touch {
  first: PointerEvent;
  control: HTMLElement | null;
  timer?: number;
  overlaps: boolean;
  reads: boolean;
}

export function listenForTouches(tooltip: Tooltip) {
  const down = new Map<number, Touch>();
  let dropsClick = false;
  const forget = ({ pointerId }: PointerEvent) => {
    clearTimeout(down.get(pointerId)?.timer);
    down.delete(pointerId);
  };
  const press = (event: PointerEvent) => {
    dropsClick = false;
    if (event.pointerType === 'mouse') return;
    if (event.isPrimary) down.clear();
    const control = controlOf(event);
    const touch: Touch = { first: event, control, overlaps: !event.isPrimary, reads: false };
    for (const other of down.values()) other.overlaps = true;
    down.set(event.pointerId, touch);
    if (!control?.matches('[data-tip]:not(.repeats)')) return;
    touch.timer = setTimeout(() => {
      touch.reads = true;
      tooltip.show(control);
    }, LONG_PRESS_MS);
  };
  const move = (event: PointerEvent) => {
    const touch = down.get(event.pointerId);
    if (!touch || touch.reads) return;
    if (Math.hypot(event.x - touch.first.x, event.y - touch.first.y) > SLOP) forget(event);
  };
  const lift = (event: PointerEvent) => {
    const touch = down.get(event.pointerId);
    forget(event);
    if (!touch?.control?.matches('button') || !(touch.reads || touch.overlaps)) return;
    if (!touch.reads) {
      const tap = {
        bubbles: true,
        cancelable: true,
        detail: 1,
        clientX: event.x,
        clientY: event.y,
      };
      dropsClick = false;
      touch.control.dispatchEvent(new MouseEvent('click', tap));
    }
    dropsClick = true;
  };
  const click = (event: MouseEvent) => {
    if (!dropsClick || event.detail === 0) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener('pointerdown', press, true);
  addEventListener('pointermove', move, true);
  addEventListener('pointerup', lift, true);
  addEventListener('pointercancel', forget, true);
  addEventListener('click', click, true);
  addEventListener('contextmenu', (event) => {
    if ([...down.values()].some(({ timer }) => timer)) event.preventDefault();
  });
}
