// The bot's win rate on the floor that is being painted.
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Game } from '../engine.ts';
import type { FloorTrial } from '../forms/types.ts';
import { RemoteEngine } from '../remote.ts';

/** A rough figure comes first. With the second count, the margin is 2 points at most. */
const RUNS = [300, 2401];
/** Of the 95% interval. */
const Z = 1.96;

export interface Trial {
  /** Null if no level has the floor. */
  result?: FloorTrial | null;
  game?: Game;
}

/** Plays the latest game that it is given, in a worker that stays warm between strokes. */
export function useTrial(game: Game | undefined, owner: string) {
  const [trial, setTrial] = useState<Trial>({});
  const own = useMemo(() => ({ worker: new RemoteEngine(), game, isBusy: false }), []);
  own.game = game;
  const play = async () => {
    own.isBusy = true;
    for (let played: Game | undefined; own.game && own.game !== played; ) {
      played = own.game;
      for (const runs of RUNS) {
        const result = await own.worker
          .call('tryFloor', played, owner, runs)
          .catch(() => undefined);
        setTrial({ result, game: played });
        if (own.game !== played) break;
      }
    }
    own.isBusy = false;
  };
  useEffect(() => void (own.isBusy || play()), [game]);
  useEffect(() => () => own.worker.stop(), []);
  return trial;
}

const percent = (share: number) => `${Math.round(100 * share)}%`;

export function WinRate({
  trial: { result },
  isCurrent,
  hasErrors,
}: {
  trial: Trial;
  isCurrent: boolean;
  hasErrors: boolean;
}) {
  if (hasErrors)
    return <p class="win-rate muted">The bot plays this floor once the game has no errors.</p>;
  if (result === null) return <p class="win-rate muted">No level is played on this floor.</p>;
  if (!result) return <p class="win-rate working">The bot is playing this floor…</p>;
  const { level, runs, wins, bandLow, bandHigh } = result;
  const rate = wins / runs;
  const margin = Z * Math.sqrt((rate * (1 - rate)) / runs);
  const verdict =
    rate + margin < bandLow ? 'too hard' : rate - margin > bandHigh ? 'too easy' : 'fair';
  const isFinal = isCurrent && runs === RUNS.at(-1);
  return (
    <div
      class={`win-rate${isCurrent ? '' : ' stale'}`}
      role="status"
      aria-label="Win rate"
      aria-busy={!isFinal}
    >
      <p>
        <b>{percent(rate)}</b> ±{Math.max(1, Math.ceil(100 * margin - 0.001))} won{' '}
        <span class={`tag ${verdict === 'fair' ? 'good' : 'warn'}`}>{verdict}</span>
      </p>
      <span
        class="gauge"
        style={{ '--low': percent(bandLow), '--high': percent(bandHigh), '--rate': percent(rate) }}
      />
      <p class="muted small">
        Of {runs.toLocaleString('en')} games at {level}. Fair is {percent(bandLow)} to{' '}
        {percent(bandHigh)}.
      </p>
    </div>
  );
}
