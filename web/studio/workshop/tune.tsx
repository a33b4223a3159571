// Searches for fair numbers, and shows what would change.
import { useState } from 'preact/hooks';
import type { Game, Kit, Rewrite } from '../engine.ts';
import { Button, Dialog, Fault, Working } from '../parts.tsx';
import { useJob } from './work.ts';

interface Props {
  game: Game;
  targets: Kit['targets'];
  onApply: (rewrites: Rewrite[]) => void;
  onClose: () => void;
}

function Diff({ path, diff }: Rewrite) {
  const lines = diff
    .split('\n')
    .filter((line) => /^[-+]/.test(line) && !/^(---|\+\+\+) /.test(line));
  return (
    <figure class="diff">
      <figcaption>{path}</figcaption>
      {lines.map((line, place) => (
        <pre key={place} class={line.startsWith('+') ? 'good' : 'bad'}>
          {line[0]} {line.slice(1).trim()}
        </pre>
      ))}
    </figure>
  );
}

export function TuneDialog({ game, targets, onApply, onClose }: Props) {
  const [aim, setAim] = useState({ name: targets[0].name, value: '' });
  const [asked, setAsked] = useState(aim);
  const { result, error, progress } = useJob(
    (worker) => worker.call('tune', game, asked.name, asked.value.trim()),
    [asked],
  );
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
            onKeyDown={(event) => event.key === 'Enter' && setAsked(aim)}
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
      {result?.rewrites.map((rewrite) => (
        <Diff key={rewrite.path} {...rewrite} />
      ))}
    </Dialog>
  );
}
