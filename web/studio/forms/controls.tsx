// The controls for single values.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, Dialog } from '../parts.tsx';
import { useChoices, useDesk, useHeld, useTyping } from './context.ts';
import { RenameDialog } from './dialogs.tsx';
import { PictureControl } from './picker.tsx';
import type { Choice, Field } from './types.ts';

export interface ControlProps {
  field: Field;
  /** For its label. Its help and problems have this id with "-help" after it. */
  id: string;
}

const described = ({ field, id }: ControlProps) => ({
  id,
  'aria-describedby': `${id}-help`,
  'aria-invalid': field.problems.some(({ severity }) => severity === 'error'),
});

/** Empty text takes an optional setting out of the file. */
function useSetter({ address, canRemove, canMove, key, required }: Field) {
  const { edit } = useDesk();
  return (text: string) => {
    const isOptional = !required && !canMove && key === undefined;
    if (text || !isOptional) edit('set', address, [text], { run: address });
    else if (canRemove) edit('remove', address);
  };
}

/** A default is shown as a hint, and not as if the author had written it. */
function useBox(field: Field) {
  const showsValue = field.isWritten || field.canMove || field.key !== undefined;
  const typing = useTyping(showsValue ? (field.value ?? '') : '', useSetter(field));
  return { ...typing, placeholder: showsValue ? undefined : field.value };
}

/** A text box that grows with what is in it. */
export function TextBox(props: ReturnType<typeof useTyping> & Record<string, unknown>) {
  const box = useRef<HTMLTextAreaElement>(null);
  const isLong = `${props.value || (props.placeholder ?? '')}`.length > 30;
  useLayoutEffect(() => {
    const { style } = box.current as HTMLTextAreaElement;
    style.height = '';
    if (isLong && !CSS.supports('field-sizing', 'content'))
      style.height = `${(box.current?.scrollHeight ?? 0) + 2}px`;
  }, [props.value, isLong]);
  const keepToOneLine = (event: KeyboardEvent) => {
    if (event.key === 'Enter' && !event.shiftKey && !event.isComposing) event.preventDefault();
  };
  return <textarea ref={box} rows={1} onKeyDown={keepToOneLine} {...props} />;
}

function Suggesting({ choices, ...props }: ControlProps & { choices: Choice[] }) {
  const box = useBox(props.field);
  const set = useSetter(props.field);
  return (
    <span class="suggesting">
      <input {...described(props)} {...box} autocapitalize="none" />
      <span class="chips">
        {choices.map(({ value, label }) => (
          <button
            type="button"
            key={value}
            aria-pressed={value === box.value}
            onClick={() => set(value)}
          >
            {label}
          </button>
        ))}
      </span>
    </span>
  );
}

function TextControl(props: ControlProps) {
  const choices = useChoices(props.field.choices);
  const box = useBox(props.field);
  return choices?.length ? (
    <Suggesting {...props} choices={choices} />
  ) : (
    <TextBox {...described(props)} {...box} />
  );
}

const LANGUAGES = ['en', 'es', 'de', 'fr'];

function LanguageControl(props: ControlProps) {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  return (
    <Suggesting
      {...props}
      choices={LANGUAGES.map((value) => ({ value, label: names.of(value) ?? value }))}
    />
  );
}

/** A number is typed as text, so that a slip stays there to be explained. */
function NumberControl(props: ControlProps) {
  const isPositive = /^(from|at least|above) \d/.test(props.field.range);
  return (
    <input
      class="number"
      inputMode={isPositive ? 'decimal' : 'text'}
      autocomplete="off"
      {...described(props)}
      {...useBox(props.field)}
    />
  );
}

function SwitchControl(props: ControlProps) {
  const { field } = props;
  const { edit } = useDesk();
  const [isOn, hold] = useHeld(field.value === 'true');
  const toggle = () => {
    hold(!isOn);
    if (isOn && field.isTrueOnly) edit('remove', field.address);
    else edit('set', field.address, [String(!isOn)]);
  };
  return (
    <span class="pl-switch">
      <input type="checkbox" {...described(props)} checked={isOn} onChange={toggle} />
    </span>
  );
}

export function Options({ choices, current }: { choices: Choice[]; current?: string }) {
  const isKnown = !current || choices.some(({ value }) => value === current);
  return (
    <>
      {!isKnown && <option value={current}>{current}</option>}
      {choices.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </>
  );
}

function ChoiceControl(props: ControlProps) {
  const { field } = props;
  const [value, hold] = useHeld(field.value ?? '');
  const set = useSetter(field);
  const isOptional = !field.required && !field.canMove && field.key === undefined;
  return (
    <select
      {...described(props)}
      value={value}
      onChange={({ currentTarget }) => {
        hold(currentTarget.value);
        set(currentTarget.value);
      }}
    >
      {(!value || (isOptional && field.isWritten)) && (
        <option value="">{isOptional ? 'Not set' : 'Choose…'}</option>
      )}
      <Options choices={useChoices(field.choices) ?? []} current={value} />
    </select>
  );
}

const PALETTE = {
  red: ['#fecaca', '#f87171', '#dc2626', '#7f1d1d'],
  orange: ['#fed7aa', '#fb923c', '#ea580c', '#7c2d12'],
  yellow: ['#fef08a', '#facc15', '#ca8a04', '#713f12'],
  green: ['#bbf7d0', '#4ade80', '#16a34a', '#14532d'],
  teal: ['#99f6e4', '#2dd4bf', '#0d9488', '#134e4a'],
  blue: ['#bfdbfe', '#60a5fa', '#2563eb', '#1e3a8a'],
  purple: ['#ddd6fe', '#a78bfa', '#7c3aed', '#4c1d95'],
  pink: ['#fbcfe8', '#f472b6', '#db2777', '#831843'],
  stone: ['#f5f5f4', '#a8a29e', '#57534e', '#1c1917'],
};
const SHADES = ['pale', 'light', 'deep', 'dark'];

function ColourControl(props: ControlProps) {
  const { field } = props;
  const [isOpen, setOpen] = useState(false);
  const set = useSetter(field);
  const box = useBox(field);
  const colour = box.value || field.value;
  const pick = (picked: string) => {
    set(picked);
    setOpen(false);
  };
  return (
    <span class="colour">
      <button
        type="button"
        class="swatch"
        style={{ backgroundColor: colour }}
        aria-label={`Choose a colour: ${field.label}`}
        onClick={() => setOpen(true)}
      />
      <input {...described(props)} {...box} autocapitalize="none" spellcheck={false} />
      {isOpen && (
        <Dialog title={field.label} onClose={() => setOpen(false)}>
          <div class="palette">
            {Object.entries(PALETTE).flatMap(([hue, shades]) =>
              shades.map((shade, place) => (
                <button
                  type="button"
                  key={shade}
                  class="swatch"
                  style={{ backgroundColor: shade }}
                  aria-label={`${SHADES[place]} ${hue}`}
                  aria-current={shade === colour}
                  onClick={() => pick(shade)}
                />
              )),
            )}
          </div>
          <label class="pl-panel row">
            Any other colour
            <input
              type="color"
              value={/^#[\da-f]{6}$/i.test(colour ?? '') ? colour : '#888888'}
              onInput={(event) => set(event.currentTarget.value)}
            />
          </label>
        </Dialog>
      )}
    </span>
  );
}

function IdControl(props: ControlProps) {
  const { field } = props;
  const [isOpen, setOpen] = useState(false);
  return (
    <span class="joined">
      <input {...described(props)} readOnly value={field.value} onClick={() => setOpen(true)} />
      <Button kind="slim" onClick={() => setOpen(true)}>
        Rename…
      </Button>
      {isOpen && (
        <RenameDialog
          address={field.address}
          id={field.value ?? ''}
          onClose={() => setOpen(false)}
        />
      )}
    </span>
  );
}

/** A value of a shape that the row cannot show. It stays until the author gives it up. */
function MisfitControl(props: ControlProps) {
  const { store } = useDesk();
  return (
    <span class="joined">
      <input {...described(props)} readOnly value={props.field.value} />
      <Button kind="slim" onClick={() => store.edit('reset', props.field.address)}>
        Start it afresh
      </Button>
    </span>
  );
}

const CONTROLS = {
  text: TextControl,
  json: TextControl,
  language: LanguageControl,
  number: NumberControl,
  switch: SwitchControl,
  choice: ChoiceControl,
  colour: ColourControl,
  picture: PictureControl,
  id: IdControl,
  misfit: MisfitControl,
};

export const isSingleValue = ({ control }: Field) => control in CONTROLS;

export function Control(props: ControlProps) {
  const Own = CONTROLS[props.field.control as keyof typeof CONTROLS];
  return <Own {...props} />;
}
