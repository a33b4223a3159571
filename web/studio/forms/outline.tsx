// The list of a game's things and settings.
import { useState } from 'preact/hooks';
import { IconButton } from '../icons.tsx';
import { Button } from '../parts.tsx';
import { useDesk } from './context.ts';
import { AddDialog } from './dialogs.tsx';
import { Picture } from './pictures.tsx';
import type { Entry, Group } from './types.ts';

/** A long group shows this many at first, around the one that is open. */
const PAGE = 30;

interface Props {
  current?: string;
  onSelect: (address: string) => void;
}

function Item({ entry, current, onSelect }: Props & { entry: Entry }) {
  const { address, title, picture, problem, isPart, isUnset } = entry;
  const kinds = [problem, isPart && 'part', isUnset && 'unset'].filter(Boolean).join(' ');
  return (
    <li>
      <button
        type="button"
        class={kinds}
        aria-current={address === current}
        onClick={() => onSelect(address)}
      >
        {picture ? <Picture of={picture} /> : <span class="picture" />}
        <span class="title">{title}</span>
        {problem && (
          <span
            class="mark"
            role="img"
            aria-label={`(has ${problem === 'error' ? 'an error' : 'a warning'})`}
          />
        )}
      </button>
    </li>
  );
}

function GroupView({
  group,
  search,
  onAdd,
  ...props
}: Props & { group: Group; search: string; onAdd: () => void }) {
  const [most, setMost] = useState(PAGE);
  const entries = group.entries.filter(({ title }) => title.toLowerCase().includes(search));
  const shown = entries.filter(
    ({ address, problem }, place) => place < most || address === props.current || problem,
  );
  if (entries.length === 0) return null;
  return (
    <>
      <header>
        <h2>{group.label}</h2>
        {group.name && <IconButton icon="add" label={`New ${group.noun}`} onClick={onAdd} />}
      </header>
      <ul aria-label={group.label}>
        {shown.map((entry) => (
          <Item key={entry.address} entry={entry} {...props} />
        ))}
      </ul>
      {shown.length < entries.length && (
        <Button kind="slim quiet" onClick={() => setMost(most + PAGE)}>
          {entries.length - shown.length} more
        </Button>
      )}
    </>
  );
}

export function Outline(props: Props) {
  const { groups } = useDesk().check.forms;
  const [search, setSearch] = useState('');
  const [adding, setAdding] = useState<Group[]>();
  const addable = groups.filter(({ name }) => name);
  const settings = groups.filter(({ name }) => !name);
  // The game's own form comes first, and the other settings last.
  const first = settings.map((group) => ({
    ...group,
    label: 'Your game',
    entries: group.entries.slice(0, 1),
  }));
  const rest = settings.map((group) => ({ ...group, entries: group.entries.slice(1) }));
  return (
    <nav class="outline" aria-label="Things">
      <input
        type="search"
        aria-label="Find a thing"
        placeholder="Find…"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <div class="list">
        {[...first, ...addable, ...rest].map((group) => (
          <GroupView
            key={group.label}
            group={group}
            search={search.trim().toLowerCase()}
            onAdd={() => setAdding([group])}
            {...props}
          />
        ))}
      </div>
      <Button kind="slim" onClick={() => setAdding(addable)}>
        Add…
      </Button>
      {adding && <AddDialog groups={adding} onClose={() => setAdding(undefined)} />}
    </nav>
  );
}
