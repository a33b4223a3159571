// Keeps the focus near where it was when the control that had it goes.
import { isReachable, openDialogs } from '../dom.ts';

const FOCUSABLE =
  'button:not([tabindex="-1"], [aria-disabled=true]), input:enabled, select:enabled';

/** Call before the page changes. Gives the function to call afterwards. */
export function holdFocus(): () => void {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement) || focused === document.body) return () => {};
  const byKeyboard = focused.matches(':focus-visible');
  const around: HTMLElement[] = [];
  for (let box = focused.parentElement; box; box = box.parentElement) around.push(box);
  return () => {
    if (focused.isConnected || document.activeElement !== document.body) return;
    // Over a 3D stage or a game of skill, Space and Enter belong to the game.
    if (!openDialogs.length && document.querySelector('.pl-scene, [data-takes-keys]')) return;
    const boxes = around.filter((box) => box.isConnected && isReachable(box));
    const inner = boxes.filter((box) => box.closest('main, dialog'));
    const homes = [...inner, openDialogs.at(-1) ?? (document.querySelector('main') as HTMLElement)];
    if (!byKeyboard) {
      homes[0].tabIndex = -1;
      homes[0].focus({ preventScroll: true });
      return;
    }
    const { key } = focused.dataset;
    const same = key ? `:is(${FOCUSABLE})[data-key="${CSS.escape(key)}"]` : FOCUSABLE;
    const find = (selector: string) =>
      homes.flatMap((home) => [...home.querySelectorAll<HTMLElement>(selector)]);
    const shown = [...(key ? find(same) : []), ...find(FOCUSABLE)].find(
      (control) => control.offsetWidth > 0,
    );
    shown?.focus();
  };
}
