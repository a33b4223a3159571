// The screen on which a draft is edited, tested, played and shared.
import { useEffect, useState } from 'preact/hooks';
import { beginDraft, type Draft, loadDraft, savePrefixOf } from '../drafts.ts';
import type { Game } from '../engine.ts';
import { fromPicked } from '../intake.ts';
import { Opener, useDrop } from '../opener.tsx';
import { Brand, Button, Dialog, Fault, useLoaded, Working } from '../parts.tsx';
import { DownloadDialog } from './downloads.tsx';
import { useDraft } from './draft.ts';
import { Advice } from './problems.tsx';
import { Results, type Tab } from './results.tsx';
import { ShareDialog } from './share.tsx';
import { Source } from './source.tsx';
import { useCheck, usePlayable } from './work.ts';

const TABS: [Tab, string][] = [
  ['edit', 'Edit'],
  ['play', 'Play'],
  ['report', "Bot's report"],
];

/** A game dropped on the workshop becomes a draft of its own, so that nothing is lost. */
function DropAsNewDraft() {
  const [fault, setFault] = useState<string>();
  useDrop((picked) =>
    picked
      .then(fromPicked)
      .then(beginDraft)
      .catch((error: Error) => setFault(error.message)),
  );
  return fault ? (
    <Dialog title="That did not work" onClose={() => setFault(undefined)}>
      <Fault text={fault} />
    </Dialog>
  ) : null;
}

function Workshop({ first }: { first: Draft }) {
  const { draft, stored, change } = useDraft(first);
  const { game } = draft;
  const { check, error } = useCheck(game);
  const playable = usePlayable(game, check);
  const [tab, setTab] = useState<Tab>('edit');
  const [replaced, setReplaced] = useState<Game>();
  const [wide, setWide] = useState(false);
  const [dialog, setDialog] = useState<'replace' | 'download' | 'share'>();
  const checked = check?.checked;
  const hasErrors = checked?.ok === false;
  const close = () => setDialog(undefined);
  const edit = (edited: Game) => void change({ game: edited });

  useEffect(() => {
    const title = checked?.title || draft.title;
    const kit = checked?.kit ?? draft.kit;
    if (title !== draft.title || kit !== draft.kit) change({ title, kit });
    document.title = `${title} · Playloom`;
  }, [checked]);

  return (
    <div class={`screen workshop showing-${tab}${wide ? ' wide' : ''}`}>
      <header class="bar">
        <Brand />
        <h1>{draft.title}</h1>
        {draft.kit && <span class="tag">{draft.kit}</span>}
        <span class="grow" />
        <Button kind="slim quiet widen" onClick={() => setWide(!wide)}>
          {wide ? 'Show the editor' : 'Hide the editor'}
        </Button>
        <Button
          kind="slim"
          title="Paste or choose a new version of this game"
          onClick={() => setDialog('replace')}
        >
          New version
        </Button>
        <Button kind="slim" onClick={() => setDialog('download')}>
          Download
        </Button>
        <Button
          kind="slim primary"
          disabled={!checked?.ok}
          title={hasErrors ? 'Fix the errors first' : undefined}
          onClick={() => setDialog('share')}
        >
          Share
        </Button>
      </header>
      {!stored && (
        <Fault text="This browser cannot keep your draft. Download it before you leave." />
      )}
      {replaced && (
        <div class="bar slim" role="status">
          <span class="grow small">This is the new version.</span>
          <Button
            kind="quiet"
            onClick={() => {
              edit(replaced);
              setReplaced(undefined);
            }}
          >
            Go back to the old one
          </Button>
          <Button kind="quiet" onClick={() => setReplaced(undefined)}>
            Keep it
          </Button>
        </div>
      )}
      <main>
        <div class="tabs" role="tablist">
          {TABS.map(([name, label]) => (
            <button
              type="button"
              role="tab"
              key={name}
              class={name}
              aria-selected={tab === name}
              onClick={() => setTab(name)}
            >
              {label}
            </button>
          ))}
        </div>
        <Source game={game} check={check} error={error} onChange={edit} />
        <div class="results">
          {playable ? (
            <Results
              {...{ game, playable, hasErrors, tab }}
              savePrefix={savePrefixOf(draft.id)}
              onTab={setTab}
              onChange={edit}
            />
          ) : (
            hasErrors && <Advice game={game} checked={checked} />
          )}
        </div>
      </main>
      {dialog === 'replace' ? (
        <Dialog title="A new version of this game" wide onClose={close}>
          <p>It replaces the draft's files. A share link stays the same.</p>
          <Opener
            onOpen={(opened) => {
              setReplaced(game);
              edit(opened);
              close();
            }}
          />
        </Dialog>
      ) : (
        <DropAsNewDraft />
      )}
      {dialog === 'download' && <DownloadDialog game={game} checked={checked} onClose={close} />}
      {dialog === 'share' && (
        <ShareDialog
          game={game}
          published={draft.published}
          onPublished={(published) => change({ published })}
          onClose={close}
        />
      )}
    </div>
  );
}

export function DraftScreen({ id }: { id: string }) {
  const { value } = useLoaded(async () => ({ draft: await loadDraft(id) }), [id]);
  if (value?.draft) return <Workshop first={value.draft} />;
  return (
    <main class="screen placeholder">
      <Brand />
      {value ? (
        <Fault text="This draft is not in this browser. To send a game to someone, use Share." />
      ) : (
        <Working text="Opening…" />
      )}
    </main>
  );
}
