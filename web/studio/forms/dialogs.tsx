// What is asked before a thing is added, renamed or deleted.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { isComposing } from '../../player/input/keys.ts';
import { Button, Dialog, Fault } from '../parts.tsx';
import { useDesk } from './context.ts';
import type { Form, Group } from './types.ts';

interface AskProps {
  title: string;
  label: string;
  first?: string;
  action: string;
  onAnswer: (text: string) => Promise<void>;
  onClose: () => void;
  children?: ComponentChildren;
}

export function AskText({
  title,
  label,
  first = '',
  action,
  onAnswer,
  onClose,
  children,
}: AskProps) {
  const [text, setText] = useState(first);
  const [state, setState] = useState<{ isBusy?: boolean; fault?: string }>({});
  const answer = async () => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    await onAnswer(text).then(onClose, (error: Error) => setState({ fault: error.message }));
  };
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <label class="pl-field">
        {label}
        <input
          data-first
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || isComposing(event)) return;
            event.preventDefault();
            answer();
          }}
        />
      </label>
      <Fault text={state.fault} />
      <Button kind="primary" onClick={answer}>
        {action}
      </Button>
    </Dialog>
  );
}

/** With several groups, the author chooses one. */
export function AddDialog({ groups, onClose }: { groups: Group[]; onClose: () => void }) {
  const { store } = useDesk();
  const [group, setGroup] = useState(groups[0]);
  return (
    <AskText
      title={groups.length > 1 ? 'Add to your game' : `New ${group.noun}`}
      label="Name"
      action="Add it"
      onAnswer={(name) => store.edit('create', group.name ?? '', [name])}
      onClose={onClose}
    >
      {groups.length > 1 && (
        <label class="pl-field">
          Kind
          <select onChange={(event) => setGroup(groups[event.currentTarget.selectedIndex])}>
            {groups.map(({ name, noun }) => (
              <option key={name}>{noun}</option>
            ))}
          </select>
        </label>
      )}
      <p class="muted">{group.help}</p>
    </AskText>
  );
}

function usersOf({ usedBy = [], userCount = 0 }: Form) {
  const more = userCount > usedBy.length ? [`${userCount - usedBy.length} more`] : [];
  return new Intl.ListFormat('en').format([...usedBy.map(({ title }) => title), ...more]);
}

export function RenameDialog({
  address,
  id,
  onClose,
}: {
  address: string;
  id: string;
  onClose: () => void;
}) {
  const { store } = useDesk();
  return (
    <AskText
      title="Rename the id"
      label="New id"
      first={id}
      action="Rename it"
      onAnswer={(text) => store.edit('rename', address, [text])}
      onClose={onClose}
    >
      <p>Everything in the game that names it will follow.</p>
      <p class="caution">
        Saves know things by their id. Anyone who has played already will lose their progress with
        this one thing.
      </p>
    </AskText>
  );
}

export function DeleteDialog({ form, onClose }: { form: Form; onClose: () => void }) {
  const { store } = useDesk();
  const { address, label } = form.root;
  const remove = () =>
    store.edit('remove', address, [], { cause: `Deleted ${label}` }).then(onClose);
  return (
    <Dialog title={`Delete ${label}?`} onClose={onClose}>
      {!!form.userCount && (
        <p>
          It is named by {usersOf(form)}, and will be taken out there too. What cannot do without it
          will show a problem.
        </p>
      )}
      <p class="muted">Undo or History brings it back.</p>
      <div class="pl-panel row pl-actions">
        <Button onClick={onClose}>Keep it</Button>
        <Button kind="danger" onClick={remove}>
          Delete it
        </Button>
      </div>
    </Dialog>
  );
}
