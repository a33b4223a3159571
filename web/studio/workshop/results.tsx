// The right half of the workshop: the bot's verdict, over the game or the report.
import { useEffect, useState } from 'preact/hooks';
import { useKit } from '../catalogue.ts';
import type { Game, Rewrite } from '../engine.ts';
import { ReportView, Verdict } from './bot.tsx';
import { Preview } from './preview.tsx';
import { TuneDialog } from './tune.tsx';
import { type Check, rewritten, usePlaytest } from './work.ts';

export type Tab = 'edit' | 'play' | 'report';

interface Props {
  game: Game;
  playable: Check;
  hasErrors: boolean;
  savePrefix: string;
  tab: Tab;
  onTab: (tab: Tab) => void;
  onChange: (game: Game) => void;
}

export function Results({ game, playable, hasErrors, savePrefix, tab, onTab, onChange }: Props) {
  const kit = useKit(playable.checked.kit);
  const [chosenBot, setBot] = useState<string>();
  const [replay, setReplay] = useState<string>();
  const [tuning, setTuning] = useState(false);
  const bot = kit?.bots.find(({ name }) => name === chosenBot)?.name;
  const job = usePlaytest(playable.game, bot);
  useEffect(() => setReplay(undefined), [playable]);
  const apply = (rewrites: Rewrite[]) => {
    setTuning(false);
    onChange(rewritten(game, rewrites));
  };
  const watch = (script: string) => {
    setReplay(script);
    onTab('play');
  };
  return (
    <>
      <Verdict
        job={job}
        current={playable.game === game}
        onApply={apply}
        onWatch={watch}
        onTune={kit?.targets.length ? () => setTuning(true) : undefined}
      />
      <div class="pane" hidden={tab === 'report'}>
        <Preview
          game={playable.game}
          savePrefix={savePrefix}
          replay={replay}
          stale={hasErrors}
          onStopWatching={() => setReplay(undefined)}
        />
      </div>
      {tab === 'report' && (
        <ReportView report={job.result} bots={kit?.bots ?? []} bot={bot} onBot={setBot} />
      )}
      {tuning && kit && (
        <TuneDialog
          game={game}
          targets={kit.targets}
          onApply={apply}
          onClose={() => setTuning(false)}
        />
      )}
    </>
  );
}
