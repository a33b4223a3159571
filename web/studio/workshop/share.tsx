// A link to the game: on the hub, or carried in the link itself. Nothing is sent until it is asked.
import type { ComponentChildren } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { HubError } from '../../player/request.ts';
import type { Checked, Problem } from '../engine.ts';
import {
  carryingLink,
  countScores,
  findHub,
  fingerprintOf,
  type Hub,
  type Published,
  publish,
  republish,
  unpublish,
} from '../links.ts';
import {
  Button,
  copyText,
  counted,
  Dialog,
  Fault,
  selectAll,
  useLoaded,
  Working,
} from '../parts.tsx';
import { CountingSwitch } from '../players/switch.tsx';
import { QrCode } from './qr.tsx';
import type { Store } from './store.ts';

/** Many chat programs cut a longer message. */
const LONG_LINK = 4000;

const isRefusal = (error: unknown, low: number, high = low) =>
  error instanceof HubError && error.status >= low && error.status <= high;

/** The upload is stored before it is sent, so that one whose answer is lost is not made twice. */
async function makeLink(store: Store, listed: boolean) {
  const key = crypto.getRandomValues(new Uint32Array(6)).join('-');
  const publishing = store.draft.publishing ?? { key, game: store.game, listed };
  await store.update({ publishing });
  try {
    const published = await publish(publishing.game, publishing.listed, publishing.key);
    await store.update({ published, publishing: undefined });
  } catch (error) {
    if (isRefusal(error, 400, 499)) await store.update({ publishing: undefined });
    throw error;
  }
}

const isCurrent = (published: Published, fingerprint: string, listed: boolean) =>
  published.fingerprint === fingerprint && published.listed === listed;

async function upload(store: Store, listed: boolean) {
  await store.catchUp();
  if (!store.draft.published) await makeLink(store, listed);
  const { published, game } = store.draft;
  if (!published || isCurrent(published, fingerprintOf(game), listed)) return;
  try {
    await store.update({ published: await republish(game, listed, published) });
  } catch (error) {
    if (!isRefusal(error, 404)) throw error;
    await store.update({ published: undefined });
    throw new Error(
      'The hub no longer has this game, so its link is gone. You can make a new one.',
    );
  }
}

const isLocal = (url: string) =>
  /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url, location.href).hostname);

function Link({ url, children }: { url: string; children?: ComponentChildren }) {
  return (
    <>
      {isLocal(url) && (
        <p>
          This link works only on this computer, while Playloom runs. To send the game to someone,
          download it as one HTML file.
        </p>
      )}
      <label class="pl-field">
        <input aria-label="Share link" readOnly value={url} onFocus={selectAll} />
      </label>
      <QrCode url={url} />
      <div class="pl-panel row">
        <Button onClick={() => copyText(url)}>Copy the link</Button>
        <a class="pl-button" href={url} target="_blank" rel="noreferrer">
          Open it
        </a>
        <span class="grow" />
        {children}
      </div>
    </>
  );
}

function Withdraw({
  store,
  published,
  onClose,
}: {
  store: Store;
  published: Published;
  onClose: () => void;
}) {
  const scores = useLoaded(() => countScores(published), []).value;
  const withdraw = async () => {
    await unpublish(published).catch((error) => {
      if (!isRefusal(error, 404)) throw error;
    });
    await store.update({ published: undefined });
  };
  return (
    <Dialog title="Stop sharing?" onClose={onClose}>
      <p>
        The link stops working for good.{' '}
        {scores === undefined
          ? 'Its leaderboard'
          : `Its leaderboard, with ${counted(scores, 'score')},`}{' '}
        and all that players keep on the hub are deleted. Your draft stays.
      </p>
      <div class="pl-panel row pl-actions">
        <Button kind="danger" onClick={withdraw}>
          Delete the link
        </Button>
        <Button kind="primary" onClick={onClose}>
          Keep sharing
        </Button>
      </div>
    </Dialog>
  );
}

function HubLink({ store, hub, checked }: { store: Store; hub: Hub; checked: Checked }) {
  const canShare = checked.ok;
  const { published, game } = store.draft;
  const [listed, setListed] = useState(published?.listed ?? false);
  const [withdrawing, setWithdrawing] = useState<Published>();
  const [fault, setFault] = useState<string>();
  const fingerprint = useMemo(() => fingerprintOf(game), [game]);
  const isUpToDate = published && isCurrent(published, fingerprint, listed);
  const share = () => {
    setFault(undefined);
    store.sharing ??= upload(store, listed)
      .catch((error: Error) => setFault(error.message))
      .finally(() => {
        store.sharing = undefined;
        store.onChange();
      });
    store.onChange();
  };
  return (
    <>
      <p>
        {!published
          ? 'Anyone with the link can play, in any browser, and post a score.'
          : published.fingerprint === fingerprint
            ? `Your link plays this version.${published.newBoard ? ' Its rules changed, so a new leaderboard began, above the old one.' : ''}`
            : 'Your link plays the game as you last shared it. An update keeps the link and its scores; if the rules differ, a new leaderboard begins above the old one.'}
      </p>
      {published && (
        <Link url={new URL(published.url, location.href).href}>
          <Button kind="quiet danger" onClick={() => setWithdrawing(published)}>
            Stop sharing
          </Button>
        </Link>
      )}
      {hub.listing && canShare && (
        <label class="pl-field pl-switch">
          Show it in this hub's gallery
          <input type="checkbox" checked={listed} onChange={() => setListed(!listed)} />
        </label>
      )}
      {canShare && <CountingSwitch store={store} isOn={checked.stats} />}
      <Fault text={fault} />
      {store.sharing && <Working text="Sending it to the hub…" />}
      {canShare && !isUpToDate && (
        <Button kind="primary" disabled={!!store.sharing || store.isBusy} onClick={share}>
          {published ? 'Update the link' : 'Make the link'}
        </Button>
      )}
      {published && withdrawing === published && (
        <Withdraw store={store} published={published} onClose={() => setWithdrawing(undefined)} />
      )}
    </>
  );
}

function CarryingLink({ store: { game } }: { store: Store }) {
  const { value: url, error } = useLoaded(() => carryingLink(game), [game]);
  if (!url) return error ? <Fault text={error} /> : <Working text="Making the link…" />;
  return (
    <>
      {!isLocal(url) && <p>Anyone with this link can play, in any browser.</p>}
      <Link url={url} />
      <p class="muted small">
        The link holds the whole game, so an edit makes a new link.
        {url.length > LONG_LINK &&
          ' It is too long for some chat programs. If it gets cut, send the HTML file.'}
      </p>
    </>
  );
}

interface Props {
  store: Store;
  /** Of the draft as it is; undefined while that is being checked. */
  checked?: Checked;
  onReveal: (problem: Problem) => void;
  onClose: () => void;
}

export function ShareDialog({ store, checked: latest, onReveal, onClose }: Props) {
  // Its switch edits the game, and the dialog stays as it is while that is checked.
  const last = useRef(latest);
  last.current = latest ?? last.current;
  const checked = last.current;
  const { value, error } = useLoaded(async () => ({ hub: await findHub() }), []);
  const first = checked?.problems.find(({ severity }) => severity === 'error');
  return (
    <Dialog title="Share your game" onClose={onClose}>
      <Fault text={error} />
      {(!value || !checked) && !error && <Working text="One moment…" />}
      {checked && first && (
        <>
          <p class="caution">
            The game has {counted(checked.errors, 'error')}, so this version cannot be shared yet.
            The first: {first.message}.
          </p>
          <Button kind="primary" onClick={() => onReveal(first)}>
            Show me
          </Button>
        </>
      )}
      {checked && value?.hub && (checked.ok || store.draft.published) && (
        <HubLink store={store} hub={value.hub} checked={checked} />
      )}
      {checked?.ok && value && !value.hub && <CarryingLink store={store} />}
    </Dialog>
  );
}
