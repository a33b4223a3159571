// Work that libraries do and that may take long, so it runs in a worker.
import { Graph, layout } from '@dagrejs/dagre';
import { structuredPatch } from 'diff';
import type { Game } from '../engine.ts';

const MAX_LINES = 400;
const MAX_LINE_WIDTH = 200;
const DIFF_TIMEOUT_MS = 3000;

export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  width: number;
  height: number;
  /** The middle of each node, and the bends of each edge, in the order given. */
  nodes: Point[];
  edges: Point[][];
}

function textsOf({ single, files }: Game) {
  const texts = files.filter(({ content }) => typeof content === 'string');
  return new Map(texts.map(({ path, content }) => [single ? '' : path, content as string]));
}

function changedLines(before = '', after = '') {
  const options = { context: 1, timeout: DIFF_TIMEOUT_MS, stripTrailingCr: true };
  const patch = structuredPatch('', '', before, after, '', '', options);
  if (!patch) return ['It differs too much to compare line by line.'];
  return patch.hunks
    .flatMap(({ newStart, lines }) => [`line ${newStart}`, ...lines])
    .filter((line) => !line.startsWith('\\'))
    .map((line) => line.slice(0, MAX_LINE_WIDTH));
}

type Box = { id: number; width: number; height: number };
type Link = { from: number; to: number; weight: number };

function layOutTowards(rankdir: 'TB' | 'LR', nodes: Box[], edges: Link[]): Layout {
  const graph = new Graph({ multigraph: true });
  const ranksep = rankdir === 'TB' ? 42 : 84;
  graph.setGraph({ rankdir, ranksep, nodesep: 16, edgesep: 8, marginx: 16, marginy: 16 });
  for (const { id, width, height } of nodes) graph.setNode(String(id), { width, height });
  for (const [place, { from, to, weight }] of edges.entries()) {
    graph.setEdge(String(from), String(to), { weight }, String(place));
  }
  layout(graph);
  // An arrow to the right joins the boxes' sides, or it would pass behind their neighbours.
  const route = ({ from, to }: Link, place: number): Point[] => {
    const { points } = graph.edge(String(from), String(to), String(place));
    const [tail, head] = [from, to].map((id) => graph.node(String(id)));
    if (rankdir === 'TB' || head.x <= tail.x) return points;
    return [
      { x: tail.x + tail.width / 2, y: tail.y },
      ...points.slice(1, -1),
      { x: head.x - head.width / 2, y: head.y },
    ];
  };
  return {
    width: graph.graph().width ?? 0,
    height: graph.graph().height ?? 0,
    nodes: nodes.map(({ id }) => graph.node(String(id))),
    edges: edges.map(route),
  };
}

export const jobs = {
  diff(before: Game, after: Game) {
    const [old, now] = [before, after].map(textsOf);
    let room = MAX_LINES;
    return [...new Set([...now.keys(), ...old.keys()])]
      .filter((path) => old.get(path) !== now.get(path))
      .flatMap((path) => {
        if (room <= 0) return [];
        const lines = changedLines(old.get(path), now.get(path));
        if (lines.length > room) lines.splice(room, Infinity, 'and more');
        room -= lines.length;
        return { path: path || after.name, lines };
      });
  },

  /** `room` is the width that can be seen at once. */
  layOut(nodes: Box[], edges: Link[], room: number): Layout {
    const downwards = layOutTowards('TB', nodes, edges);
    // Many things side by side read better as a tall column.
    if (downwards.width < room) return downwards;
    const across = layOutTowards('LR', nodes, edges);
    return across.width < downwards.width ? across : downwards;
  },
};

export type Jobs = typeof jobs;
