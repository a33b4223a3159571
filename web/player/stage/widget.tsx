// The 2D stage as a widget, with the raw input that games of skill ask for.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isReachable, isTyping } from '../dom.ts';
import type { Stage } from '../frame.ts';
import { latinKey } from '../input/keys.ts';
import type { Player } from '../player.ts';
import { quote } from '../preferences.ts';
import { attributes, type Props } from '../widgets/face.tsx';
import { Hits } from './hits.tsx';
import { Show } from './show.ts';

function pointerHandlers(stage: Stage, player: Player) {
  const report = (what: string) => (event: PointerEvent) => {
    if (!event.isPrimary) return;
    const frame = event.currentTarget as Element;
    if (what === 'down' && event.target instanceof HTMLCanvasElement) {
      frame.setPointerCapture(event.pointerId);
    }
    const box = frame.getBoundingClientRect();
    const x = ((event.x - box.x) / box.width) * stage.width;
    const y = ((event.y - box.y) / box.height) * stage.height;
    player.input(`${stage.pointer} ${what} ${x.toFixed(2)} ${y.toFixed(2)}`);
  };
  return {
    onPointerDown: report('down'),
    onPointerMove: report('move'),
    onPointerUp: report('up'),
    onPointerCancel: report('up'),
  };
}

/** Gives the function that stops listening. */
function listenForKeys(canvas: Element, command: string, player: Player) {
  // By the key's place, as Shift or a change of layout may change its character while it is down.
  const held = new Map<string, string>();
  const release = (code: string) => {
    const key = held.get(code);
    held.delete(code);
    if (key) player.input(`${command} up ${quote(key)}`);
  };
  const press = (event: KeyboardEvent) => {
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    if (isChord || event.key === 'Tab' || isTyping(event) || !isReachable(canvas)) return;
    if (event.key === ' ' || event.key.startsWith('Arrow')) event.preventDefault();
    if (event.repeat) return;
    held.set(event.code, latinKey(event));
    player.input(`${command} down ${quote(latinKey(event))}`);
  };
  const listening = new AbortController();
  addEventListener('keydown', press, listening);
  addEventListener('keyup', (event) => release(event.code), listening);
  addEventListener('blur', () => [...held.keys()].forEach(release), listening);
  return () => listening.abort();
}

export function StageWidget(props: Props) {
  const { player } = props;
  const stage = props.widget.stage as Stage;
  const canvas = useRef<HTMLCanvasElement>(null);
  const show = useRef<Show>(null);
  useLayoutEffect(() => {
    show.current = new Show(canvas.current as HTMLCanvasElement, player);
    return () => show.current?.dispose();
  }, [player]);
  useLayoutEffect(() => show.current?.update(stage), [stage]);
  useLayoutEffect(
    () => (stage.keys ? listenForKeys(canvas.current as Element, stage.keys, player) : undefined),
    [stage.keys, player],
  );
  return (
    // biome-ignore lint/a11y/useSemanticElements: not a form's group
    <div {...attributes(props, 'pl-stage', `--aspect:${stage.width / stage.height};`)} role="group">
      <div
        class={`pl-stage-frame${stage.pointer ? ' pl-swipes' : ''}`}
        data-takes-keys={stage.keys}
        {...(stage.pointer && pointerHandlers(stage, player))}
      >
        <canvas ref={canvas} />
        <Hits stage={stage} player={player} />
      </div>
      {props.children}
    </div>
  );
}
