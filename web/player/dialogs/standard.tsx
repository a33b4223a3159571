// The dialogs that every game has.

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { download } from '../bytes.ts';
import type { Player } from '../player.ts';
import { say } from '../words.ts';
import { Menu } from './menu.tsx';
import { Action, Actions, type DialogProps, Fault, Sheet } from './parts.tsx';
import { Report } from './report.tsx';
import { Leaderboard, PostScore } from './scores.tsx';
import { ExportSave, ImportSave } from './transfer.tsx';

/** A "!" line that opens one. */
export interface PageDialog {
  name: string;
  words: string[];
}

function Restart({ player }: DialogProps) {
  return (
    <Sheet title={say('page.restart_question')} player={player}>
      <p>{say('page.restart_loss')}</p>
      <Actions>
        <Action kind="primary" onClick={() => player.show()}>
          {say('page.keep_playing')}
        </Action>
        <Action kind="danger" onClick={() => player.send('!again')}>
          {say('page.restart')}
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
          {say('page.cancel')}
        </Action>
        <Action id="confirm-yes" kind="danger" onClick={agree}>
          {yes || say('page.yes')}
        </Action>
      </Actions>
    </Sheet>
  );
}

function Message({ player, words: [title, ...lines] }: DialogProps) {
  return (
    <Sheet title={title} player={player}>
      {lines.map((line) => (
        <p>{line}</p>
      ))}
      <Actions>
        <Action id="message-ok" kind="primary" onClick={() => player.show()}>
          {say('page.ok')}
        </Action>
      </Actions>
    </Sheet>
  );
}

function Licences({ player }: DialogProps) {
  return (
    <Sheet title={say('page.licences')} player={player}>
      <p>{say('page.licences_help')}</p>
      <pre lang="en" dir="ltr">
        {player.data.notices.join('\n')}
      </pre>
    </Sheet>
  );
}

function Elsewhere({ player }: { player: Player }) {
  const resume = () => {
    player.autosave.resume();
    player.draw();
  };
  return (
    <Sheet title={say('page.elsewhere')}>
      <p>{say('page.elsewhere_help')}</p>
      <Actions>
        <Action kind="primary" onClick={resume}>
          {say('page.play_here')}
        </Action>
      </Actions>
    </Sheet>
  );
}

function Damaged({ player, reason, text }: { player: Player; reason: string; text: string }) {
  const [fault, setFault] = useState<string>();
  const recover = (fromPrevious: boolean) => {
    const failure = player.autosave.recover(fromPrevious);
    setFault(failure && say('page.damaged_too', { reason: failure }));
    player.draw();
  };
  return (
    <Sheet title={say('page.damaged')}>
      <p>{reason}</p>
      <p>{say('page.damaged_help')}</p>
      <Fault text={fault} />
      <Actions>
        <Action onClick={() => download(`${player.data.id}.damaged.json`, text)}>
          {say('page.damaged_download')}
        </Action>
        <Action onClick={() => recover(false)}>{say('page.damaged_new')}</Action>
        {player.autosave.hasPrevious && !fault && (
          <Action kind="primary" onClick={() => recover(true)}>
            {say('page.damaged_previous')}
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
  notices: Licences,
  message: Message,
  report: Report,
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
    <Dialog
      key={JSON.stringify(player.dialog)}
      player={player}
      words={player.dialog?.words ?? []}
    />
  ) : null;
}
