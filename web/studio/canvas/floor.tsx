// Paints a floor plan, square by square, with the bot's results over it.
import { useId, useRef, useState } from 'preact/hooks';
import { useDesk, useHeld } from '../forms/context.ts';
import { Picture } from '../forms/pictures.tsx';
import type { Brush, Field, FloorCanvas } from '../forms/types.ts';
import { IconButton } from '../icons.tsx';
import { Button } from '../parts.tsx';
import { ARROWS, clamp, useWhole } from './shared.ts';
import { useTrial, WinRate } from './trial.tsx';

type Grid = string[][];

/** A square that is left in fewer of the losses than this is not worth a mark. */
const LEAST_HEAT = 0.05;

function Square({ brush }: { brush?: Brush }) {
  return (
    <>
      {brush?.ground && <Picture of={brush.ground} kind="ground" />}
      {brush?.picture && <Picture of={brush.picture} kind="over" />}
    </>
  );
}

function resized(grid: Grid, rows: number, columns: number, fill: string): Grid {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => grid[row]?.[column] ?? fill),
  );
}

function Stepper({
  label,
  count,
  canvas,
  onStep,
}: {
  label: string;
  count: number;
  canvas: FloorCanvas;
  onStep: (count: number) => void;
}) {
  return (
    <span class="stepper">
      <IconButton
        icon="less"
        label={`Fewer ${label}`}
        disabled={count <= canvas.minSide}
        onClick={() => onStep(count - 1)}
      />
      {count} {label}
      <IconButton
        icon="add"
        label={`More ${label}`}
        disabled={count >= canvas.maxSide}
        onClick={() => onStep(count + 1)}
      />
    </span>
  );
}

export function FloorEditor({ field, canvas: given }: { field: Field; canvas: FloorCanvas }) {
  const { store, check, edit, isSettled } = useDesk();
  const canvas = useWhole(given);
  const [text, hold] = useHeld(field.value ?? '');
  const [letter, setLetter] = useState(canvas.brushes[0].letter);
  const [mirrors, setMirrors] = useState(false);
  const [showsHeat, setShowsHeat] = useState(true);
  const [cursor, setCursor] = useState([0, 0]);
  const trial = useTrial(
    check.checked.ok && field.isWritten ? check.game : undefined,
    canvas.owner,
  );
  const group = useId();

  const written = text.split('\n').map((row) => [...row]);
  const columns = Math.max(...written.map((row) => row.length));
  // Pointer events can outrun the drawing, so a stroke works on the latest grid.
  const latest = useRef({ grid: written, stroke: 0 }).current;
  latest.grid = resized(written, written.length, columns, canvas.brushes[0].letter);
  const { grid } = latest;
  const isCurrent = isSettled && trial.game === check.game;
  const heat =
    showsHeat && check.checked.ok && trial.result?.columns === columns ? trial.result.heat : [];

  const commit = (painted: Grid) => {
    const rows = painted.map((row) => row.join('')).join('\n');
    latest.grid = painted;
    hold(rows);
    edit('paint', field.address, [rows], { run: `${field.address} ${latest.stroke}` });
  };
  const paint = (row: number, column: number, own = letter) => {
    const places = mirrors ? [column, columns - 1 - column] : [column];
    if (places.every((place) => latest.grid[row][place] === own)) return;
    commit(
      latest.grid.with(
        row,
        latest.grid[row].map((old, place) => (places.includes(place) ? own : old)),
      ),
    );
  };
  const paintUnder = (event: PointerEvent) => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    for (const { x, y } of [...(event.getCoalescedEvents?.() ?? []), event]) {
      if (x < box.left || x >= box.right || y < box.top || y >= box.bottom) continue;
      const place = [
        Math.floor(((y - box.top) / box.height) * grid.length),
        Math.floor(((x - box.left) / box.width) * columns),
      ];
      if (place.join() !== cursor.join()) setCursor(place);
      paint(place[0], place[1]);
    }
  };
  const press = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [row, column] = [clamp(cursor[0], 0, grid.length - 1), clamp(cursor[1], 0, columns - 1)];
    const step = ARROWS[event.key];
    const typed = canvas.brushes.find((brush) => brush.letter === event.key)?.letter;
    if (step) {
      const next = [
        clamp(row + step[1], 0, grid.length - 1),
        clamp(column + step[0], 0, columns - 1),
      ];
      setCursor(next);
      ((event.currentTarget as Element).children[next[0]].children[next[1]] as HTMLElement).focus();
      if (event.shiftKey) paint(next[0], next[1]);
    } else if (typed || event.key === ' ' || event.key === 'Enter') {
      latest.stroke++;
      paint(row, column, typed);
    } else {
      return;
    }
    event.preventDefault();
  };
  const resize = (rows: number, width: number) => {
    latest.stroke++;
    commit(resized(grid, rows, width, canvas.brushes[0].letter));
  };

  if (!text) {
    return (
      <Button kind="adder" onClick={() => store.edit('reset', field.address)}>
        Start a floor
      </Button>
    );
  }
  const focused = [clamp(cursor[0], 0, grid.length - 1), clamp(cursor[1], 0, columns - 1)].join();
  return (
    <div class="floor-editor">
      {/* biome-ignore-start lint/a11y/useSemanticElements: a table cannot keep its squares square */}
      {/* biome-ignore-start lint/a11y/useFocusableInteractive: only the squares take the focus */}
      <div
        class="floor"
        role="grid"
        aria-label="Squares"
        aria-describedby={`${group}-keys`}
        onKeyDown={press}
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          latest.stroke++;
          event.currentTarget.setPointerCapture(event.pointerId);
          paintUnder(event);
        }}
        onPointerMove={(event) =>
          event.currentTarget.hasPointerCapture(event.pointerId) && paintUnder(event)
        }
      >
        {grid.map((letters, row) => (
          <div key={row} role="row">
            {letters.map((own, column) => {
              const brush = canvas.brushes.find((other) => other.letter === own);
              const share = heat[row * columns + column] ?? 0;
              const left =
                share >= LEAST_HEAT ? `, left in ${Math.round(100 * share)}% of losses` : '';
              return (
                <div
                  key={column}
                  role="gridcell"
                  tabIndex={focused === `${row},${column}` ? 0 : -1}
                  aria-label={`Row ${row + 1}, column ${column + 1}: ${brush?.name ?? own}${left}`}
                >
                  {brush ? <Square brush={brush} /> : <b class="bad">{own}</b>}
                  {left && (
                    <span
                      class="heat"
                      style={{ '--heat': share }}
                      data-share={Math.round(100 * share)}
                    />
                  )}
                </div>
              );
            })}
          </div>
        ))}
      </div>
      {/* biome-ignore-end lint/a11y/useSemanticElements: as above */}
      {/* biome-ignore-end lint/a11y/useFocusableInteractive: as above */}
      <div class="pl-panel">
        <WinRate trial={trial} isCurrent={isCurrent} hasErrors={!check.checked.ok} />
        <div class="brushes" role="radiogroup" aria-label="Brush">
          {canvas.brushes.map((brush) => (
            <label key={brush.letter}>
              <input
                type="radio"
                name={group}
                checked={brush.letter === letter}
                onChange={() => setLetter(brush.letter)}
              />
              <span class="square">
                <Square brush={brush} />
              </span>
              {brush.name}
            </label>
          ))}
        </div>
        <label class="check">
          <input type="checkbox" checked={mirrors} onChange={() => setMirrors(!mirrors)} /> Mirror
          left and right
        </label>
        <label class="check">
          <input type="checkbox" checked={showsHeat} onChange={() => setShowsHeat(!showsHeat)} />{' '}
          Mark what is left in lost games (%)
        </label>
        {canvas.maxSide > canvas.minSide && (
          <div class="pl-panel row">
            <Stepper
              label="rows"
              count={grid.length}
              canvas={canvas}
              onStep={(rows) => resize(rows, columns)}
            />
            <Stepper
              label="columns"
              count={columns}
              canvas={canvas}
              onStep={(width) => resize(grid.length, width)}
            />
          </div>
        )}
      </div>
      <p id={`${group}-keys`} class="muted small">
        Choose a brush and drag over the squares. By keyboard: arrows move, and Space or Shift+arrow
        paints.
      </p>
    </div>
  );
}
