// Has the kit make new levels, each confirmed fair, and adds them on request.
import { useState } from 'preact/hooks';
import type { Game, Rewrite } from '../engine.ts';
import { Button, counted, Dialog, Fault, Working } from '../parts.tsx';
import { useJob } from './work.ts';

const COUNTS = [1, 2, 3, 5, 10, 20, 50];

interface Props {
  game: Game;
  onApply: (rewrites: Rewrite[], cause: string) => void;
  onClose: () => void;
}

export function GenerateDialog({ game, onApply, onClose }: Props) {
  const [count, setCount] = useState(3);
  const [seed, setSeed] = useState(1);
  const { result, error, progress } = useJob(
    (worker) => worker.call('generate', game, count, seed),
    [count, seed],
  );
  const levels = result?.failure ? [] : (result?.levels ?? []);
  const added = counted(levels.length, 'level');
  return (
    <Dialog title="Generate levels" wide onClose={onClose}>
      <p class="muted">
        They follow the levels that you have, and the bot confirms that each is fair. You can edit
        them like any other.
      </p>
      <label class="pl-field">
        How many
        <select value={count} onChange={(event) => setCount(Number(event.currentTarget.value))}>
          {COUNTS.map((number) => (
            <option key={number}>{number}</option>
          ))}
        </select>
      </label>
      {!result && !error && <Working text={`The bot is trying floors… ${progress ?? ''}`} />}
      <Fault text={error ?? result?.failure} />
      <section class="changes" aria-label="New levels">
        <ul>
          {levels.map(({ id, name, summary, winRate }) => (
            <li key={id}>
              <span class="tag good">{Math.round(100 * winRate)}% won</span>
              <span>
                <b>{name}</b> <span class="muted">{summary}</span>
              </span>
            </li>
          ))}
        </ul>
      </section>
      {result && (
        <div class="pl-panel row pl-actions">
          <Button onClick={() => setSeed(seed + 1)}>Make others</Button>
          {levels.length > 0 && (
            <Button kind="primary" onClick={() => onApply(result.rewrites, `Generated ${added}`)}>
              Add {added}
            </Button>
          )}
        </div>
      )}
    </Dialog>
  );
}
