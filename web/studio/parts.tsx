// Small things that the studio's screens share.
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { copy } from '../player/bytes.ts';
import { Modal } from '../player/widgets/dialog.tsx';

export interface Loaded<Value> {
  value?: Value;
  error?: string;
}

/** What `load` gives for the latest `inputs`: neither a value nor an error while it is at work. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value> & { inputs?: unknown[] }>({});
  useEffect(() => {
    let current = true;
    load().then(
      (value) => current && setLoaded({ value, inputs }),
      (error: Error) => current && setLoaded({ error: error.message, inputs }),
    );
    return () => {
      current = false;
    };
  }, inputs);
  return loaded.inputs?.every((input, place) => input === inputs[place]) ? loaded : {};
}

interface ButtonProps {
  kind?: string;
  disabled?: boolean;
  title?: string;
  /** If it rejects, the reason is shown. If it gives a word, the button says that for a moment. */
  onClick: () => unknown;
  children: ComponentChildren;
}

export function Button({ kind = '', disabled, title, onClick, children }: ButtonProps) {
  const [said, setSaid] = useState<string>();
  const [error, setError] = useState<Error>();
  const busy = useRef(false);
  const press = async () => {
    if (disabled || busy.current) return;
    busy.current = true;
    try {
      const answer = await onClick();
      if (typeof answer !== 'string') return;
      setSaid(answer);
      setTimeout(() => setSaid(undefined), 1800);
    } catch (failure) {
      setError(failure as Error);
    } finally {
      busy.current = false;
    }
  };
  return (
    <>
      <button
        type="button"
        class={`pl-button ${kind}`}
        aria-disabled={disabled}
        title={title}
        onClick={press}
      >
        {children}
        <span class="said" role="status">
          {said}
        </span>
      </button>
      {error && (
        <Dialog title="That did not work" onClose={() => setError(undefined)}>
          <Fault text={error.message} />
          {typeof error.cause === 'string' && (
            <textarea
              aria-label="Text to copy"
              rows={8}
              readOnly
              value={error.cause}
              onFocus={selectAll}
            />
          )}
        </Dialog>
      )}
    </>
  );
}

/** For a Button's `onClick`. */
export async function copyText(text: string) {
  if (await copy(text)) return 'Copied';
  throw new Error('This browser does not let the studio copy. Copy it from here.', { cause: text });
}

export const selectAll = (event: Event) => (event.target as HTMLInputElement).select();

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, wide, onClose, children }: DialogProps) {
  const attributes = { class: `pl-dialog${wide ? ' wide' : ''}`, 'aria-label': title };
  return (
    <Modal heading={title} attributes={attributes} onClose={onClose}>
      {children}
    </Modal>
  );
}

export const Fault = ({ text }: { text?: string | null }) =>
  text ? (
    <p class="fault" role="alert">
      {text}
    </p>
  ) : null;

export const Working = ({ text }: { text: string }) => <p class="working">{text}</p>;

export const Brand = () => (
  <a class="brand" href="#home" aria-label="Playloom studio">
    <img src="logo.svg" alt="" />
    <span>Playloom</span>
  </a>
);

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
