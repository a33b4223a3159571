// The studio's screens, by the address's fragment.
import { render } from 'preact';
import { openDialogs } from '../player/dom.ts';
import { Guard } from '../player/input/guard.ts';
import { loadExample } from './catalogue.ts';
import { Home } from './home/home.tsx';
import { carriedGame, fingerprint } from './links.ts';
import { Theatre } from './theatre.tsx';
import { DraftScreen } from './workshop/workshop.tsx';

function screen() {
  const [, kind, value] = /^#(\w+)=(.*)$/.exec(location.hash) ?? [];
  if (kind === 'draft') return <DraftScreen key={value} id={value} />;
  if (kind !== 'example' && kind !== 'game') return <Home />;
  const load = () => (kind === 'game' ? carriedGame(value) : loadExample(value));
  // Two links keep their saves apart, even if their games have one id.
  return <Theatre key={value} load={load} savePrefix={`${kind}-${fingerprint(value)}`} />;
}

function show() {
  document.title = 'Make your own · Playloom';
  render(screen(), document.body);
  scrollTo(0, 0);
}

/** The game's guard against stray taps, told of each change to the page. */
function guardTaps() {
  const guard = new Guard();
  let dialog: HTMLDialogElement | undefined;
  new MutationObserver(() => {
    guard.follow(dialog !== openDialogs.at(-1));
    dialog = openDialogs.at(-1);
  }).observe(document.body, { childList: true, characterData: true, subtree: true });
}

guardTaps();
addEventListener('hashchange', show);
show();
