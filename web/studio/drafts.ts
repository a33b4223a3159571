// The author's games, kept in this browser.
import type { Game } from './engine.ts';
import type { Published } from './links.ts';

export interface Draft {
  id: string;
  game: Game;
  title: string;
  kit?: string;
  editedAt: number;
  published?: Published;
}

/** Where storage is blocked, drafts last as long as the page. */
const unstored = new Map<string, Draft>();
let database: Promise<IDBDatabase> | undefined;

function open() {
  return new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open('playloom-studio');
    request.onupgradeneeded = () => request.result.createObjectStore('drafts', { keyPath: 'id' });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function transact<Result>(work: (store: IDBObjectStore) => IDBRequest<Result>) {
  database ??= open();
  const transaction = (await database).transaction('drafts', 'readwrite');
  const request = work(transaction.objectStore('drafts'));
  transaction.commit();
  return new Promise<Result>((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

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
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(`playloom:${savePrefixOf(id)}:`)) localStorage.removeItem(key);
    }
  } catch {
    // Storage is blocked, so there was nothing in it.
  }
}

/** Makes a draft of a game, and opens it. */
export async function beginDraft(game: Game) {
  const id = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  await saveDraft({ id, game, title: game.name, editedAt: Date.now() });
  location.hash = `draft=${id}`;
}
