// Small things that the studio's screens share.
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { copy } from '../player/bytes.ts';
import { openDialogs } from '../player/dom.ts';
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

export interface ButtonProps {
  kind?: string;
  disabled?: boolean;
  title?: string;
  /** For a screen reader, where its words alone do not say enough. */
  label?: string;
  /** A double tap presses it once, though another like it takes its place. */
  once?: boolean;
  /** If it rejects, the reason is shown. If it gives a word, the button says that for a moment. */
  onClick: () => unknown;
  children: ComponentChildren;
}

export function Button({
  kind = '',
  disabled,
  title,
  label,
  once,
  onClick,
  children,
}: ButtonProps) {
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
        aria-label={label}
        data-once={once}
        onClick={press}
      >
        {children}
        {said && (
          <span class="said" role="status">
            {said}
          </span>
        )}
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

/** Safari lets a page copy only during the press, so a text that comes later is promised at once. */
async function copyPromised(text: Promise<string>) {
  const blob = text.then((ready) => new Blob([ready], { type: 'text/plain' }));
  await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
}

/** For a Button's `onClick`. */
export async function copyText(wanted: string | Promise<string>) {
  if (
    typeof wanted !== 'string' &&
    (await copyPromised(wanted).then(
      () => true,
      () => false,
    ))
  )
    return 'Copied';
  const text = typeof wanted === 'string' ? wanted : await wanted;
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
  useLayoutEffect(() => {
    const first = openDialogs.at(-1)?.querySelector<HTMLInputElement>('[data-first]');
    first?.focus();
    first?.select();
  }, []);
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

export function useMedia(query: string) {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const list = matchMedia(query);
    list.onchange = () => setMatches(list.matches);
    return () => (list.onchange = null);
  }, [query]);
  return matches;
}

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
