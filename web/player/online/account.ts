// What this device remembers of online play. One sign-in serves a whole hub, but each game is
// played online only once the player has chosen that.
import { readStored, readStoredJson, store, storeJson } from '../storage.ts';

const TOKEN_KEY = 'playloom:account';
const GAMES_KEY = 'playloom:account:games';

export const storedToken = () => readStored(TOKEN_KEY) ?? undefined;

/** A sign-in of an earlier release has no list, and holds for every game. */
export const playsOnline = (api: string) =>
  readStoredJson<string[]>(GAMES_KEY)?.includes(api) ?? true;

export function remember(token: string, api: string) {
  const games = token === storedToken() ? (readStoredJson<string[]>(GAMES_KEY) ?? []) : [];
  storeJson(GAMES_KEY, [...games, api]);
  store(TOKEN_KEY, token);
}

export function forget(token?: string) {
  if (storedToken() !== token) return;
  store(TOKEN_KEY, null);
  store(GAMES_KEY, null);
}
