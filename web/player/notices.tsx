// Lines above the game that stay for as long as they are true. The game's screen makes room.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Player } from './player.ts';
import { type PlainKey, say } from './words.ts';

export interface Notice {
  text: PlainKey;
  action?: { text: PlainKey; command: string };
  /** Gives it a button that closes it. */
  onClose?: () => void;
}

export function Notices({ player }: { player: Player }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.height === player.noticesHeight) return;
      player.noticesHeight = contentRect.height;
      document.documentElement.style.setProperty('--notices-height', `${contentRect.height}px`);
      player.drawSoon();
    });
    observer.observe(box.current as Element);
    return () => observer.disconnect();
  }, [player]);
  return (
    <div class="pl-notices" ref={box}>
      {[...player.notices].map(([name, { text, action, onClose }]) => (
        <div key={name} class="pl-warning" role="alert" data-key={`notice-${name}`}>
          <span>{say(text)}</span>
          {action && (
            <button type="button" class="pl-button" onClick={() => player.send(action.command)}>
              {say(action.text)}
            </button>
          )}
          {onClose && (
            <button type="button" class="pl-close" aria-label={say('page.close')} onClick={onClose}>
              ×
            </button>
          )}
        </div>
      ))}
    </div>
  );
}
