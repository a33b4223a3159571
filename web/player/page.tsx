// All that is on screen: the kit's widgets, and what the page adds around them.
import { StandardDialog } from './dialogs/standard.tsx';
import type { Player } from './player.ts';
import type { Replay } from './replay.ts';
import { drawChildren } from './widgets/tree.tsx';

export function Page({ player }: { player: Player }) {
  return (
    <>
      {player.keeper.failing && <StorageWarning player={player} />}
      <main class="pl-game">{drawChildren(player.frame.root, player)}</main>
      {player.replay && <ReplayBar player={player} replay={player.replay} />}
      <StandardDialog player={player} />
    </>
  );
}

function StorageWarning({ player }: { player: Player }) {
  return (
    <div class="pl-warning" role="alert">
      <span>This browser cannot save your progress: its storage is blocked or full.</span>
      <button type="button" class="pl-button" onClick={() => player.send('!export')}>
        Get a save code
      </button>
    </div>
  );
}

function ReplayBar({ player, replay }: { player: Player; replay: Replay }) {
  const button = (text: string, change: () => void) => (
    <button
      type="button"
      class="pl-button"
      onClick={() => {
        change();
        player.draw();
      }}
    >
      {text}
    </button>
  );
  return (
    <aside class="pl-replay" aria-label="Replay">
      {replay.share < 1
        ? button(replay.paused ? 'Play' : 'Pause', () => (replay.paused = !replay.paused))
        : button('Again', () => replay.rewind())}
      <progress value={replay.share} aria-label="Replay" />
      {button(`Speed ${replay.speed}×`, () => (replay.speed = (replay.speed * 4) % 63))}
    </aside>
  );
}
