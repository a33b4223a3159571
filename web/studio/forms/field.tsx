// A field of a form: its label, control, help and problems, or the fields that it holds.
import type { ComponentChildren } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { FloorEditor } from '../canvas/floor.tsx';
import { StageEditor } from '../canvas/stage.tsx';
import { Icon, IconButton } from '../icons.tsx';
import { Button } from '../parts.tsx';
import { useChoices, useDesk } from './context.ts';
import { Control, isSingleValue, Options } from './controls.tsx';
import { AskText, RenameDialog } from './dialogs.tsx';
import { Picker } from './picker.tsx';
import { Picture } from './pictures.tsx';
import { type Choice, type Field, isWithin, type Remark } from './types.ts';

interface Props {
  field: Field;
}

const sentence = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

const grouped = (digits: string) => Number(digits).toLocaleString('en');

export function Remarks({ problems }: { problems: Remark[] }) {
  return problems.map(({ severity, message, fix }) => (
    <p key={message} class={`remark ${severity}`}>
      {sentence(message)}.{fix && <span> Fix: {fix}.</span>}
    </p>
  ));
}

function Help({ field, id }: Props & { id: string }) {
  const range =
    field.control === 'number' &&
    field.range &&
    `${sentence(field.range).replace(/\b[1-9]\d{3,}\b/g, grouped)}.`;
  return (
    <div id={`${id}-help`} class="explanation">
      <Remarks problems={field.problems} />
      {(field.help || range) && (
        <p class="muted small">
          {field.help} {range}
        </p>
      )}
    </div>
  );
}

/** Moving and removing. A box is emptied instead of being removed, unless `always`. */
function Tools({ field, always }: Props & { always?: boolean }) {
  const { store } = useDesk();
  const { address, label, canMove, canRemove, control, key } = field;
  const isEmptied = ['text', 'number', 'choice', 'colour', 'language', 'switch', 'id'].includes(
    control,
  );
  return (
    <span class="tools">
      {canMove && control === 'object' && (
        <>
          <IconButton
            icon="copy"
            label={`Copy ${label}`}
            once
            onClick={() => store.edit('copy', address)}
          />
          <IconButton
            icon="up"
            label={`Move ${label} up`}
            onClick={() => store.edit('move', address, ['-1'])}
          />
          <IconButton
            icon="down"
            label={`Move ${label} down`}
            onClick={() => store.edit('move', address, ['1'])}
          />
        </>
      )}
      {canRemove && (always || canMove || key !== undefined || !isEmptied) && (
        <IconButton
          icon="remove"
          label={`Remove ${label}`}
          once
          onClick={() => store.edit('remove', address)}
        />
      )}
    </span>
  );
}

function Alternatives({ field }: Props) {
  const { edit } = useDesk();
  if (!field.alternatives || field.control === 'picture') return null;
  return (
    <select
      class="quiet"
      aria-label={`How ${field.label} is given`}
      onChange={(event) =>
        edit('reset', field.address, [String(event.currentTarget.selectedIndex)])
      }
    >
      {field.alternatives.map(({ label, isChosen }) => (
        <option key={label} selected={isChosen}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** Adds what is chosen from a list. Arrow keys may browse it: only Enter or a pointer chooses. */
function AddFrom({
  label,
  choices,
  onAdd,
}: {
  label: string;
  choices: Choice[];
  onAdd: (value: string) => void;
}) {
  const [isBrowsing, setBrowsing] = useState(false);
  const add = (select: HTMLSelectElement) => {
    if (select.value) onAdd(select.value);
    select.value = '';
  };
  return (
    <select
      class="adder"
      aria-label={label}
      onPointerDown={() => setBrowsing(false)}
      onKeyDown={(event) => {
        const chooses = event.key === 'Enter' && event.currentTarget.value;
        setBrowsing(event.key !== 'Enter' && event.key !== ' ' && !event.altKey);
        if (!chooses) return;
        event.preventDefault();
        add(event.currentTarget);
      }}
      onChange={(event) => isBrowsing || add(event.currentTarget)}
      onBlur={(event) => (event.currentTarget.value = '')}
    >
      <option value="">+ Add…</option>
      <Options choices={choices} />
    </select>
  );
}

function Adder({ field }: Props) {
  const { store, edit } = useDesk();
  const [isAsking, setAsking] = useState(false);
  const { address, children = [], control, noun } = field;
  const choices = useChoices(field.keys ?? field.choices);
  const label = `Add to ${field.label}`;
  const add = (value: string) => edit('add', address, [value]);
  const close = () => setAsking(false);
  if (field.offered) return <AddFrom label={label} choices={field.offered} onAdd={add} />;
  if (!field.canAdd) return null;
  const isPicture = field.source && children.every(isSingleValue);
  if (choices && !isPicture) {
    const unused = choices.filter(
      ({ value }) => !children.some((child) => (child.key ?? child.value) === value),
    );
    if (choices.length === 0) return <span class="muted small">The game has no {noun} yet.</span>;
    return unused.length > 0 && <AddFrom label={label} choices={unused} onAdd={add} />;
  }
  return (
    <>
      <Button
        kind="adder"
        onClick={() =>
          isPicture || control === 'map' ? setAsking(true) : store.edit('add', address)
        }
      >
        <Icon name="add" /> Add {['entry', 'number', 'text'].includes(noun ?? '') ? '' : noun}
        <span class="unseen"> to {field.label}</span>
      </Button>
      {isAsking && isPicture && <Picker field={field} onPick={add} onClose={close} />}
      {isAsking && !isPicture && (
        <AskText
          title={label}
          label="Name"
          action="Add it"
          onAnswer={(key) => store.edit('add', address, [key])}
          onClose={close}
        />
      )}
    </>
  );
}

function Link({ field }: Props) {
  const { store } = useDesk();
  return (
    <button type="button" class="link" onClick={() => store.select(field.address, true)}>
      {field.label} ›
    </button>
  );
}

/** An item of a list or a member of a map that has one value. */
function Entry({ field, owner }: Props & { owner: Field }) {
  const id = useId();
  const [isRenaming, setRenaming] = useState(false);
  const isKeyed = field.key !== undefined || field.hasOwnLabel;
  return (
    <div class="entry" data-address={field.address}>
      {field.control === 'link' ? (
        <Link field={field} />
      ) : (
        <>
          <label for={id} class={isKeyed ? 'key' : 'unseen'}>
            {isKeyed && <span class="unseen">{owner.label}: </span>}
            {field.label}
          </label>
          <Control field={field} id={id} />
          <Alternatives field={field} />
        </>
      )}
      {field.canRename && (
        <Button kind="slim quiet" label={`Rename ${field.label}`} onClick={() => setRenaming(true)}>
          Rename…
        </Button>
      )}
      <Tools field={field} />
      <div id={`${id}-help`} class="explanation">
        <Remarks problems={field.problems} />
      </div>
      {isRenaming && (
        <RenameDialog
          address={field.address}
          id={field.key ?? ''}
          onClose={() => setRenaming(false)}
        />
      )}
    </div>
  );
}

const hasProblems = (field: Field): boolean =>
  field.problems.length > 0 || !!field.children?.some(hasProblems);

/** An object that is folded away until it is wanted. */
function Fold({ field, children }: Props & { children: ComponentChildren }) {
  const { store } = useDesk();
  const isWanted = isWithin(store.address, field.address) || hasProblems(field);
  const [isOpen, setOpen] = useState(
    isWanted || !!field.canvas || (field.isWritten && !field.canMove),
  );
  useEffect(() => {
    if (isWanted) setOpen(true);
  }, [isWanted, store.focus]);
  const summary = field.children?.find(
    (child) => child.isWritten && child.control === 'text' && child.value !== field.label,
  )?.value;
  return (
    <section class="fold" data-address={field.address}>
      <header>
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {field.picture && <Picture of={field.picture} />}
          <b>{field.label}</b>
          {!isOpen && <span class="muted small">{summary ?? (!field.canMove && field.help)}</span>}
        </button>
        <Alternatives field={field} />
        <Tools field={field} />
      </header>
      {isOpen && children}
    </section>
  );
}

function Items({ field }: Props) {
  const { children = [] } = field;
  const isFlat = (child: Field) => isSingleValue(child) || child.control === 'link';
  return (
    <div class={`items${children.every(isFlat) ? ' flat' : ''}`}>
      {children.map((child) =>
        isFlat(child) ? (
          <Entry key={child.address} field={child} owner={field} />
        ) : (
          <FieldView key={child.address} field={child} />
        ),
      )}
      {field.more && <p class="muted small">{field.more} more are in the text.</p>}
      <Adder field={field} />
    </div>
  );
}

const floorFirst = (a: Field, b: Field) =>
  Number(b.control === 'floor') - Number(a.control === 'floor');

/** What an object, a list or a map holds. */
export function Contents({ field }: Props) {
  const { store } = useDesk();
  const stage = field.canvas && 'markers' in field.canvas ? field.canvas : undefined;
  if (field.mustBeAdded && !stage) {
    return (
      <Button kind="adder" onClick={() => store.edit('reset', field.address)}>
        <Icon name="add" /> Add {field.label.toLowerCase()}
      </Button>
    );
  }
  if (field.control !== 'object') return <Items field={field} />;
  // The fields of the marker that is chosen stand right under the stage.
  const isChosen = ({ address, canMove }: Field) => canMove && isWithin(store.address, address);
  const chosen = stage && field.children?.flatMap((child) => child.children ?? []).find(isChosen);
  const children = chosen
    ? field.children?.map((child) => ({
        ...child,
        children: child.children?.filter((one) => one !== chosen),
      }))
    : field.children;
  return (
    <div class="fields">
      {stage && <StageEditor canvas={stage} />}
      {chosen && <FieldView key={chosen.address} field={chosen} />}
      {children?.toSorted(floorFirst).map((child) => (
        <FieldView key={child.address} field={child} isOffered={!!field.offered} />
      ))}
      <Adder field={field} />
    </div>
  );
}

export function FieldView({ field, isOffered }: Props & { isOffered?: boolean }) {
  const id = useId();
  const { control, label, address } = field;
  const isFolded = field.mustBeAdded ? field.canvas : field.children?.length || !field.offered;
  if (control === 'object' && isFolded) {
    return (
      <Fold field={field}>
        <Help field={field} id={id} />
        <Contents field={field} />
      </Fold>
    );
  }
  if (isSingleValue(field)) {
    return (
      <div class="field" data-address={address}>
        <label for={id}>{label}</label>
        <div class="control">
          <Control field={field} id={id} />
          <Alternatives field={field} />
          <Tools field={field} always={isOffered} />
        </div>
        <Help field={field} id={id} />
      </div>
    );
  }
  const holdsObjects = field.children?.some((child) => child.control === 'object');
  const isFloor = control === 'floor' && field.canvas && 'brushes' in field.canvas;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset's legend cannot stand in a grid
    <div
      class={`field${isFloor || holdsObjects ? ' whole' : ''}`}
      role="group"
      aria-labelledby={id}
      data-address={address}
    >
      <span id={id} class="label">
        {label}
      </span>
      <div class="control">
        {field.canvas && 'brushes' in field.canvas ? (
          <FloorEditor field={field} canvas={field.canvas} />
        ) : (
          <Contents field={field} />
        )}
        <Alternatives field={field} />
        {(isOffered || field.canMove || field.key !== undefined || !field.children?.length) && (
          <Tools field={field} />
        )}
      </div>
      <Help field={isFloor ? { ...field, help: null } : field} id={id} />
    </div>
  );
}
