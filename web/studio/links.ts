// Share links: a hub's, or without one a link that carries the game in its fragment.
import { fromBase64, toBase64 } from '../player/bytes.ts';
import { type HubError, request } from '../player/request.ts';
import type { Game } from './engine.ts';
import { fromBytes, MAX_BYTES, pack } from './intake.ts';

export interface Hub {
  listing: boolean;
  mostUploadBytes: number;
}

export interface Published {
  id: string;
  url: string;
  editToken: string;
  listed: boolean;
  /** Of the files that the link plays. Drafts of earlier releases lack it. */
  fingerprint?: string;
  /** The latest update changed the rules, so that its leaderboard began anew. */
  newBoard?: boolean;
}

/** Undefined for a static studio. */
export const findHub = () =>
  request<Partial<Hub>>('api/hub').then(
    (hub) => (hub.mostUploadBytes ? (hub as Hub) : undefined),
    (error: HubError) => {
      if (error.status === 0 || error.status >= 500) throw error;
      return undefined;
    },
  );

export const bearing = ({ editToken }: Published) => ({ Authorization: `Bearer ${editToken}` });

export function fingerprint(...parts: (string | Uint8Array)[]) {
  let hash = 0x811c9dc5;
  for (const part of parts) {
    for (let i = 0; i < part.length; i++) {
      hash = Math.imul(
        hash ^ (typeof part === 'string' ? part.charCodeAt(i) : part[i]),
        0x01000193,
      );
    }
  }
  return (hash >>> 0).toString(36);
}

export const fingerprintOf = ({ files }: Game) =>
  fingerprint(
    ...files
      .toSorted((a, b) => (a.path < b.path ? -1 : 1))
      .flatMap(({ path, content }) => [path, content]),
  );

async function upload(path: string, game: Game, listed: boolean, options: RequestInit) {
  const { name, bytes } = pack(game);
  const query = new URLSearchParams({ name, listed: String(listed) });
  const reply = await request<Published>(`${path}?${query}`, {
    ...options,
    body: bytes as BodyInit,
  });
  return { ...reply, fingerprint: fingerprintOf(game) };
}

/** The same key and game always give the same link, however often they are sent. */
export const publish = (game: Game, listed: boolean, key: string) =>
  upload('api/games', game, listed, { method: 'POST', headers: { 'Idempotency-Key': key } });

export async function republish(
  game: Game,
  listed: boolean,
  before: Published,
): Promise<Published> {
  const options = { method: 'PUT', headers: bearing(before) };
  return {
    ...before,
    newBoard: false,
    ...(await upload(`api/games/${before.id}`, game, listed, options)),
  };
}

/** On all of its leaderboards. */
export async function countScores({ id }: Published) {
  type Counts = { scores?: unknown[]; count?: number; earlier?: { count: number }[] };
  const {
    scores = [],
    count = scores.length,
    earlier = [],
  } = await request<Counts>(`api/games/${id}/scores`);
  return earlier.reduce((sum, board) => sum + board.count, count);
}

export const unpublish = (published: Published) =>
  request(`api/games/${published.id}`, { method: 'DELETE', headers: bearing(published) });

async function pipe(bytes: Uint8Array, stream: CompressionStream | DecompressionStream) {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      size += chunk.length;
      if (size > 2 * MAX_BYTES) out.error(new RangeError('too large'));
      else out.enqueue(chunk);
    },
  });
  const piped = new Blob([bytes as BlobPart]).stream().pipeThrough(stream).pipeThrough(limit);
  return new Uint8Array(await new Response(piped).arrayBuffer());
}

export async function carryingLink(game: Game) {
  // Small files shrink better together than one by one.
  const { name, bytes } = pack(game, 0);
  const code = toBase64(await pipe(bytes, new CompressionStream('deflate')))
    .replace(/[+/]/g, (sign) => (sign === '+' ? '-' : '_'))
    .replace(/=/g, '');
  return new URL(`#game=${encodeURIComponent(name)}/${code}`, location.href).href;
}

export async function carriedGame(carried: string): Promise<Game> {
  const [name, code = ''] = carried.split('/');
  const unpack = async () => {
    const packed = fromBase64(code.replace(/[-_]/g, (sign) => (sign === '-' ? '+' : '/')));
    return [
      decodeURIComponent(name),
      await pipe(packed, new DecompressionStream('deflate')),
    ] as const;
  };
  const file = await unpack().catch(() => {
    throw new Error('This link is cut short or damaged. Ask for all of it, or for the HTML file.');
  });
  return fromBytes(...file);
}
