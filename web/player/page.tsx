// All that is on screen: the kit's widgets, and what the page adds around them.
import { StandardDialog } from './dialogs/standard.tsx';
import { Notices } from './notices.tsx';
import type { Player } from './player.ts';
import { drawChildren } from './widgets/tree.tsx';

export function Page({ player }: { player: Player }) {
  return (
    <>
      <Notices player={player} />
      <main class="pl-game">{drawChildren(player.frame.root, player)}</main>
      <StandardDialog player={player} />
    </>
  );
}
