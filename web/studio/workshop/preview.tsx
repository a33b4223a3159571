// The game beside the editor. Its progress carries over an edit, as any save does.
import { useEffect, useReducer, useRef, useState } from 'preact/hooks';
import type { Replay } from '../../player/replay.ts';
import type { Game } from '../engine.ts';
import { Button, Fault, useLoaded, Working } from '../parts.tsx';
import { engine } from '../remote.ts';

interface Props {
  game: Game;
  savePrefix: string;
  /** The bot's script, while it is watched. */
  replay?: string;
  /** The draft has errors, so this is an earlier version. */
  stale: boolean;
  onStopWatching: () => void;
}

/** A game that opens a dialog takes the keyboard. It must not while the author is typing. */
function useTyping() {
  const isTyping = () => document.activeElement?.closest('.source') != null;
  const [typing, setTyping] = useState(isTyping);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('keydown', (event) => setTyping(event.key !== 'Tab' && isTyping()), listening);
    addEventListener('focusin', () => setTyping(isTyping()), listening);
    return () => listening.abort();
  }, []);
  return [typing, setTyping] as const;
}

const NEXT_SPEED: Record<number, number> = { 1: 4, 4: 16, 16: 1 };

function ReplayControls({ find }: { find: () => Replay | undefined }) {
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(redraw, 100);
    return () => clearInterval(timer);
  }, []);
  const replay = find();
  if (!replay) return <span class="grow" />;
  const isOver = replay.share === 1;
  const playOrPause = () => {
    if (isOver) replay.rewind();
    else replay.paused = !replay.paused;
  };
  return (
    <>
      <Button kind="slim" onClick={playOrPause}>
        {isOver ? 'Again' : replay.paused ? 'Go on' : 'Pause'}
      </Button>
      <progress value={replay.share} aria-label="The bot's game" />
      <Button kind="slim" onClick={() => (replay.speed = NEXT_SPEED[replay.speed])}>
        Speed {replay.speed}×
      </Button>
    </>
  );
}

export function Preview({ game, savePrefix, replay, stale, onStopWatching }: Props) {
  const built = useLoaded(() => engine.call('page', game, savePrefix, replay), [game, replay]);
  // A new frame for each page: loading one into the same frame would add to the browser's history.
  const shown = useRef({ page: '', count: 0 }).current;
  if (built.value && built.value !== shown.page)
    Object.assign(shown, { page: built.value, count: shown.count + 1 });
  const frame = useRef<HTMLIFrameElement>(null);
  const [typing, setTyping] = useTyping();
  const restart = () => frame.current?.contentWindow?.playloom.restart(Date.now() % 1e9);
  return (
    <div class="preview">
      <Fault text={built.error} />
      <div
        class="screen-holder"
        onPointerMove={() => setTyping(false)}
        onPointerDown={() => setTyping(false)}
      >
        {shown.page ? (
          <iframe
            key={shown.count}
            ref={frame}
            class="game"
            title="Your game"
            srcdoc={shown.page}
            allow="fullscreen"
            inert={typing}
          />
        ) : (
          <div class="placeholder">{!built.error && <Working text="Building the game…" />}</div>
        )}
      </div>
      <footer>
        {replay ? (
          <ReplayControls find={() => frame.current?.contentWindow?.playloom?.replay} />
        ) : (
          <span class={stale ? 'warn grow' : 'muted grow'}>
            {stale
              ? 'This is the last version without errors.'
              : 'Your progress carries over edits.'}
          </span>
        )}
        <Button kind="slim" onClick={replay ? onStopWatching : restart}>
          {replay ? 'Play it myself' : 'Restart'}
        </Button>
      </footer>
    </div>
  );
}
