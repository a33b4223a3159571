// The form of one thing or one group of settings.
import { useEffect, useRef, useState } from 'preact/hooks';
import { IconButton } from '../icons.tsx';
import { Button } from '../parts.tsx';
import { useDesk } from './context.ts';
import { isSingleValue } from './controls.tsx';
import { DeleteDialog, RenameDialog } from './dialogs.tsx';
import { Contents, FieldView, Remarks } from './field.tsx';
import { Picture } from './pictures.tsx';
import type { Entry, Form } from './types.ts';
import { Words } from './words.tsx';

/** Takes the keyboard to the field that the store asks for, once that is drawn. */
function useFocus(root: string) {
  const { store, isSettled } = useDesk();
  const form = useRef<HTMLElement>(null);
  const { focus } = store;
  useEffect(() => {
    if (!focus || !isSettled) return;
    // After any fold has opened, and any dialog has given the focus back.
    const timer = setTimeout(() => {
      store.focus = undefined;
      const places = [...(form.current?.querySelectorAll<HTMLElement>('[data-address]') ?? [])];
      const place = places.findLast(({ dataset }) =>
        `${focus.address}/`.startsWith(`${dataset.address}/`),
      );
      const boxes =
        'input, textarea, select:not(.quiet), .picture-button, [role=gridcell][tabindex="0"]';
      const target =
        focus.address === root
          ? form.current?.querySelector('h2')
          : (place?.querySelector<HTMLElement>(boxes) ?? place?.querySelector('button'));
      target?.focus();
      if (target instanceof HTMLInputElement && !target.readOnly) target.select();
    }, 30);
    return () => clearTimeout(timer);
  }, [focus, isSettled]);
  return form;
}

function Users({ form: { usedBy, userCount = 0 } }: { form: Form }) {
  const { store } = useDesk();
  if (!usedBy?.length) return null;
  return (
    <p class="users small">
      <span class="muted">Named by</span>
      {usedBy.map(({ address, title }) => (
        <button
          type="button"
          key={address}
          class="link"
          onClick={() => store.select(address, true)}
        >
          {title}
        </button>
      ))}
      {userCount > usedBy.length && <span class="muted">and {userCount - usedBy.length} more</span>}
    </p>
  );
}

interface Props {
  form: Form;
  entry?: Entry;
  onShowText: () => void;
}

export function FormView({ form, entry, onShowText }: Props) {
  const { store } = useDesk();
  const { root } = form;
  const { address, label, control } = root;
  const [dialog, setDialog] = useState<'delete' | 'rename'>();
  const close = () => setDialog(undefined);
  return (
    <section class="form" aria-label="Form" ref={useFocus(address)}>
      <header>
        {entry?.picture && <Picture of={entry.picture} />}
        <div class="grow">
          {form.usedBy && <span class="kind">{form.noun}</span>}
          <h2 tabIndex={-1}>{label}</h2>
        </div>
        {root.canRename && (
          <Button kind="slim" onClick={() => setDialog('rename')}>
            Rename…
          </Button>
        )}
        <span class="tools">
          {root.canMove && (
            <>
              <IconButton
                icon="up"
                label="Move up"
                onClick={() => store.edit('move', address, ['-1'])}
              />
              <IconButton
                icon="down"
                label="Move down"
                onClick={() => store.edit('move', address, ['1'])}
              />
              <IconButton
                icon="copy"
                label="Make a copy"
                once
                onClick={() => store.edit('copy', address)}
              />
            </>
          )}
          <IconButton icon="text" label="Show it in the text" onClick={onShowText} />
          {root.canRemove && (
            <IconButton
              icon="bin"
              kind="danger"
              label="Delete"
              onClick={() => setDialog('delete')}
            />
          )}
        </span>
      </header>
      <div class="sheet-body" key={address}>
        {control !== 'words' && !isSingleValue(root) && <p class="muted">{root.help}</p>}
        <Users form={form} />
        {isSingleValue(root) ? <FieldView field={root} /> : <Remarks problems={root.problems} />}
        {control === 'words' ? (
          <Words form={form} />
        ) : (
          !isSingleValue(root) && <Contents field={root} />
        )}
      </div>
      {dialog === 'delete' && <DeleteDialog form={form} onClose={close} />}
      {dialog === 'rename' && (
        <RenameDialog address={address} id={root.key ?? ''} onClose={close} />
      )}
    </section>
  );
}
