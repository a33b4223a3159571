// The dialogs that every game has.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { download } from '../bytes.ts';
import type { Player } from '../player.ts';
import { Menu } from './menu.tsx';
import { Action, Actions, type DialogProps, Fault, Sheet } from './parts.tsx';
import { Leaderboard, PostScore } from './scores.tsx';
import { ExportSave, ImportSave } from './transfer.tsx';

/** A "!" line that opens one. */
export interface PageDialog {
  name: string;
  words: string[];
}

function Restart({ player }: DialogProps) {
  return (
    <Sheet title="Start again?" player={player}>
      <p>The game in progress will be lost, unless you export it first.</p>
      <Actions>
        <Action kind="primary" onClick={() => player.show()}>
          Keep playing
        </Action>
        <Action kind="danger" onClick={() => player.send('!again')}>
          Start again
        </Action>
      </Actions>
    </Sheet>
  );
}

function Question({ player, words: [question, loss, yes, command] }: DialogProps) {
  const agree = () => {
    player.dialog = undefined;
    player.send(command);
  };
  return (
    <Sheet title={question} player={player}>
      {loss && <p>{loss}</p>}
      <Actions>
        <Action id="confirm-no" kind="primary" onClick={() => player.show()}>
          Cancel
        </Action>
        <Action id="confirm-yes" kind="danger" onClick={agree}>
          {yes || 'Yes'}
        </Action>
      </Actions>
    </Sheet>
  );
}

function Notices({ player }: DialogProps) {
  return (
    <Sheet title="Licences" player={player}>
      <p>Made with Playloom, which is under the MIT licence. This page also carries:</p>
      <pre>{player.data.notices.join('\n')}</pre>
    </Sheet>
  );
}

function Elsewhere({ player }: { player: Player }) {
  const resume = () => {
    player.autosave.resume();
    player.draw();
  };
  return (
    <Sheet title="Open in another tab">
      <p>This game has stopped here, so that it cannot overwrite your progress there.</p>
      <Actions>
        <Action kind="primary" onClick={resume}>
          Play here
        </Action>
      </Actions>
    </Sheet>
  );
}

function Damaged({ player, reason, text }: { player: Player; reason: string; text: string }) {
  const [fault, setFault] = useState<string>();
  const recover = (fromPrevious: boolean) => {
    const failure = player.autosave.recover(fromPrevious);
    setFault(failure && `The save before it cannot be opened either. ${failure}`);
    player.draw();
  };
  return (
    <Sheet title="Your save cannot be opened">
      <p>{reason}</p>
      <p>It has not been changed, and a copy is kept whatever you choose.</p>
      <Fault text={fault} />
      <Actions>
        <Action onClick={() => download(`${player.data.id}.damaged.json`, text)}>
          Download it
        </Action>
        <Action onClick={() => recover(false)}>Start a new game</Action>
        {player.autosave.hasPrevious && !fault && (
          <Action kind="primary" onClick={() => recover(true)}>
            Use the save before it
          </Action>
        )}
      </Actions>
    </Sheet>
  );
}

const DIALOGS: Record<string, ((props: DialogProps) => ComponentChildren) | undefined> = {
  menu: Menu,
  confirm: Question,
  export: ExportSave,
  import: ImportSave,
  restart: Restart,
  notices: Notices,
  score: PostScore,
  scores: Leaderboard,
};

export function StandardDialog({ player }: { player: Player }) {
  const { halt } = player.autosave;
  if (halt?.kind === 'elsewhere') return <Elsewhere player={player} />;
  if (halt?.kind === 'damaged')
    return <Damaged player={player} reason={halt.reason} text={halt.text} />;
  const Dialog = player.dialog && DIALOGS[player.dialog.name];
  return Dialog ? (
    <Dialog key={player.dialog?.name} player={player} words={player.dialog?.words ?? []} />
  ) : null;
}
