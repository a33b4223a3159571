// Share links: a hub's, or without one a link that carries the game in its fragment.
import { fromBase64, toBase64 } from '../player/bytes.ts';
import { HubError, request } from '../player/request.ts';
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

const bearing = ({ editToken }: Published) => ({ Authorization: `Bearer ${editToken}` });

/** A game that was published before keeps its link. */
export async function publish(game: Game, listed: boolean, before?: Published): Promise<Published> {
  const { name, bytes } = pack(game);
  const query = new URLSearchParams({ name, listed: String(listed) });
  const body = bytes as BodyInit;
  try {
    if (before) {
      const options = { method: 'PUT', headers: bearing(before), body };
      return { ...before, ...(await request<object>(`api/games/${before.id}?${query}`, options)) };
    }
  } catch (error) {
    if (!(error instanceof HubError && error.status === 404)) throw error;
  }
  return request(`api/games?${query}`, { method: 'POST', body });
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
