// What every field of a form needs, and how a control holds a value until the game has it.
import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { Argument } from '../../player/module.ts';
import type { ChangeOptions, Store } from '../workshop/store.ts';
import type { Check } from '../workshop/work.ts';
import type { Operation } from './types.ts';

export interface Desk {
  store: Store;
  check: Check;
  /** The check is of the draft as it is, and no edit is on its way. */
  isSettled: boolean;
  /** Like the store's, but it shows a refusal by itself. */
  edit: (operation: Operation, address: string, args?: Argument[], options?: ChangeOptions) => void;
}

export const DeskContext = createContext<Desk>(undefined as never);
export const useDesk = () => useContext(DeskContext);

export function useChoices(place?: number) {
  const lists = useDesk().check.forms.form?.lists;
  return place === undefined ? undefined : lists?.[place];
}

/** What the author has entered, until the game has it; then the game's value. */
export function useHeld<Value>(value: Value, keeps = false) {
  const { isSettled, store } = useDesk();
  const [held, setHeld] = useState<{ value: Value; jumps: number }>();
  useEffect(() => {
    if (isSettled && !keeps && !store.isBusy) setHeld(undefined);
  }, [isSettled, keeps, held]);
  const hold = (value: Value) => setHeld({ value, jumps: store.jumps });
  return [held?.jumps === store.jumps ? held.value : value, hold] as const;
}

type TextEvent = { currentTarget: HTMLInputElement | HTMLTextAreaElement };

/**
 * The properties of a text box. It is emptied in the game only when it is left, so that a value
 * that is typed anew keeps its place in the file.
 */
export function useTyping(value: string, commit: (text: string) => void) {
  const [hasFocus, setFocus] = useState(false);
  const [shown, hold] = useHeld(value, hasFocus);
  return {
    value: shown,
    onFocus: () => setFocus(true),
    onInput: ({ currentTarget }: TextEvent) => {
      hold(currentTarget.value);
      if (currentTarget.value) commit(currentTarget.value);
    },
    onBlur: ({ currentTarget }: TextEvent) => {
      if (!currentTarget.value && value) commit('');
      setFocus(false);
    },
  };
}
