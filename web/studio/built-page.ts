// A built page, or the site around one, as the game that it holds.
import { toText } from '../player/bytes.ts';
import { bytesOf, type PageData } from '../player/data.ts';
import type { Game, GameFile } from './engine.ts';

/** The page's translations, which travel among the game's files. */
const CARRIED_ASSET = '//asset/';

function dataOf({ content }: GameFile): PageData | undefined {
  const text = typeof content === 'string' ? content : toText(content);
  if (!/^\s*<(!doctype|html)/i.test(text)) return undefined;
  const page = new DOMParser().parseFromString(text, 'text/html');
  try {
    return JSON.parse(page.getElementById('pl-data')?.textContent ?? '');
  } catch {
    // The check says what is wrong with it.
    return undefined;
  }
}

/** Gives any other game as it is. */
export function gameWithin(game: Game): Game {
  const isSite = !game.files.some(({ path }) => /\.jsonc?$/i.test(path));
  const index = game.files.find(({ path }) => /^([^/]+\/)?index\.html$/.test(path));
  const page = game.single ? game.files[0] : isSite ? index : undefined;
  const data = page && dataOf(page);
  if (!data?.files) return game;
  const files = data.files
    .filter(({ path }) => !path.startsWith(CARRIED_ASSET))
    .map((file) => ({ path: file.path, content: bytesOf(file) }));
  const name = data.single ? data.name : data.name.replace(/\.(jsonc?|zip)$/i, '');
  return { name, single: data.single, files };
}
