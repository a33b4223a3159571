// The screen on which a draft is edited, tested, played and shared.
import { useEffect, useState } from 'preact/hooks';
import { latinKey } from '../../player/input/keys.ts';
import { store as keep, readStored } from '../../player/storage.ts';
import { useKit } from '../catalogue.ts';
import { type Draft, loadDraft } from '../drafts.ts';
import type { Game, Problem } from '../engine.ts';
import { HistoryDialog } from '../history/dialog.tsx';
import { IconButton } from '../icons.tsx';
import { Brand, Button, Fault, useLoaded, useMedia, Working } from '../parts.tsx';
import { AnswerDialog } from './answer.tsx';
import { DownloadDialog } from './downloads.tsx';
import { Drops } from './drops.tsx';
import { Advice } from './problems.tsx';
import { Results, type Tab } from './results.tsx';
import { ShareDialog } from './share.tsx';
import { Source, type View } from './source.tsx';
import { type Store, useStore } from './store.ts';
import { Tabs } from './tabs.tsx';
import { useCheck, usePlayable, usePlaytest } from './work.ts';

const VIEWS: [View, string][] = [
  ['forms', 'Forms'],
  ['text', 'Text'],
  ['diagram', 'Diagram'],
];
const TABS: [Tab, string][] = [
  ['play', 'Play'],
  ['report', "Bot's report"],
  ['players', 'Players'],
];
/** Whether the author last worked in the forms or in the text. */
const VIEW_KEY = 'playloom-studio:view';

type DialogName = 'answer' | 'download' | 'share' | 'history';

/** One undo for the forms and the text. Boxes that are no part of the game keep their own. */
function useUndoKeys(store: Store) {
  useEffect(() => {
    const listening = new AbortController();
    const take = (event: Event, way?: 'undo' | 'redo') => {
      if (!way || (event.target as Element).closest('dialog, [type=search], .cm-panels')) return;
      event.preventDefault();
      store[way]();
    };
    const keys = (event: KeyboardEvent) => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
      const key = latinKey(event).toLowerCase();
      if (key === 'z' || key === 'y') take(event, key === 'z' && !event.shiftKey ? 'undo' : 'redo');
    };
    const menus = (event: InputEvent) =>
      take(event, ({ historyUndo: 'undo', historyRedo: 'redo' } as const)[event.inputType]);
    addEventListener('keydown', keys, listening);
    addEventListener('beforeinput', menus, listening);
    return () => listening.abort();
  }, []);
}

function Bar({
  store,
  isWide,
  onWide,
  onDialog,
}: {
  store: Store;
  isWide: boolean;
  onWide: () => void;
  onDialog: (name: DialogName) => void;
}) {
  const { title, kit } = store.draft;
  return (
    <header class="bar">
      <Brand />
      <h1>{title}</h1>
      {kit && <span class="tag">{kit}</span>}
      <span class="grow" />
      <span class="tools">
        <IconButton
          icon="undo"
          label="Undo"
          disabled={!store.canUndo}
          onClick={() => store.undo()}
        />
        <IconButton
          icon="redo"
          label="Redo"
          disabled={!store.canRedo}
          onClick={() => store.redo()}
        />
      </span>
      <Button kind="slim quiet" onClick={() => onDialog('history')}>
        History
      </Button>
      <Button kind="slim quiet widen" onClick={onWide}>
        {isWide ? 'Show the editor' : 'Hide the editor'}
      </Button>
      <Button
        kind="slim"
        title="A chat's reply, or another version of this game"
        onClick={() => onDialog('answer')}
      >
        Paste an answer
      </Button>
      <Button kind="slim" onClick={() => onDialog('download')}>
        Download
      </Button>
      <Button kind="slim primary" onClick={() => onDialog('share')}>
        Share
      </Button>
    </header>
  );
}

function Workshop({ first }: { first: Draft }) {
  const store = useStore(first);
  const { game, draft } = store;
  const { check, error } = useCheck(store);
  const playable = usePlayable(game, check);
  const kit = useKit(playable?.checked.kit);
  const [chosenBot, setBot] = useState<string>();
  const bot = kit?.bots.find(({ name }) => name === chosenBot)?.name;
  const job = usePlaytest(playable?.game, bot);
  const [view, setView] = useState<View>(readStored(VIEW_KEY) === 'text' ? 'text' : 'forms');
  const [chosenTab, setTab] = useState<Tab>('play');
  const tabs = TABS.filter(([name]) => name !== 'players' || draft.published);
  const tab = tabs.some(([name]) => name === chosenTab) ? chosenTab : 'play';
  // A narrow screen has room for one half.
  const [half, setHalf] = useState<'source' | 'results'>('source');
  const isNarrow = useMedia('(max-width: 999.9px)');
  const [isWide, setWide] = useState(false);
  const [dialog, setDialog] = useState<{ name: DialogName; answer?: Game }>();
  const [wanted, setWanted] = useState<{ problem: Problem }>();
  const checked = check?.checked;
  const hasErrors = checked?.ok === false;
  const close = () => setDialog(undefined);
  const showView = (chosen: View) => {
    setView(chosen);
    setHalf('source');
    setWide(false);
    if (chosen !== 'diagram') keep(VIEW_KEY, chosen);
  };
  const showTab = (chosen: Tab) => {
    setTab(chosen);
    setHalf('results');
  };
  const reveal = (problem: Problem) => {
    close();
    setWanted({ problem });
  };
  useUndoKeys(store);
  useEffect(() => {
    const title = checked?.title || draft.title;
    const kit = checked?.kit ?? draft.kit;
    if (title !== draft.title || kit !== draft.kit) store.update({ title, kit });
    document.title = `${title} · Playloom`;
  }, [checked]);

  const isShown = (one: typeof half) => !isNarrow || half === one;
  const address = view === 'forms' ? check?.forms.form?.root.address : undefined;
  const report = playable?.game === check?.game ? job.result : undefined;
  return (
    <div class={`screen workshop showing-${half}${isWide ? ' wide' : ''}`}>
      <Bar
        store={store}
        isWide={isWide}
        onWide={() => setWide(!isWide)}
        onDialog={(name) => setDialog({ name })}
      />
      {!store.stored && (
        <Fault text="This browser cannot keep your draft. Download it before you leave." />
      )}
      {dialog?.name !== 'answer' && (
        <Drops store={store} onAnswer={(answer) => setDialog({ name: 'answer', answer })} />
      )}
      <main>
        <Tabs
          label="Ways to edit"
          kind="source-tabs"
          tabs={VIEWS}
          current={isShown('source') ? view : undefined}
          onChoose={showView}
        />
        <Source {...{ store, check, error, report, view, wanted }} onView={showView} />
        <Tabs
          label="Results"
          tabs={tabs}
          current={isShown('results') ? tab : undefined}
          onChoose={showTab}
        />
        <div class="results">
          {playable ? (
            <Results
              {...{ store, playable, hasErrors, address, kit, bot, job, tab }}
              onTab={showTab}
              onBot={setBot}
            />
          ) : (
            hasErrors && <Advice checked={checked} />
          )}
        </div>
      </main>
      {dialog?.name === 'answer' && (
        <AnswerDialog store={store} first={dialog.answer} onClose={close} />
      )}
      {dialog?.name === 'history' && <HistoryDialog store={store} onClose={close} />}
      {dialog?.name === 'download' && (
        <DownloadDialog game={game} checked={checked} onClose={close} />
      )}
      {dialog?.name === 'share' && (
        <ShareDialog
          store={store}
          checked={check?.game === game ? checked : undefined}
          onReveal={reveal}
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
