import { useEffect, useRef } from 'preact/hooks';
import { attributes, face, type Props } from './face.tsx';
import { guarded, press } from './press.ts';

const HOLD_MS = 400;
/** Slower than the pace at which a score stops counting. */
const REPEAT_MS = 140;

/** Handlers for a button that fires again while it is held. */
function useRepeat(press: () => void, repeats: boolean) {
  const held = useRef({ press, timer: 0, fired: false, lastKey: 0 }).current;
  held.press = press;
  const release = () => clearTimeout(held.timer);
  const fire = () => {
    held.fired = true;
    held.timer = setTimeout(fire, REPEAT_MS);
    held.press();
  };
  useEffect(() => release, []);
  return {
    onClick(event: MouseEvent) {
      if (!held.fired || event.detail === 0) press();
      held.fired = false;
    },
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== 'Enter') return;
      const tooSoon = event.timeStamp - held.lastKey < REPEAT_MS;
      if (event.repeat && tooSoon) event.preventDefault();
      else held.lastKey = event.timeStamp;
    },
    ...(repeats && {
      onPointerDown(event: PointerEvent) {
        release();
        held.fired = false;
        if (event.button === 0) held.timer = setTimeout(fire, HOLD_MS);
      },
      onContextMenu: (event: Event) => event.preventDefault(),
    }),
    onPointerUp: release,
    onPointerLeave: release,
    onPointerCancel: release,
    onBlur: release,
  };
}

export function Button(props: Props & { isTab?: boolean }) {
  const { disabled, selected = false, shortcut, style = '' } = props.widget;
  const repeats = style.split(' ').includes('repeats');
  const state = props.isTab
    ? { role: 'tab' as const, 'aria-selected': selected }
    : { 'aria-pressed': selected || undefined };
  return (
    <button
      type="button"
      {...attributes(props, 'pl-button')}
      {...state}
      {...guarded(props.widget, repeats)}
      {...useRepeat(() => press(props.widget, props.player), repeats)}
      aria-disabled={disabled ? true : undefined}
      aria-keyshortcuts={shortcut === ' ' ? 'Space' : shortcut}
      data-shortcut={shortcut}
    >
      {face(props)}
      {props.children}
    </button>
  );
}

function moveBetweenTabs(event: KeyboardEvent) {
  const tabs = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('[role=tab]')];
  const at = tabs.indexOf(event.target as HTMLElement);
  const rightwards = document.dir === 'rtl' ? -1 : 1;
  const places: Record<string, number> = {
    ArrowLeft: at - rightwards,
    ArrowRight: at + rightwards,
    Home: 0,
    End: -1,
  };
  if (at < 0 || !(event.key in places)) return;
  event.preventDefault();
  const tab = tabs.at(places[event.key] % tabs.length);
  tab?.focus();
  tab?.click();
}

export function Tabs(props: Props) {
  return (
    <div {...attributes(props, 'pl-tabs')} role="tablist" onKeyDown={moveBetweenTabs}>
      {props.children}
    </div>
  );
}
