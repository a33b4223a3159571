// The author's games, kept in this browser.
import { Database } from './database.ts';
import { type Game, patched } from './engine.ts';
import { deleteVersions } from './history/versions.ts';
import type { Published } from './links.ts';
import { engine } from './remote.ts';

export interface Draft {
  id: string;
  game: Game;
  title: string;
  kit?: string;
  editedAt: number;
  published?: Published;
  /** A first upload whose answer has not come. It is sent again as it was, so it makes one link. */
  publishing?: { key: string; game: Game; listed: boolean };
}

/** Where storage is blocked, drafts last as long as the page. */
const unstored = new Map<string, Draft>();
const database = new Database('playloom-studio', { drafts: 'id' });

const transact = <Result>(work: (store: IDBObjectStore) => IDBRequest<Result>) =>
  database.transact((transaction) => work(transaction.objectStore('drafts')));

/** Whether it was stored. */
export async function saveDraft(draft: Draft): Promise<boolean> {
  try {
    await transact((store) => store.put(draft));
    unstored.delete(draft.id);
    return true;
  } catch {
    unstored.set(draft.id, draft);
    return false;
  }
}

export async function loadDraft(id: string): Promise<Draft | undefined> {
  return unstored.get(id) ?? transact((store) => store.get(id)).catch(() => undefined);
}

/** The latest first. */
export async function listDrafts(): Promise<Draft[]> {
  const stored: Draft[] = await transact((store) => store.getAll()).catch(() => []);
  const all = [...stored.filter(({ id }) => !unstored.has(id)), ...unstored.values()];
  return all.sort((a, b) => b.editedAt - a.editedAt);
}

/** Keeps the saves of a draft's preview apart from all others. */
export const savePrefixOf = (id: string) => `draft-${id}`;

export async function deleteDraft(id: string) {
  unstored.delete(id);
  try {
    await transact((store) => store.delete(id));
    await deleteVersions(id);
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(`playloom:${savePrefixOf(id)}:`)) localStorage.removeItem(key);
    }
  } catch {
    // Storage is blocked, so there was nothing in it.
  }
}

const randomWord = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** A starter or a remix is a new game, so it gets an id, and with that saves, of its own. */
export async function beginRemix(game: Game) {
  await beginDraft(patched(game, await engine.call('edit', game, 'identify', '', [randomWord()])));
}

/** Makes a draft of a game, and opens it. */
export async function beginDraft(game: Game) {
  const id = randomWord();
  // Without this, a browser that is short of room may clear the site's storage.
  navigator.storage?.persist?.().catch(() => {});
  await saveDraft({ id, game, title: game.name, editedAt: Date.now() });
  location.hash = `draft=${id}`;
}
