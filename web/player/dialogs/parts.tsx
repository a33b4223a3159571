// What the standard dialogs are made of.
import type { ComponentChildren } from 'preact';
import type { Player } from '../player.ts';
import { Modal } from '../widgets/dialog.tsx';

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
    <Modal heading={title} attributes={attributes} onClose={player && (() => player.show())}>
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
