// Keys that press buttons.
import { isReachable, isTyping, openDialogs } from '../dom.ts';
import type { Guard } from './guard.ts';
import { isComposing, latinKey } from './keys.ts';

function buttonFor(event: KeyboardEvent) {
  const buttons = [...document.querySelectorAll<HTMLElement>('[data-shortcut]')].filter(
    isReachable,
  );
  const find = (key: string) =>
    buttons.find((button) => button.dataset.shortcut?.toLowerCase() === key.toLowerCase());
  return find(event.key) ?? find(latinKey(event));
}

/** Whether the focused element has its own use for the key. */
function isTaken(event: KeyboardEvent) {
  const onControl = event.target instanceof Element && event.target.matches('button, input');
  const presses = event.key === 'Enter' || event.key === ' ';
  return (isTyping(event) && event.key !== 'Escape') || (onControl && presses);
}

/** An arrow key that nothing has a use for takes the focus to a board that is played by swipes. */
function reachBoard(event: KeyboardEvent) {
  const square = document.querySelector<HTMLElement>(
    ':is(.pl-hit.pl-swipes, .pl-swipes > .pl-hit)[tabindex="0"]',
  );
  if (!event.key.startsWith('Arrow') || isTyping(event) || !square || !isReachable(square)) return;
  event.preventDefault();
  square.focus();
}

export function listenForShortcuts(guard: Guard) {
  document.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isComposing(event) && isTyping(event)) return;
    reachBoard(event);
    const dialog = openDialogs.at(-1);
    const button = isTaken(event) ? undefined : buttonFor(event);
    if (!button && !(dialog && event.key === 'Escape')) return;
    event.preventDefault();
    if (event.repeat || (button && !guard.allowsKey(event, button))) return;
    if (button) button.click();
    else dialog?.querySelector<HTMLElement>(':scope > header > .pl-close')?.click();
  });
}
