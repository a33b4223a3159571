// Runs in the preview's frame, before the game. It stands in for the storage that a sandbox lacks,
// and works the game for the studio.
import { type FromFrame, START_ID, type Start, type ToFrame } from './messages.ts';

const REPORT_EVERY_MS = 100;
const PAINT_WAIT_MS = 1000;

const { stored, opening }: Start = JSON.parse(document.getElementById(START_ID)?.textContent ?? '');
const tell = (message: FromFrame) => parent.postMessage(message, '*');

function keep(key: string, text: string | null) {
  if (text === null) delete stored[key];
  else stored[key] = text;
}

function write(key: string, text: string | null) {
  keep(key, text);
  tell({ type: 'stored', key, text });
}

// As in the real one, its own keys are those of what is stored.
Object.setPrototypeOf(stored, {
  getItem: (key: string) => stored[key] ?? null,
  setItem: write,
  removeItem: (key: string) => write(key, null),
});
Object.defineProperty(window, 'localStorage', { value: stored });

/** A game takes the keyboard when it opens a dialog. It must not while the author is at work. */
function leaveFocusAlone() {
  let isInUse = false;
  for (const type of ['pointerdown', 'focus', 'blur']) {
    addEventListener(type, () => (isInUse = type !== 'blur'), type === 'pointerdown');
  }
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (options) {
    if (isInUse) focus.call(this, options);
  };
  const { showModal } = HTMLDialogElement.prototype;
  HTMLDialogElement.prototype.showModal = function () {
    this.inert = !isInUse;
    showModal.call(this);
    this.inert = false;
  };
}

/** The game saves when it is left. A frame that is really gone could no longer pass that on. */
const save = () => dispatchEvent(new Event('pagehide'));

function obey(message: ToFrame) {
  const replay = window.playloom?.replay;
  switch (message.type) {
    case 'stored':
      keep(message.key, message.text);
      return dispatchEvent(new Event('storage'));
    case 'save':
      save();
      return tell({ type: 'saved' });
    case 'restart':
      return window.playloom?.restart(Date.now() % 1e9);
    case 'rewind':
      return replay?.rewind();
    case 'hand over':
      return replay?.handOver();
    case 'replay': {
      if (!replay) return;
      const { position, ...settings } = message.changes;
      Object.assign(replay, settings);
      if (position !== undefined) replay.seek(position);
    }
  }
}

function reportReplay() {
  const replay = window.playloom?.replay;
  if (!replay) return;
  const { position, length, paused, speed } = replay;
  tell({ type: 'replay', state: { position, length, paused, speed } });
}

async function open() {
  if (opening.input) window.playloom?.send(opening.input);
  if (opening.commands) {
    await window.playloom?.replay?.seek(opening.commands);
    window.playloom?.replay?.handOver();
  } else if (window.playloom?.replay) {
    reportReplay();
    setInterval(reportReplay, REPORT_EVERY_MS);
  }
  // A frame that is out of view is never painted.
  await new Promise((resolve) => {
    requestAnimationFrame(() => requestAnimationFrame(resolve));
    setTimeout(resolve, PAINT_WAIT_MS);
  });
  if (window.playloom) tell({ type: 'drawn' });
}

leaveFocusAlone();
addEventListener('message', ({ source, data }) => source === parent && obey(data));
addEventListener('blur', save);
addEventListener('load', open);
