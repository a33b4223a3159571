// The list of problems under the editor.
import type { Checked, Game, Problem } from '../engine.ts';
import type { Group } from '../forms/types.ts';
import { CopyGuide } from '../guide.tsx';
import { Button, copyText, counted, Fault, Working } from '../parts.tsx';

/** Stands alone, so that a chat can act on it without seeing anything else. */
function fixList({ kit, fixList }: Checked, { single }: Game) {
  const reply = single
    ? 'reply with the whole corrected JSON in one code block'
    : 'reply with each changed file in full, under its path';
  return (
    `Playloom checked my ${kit ? `${kit} ` : ''}game and found the problems below. Each gives its ` +
    `file, line and column, the line itself, and a fix. Fix them all, change nothing else, and ` +
    `${reply}.\n\n${fixList}`
  );
}

const MAX_LISTED = 100;
const SEVERITIES = ['error', 'warning', 'note'];
const gravestFirst = (a: Problem, b: Problem) =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);

function summary({ errors, warnings }: Checked) {
  const counts = [errors && counted(errors, 'error'), warnings && counted(warnings, 'warning')];
  return counts.filter(Boolean).join(', ') || 'No problems';
}

/** Stands where the game will. */
export function Advice({ checked }: { checked: Checked }) {
  return (
    <div class="placeholder">
      <h2>{counted(checked.errors, 'error')} to fix</h2>
      <p class="muted">
        Click one to mend it yourself. Or copy the fix list to your AI chat, and bring its reply
        back with “Paste an answer”. Then the game appears here.
      </p>
    </div>
  );
}

interface Props {
  game: Game;
  checked?: Checked;
  error?: string;
  /** With these, a problem is placed by the name of its form, and not by file and line. */
  groups?: Group[];
  onReveal: (problem: Problem) => void;
}

export function Problems({ game, checked, error, groups, onReveal }: Props) {
  if (!checked || error) {
    return (
      <section class="problems">
        <header>{error ? <Fault text={error} /> : <Working text="Checking…" />}</header>
      </section>
    );
  }
  const { errors, warnings, problems, kit } = checked;
  const titles = new Map(
    groups?.flatMap(({ entries }) => entries.map(({ address, title }) => [address, title])),
  );
  const placeOf = ({ form, path, from }: Problem) =>
    titles.get(form ?? '') ??
    [!game.single && path, from && `line ${from.line}`].filter(Boolean).join(', ');
  return (
    <section class="problems" aria-label="Problems">
      <header>
        <h2 class={errors ? 'bad' : warnings ? 'warn' : 'good'} aria-live="polite">
          {summary(checked)}
        </h2>
        {errors + warnings > 0 && (
          <Button kind="primary slim" onClick={() => copyText(fixList(checked, game))}>
            Copy the fix list
          </Button>
        )}
        {kit && <CopyGuide kit={kit} kind="slim" />}
      </header>
      <ul>
        {problems
          .toSorted(gravestFirst)
          .slice(0, MAX_LISTED)
          .map((problem, place) => (
            <li key={place} class={problem.severity}>
              <button type="button" onClick={() => onReveal(problem)}>
                <span class="tag">{problem.severity}</span>
                <span class="cause">
                  {problem.message}
                  {problem.fix && <span class="fix">Fix: {problem.fix}</span>}
                </span>
                <span class="muted small">{placeOf(problem)}</span>
              </button>
            </li>
          ))}
      </ul>
    </section>
  );
}
