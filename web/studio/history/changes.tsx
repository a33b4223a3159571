// How two versions differ: in words, and under that line by line.
import { useState } from 'preact/hooks';
import type { Game } from '../engine.ts';
import type { Difference } from '../forms/types.ts';
import { helper } from '../helper/remote.ts';
import { Fault, useLoaded, Working } from '../parts.tsx';
import { engine } from '../remote.ts';

interface Props {
  before: Game;
  after: Game;
}

function Lines({ before, after }: Props) {
  const { value, error } = useLoaded(() => helper.call('diff', before, after), [before, after]);
  if (!value) return error ? <Fault text={error} /> : <Working text="Comparing…" />;
  return value.map(({ path, lines }) => (
    <figure key={path} class="diff">
      <figcaption>{path}</figcaption>
      {lines.map((line, place) => (
        <pre key={place} class={{ '+': 'good', '-': 'bad' }[line[0]] ?? 'muted'}>
          {line}
        </pre>
      ))}
    </figure>
  ));
}

function Row({ type, subject, part, before, after }: Difference) {
  return (
    <li>
      <span class={`tag ${{ added: 'good', removed: 'bad', changed: 'warn' }[type]}`}>{type}</span>
      <span>
        <b>{subject}</b> <span class="muted">{part}</span>{' '}
        {type === 'changed' && (
          <>
            {before !== null && <del>{before}</del>}
            {before !== null && ' → '}
            <ins>{after ?? 'not set'}</ins>
          </>
        )}
      </span>
    </li>
  );
}

export function Changes({ before, after }: Props) {
  const { value, error } = useLoaded(() => engine.call('compare', before, after), [before, after]);
  const [showsLines, setShowsLines] = useState(false);
  if (!value) return error ? <Fault text={error} /> : <Working text="Comparing…" />;
  const more = value.count - value.list.length;
  return (
    <section class="changes" aria-label="Changes">
      {value.count === 0 && <p class="muted">No thing or setting differs.</p>}
      <ul>
        {value.list.map((difference, place) => (
          <Row key={place} {...difference} />
        ))}
      </ul>
      {more > 0 && <p class="muted">And {more} more.</p>}
      <details onToggle={(event) => setShowsLines(event.currentTarget.open)}>
        <summary>The changes to the text</summary>
        {showsLines && <Lines before={before} after={after} />}
      </details>
    </section>
  );
}
