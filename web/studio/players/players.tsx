// The Players tab: how far people get in the shared game, beside the bot.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { request } from '../../player/request.ts';
import type { Game, Report } from '../engine.ts';
import { fromBytes } from '../intake.ts';
import { bearing, fingerprintOf, type Published } from '../links.ts';
import { Button, counted, Fault, useLoaded, Working } from '../parts.tsx';
import { type Job, useJob, usePlaytest } from '../workshop/work.ts';
import { ComparedTable } from './tables.tsx';
import type { Comparison } from './types.ts';

const REFRESH_EVERY_MS = 15_000;

interface Counted {
  stats: boolean;
  counts: Record<string, number>;
}

function useCounts(published: Published) {
  const [state, setState] = useState<{ answer?: Counted; error?: string }>({});
  const refresh = () =>
    request<Counted>(`api/games/${published.id}/counts`, { headers: bearing(published) }).then(
      (answer) => setState({ answer }),
      (error: Error) => setState((last) => ({ ...last, error: error.message })),
    );
  useEffect(() => {
    refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return { ...state, refresh };
}

async function sharedGame({ id }: Published, name: string) {
  const reply = await fetch(`api/games/${id}/source`).catch(() => undefined);
  if (!reply?.ok) throw new Error('The shared game cannot be fetched from the hub.');
  return fromBytes(name, new Uint8Array(await reply.arrayBuffer()));
}

interface Props {
  published: Published;
  /** The draft, and the bot's work on it. */
  game: Game;
  job: Job<Report>;
  bot?: string;
}

/** People play what was last shared, so the bot has to play that too. */
function useComparison({ published, game, job, bot }: Props, counts: string, isShared: boolean) {
  const fetched = useLoaded(
    async () => (isShared ? undefined : sharedGame(published, game.name)),
    [isShared],
  );
  const ofFetched = usePlaytest(fetched.value, bot);
  const [played, { result: report, error }] = isShared ? [game, job] : [fetched.value, ofFetched];
  const compared = useJob(
    (worker) => played && report && worker.call('comparePlayers', played, counts, report),
    [report, counts],
  );
  // The tables stay while newer counts are worked in.
  const last = useRef<Comparison | undefined>(undefined);
  last.current = compared.result ?? last.current;
  return { comparison: last.current, error: fetched.error ?? error ?? compared.error };
}

function Findings({ counts, ...props }: Props & { counts: Counted['counts'] }) {
  const { game, published } = props;
  const isShared = useMemo(() => fingerprintOf(game) === published.fingerprint, [game]);
  const { comparison, error } = useComparison(props, JSON.stringify(counts), isShared);
  if (error) return <Fault text={error} />;
  if (!comparison) return <Working text="Setting people beside the bot…" />;
  const { headline, players, levels, milestones } = comparison;
  return (
    <>
      <p class="headline" role="status">
        {headline}
      </p>
      {!isShared && (
        <p class="caution">This is the game as you last shared it, without your later edits.</p>
      )}
      <ComparedTable
        title="Tries won at each level"
        headings={['Level', 'People', 'Bot']}
        rows={levels}
        isLevels
      />
      <ComparedTable
        title={`How far ${counted(players, 'player')} got`}
        headings={['Milestone', 'People', 'Bot']}
        rows={milestones.slice(1)}
      />
      <p class="muted small">
        In brackets is the range in which the true share probably lies (a 95% Wilson interval): the
        fewer the players, the wider it is. Those who are still playing count as far as they have
        come.
      </p>
    </>
  );
}

export function Players(props: Props) {
  const { answer, error, refresh } = useCounts(props.published);
  const hasCounts = answer && Object.keys(answer.counts).length > 0;
  return (
    <div class="preview">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to scroll it. */}
      <section class="players" aria-label="Players" tabIndex={0}>
        <Fault text={error} />
        {!answer && !error && <Working text="Asking the hub…" />}
        {answer?.stats === false && (
          <p class={hasCounts ? 'caution' : 'headline'}>
            Your link is not counting players. To see where people get stuck, open Share, turn on
            “Count how far players get”, and update the link.
          </p>
        )}
        {answer?.stats && !hasCounts && (
          <p class="headline" role="status">
            Nobody has been counted yet. Pass your link on, and people will appear here a few
            seconds after they begin to play.
          </p>
        )}
        {hasCounts && <Findings {...props} counts={answer.counts} />}
      </section>
      <footer>
        <span class="muted grow">Counts begin afresh when you share new rules.</span>
        <Button kind="slim" onClick={refresh}>
          Refresh
        </Button>
      </footer>
    </div>
  );
}
