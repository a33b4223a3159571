import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { openDialogs, rehomeLayers } from '../dom.ts';
import { say } from '../words.ts';
import { attributes, face, type Props } from './face.tsx';

interface ModalProps {
  heading: ComponentChildren;
  attributes: { class: string; 'aria-label'?: string };
  /** Without it, the dialog has to be answered. */
  onClose?: () => void;
  closeLabel?: string;
  children?: ComponentChildren;
}

function focusInside(dialog: HTMLDialogElement) {
  const first = dialog.querySelector<HTMLElement>('.pl-button.primary:not([aria-disabled=true])');
  (first ?? dialog).focus({ preventScroll: true });
}

export function Modal({
  heading,
  attributes,
  onClose,
  closeLabel = 'Close',
  children,
}: ModalProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    const opener = document.activeElement;
    document.exitPointerLock?.();
    dialog.showModal();
    dialog.scrollTop = 0;
    openDialogs.push(dialog);
    rehomeLayers();
    focusInside(dialog);
    return () => {
      openDialogs.splice(openDialogs.indexOf(dialog), 1);
      dialog.close();
      rehomeLayers();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  // The button that had the focus may be gone.
  useLayoutEffect(() => {
    const dialog = openDialogs.at(-1);
    if (dialog === ref.current && document.activeElement === document.body) focusInside(dialog);
  });
  const isOutside = (event: MouseEvent) => {
    if (event.target !== ref.current) return false;
    const { left, right, top, bottom } = (event.target as Element).getBoundingClientRect();
    return event.x < left || event.x > right || event.y < top || event.y > bottom;
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: input/shortcuts.ts takes Escape
    <dialog
      ref={ref}
      {...attributes}
      tabIndex={-1}
      onCancel={(event) => {
        event.preventDefault();
        onClose?.();
      }}
      onClose={({ currentTarget }) => {
        if (openDialogs.includes(currentTarget) && !currentTarget.open) currentTarget.showModal();
      }}
      onPointerDown={(event) => (pressedOutside.current = isOutside(event))}
      onClick={(event) => pressedOutside.current && isOutside(event) && onClose?.()}
    >
      {(heading || onClose) && (
        <header>
          <h2 class="pl-heading">{heading}</h2>
          {onClose && (
            <button type="button" class="pl-close" aria-label={closeLabel} onClick={onClose}>
              ×
            </button>
          )}
        </header>
      )}
      <div class="pl-body">{children}</div>
    </dialog>
  );
}

export function DialogWidget(props: Props) {
  const { command, label, text, picture } = props.widget;
  return (
    <Modal
      closeLabel={say('page.close')}
      heading={(text || picture) && face(props)}
      attributes={{ ...attributes(props, 'pl-dialog'), 'aria-label': label ?? text }}
      onClose={command ? () => props.player.send(command) : undefined}
    >
      {props.children}
    </Modal>
  );
}
