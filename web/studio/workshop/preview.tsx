// The game beside the work. It opens at what is being edited, or goes on from the author's own save.
import { useEffect, useReducer, useRef, useState } from 'preact/hooks';
import type { Replay } from '../../player/replay.ts';
import type { Game, PageOptions } from '../engine.ts';
import type { Opening } from '../forms/types.ts';
import { Button, Dialog, Fault, useLoaded, Working } from '../parts.tsx';
import { RemoteEngine } from '../remote.ts';

/** Pages are built apart from the checking, so that an edit never waits for one. */
const builder = new RemoteEngine();

interface Props {
  game: Game;
  savePrefix: string;
  /** Of the form that is being worked on. */
  address?: string;
  /** The bot's latest winning script. */
  script?: string;
  isWatching: boolean;
  /** The draft has errors, so this is an earlier version. */
  stale: boolean;
  onStopWatching: () => void;
}

/** A game that opens a dialog takes the keyboard. It must not while the author is at work. */
function useTyping() {
  const isTyping = () => document.activeElement?.closest('.source, dialog') != null;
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

function ReplayControls({
  find,
  onHandOver,
}: {
  find: () => Replay | undefined;
  onHandOver: () => void;
}) {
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
  const handOver = () => {
    replay.handOver();
    onHandOver();
  };
  return (
    <>
      <Button kind="slim" onClick={playOrPause}>
        {isOver ? 'Again' : replay.paused ? 'Go on' : 'Pause'}
      </Button>
      <input
        type="range"
        aria-label="The moment of the bot's game"
        max={replay.length}
        value={replay.position}
        onInput={(event) => {
          replay.paused = true;
          replay.seek(event.currentTarget.valueAsNumber);
        }}
      />
      <Button kind="slim repeats" onClick={() => (replay.speed = NEXT_SPEED[replay.speed])}>
        Speed {replay.speed}×
      </Button>
      <Button kind="slim" onClick={handOver}>
        Play from here
      </Button>
    </>
  );
}

interface Showing extends Opening {
  page: string;
  /** Differs whenever the frame has to be loaded again. */
  key: string;
  isWatching: boolean;
}

async function build({ game, savePrefix, address, script, isWatching }: Props): Promise<Showing> {
  const opening =
    address && !isWatching ? await builder.call('opening', game, address, script) : {};
  const { at, input, commands } = opening;
  let options: PageOptions = { savePrefix };
  if (at || input) options = { at, unsaved: true };
  if (commands || isWatching) options = { replay: script, unsaved: true };
  const page = await builder.call('page', game, options);
  return {
    ...(options.unsaved && opening),
    page,
    key: [input, commands, isWatching].join(),
    isWatching,
  };
}

async function open(playloom: Window['playloom'] | undefined, { input, commands }: Opening) {
  if (input) playloom?.send(input);
  if (!commands) return;
  await playloom?.replay?.seek(commands);
  playloom?.replay?.handOver();
}

export function Preview(props: Props) {
  const { game, isWatching, stale, onStopWatching } = props;
  const [follows, setFollows] = useState(true);
  const [handedOver, setHandedOver] = useState<number>();
  const address = follows ? props.address : undefined;
  const script = address || isWatching ? props.script : undefined;
  const built = useLoaded(
    () => build({ ...props, address, script }),
    [game, address, script, isWatching],
  );
  // A new frame for each page: loading one into the same frame would add to the browser's history.
  const shown = useRef<{ now?: Showing; count: number }>({ count: 0 }).current;
  if (built.value && (built.value.page !== shown.now?.page || built.value.key !== shown.now.key))
    shown.count++;
  shown.now = built.value ?? shown.now;
  const { now, count } = shown;
  const frame = useRef<HTMLIFrameElement>(null);
  const [typing, setTyping] = useTyping();
  const playloom = () => frame.current?.contentWindow?.playloom;
  const isReplaying = now?.isWatching && handedOver !== count;
  const caption = stale
    ? 'This is the last version without errors.'
    : now?.isWatching
      ? 'You have taken over from the bot.'
      : now?.title
        ? `${now.commands ? 'The bot’s game, as it first uses' : 'Trying out'} ${now.title}. Nothing is saved.`
        : 'Your progress carries over edits.';
  return (
    <div class="preview">
      <Fault text={built.error} />
      <div
        class="screen-holder"
        onPointerMove={() => setTyping(false)}
        onPointerDown={() => setTyping(false)}
      >
        {now ? (
          <iframe
            key={count}
            ref={frame}
            class="game"
            title="Your game"
            srcdoc={now.page}
            allow="fullscreen"
            inert={typing}
            onLoad={() => open(playloom(), now)}
          />
        ) : (
          <div class="placeholder">{!built.error && <Working text="Building the game…" />}</div>
        )}
      </div>
      <footer>
        {isReplaying ? (
          <ReplayControls find={() => playloom()?.replay} onHandOver={() => setHandedOver(count)} />
        ) : (
          <span class={`caption ${stale ? 'warn' : 'muted'}`}>{caption}</span>
        )}
        {isWatching ? (
          <Button kind="slim" onClick={onStopWatching}>
            Back to my game
          </Button>
        ) : (
          <>
            <label class="check">
              <input type="checkbox" checked={follows} onChange={() => setFollows(!follows)} />{' '}
              Follow my work
            </label>
            <Restart asks={!now?.title} onRestart={() => playloom()?.restart(Date.now() % 1e9)} />
          </>
        )}
      </footer>
    </div>
  );
}

function Restart({ asks, onRestart }: { asks: boolean; onRestart: () => void }) {
  const [isAsking, setAsking] = useState(false);
  const restart = () => {
    setAsking(false);
    onRestart();
  };
  return (
    <>
      <Button kind="slim" onClick={asks ? () => setAsking(true) : restart}>
        Restart
      </Button>
      {isAsking && (
        <Dialog title="Restart the preview?" onClose={() => setAsking(false)}>
          <p>Your progress in this preview is erased. The draft does not change.</p>
          <Button kind="danger" onClick={restart}>
            Erase it and restart
          </Button>
        </Dialog>
      )}
    </>
  );
}
