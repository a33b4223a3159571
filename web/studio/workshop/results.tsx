// The right half of the workshop: the bot's verdict, over the game or the report.
import { useEffect, useRef, useState } from 'preact/hooks';
import { savePrefixOf } from '../drafts.ts';
import type { Kit, Report, Rewrite } from '../engine.ts';
import { Players } from '../players/players.tsx';
import { ReportView, Verdict } from './bot.tsx';
import { GenerateDialog } from './generate.tsx';
import { Preview } from './preview.tsx';
import type { Store } from './store.ts';
import { TuneDialog } from './tune.tsx';
import { type Check, type Job, rewritten } from './work.ts';

export type Tab = 'play' | 'report' | 'players';

interface Props {
  store: Store;
  playable: Check;
  hasErrors: boolean;
  /** Of the form that is being worked on. */
  address?: string;
  kit?: Kit;
  bot?: string;
  job: Job<Report>;
  tab: Tab;
  onTab: (tab: Tab) => void;
  onBot: (bot: string) => void;
}

export function Results({
  store,
  playable,
  hasErrors,
  address,
  kit,
  bot,
  job,
  tab,
  onTab,
  onBot,
}: Props) {
  const { game, published } = store.draft;
  const [isWatching, setWatching] = useState(false);
  const [dialog, setDialog] = useState<'tune' | 'generate'>();
  const close = () => setDialog(undefined);
  const isCurrent = playable.game === game;
  // The preview stays where it is while the draft is ahead of it, or the bot plays again.
  const last = useRef<{ address?: string; script?: string }>({}).current;
  if (isCurrent) last.address = address;
  if (job.result) last.script = job.result.replay ?? undefined;
  useEffect(() => setWatching(false), [playable, address]);
  const apply = (rewrites: Rewrite[], cause = 'Tuned') => {
    close();
    store.change(rewritten(game, rewrites), { cause });
  };
  const watch = () => {
    setWatching(true);
    onTab('play');
  };
  return (
    <>
      <Verdict
        job={job}
        current={isCurrent}
        onApply={apply}
        onWatch={watch}
        onTune={kit?.targets.length ? () => setDialog('tune') : undefined}
        onGenerate={kit?.generates ? () => setDialog('generate') : undefined}
      />
      <div class="pane" hidden={tab !== 'play'}>
        <Preview
          game={playable.game}
          savePrefix={savePrefixOf(store.draft.id)}
          {...last}
          isWatching={isWatching}
          stale={hasErrors}
          onStopWatching={() => setWatching(false)}
        />
      </div>
      {tab === 'report' && (
        <ReportView report={job.result} bots={kit?.bots ?? []} bot={bot} onBot={onBot} />
      )}
      {tab === 'players' && published && (
        <Players
          key={`${published.id} ${published.fingerprint}`}
          game={playable.game}
          {...{ published, job, bot }}
        />
      )}
      {dialog === 'generate' && <GenerateDialog game={game} onApply={apply} onClose={close} />}
      {dialog === 'tune' && kit && (
        <TuneDialog game={game} targets={kit.targets} onApply={apply} onClose={close} />
      )}
    </>
  );
}
