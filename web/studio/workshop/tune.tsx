// Searches for fair numbers, and shows what would change.
import { useMemo, useState } from 'preact/hooks';
import { isComposing } from '../../player/input/keys.ts';
import type { Game, Kit, Rewrite } from '../engine.ts';
import { Changes } from '../history/changes.tsx';
import { Button, Dialog, Fault, Working } from '../parts.tsx';
import { rewritten, useJob } from './work.ts';

interface Props {
  game: Game;
  targets: Kit['targets'];
  onApply: (rewrites: Rewrite[]) => void;
  onClose: () => void;
}

export function TuneDialog({ game, targets, onApply, onClose }: Props) {
  const [aim, setAim] = useState({ name: targets[0].name, value: '' });
  const [asked, setAsked] = useState(aim);
  const { result, error, progress } = useJob(
    (worker) => worker.call('tune', game, asked.name, asked.value.trim()),
    [asked],
  );
  const tuned = useMemo(() => rewritten(game, result?.rewrites ?? []), [result]);
  const target = targets.find(({ name }) => name === aim.name);
  const hint = target?.usage?.replace(new RegExp(`^${target.name}\\W*`), '').replace(/]$/, '');
  return (
    <Dialog title="Tune" wide onClose={onClose}>
      <div class="pl-panel row">
        <label class="pl-field">
          Aim at
          <select
            value={aim.name}
            onChange={(event) => setAim({ name: event.currentTarget.value, value: '' })}
          >
            {targets.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <label class="pl-field grow">
          <span class="unseen">Value</span>
          <input
            value={aim.value}
            placeholder={hint}
            onInput={(event) => setAim({ ...aim, value: event.currentTarget.value })}
            onKeyDown={(event) => event.key === 'Enter' && !isComposing(event) && setAsked(aim)}
          />
        </label>
        <Button disabled={aim === asked} onClick={() => setAsked(aim)}>
          Search
        </Button>
      </div>
      <p class="muted small">{target?.help}</p>
      {!result && !error && <Working text={`The bot is trying other numbers… ${progress ?? ''}`} />}
      <Fault text={error ?? result?.failure} />
      {result?.notes.map((note, place) => (
        <p key={place}>{note}</p>
      ))}
      {result && !result.failure && result.rewrites.length === 0 && (
        <p class="good">Nothing needs to change.</p>
      )}
      {!!result?.rewrites.length && (
        <Button kind="primary" onClick={() => onApply(result.rewrites)}>
          Apply these changes
        </Button>
      )}
      {!!result?.rewrites.length && <Changes before={game} after={tuned} />}
    </Dialog>
  );
}
