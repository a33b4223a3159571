// Reporting a game, or a player's name, to those who run the hub.
import { useState } from 'preact/hooks';
import { say } from '../words.ts';
import { Action, Actions, type DialogProps, Fault, Sheet, TextField, useSender } from './parts.tsx';

export function Report({ player }: DialogProps) {
  const [name, setName] = useState('');
  const [reason, setReason] = useState('');
  const { fault, post } = useSender();
  const send = async () => {
    const game = player.data.api?.split('/').at(-1);
    if (!(await post('/api/reports', { game, name: name.trim() || undefined, reason }))) return;
    player.show();
    player.effects.toast(say('page.reported'), 'good');
  };
  return (
    <Sheet title={say('page.report')} player={player}>
      <p>{say('page.report_help')}</p>
      <TextField label="page.report_reason" value={reason} max={500} set={setReason} send={send} />
      <TextField label="page.report_name" value={name} max={32} set={setName} send={send} />
      <Fault text={fault} />
      <Actions>
        <Action id="report-send" kind="primary" onClick={send}>
          {say('page.report_send')}
        </Action>
      </Actions>
    </Sheet>
  );
}
