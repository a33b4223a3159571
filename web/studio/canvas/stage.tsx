// Drags markers over a background: the stops of a map, or the objects of a room.
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useDesk, useHeld } from '../forms/context.ts';
import { Picture } from '../forms/pictures.tsx';
import { isWithin, type Marker, type StageCanvas } from '../forms/types.ts';
import type { Point } from '../helper/jobs.ts';
import { ARROWS, clamp, useWhole } from './shared.ts';

/** A pointer that moves less than this many pixels taps. */
const SLOP = 4;
/** Of the width, for each press of an arrow key; with Shift, five times as far. */
const NUDGE = 0.01;

const share = (part: number, whole: number) => `${(100 * part) / whole}%`;

export function StageEditor({ canvas: given }: { canvas: StageCanvas }) {
  const { store, edit } = useDesk();
  const canvas = useWhole(given);
  const { left, top, width, height } = canvas;
  const [isDragging, setDragging] = useState(false);
  const [moved, hold] = useHeld<Record<string, Point>>({}, isDragging);
  const stage = useRef<HTMLDivElement>(null);
  const drag = useRef<{ from: Point; pointer: Point; to?: Point }>(undefined);
  const help = useId();
  // A long map scrolls, and opens at the marker that is being worked on.
  useLayoutEffect(() => {
    const marker = stage.current?.querySelector<HTMLElement>('[aria-current=true]');
    const view = stage.current?.parentElement;
    if (marker && view) view.scrollTop = marker.offsetTop - view.clientHeight / 2;
  }, [width > 0]);
  if (!(width > 0))
    return <p class="muted">This can be arranged by hand once the game has no errors.</p>;

  const markers = canvas.markers.map((marker) => ({ ...marker, ...moved[marker.position] }));
  // A picture may hang half over the edge.
  const inside = (marker: Marker, { x, y }: Point) => ({
    x: clamp(x, left - marker.width / 2, left + width - marker.width / 2),
    y: clamp(y, top - marker.height / 2, top + height - marker.height / 2),
  });
  const place = ({ position }: Marker, to: Point) => {
    hold({ ...moved, [position]: to });
    const numbers = [to.x, to.y, ...(canvas.takesShares ? [width, height] : [])];
    edit('place', position, numbers.map(String), { run: position });
  };
  const follow = (marker: Marker, event: PointerEvent) => {
    if (!drag.current || !stage.current) return;
    const { from, pointer, to } = drag.current;
    const [dx, dy] = [event.x - pointer.x, event.y - pointer.y];
    if (!to && Math.hypot(dx, dy) < SLOP) return;
    const scale = width / stage.current.clientWidth;
    drag.current.to = inside(marker, { x: from.x + dx * scale, y: from.y + dy * scale });
    setDragging(true);
    hold({ ...moved, [marker.position]: drag.current.to });
  };
  const handlers = (marker: Marker) => ({
    onPointerDown: (event: PointerEvent) => {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      drag.current = { from: marker, pointer: { x: event.x, y: event.y } };
    },
    onPointerMove: (event: PointerEvent) => follow(marker, event),
    onPointerUp: () => {
      if (drag.current?.to) place(marker, drag.current.to);
      else if (drag.current) store.select(marker.owner);
    },
    onLostPointerCapture: () => {
      drag.current = undefined;
      setDragging(false);
    },
    // A click that no pointer made is a key's or a screen reader's.
    onClick: (event: MouseEvent) => event.detail === 0 && store.select(marker.owner, true),
    onKeyDown: (event: KeyboardEvent) => {
      const step = ARROWS[event.key];
      if (!step) return;
      event.preventDefault();
      const far = width * NUDGE * (event.shiftKey ? 5 : 1);
      place(marker, inside(marker, { x: marker.x + step[0] * far, y: marker.y + step[1] * far }));
    },
  });
  return (
    <div class="stage-editor">
      <div class="stage-window">
        <div class="stage" ref={stage} style={{ '--shape': width / height }}>
          {canvas.backgrounds.map((one) => (
            <div
              key={one.top}
              class={one.isMirrored ? 'background mirrored' : 'background'}
              style={{ top: share(one.top - top, height), height: share(one.height, height) }}
            >
              <Picture of={one.picture} />
            </div>
          ))}
          {canvas.isRoute && (
            <svg viewBox={`${left} ${top} ${width} ${height}`} aria-hidden="true">
              <polyline points={markers.map(({ x, y }) => `${x},${y}`).join(' ')} />
            </svg>
          )}
          {markers.map((marker) => (
            <button
              type="button"
              key={marker.owner}
              class={marker.width ? 'marker' : 'marker point'}
              aria-current={isWithin(store.address, marker.owner)}
              aria-describedby={help}
              style={{
                left: share(marker.x - left, width),
                top: share(marker.y - top, height),
                ...(marker.width && {
                  width: share(marker.width, width),
                  height: share(marker.height, height),
                }),
              }}
              {...handlers(marker)}
            >
              <Picture of={marker.picture} />
              <span class="name">{marker.name}</span>
            </button>
          ))}
        </div>
      </div>
      <p id={help} class="muted small">
        Drag one, or move it with the arrow keys. Tap it to open its fields.
      </p>
    </div>
  );
}
