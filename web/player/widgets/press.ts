// What buttons and a stage's hit areas do alike.
import type { Pressable } from '../frame.ts';
import type { Player } from '../player.ts';

export function press({ command, disabled, confirm }: Pressable, player: Player) {
  if (disabled || !command) return;
  if (confirm) player.ask(confirm, command);
  else player.send(command);
}

/**
 * What the guard against stray taps tells one control from another by. A button that repeats, or
 * one that turns pages, stays the same while the numbers in its command change.
 */
export function guarded({ command = '', once }: Pressable, repeats = false) {
  const counts = repeats || /^(@set .*\n?)+$/.test(command);
  return { 'data-action': counts ? command.replace(/[\d.]+/g, '') : command, 'data-once': once };
}
