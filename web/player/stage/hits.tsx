// The real buttons over a stage.
import { useRef } from 'preact/hooks';
import type { Hit, Stage } from '../frame.ts';
import type { Player } from '../player.ts';
import { tipOf } from '../widgets/face.tsx';
import { guarded, press } from '../widgets/press.ts';

/** With more than this, Tab stops at one and the arrow keys reach the rest. */
const MAX_TAB_STOPS = 12;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function directionOf(dx: number, dy: number) {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}

/** The index of the nearest hit that way, or -1. Straight ahead counts as nearer. */
function neighbour(hits: Hit[], from: Hit, [dx, dy]: [number, number]) {
  const distances = hits.map(({ x, y }) => {
    const ahead = (x - from.x) * dx + (y - from.y) * dy;
    const aside = Math.abs((x - from.x) * dy + (y - from.y) * dx);
    return ahead > 1e-3 ? ahead + 4 * aside : Infinity;
  });
  const least = Math.min(...distances);
  return least < Infinity ? distances.indexOf(least) : -1;
}

export function Hits({ stage, player }: { stage: Stage; player: Player }) {
  const { hits } = stage;
  const state = useRef({ focused: 0, x: 0, y: 0, dragging: false, swiped: false }).current;
  const percent = (length: number, whole: number) => `${((100 * length) / whole).toFixed(3)}%`;
  const swipe = (hit: Hit, dx: number, dy: number) =>
    hit.disabled || player.send(`${hit.swipe} ${directionOf(dx, dy)}`);

  const onKeyDown = (hit: Hit, event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    if (!arrow || stage.keys) return;
    event.preventDefault();
    const buttons = (event.target as Element).parentElement?.querySelectorAll('button');
    if (!event.shiftKey || !hit.swipe) buttons?.[neighbour(hits, hit, arrow)]?.focus();
    else if (!event.repeat) swipe(hit, ...arrow);
  };
  const dragging = (hit: Hit) => ({
    onPointerDown(event: PointerEvent) {
      Object.assign(state, { x: event.x, y: event.y, dragging: true, swiped: false });
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      const [dx, dy] = [event.x - state.x, event.y - state.y];
      const enough = Math.max(10, (event.currentTarget as Element).clientWidth * 0.35);
      if (!state.dragging || !event.buttons || Math.hypot(dx, dy) < enough) return;
      Object.assign(state, { dragging: false, swiped: true });
      swipe(hit, dx, dy);
    },
    onPointerUp: () => (state.dragging = false),
  });

  const tabStop = Math.min(state.focused, hits.length - 1);
  return hits.map((hit, index) => (
    <button
      type="button"
      key={hit.key ?? index}
      class={`pl-hit${hit.selected ? ' pl-selected' : ''}${hit.swipe ? ' pl-swipes' : ''}`}
      style={{
        left: percent(hit.x - hit.width / 2, stage.width),
        top: percent(hit.y - hit.height / 2, stage.height),
        width: percent(hit.width, stage.width),
        height: percent(hit.height, stage.height),
      }}
      data-key={hit.key}
      aria-label={hit.label}
      aria-pressed={hit.selected}
      aria-disabled={hit.disabled ? true : undefined}
      tabIndex={hits.length <= MAX_TAB_STOPS || index === tabStop ? 0 : -1}
      {...tipOf(hit)}
      {...guarded(hit)}
      {...(hit.swipe && dragging(hit))}
      onFocus={({ currentTarget }) => {
        state.focused = index;
        if (hits.length <= MAX_TAB_STOPS) return;
        for (const other of currentTarget.parentElement?.querySelectorAll('button') ?? []) {
          other.tabIndex = other === currentTarget ? 0 : -1;
        }
      }}
      onKeyDown={(event) => onKeyDown(hit, event)}
      onClick={(event) => {
        const endsSwipe = hit.swipe && state.swiped && event.detail > 0;
        if (!endsSwipe) press(hit, player);
      }}
    />
  ));
}
