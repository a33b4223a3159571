// The studio's screens, by the address's fragment.
import { render } from 'preact';
import { loadExample } from './catalogue.ts';
import { Home } from './home/home.tsx';
import { carriedGame } from './links.ts';
import { Theatre } from './theatre.tsx';
import { DraftScreen } from './workshop/workshop.tsx';

/** Two links keep their saves apart, even if their games have one id. */
function fingerprint(text: string) {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}

function screen() {
  const [, kind, value] = /^#(\w+)=(.*)$/.exec(location.hash) ?? [];
  if (kind === 'draft') return <DraftScreen key={value} id={value} />;
  if (kind !== 'example' && kind !== 'game') return <Home />;
  const load = () => (kind === 'game' ? carriedGame(value) : loadExample(value));
  return <Theatre key={value} load={load} savePrefix={`${kind}-${fingerprint(value)}`} />;
}

function show() {
  document.title = 'Make your own · Playloom';
  render(screen(), document.body);
  scrollTo(0, 0);
}

addEventListener('hashchange', show);
show();
