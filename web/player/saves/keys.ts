// Which key in storage is a game's. One without an id is known only by its file's name, which
// another game may have too, and which may change.
import type { PageData } from '../data.ts';
import { readStored, readStoredJson, storedKeys, storeJson } from '../storage.ts';

/** One of the games that share a name. */
interface Owner {
  title: string;
  address: string;
}

export interface SaveKeys {
  key: string;
  /** Where an earlier version of the game may have left its save. */
  former?: string;
}

const ownersOf = (key: string) => readStoredJson<Owner[]>(`${key}:owners`) ?? [];
const keyOf = (shared: string, place: number) => (place ? `${shared}:game-${place + 1}` : shared);

/** A game is known by its title, or else by the address at which it was last opened. */
function placeAmong(owners: Owner[], { title, reloadUrl }: PageData) {
  const titled = owners.findIndex((owner) => owner.title === title);
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // `playloom play` shows one game after another at the same address.
  if (titled >= 0 || (reloadUrl && visit?.type !== 'reload')) return titled;
  return owners.findIndex(({ address }) => address === location.host + location.pathname);
}

/** The first game to come keeps the plain key, which is where earlier releases saved. */
function claim(data: PageData) {
  const owners = ownersOf(data.saveKey);
  const found = placeAmong(owners, data);
  const place = found < 0 ? owners.length : found;
  owners[place] = { title: data.title, address: location.host + location.pathname };
  storeJson(`${data.saveKey}:owners`, owners);
  return keyOf(data.saveKey, place);
}

/** The newest save of a link, under whatever name its game had then. */
function newestUnder(prefix: string) {
  const dated = storedKeys()
    .filter((key) => key.startsWith(prefix) && !/:(previous|replaced|try|sandbox|\d+)$/.test(key))
    .map((key) => ({ key, date: /^\{"savedAt":(\d+)/.exec(readStored(key) ?? '')?.[1] }))
    .filter(({ date }) => date);
  return dated.sort((a, b) => Number(b.date) - Number(a.date))[0]?.key;
}

export function saveKeysOf(data: PageData): SaveKeys {
  const { saveKey: key, linkPrefix, namedKey } = data;
  if (data.unsaved) return { key };
  if (linkPrefix) return { key, former: newestUnder(linkPrefix) };
  if (!namedKey) return { key };
  if (namedKey === key && !data.hasId) return { key: claim(data) };
  const owners = ownersOf(namedKey);
  // With the same key and no id before, it may have been the second game of its name.
  const place = owners.length ? placeAmong(owners, data) : 0;
  if (place < 0) return { key };
  return namedKey === key ? { key: keyOf(key, place) } : { key, former: keyOf(namedKey, place) };
}
