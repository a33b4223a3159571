// All that is on screen: the kit's widgets, and what the page adds around them.
import { StandardDialog } from './dialogs/standard.tsx';
import type { Player } from './player.ts';
import { drawChildren } from './widgets/tree.tsx';

export function Page({ player }: { player: Player }) {
  return (
    <>
      {player.autosave.failing && <StorageWarning player={player} />}
      <main class="pl-game">{drawChildren(player.frame.root, player)}</main>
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
