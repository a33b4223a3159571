// The game beside the work. It opens at what is being edited, or goes on from the author's own save.
import { useRef, useState } from 'preact/hooks';
import type { Game, PageOptions } from '../engine.ts';
import type { Opening } from '../forms/types.ts';
import { Frame, FrameView } from '../frame/frame.tsx';
import type { FromFrame, ReplayState } from '../frame/messages.ts';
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

const NEXT_SPEED: Record<number, number> = { 1: 4, 4: 16, 16: 1 };

interface ReplayProps {
  frame: Frame;
  replay?: ReplayState;
  onChange: (replay: ReplayState) => void;
  onHandOver: () => void;
}

function ReplayControls({ frame, replay, onChange, onHandOver }: ReplayProps) {
  if (!replay) return <span class="grow" />;
  const isOver = replay.position === replay.length;
  const change = (changes: Partial<ReplayState>) => {
    frame.send({ type: 'replay', changes });
    onChange({ ...replay, ...changes });
  };
  const playOrPause = () => {
    if (isOver) frame.send({ type: 'rewind' });
    change({ paused: !isOver && !replay.paused });
  };
  const handOver = () => {
    frame.send({ type: 'hand over' });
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
        onInput={(event) => change({ paused: true, position: event.currentTarget.valueAsNumber })}
      />
      <Button kind="slim repeats" onClick={() => change({ speed: NEXT_SPEED[replay.speed] })}>
        Speed {replay.speed}×
      </Button>
      <Button kind="slim" onClick={handOver}>
        Play from here
      </Button>
    </>
  );
}

interface Showing extends Opening {
  frame: Frame;
  /** Differs whenever the same page has to be loaded again. */
  key: string;
  isWatching: boolean;
}

/** Gives `last` if that shows the same already. */
async function build(props: Props, last?: Showing): Promise<Showing> {
  const { game, savePrefix, address, script, isWatching } = props;
  const opening =
    address && !isWatching ? await builder.call('opening', game, address, script) : {};
  const { at, input, commands } = opening;
  let options: PageOptions = { savePrefix };
  if (at || input) options = { at, unsaved: true };
  if (commands || isWatching) options = { replay: script, unsaved: true };
  const page = await builder.call('page', game, options);
  const key = [input, commands, isWatching].join();
  const isSame = last?.key === key && last.frame.page === page;
  if (!isSame) await last?.frame.save();
  // A new frame for each page: loading one into the same frame would add to the browser's history.
  const frame = isSame ? last.frame : new Frame(page, savePrefix, opening);
  return { ...(options.unsaved && opening), frame, key, isWatching };
}

export function Preview(props: Props) {
  const { game, isWatching, stale, onStopWatching } = props;
  const [follows, setFollows] = useState(true);
  const [drawn, setDrawn] = useState<Frame>();
  const [handedOver, setHandedOver] = useState<Frame>();
  const [replay, setReplay] = useState<ReplayState>();
  const address = follows ? props.address : undefined;
  const script = address || isWatching ? props.script : undefined;
  const shown = useRef<Showing>(undefined);
  const built = useLoaded(
    () => build({ ...props, address, script }, shown.current),
    [game, address, script, isWatching],
  );
  shown.current = built.value ?? shown.current;
  const now = shown.current;
  const receive = (message: FromFrame) => {
    if (message.type === 'drawn') setDrawn(now?.frame);
    if (message.type === 'replay') setReplay(message.state);
  };
  const isReplaying = now?.isWatching && handedOver !== now.frame;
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
      <div class="screen-holder" aria-busy={!now || drawn !== now.frame}>
        {!drawn && !built.error && (
          <div class="placeholder">
            <Working text="Building the game…" />
          </div>
        )}
        {[...new Set([drawn, now?.frame])].map(
          (frame) =>
            frame && (
              <FrameView
                key={frame.id}
                frame={frame}
                isReplaced={frame !== now?.frame}
                onMessage={receive}
              />
            ),
        )}
      </div>
      <footer>
        {isReplaying ? (
          <ReplayControls
            frame={now.frame}
            replay={drawn === now.frame ? replay : undefined}
            onChange={setReplay}
            onHandOver={() => setHandedOver(now.frame)}
          />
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
            <Restart asks={!now?.title} onRestart={() => now?.frame.send({ type: 'restart' })} />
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
