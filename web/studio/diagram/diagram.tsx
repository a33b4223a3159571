// The picture of the game: what makes, costs and unlocks what, with the bot's timings on it.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Report } from '../engine.ts';
import { useDesk } from '../forms/context.ts';
import { Picture } from '../forms/pictures.tsx';
import type { Diagram, Relation } from '../forms/types.ts';
import type { Layout, Point } from '../helper/jobs.ts';
import { helper } from '../helper/remote.ts';
import { IconButton } from '../icons.tsx';
import { Fault, useLoaded, Working } from '../parts.tsx';
import { engine } from '../remote.ts';

const NODE = { width: 164, height: 56 };
const MAX_NODES = 250;
/** With more arrows than this, the lesser kinds begin hidden. */
const CROWDED = 60;
const LESSER: Relation[] = ['improves', 'uses'];
const NONE: Relation[] = [];
const LEAST_FITTED_ZOOM = 0.8;

/** How an arrow reads, from its tail to its head. */
const READINGS: Record<Relation, string> = {
  makes: 'makes',
  costs: 'pays for',
  unlocks: 'unlocks',
  improves: 'improves',
  uses: 'is used by',
};

type Drawing = Diagram & { layout: Layout; count: number };

async function draw(whole: Diagram, hidden: Relation[], room: number): Promise<Drawing> {
  const shown = whole.edges.filter(({ relation }) => !hidden.includes(relation));
  const linked = new Set(shown.flatMap(({ from, to }) => [from, to]));
  const wanted = whole.nodes.filter(({ id, note, deadEnd }) => linked.has(id) || note || deadEnd);
  const nodes = wanted.slice(0, MAX_NODES);
  const ids = new Set(nodes.map(({ id }) => id));
  const edges = shown.filter(({ from, to }) => ids.has(from) && ids.has(to));
  const layout = await helper.call(
    'layOut',
    nodes.map(({ id }) => ({ id, ...NODE })),
    edges.map(({ from, to, relation }) => ({
      from,
      to,
      weight: LESSER.includes(relation) ? 1 : 3,
    })),
    room / LEAST_FITTED_ZOOM,
  );
  return { nodes, edges, layout, count: wanted.length };
}

/** A curve that passes near each bend. */
function curve([first, ...rest]: Point[]) {
  const parts = rest.slice(0, -1).map(({ x, y }, place) => {
    const next = rest[place + 1];
    const isLast = place === rest.length - 2;
    return `Q${x},${y} ${isLast ? next.x : (x + next.x) / 2},${isLast ? next.y : (y + next.y) / 2}`;
  });
  return `M${first.x},${first.y} ${parts.join(' ') || `L${rest[0].x},${rest[0].y}`}`;
}

function inWords({ nodes, edges }: Diagram, id: number) {
  const titleOf = (wanted: number) => nodes.find((node) => node.id === wanted)?.title;
  return edges
    .filter(({ from, to }) => from === id || to === id)
    .map(({ from, to, relation }) => `${titleOf(from)} ${READINGS[relation]} ${titleOf(to)}.`)
    .join(' ');
}

function Graph({
  drawing,
  zoom,
  onOpen,
}: {
  drawing: Drawing;
  zoom: number;
  onOpen: (address: string) => void;
}) {
  const [lit, setLit] = useState<number>();
  const { nodes, edges, layout } = drawing;
  const { width, height } = layout;
  const isLit = ({ from, to }: Diagram['edges'][0]) => from === lit || to === lit;
  const near = new Set([lit, ...edges.filter(isLit).flatMap(({ from, to }) => [from, to])]);
  return (
    <div class="sizer" style={{ width: `${width * zoom}px`, height: `${height * zoom}px` }}>
      <div
        class={`graph${lit === undefined ? '' : ' has-lit'}`}
        style={{ width: `${width}px`, height: `${height}px`, scale: String(zoom) }}
      >
        <svg width={width} height={height} aria-hidden="true">
          {Object.keys(READINGS).map((relation) => (
            <marker
              key={relation}
              id={`arrow-${relation}`}
              class={relation}
              viewBox="0 0 8 8"
              refX="7"
              refY="4"
              markerWidth="5"
              markerHeight="5"
              orient="auto"
            >
              <path d="M0 0l8 4-8 4z" />
            </marker>
          ))}
          {edges.map((edge, place) => (
            <path
              key={place}
              class={`edge ${edge.relation}${isLit(edge) ? ' lit' : ''}`}
              d={curve(layout.edges[place])}
              marker-end={`url(#arrow-${edge.relation})`}
            />
          ))}
        </svg>
        {nodes.map(({ id, title, kind, note, deadEnd, address, picture }, place) => (
          <button
            type="button"
            key={id}
            class={`node${deadEnd ? ' dead-end' : ''}${near.has(id) ? ' lit' : ''}`}
            style={{
              left: `${layout.nodes[place].x - NODE.width / 2}px`,
              top: `${layout.nodes[place].y - NODE.height / 2}px`,
              width: `${NODE.width}px`,
              height: `${NODE.height}px`,
            }}
            title={
              id === lit
                ? `${title}: ${deadEnd ?? note ?? kind}. ${inWords(drawing, id)}`
                : undefined
            }
            onClick={() => address && onOpen(address)}
            onPointerEnter={() => setLit(id)}
            onPointerLeave={() => setLit(undefined)}
            onFocus={() => setLit(id)}
            onBlur={() => setLit(undefined)}
          >
            {picture && <Picture of={picture} />}
            <span>
              <b>{title}</b>
              <span>{deadEnd ? '⚠ dead end' : (note ?? kind)}</span>
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}

export function DiagramView({
  report,
  onOpen,
}: {
  report?: Report;
  onOpen: (address: string) => void;
}) {
  const { game } = useDesk().check;
  const [chosen, setHidden] = useState<Relation[]>();
  const [zoom, setZoom] = useState<number>();
  const view = useRef<HTMLDivElement>(null);
  const whole = useLoaded(() => engine.call('diagram', game, report), [game, report]);
  const hidden = chosen ?? ((whole.value?.edges.length ?? 0) > CROWDED ? LESSER : NONE);
  const drawn = useLoaded(
    async () => whole.value && draw(whole.value, hidden, view.current?.clientWidth ?? 0),
    [whole.value, hidden],
  );
  // The last drawing stays while the next is laid out.
  const kept = useRef<{ drawing?: Drawing; relations: Relation[] }>({ relations: [] }).current;
  if (drawn.value) kept.drawing = drawn.value;
  if (whole.value) kept.relations = [...new Set(whole.value.edges.map(({ relation }) => relation))];
  const { drawing } = kept;
  const fitting = () =>
    Math.min(1, ((view.current?.clientWidth ?? 0) - 16) / (drawing?.layout.width || 1));
  useLayoutEffect(() => {
    if (drawing && zoom === undefined) setZoom(Math.max(LEAST_FITTED_ZOOM, fitting()));
  }, [drawing]);
  const toggle = (relation: Relation) =>
    setHidden(
      hidden.includes(relation)
        ? hidden.filter((other) => other !== relation)
        : [...hidden, relation],
    );
  const deadEnds = drawing?.nodes.filter(({ deadEnd }) => deadEnd) ?? [];
  return (
    <section class="diagram" aria-label="Diagram">
      <header>
        {Object.entries(READINGS).map(([name, reading]) => {
          const relation = name as Relation;
          return (
            kept.relations.includes(relation) && (
              <label key={relation} class={`check ${relation}`}>
                <input
                  type="checkbox"
                  checked={!hidden.includes(relation)}
                  onChange={() => toggle(relation)}
                />
                <span class="line" />
                {reading}
              </label>
            )
          );
        })}
        <span class="grow" />
        <span class="tools">
          <IconButton icon="less" label="Zoom out" onClick={() => setZoom((zoom ?? 1) / 1.25)} />
          <IconButton icon="add" label="Zoom in" onClick={() => setZoom((zoom ?? 1) * 1.25)} />
          <IconButton icon="fit" label="Fit the width" onClick={() => setZoom(fitting())} />
        </span>
      </header>
      <div class="view" ref={view}>
        <Fault text={whole.error ?? drawn.error} />
        {!drawing && <Working text="Drawing…" />}
        {drawing?.nodes.length === 0 && (
          <p class="placeholder muted">
            When things make, cost or unlock each other, they appear here.
          </p>
        )}
        {!!drawing?.nodes.length && <Graph drawing={drawing} zoom={zoom ?? 1} onOpen={onOpen} />}
      </div>
      {drawing && drawing.count > MAX_NODES && (
        <p class="muted small">
          These are the first {MAX_NODES} of {drawing.count} things.
        </p>
      )}
      {deadEnds.length > 0 && (
        <ul class="dead-ends small" aria-label="Dead ends">
          {deadEnds.map(({ id, title, address, deadEnd }) => (
            <li key={id}>
              <button type="button" class="link" onClick={() => address && onOpen(address)}>
                {title}
              </button>
              : {deadEnd}.
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
