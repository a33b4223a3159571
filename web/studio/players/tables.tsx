// People's shares beside the bot's, each drawn as a dot within its interval.
import { useState } from 'preact/hooks';
import { Button } from '../parts.tsx';
import type { Compared, Share } from './types.ts';

const percent = (fraction: number) => Math.round(100 * fraction);
const number = (count: number) => count.toLocaleString('en');

function ShareCell({ share: { count, total, low, high }, none }: { share: Share; none: string }) {
  if (!total) return <td class="muted">{none}</td>;
  const ends = { '--low': low, '--high': high, '--share': count / total };
  return (
    <td>
      <b>{percent(count / total)}%</b>{' '}
      <span class="muted range">
        ({percent(low)}–{percent(high)})
      </span>
      <span class="interval" style={ends} />
      <span class="muted small">
        {number(count)} of {number(total)}
      </span>
    </td>
  );
}

function BotCell({ row, isLevel }: { row: Compared; isLevel: boolean }) {
  if (isLevel || row.bot.total > 1) return <ShareCell share={row.bot} none="not played" />;
  if (!row.botReached) return <td class="muted">not reached</td>;
  return <td>{row.botTime ? `after ${row.botTime.replace(/(\d) /g, '$1\u00a0')}` : 'reached'}</td>;
}

interface Props {
  title: string;
  headings: [string, string, string];
  rows: Compared[];
  isLevels?: boolean;
}

/** How many of the rows that no player has come to are shown before the rest are folded away. */
const EMPTY_ROWS = 3;

export function ComparedTable({ title, headings, rows, isLevels = false }: Props) {
  const [showsAll, setShowsAll] = useState(false);
  if (!rows.length) return null;
  const isMet = ({ people }: Compared) => (isLevels ? people.total : people.count) > 0;
  const next = rows.filter((row) => !isMet(row) && (isLevels || row.botReached));
  const matters = (row: Compared) =>
    isMet(row) ||
    row.partsMost ||
    next.slice(0, EMPTY_ROWS).includes(row) ||
    (row.kind === 'game' && row.id === 'won');
  const folded = rows.filter((row) => !matters(row)).length;
  const hasKinds = new Set(rows.map(({ kind }) => kind)).size > 1;
  return (
    <>
      <table>
        <caption>{title}</caption>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(showsAll ? rows : rows.filter(matters)).map((row) => (
            <tr key={`${row.kind}:${row.id}`} class={row.partsMost ? 'parts-most' : undefined}>
              <th scope="row">
                {row.name}{' '}
                {hasKinds && row.kind !== 'game' && row.kind !== 'count' && (
                  <span class="muted small">{row.kind}</span>
                )}{' '}
                {row.partsMost && <span class="tag">largest gap</span>}
              </th>
              <ShareCell share={row.people} none={isLevels ? 'no tries' : 'no players'} />
              <BotCell row={row} isLevel={isLevels} />
            </tr>
          ))}
        </tbody>
      </table>
      {folded > 0 && (
        <Button kind="slim quiet" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Hide' : 'Show'} {number(folded)} more that nobody has{' '}
          {isLevels ? 'tried' : 'reached'}
        </Button>
      )}
    </>
  );
}
