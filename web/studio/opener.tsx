// Where a game comes in: pasted, dropped or chosen.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Game } from './engine.ts';
import { chosen, dropped, fromPicked, fromText, type Picked } from './intake.ts';
import { Button, Fault } from './parts.tsx';

/** Takes files dropped anywhere on the page. Gives whether some are being dragged over it. */
export function useDrop(onDrop: (picked: Promise<Picked[]>, target: Element) => void) {
  const [over, setOver] = useState(false);
  const latest = useRef(onDrop);
  latest.current = onDrop;
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const take = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      const target = event.target as Element;
      if (target.closest('[data-takes-drops]')) return;
      event.preventDefault();
      event.stopPropagation();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') latest.current(dropped(event.dataTransfer), target);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, take, options);
    }
    return () => listening.abort();
  }, []);
  return over;
}

interface ChooserProps {
  label: string;
  kind?: string;
  folder?: boolean;
  accept?: string;
  onChoose: (picked: Picked[]) => void;
}

export function Chooser({ label, kind, folder, accept, onChoose }: ChooserProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button kind={kind} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        type="file"
        hidden
        multiple={!accept}
        accept={accept}
        ref={input}
        {...(folder && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          const picked = chosen(currentTarget);
          currentTarget.value = '';
          if (picked.length > 0) onChoose(picked);
        }}
      />
    </>
  );
}

interface OpenerProps {
  onOpen: (game: Game) => unknown;
  /** It asks for an answer to a draft, and not for a game. */
  isAnswer?: boolean;
}

export function Opener({ onOpen, isAnswer }: OpenerProps) {
  const [fault, setFault] = useState<string>();
  const field = useRef<HTMLTextAreaElement>(null);
  const open = async (picked: Picked[] | Promise<Picked[]>) => {
    try {
      setFault(undefined);
      await onOpen(await fromPicked(await picked));
    } catch (error) {
      setFault((error as Error).message);
    }
  };
  const openText = async (text = field.current?.value ?? '') => {
    if (text.trim()) await onOpen(fromText(text));
    else setFault('Paste a game into the box first, or choose a file.');
  };
  // A long text would take the browser a while to lay out in the box, so it never goes there.
  const paste = (event: ClipboardEvent) => {
    const { value, selectionStart, selectionEnd } = event.currentTarget as HTMLTextAreaElement;
    const pasted = event.clipboardData?.getData('text/plain').replace(/\r\n?/g, '\n');
    if (!pasted?.trim()) return;
    event.preventDefault();
    openText(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  };
  const over = useDrop(open);
  return (
    <div class={`opener${over ? ' over' : ''}`}>
      <textarea
        ref={field}
        aria-label={isAnswer ? 'Paste the answer' : 'Paste your game'}
        data-first
        placeholder={`Paste your ${isAnswer ? '' : 'game here, or your '}AI's whole reply. Or drop a file, a folder or a zip.`}
        spellcheck={false}
        onPaste={paste}
      />
      <Fault text={fault} />
      <div class="pl-panel row">
        <Button kind="primary" onClick={() => openText()}>
          Check it
        </Button>
        <Chooser label="Choose a file or zip" onChoose={open} />
        <Chooser label="Choose a folder" folder onChoose={open} />
      </div>
    </div>
  );
}
