import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Widget } from '../frame.ts';
import { isComposing } from '../input/keys.ts';
import { quote } from '../preferences.ts';
import { attributes, changing, face, type Props } from './face.tsx';

function pressPrimary(event: KeyboardEvent) {
  if (event.key !== 'Enter' || isComposing(event) || event.repeat) return;
  for (let box = event.target as Element | null; box; box = box.parentElement) {
    const primary = box.querySelector<HTMLElement>('.pl-button.primary');
    if (!primary && !box.matches('dialog')) continue;
    event.preventDefault();
    primary?.click();
    return;
  }
}

function rangeOf({ mode, min = 0, max = 0, step }: Widget) {
  if (mode !== 'number' && mode !== 'slider') return {};
  return { min, max: max > min ? max : undefined, step: step ?? 1 };
}

/** The kit may round or clamp what is typed. That shows once the player has left the field. */
function Input({ widget, player }: Props) {
  const { mode, command, value = 0, valueText = '', empty } = widget;
  const numeric = mode === 'number' || mode === 'slider';
  const shown = numeric && !empty ? String(value) : valueText;
  const input = useRef<HTMLInputElement>(null);
  const typing = useRef(false);
  const show = () => {
    if (input.current && !typing.current) input.current.value = shown;
  };
  useLayoutEffect(show, [shown, widget.min, widget.max]);
  const onInput = () => {
    const text = input.current?.value ?? '';
    if (!command) return;
    typing.current = true;
    player.send(`${command} ${quote(text)}`);
    typing.current = false;
  };
  const type = { type: (mode === 'slider' ? 'range' : mode) as 'text' };
  return (
    <input
      ref={input}
      {...type}
      {...rangeOf(widget)}
      disabled={!!widget.disabled}
      aria-label={widget.label}
      {...(mode === 'slider' && { 'aria-valuetext': widget.valueText })}
      autocomplete={mode === 'password' ? 'current-password' : 'off'}
      onInput={onInput}
      onKeyDown={pressPrimary}
      onBlur={mode === 'password' ? undefined : show}
    />
  );
}

function control(props: Props) {
  const { mode, command, disabled, label, selected = false, options, valueText } = props.widget;
  const send = (word: string) => command && props.player.send(`${command} ${word}`);
  const shared = { disabled: !!disabled, 'aria-label': label };
  if (mode === 'switch') {
    return (
      <input
        {...shared}
        type="checkbox"
        checked={selected}
        onChange={() => send(selected ? 'off' : 'on')}
      />
    );
  }
  if (mode !== 'choice') return <Input widget={props.widget} player={props.player} />;
  return (
    <select
      {...shared}
      value={valueText}
      onChange={(event) => send(quote(event.currentTarget.value))}
    >
      {options?.map((option) => (
        <option key={option} value={option}>
          {option}
        </option>
      ))}
    </select>
  );
}

export function Field(props: Props) {
  const { mode, valueText, value = 0 } = props.widget;
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: `control` gives it
    <label {...attributes(props, `pl-field pl-${mode}`)} aria-label={undefined}>
      {face(props)}
      {control(props)}
      {mode === 'slider' && <span class="pl-value" {...changing(valueText ?? String(value))} />}
    </label>
  );
}
