// A link to the game: on the hub, or carried in the link itself.
import { useState } from 'preact/hooks';
import type { Game } from '../engine.ts';
import { carryingLink, findHub, type Published, publish, unpublish } from '../links.ts';
import { Button, copyText, Dialog, Fault, selectAll, useLoaded, Working } from '../parts.tsx';

/** Many chat programs cut a longer message. */
const LONG_LINK = 4000;

interface Props {
  game: Game;
  published?: Published;
  onPublished: (published?: Published) => void;
  onClose: () => void;
}

export function ShareDialog({ game, published, onPublished, onClose }: Props) {
  const [listed, setListed] = useState(published?.listed ?? false);
  const [wasShared] = useState(published !== undefined);
  const { value, error } = useLoaded(async () => {
    const hub = await findHub();
    if (!hub) return { url: await carryingLink(game) };
    const now = await publish(game, listed, published);
    onPublished(now);
    return { hub, url: new URL(now.url, location.href).href };
  }, [listed]);
  const withdraw = async () => {
    if (published) await unpublish(published);
    onPublished(undefined);
    onClose();
  };
  return (
    <Dialog title="Share your game" onClose={onClose}>
      <Fault text={error} />
      {!value && !error && <Working text="Making the link…" />}
      {value && (
        <>
          <p>
            {value.hub && wasShared
              ? 'Your link now plays this version.'
              : 'Anyone with this link can play, in any browser.'}
          </p>
          <label class="pl-field">
            <input aria-label="Share link" readOnly value={value.url} onFocus={selectAll} />
          </label>
          <div class="pl-panel row">
            <Button kind="primary" onClick={() => copyText(value.url)}>
              Copy the link
            </Button>
            <a class="pl-button" href={value.url} target="_blank" rel="noreferrer">
              Open it
            </a>
            <span class="grow" />
            {value.hub && (
              <Button kind="quiet danger" onClick={withdraw}>
                Stop sharing
              </Button>
            )}
          </div>
          {value.hub?.listing && (
            <label class="pl-field pl-switch">
              Show it in this hub's gallery
              <input type="checkbox" checked={listed} onChange={() => setListed(!listed)} />
            </label>
          )}
          <p class="muted small">
            {value.hub
              ? 'After an edit, press Share again: the link stays the same.'
              : 'The link holds the whole game, so an edit makes a new link.'}
            {value.url.length > LONG_LINK &&
              ' It is too long for some chat programs. If it gets cut, send the HTML file.'}
          </p>
        </>
      )}
    </Dialog>
  );
}
