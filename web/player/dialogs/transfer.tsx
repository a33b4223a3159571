// Save codes and save files.
import { useRef, useState } from 'preact/hooks';
import { copy, download, fromBase64, toBase64, toBytes, toText } from '../bytes.ts';
import { Action, Actions, type DialogProps, Fault, Sheet } from './parts.tsx';

/** The save in a file, or in a code with any prefix and however a chat has wrapped it. */
function saveIn(text: string): string | undefined {
  if (text.trimStart().startsWith('{')) return text;
  const packed = text.replace(/\s/g, '');
  // Every save begins with `{"`, which is "eyJ" in base64.
  const code = /eyJ[A-Za-z0-9+/=]+/.exec(packed)?.[0];
  try {
    return code && toText(fromBase64(code));
  } catch {
    return undefined;
  }
}

export function ExportSave({ player, words: [prefix = 'PLAYLOOM:', file] }: DialogProps) {
  const [save] = useState(() => player.saveText());
  const [code] = useState(() => prefix + toBase64(toBytes(save)));
  const copyCode = async () => {
    if (await copy(code)) player.effects.toast('Copied.', 'good');
    else player.effects.toast('Select the code and copy it by hand.', 'warn');
  };
  return (
    <Sheet title="Export save" player={player}>
      <p>Keep this code or the file. Importing it brings you back here, on any device.</p>
      <textarea
        aria-label="Save code"
        readOnly
        value={code}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Actions>
        <Action onClick={() => download(file ?? `${player.data.id}.save.json`, save)}>
          Download file
        </Action>
        <Action kind="primary" onClick={copyCode}>
          Copy code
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
    const reason = save ? player.load(save) : 'That is not a whole save code. Copy all of it.';
    setFault(reason);
    if (!reason) player.effects.toast('Save imported.', 'good');
  };
  return (
    <Sheet title="Import save" player={player}>
      <p>Paste a save code, or choose a save file. It replaces the game in progress.</p>
      <textarea aria-label="Save code" ref={code} spellcheck={false} />
      <input
        type="file"
        hidden
        ref={chooser}
        onChange={async (event) => open(await event.currentTarget.files?.[0]?.text())}
      />
      <Fault text={fault} />
      <Actions>
        <Action onClick={() => chooser.current?.click()}>Choose file</Action>
        <Action kind="primary" onClick={() => open(code.current?.value)}>
          Import
        </Action>
      </Actions>
    </Sheet>
  );
}
