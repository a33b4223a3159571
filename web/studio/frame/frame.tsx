// The preview's frame. A sandbox lets the browser give the game a process of its own, so that its
// start, its 3D and its size never hold up the studio. inside.ts is the other side.
import { createRef } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { readStored, store, storedKeys } from '../../player/storage.ts';
import type { Opening } from '../forms/types.ts';
import { type FromFrame, START_ID, type Start, type ToFrame } from './messages.ts';

/** inside.ts, as tools/bundle.mjs has built it. */
declare const FRAME_SCRIPT: string;

/** How long a game that is busy may keep the next one waiting for its save. */
const SAVE_WAIT_MS = 1000;

/** A page, and the way to the frame that shows it. */
export class Frame {
  private static count = 0;
  readonly id = Frame.count++;
  readonly element = createRef<HTMLIFrameElement>();
  private onSaved?: () => void;

  constructor(
    readonly page: string,
    private readonly savePrefix: string,
    private readonly opening: Opening,
  ) {}

  send(message: ToFrame) {
    this.element.current?.contentWindow?.postMessage(message, '*');
  }

  /** Resolves when the game's progress is in the studio's storage. */
  save() {
    return new Promise<void>((resolve) => {
      this.onSaved = resolve;
      this.send({ type: 'save' });
      setTimeout(resolve, SAVE_WAIT_MS);
    });
  }

  /** The script goes before the page's own policy, which allows only the player's. */
  html() {
    const keys = storedKeys().filter((key) => this.owns(key));
    const stored = Object.fromEntries(keys.map((key) => [key, readStored(key) ?? '']));
    const start = JSON.stringify({ stored, opening: this.opening } satisfies Start);
    const json = `<script type="application/json" id="${START_ID}">${start.replaceAll('<', '\\u003c')}</script>`;
    return this.page.replace('<head>', (head) => `${head}${json}<script>${FRAME_SCRIPT}</script>`);
  }

  /** Gives a function that stops it. */
  listen(onMessage: (message: FromFrame) => void) {
    const listening = new AbortController();
    const receive = ({ source, data }: MessageEvent<FromFrame>) => {
      if (source !== this.element.current?.contentWindow) return;
      if (data.type === 'stored' && this.owns(data.key)) store(data.key, data.text);
      if (data.type === 'saved') this.onSaved?.();
      onMessage(data);
    };
    const passOn = ({ key, newValue }: StorageEvent) => {
      if (key && this.owns(key)) this.send({ type: 'stored', key, text: newValue });
    };
    addEventListener('message', receive, listening);
    addEventListener('storage', passOn, listening);
    return () => listening.abort();
  }

  /** Its saves, and the settings that all games share. */
  private owns(key: string) {
    return (
      key.startsWith(`playloom:${this.savePrefix}:`) ||
      /^playloom:([\w-]+\.settings|told-[\w-]+)$/.test(key)
    );
  }
}

interface Props {
  frame: Frame;
  /** It is only there until the next one has been drawn over it. */
  isReplaced: boolean;
  onMessage: (message: FromFrame) => void;
}

export function FrameView({ frame, isReplaced, onMessage }: Props) {
  const latest = useRef(onMessage);
  latest.current = onMessage;
  useLayoutEffect(
    () => (isReplaced ? undefined : frame.listen((message) => latest.current(message))),
    [isReplaced],
  );
  return (
    <iframe
      ref={frame.element}
      class="game"
      title={isReplaced ? 'The version before' : 'Your game'}
      sandbox="allow-scripts allow-forms allow-downloads allow-pointer-lock"
      allow="fullscreen *; autoplay *; clipboard-write *"
      srcdoc={useMemo(() => frame.html(), [])}
      inert={isReplaced}
    />
  );
}
