// What the standard dialogs are made of.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { isComposing } from '../input/keys.ts';
import type { Player } from '../player.ts';
import { type HubError, request } from '../request.ts';
import { Modal } from '../widgets/dialog.tsx';
import { type PlainKey, say, sayRefusal } from '../words.ts';

export interface DialogProps {
  player: Player;
  /** Of the "!" line that opened it. */
  words: string[];
}

interface SheetProps {
  title: string;
  /** Lets the player close it. */
  player?: Player;
  children: ComponentChildren;
}

export function Sheet({ title, player, children }: SheetProps) {
  const attributes = { class: 'pl-dialog pl-standard', 'aria-label': title };
  return (
    <Modal
      closeLabel={say('page.close')}
      heading={title}
      attributes={attributes}
      onClose={player && (() => player.show())}
    >
      {children}
    </Modal>
  );
}

export function Action(props: {
  id?: string;
  kind?: string;
  onClick: () => void;
  children: string;
}) {
  return (
    <button
      type="button"
      data-key={props.id}
      data-action={props.id}
      class={`pl-button ${props.kind ?? ''}`}
      onClick={props.onClick}
    >
      {props.children}
    </button>
  );
}

export const Actions = ({ children }: { children: ComponentChildren }) => (
  <div class="pl-panel row pl-actions">{children}</div>
);

export const Fault = ({ text }: { text?: string }) =>
  text ? (
    <p class="pl-label bad" role="alert">
      {text}
    </p>
  ) : null;

interface TextFieldProps {
  label: PlainKey;
  value: string;
  max: number;
  set: (value: string) => void;
  send: () => void;
}

export function TextField({ label, value, max, set, send }: TextFieldProps) {
  return (
    <label class="pl-field">
      {say(label)}
      <input
        dir="auto"
        value={value}
        maxLength={max}
        onInput={(event) => set(event.currentTarget.value)}
        onKeyDown={(event) =>
          event.key === 'Enter' && !isComposing(event) && !event.repeat && send()
        }
      />
    </label>
  );
}

/** Posts to the hub, one request at a time. `post` gives the answer, or sets `fault`. */
export function useSender() {
  const [fault, setFault] = useState<string>();
  const [sending, setSending] = useState(false);
  const post = async <Reply,>(url: string, value: object) => {
    if (sending) return undefined;
    setSending(true);
    const headers = { 'Content-Type': 'application/json' };
    const options = { method: 'POST', headers, body: JSON.stringify(value) };
    const refused = (error: HubError) => void setFault(sayRefusal(error.body));
    const reply = await request<Reply>(url, options).catch(refused);
    setSending(false);
    return reply;
  };
  return { fault, setFault, sending, post };
}
