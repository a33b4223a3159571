// Save codes and save files.

import { useRef, useState } from 'preact/hooks';
import { copy, download } from '../bytes.ts';
import { codeOf, saveIn } from '../saves/code.ts';
import { say } from '../words.ts';
import { Action, Actions, type DialogProps, Fault, Sheet } from './parts.tsx';

export function ExportSave({ player, words: [prefix = 'PLAYLOOM:', file] }: DialogProps) {
  const [save] = useState(() => player.saveText());
  const [code] = useState(() => prefix + codeOf(save));
  const copyCode = async () => {
    if (await copy(code)) player.effects.toast(say('page.copied'), 'good');
    else player.effects.toast(say('page.copy_failed'), 'warn');
  };
  return (
    <Sheet title={say('page.export')} player={player}>
      <p>{say('page.export_help')}</p>
      <textarea
        aria-label={say('page.save_code')}
        dir="ltr"
        readOnly
        value={code}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Actions>
        <Action onClick={() => download(file ?? `${player.data.id}.save.json`, save)}>
          {say('page.download')}
        </Action>
        <Action kind="primary" onClick={copyCode}>
          {say('page.copy')}
        </Action>
      </Actions>
    </Sheet>
  );
}

export function ImportSave({ player }: DialogProps) {
  const [fault, setFault] = useState<string>();
  const code = useRef<HTMLTextAreaElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const open = (text = '') => {
    const save = saveIn(text);
    const reason = save ? player.load(save) : say('page.bad_code');
    setFault(reason);
    if (!reason) player.effects.toast(say('page.imported'), 'good');
  };
  return (
    <Sheet title={say('page.import')} player={player}>
      <p>{say('page.import_help')}</p>
      <textarea aria-label={say('page.save_code')} dir="ltr" ref={code} spellcheck={false} />
      <input
        type="file"
        hidden
        ref={chooser}
        onChange={async (event) => open(await event.currentTarget.files?.[0]?.text())}
      />
      <Fault text={fault} />
      <Actions>
        <Action onClick={() => chooser.current?.click()}>{say('page.choose_file')}</Action>
        <Action kind="primary" onClick={() => open(code.current?.value)}>
          {say('page.import_now')}
        </Action>
      </Actions>
    </Sheet>
  );
}
