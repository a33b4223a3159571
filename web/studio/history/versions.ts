// The versions of a draft, kept in this browser. A file that did not change is stored only once.
import { Database } from '../database.ts';
import type { Game, GameFile } from '../engine.ts';

export interface Version {
  /** "DRAFT/NUMBER", which sorts by time. */
  id: string;
  at: number;
  cause: string;
  name: string;
  single: boolean;
  files: { path: string; key: string }[];
}

export const EDITS = 'Edits';
/** A run of edits is one version. It ends with a pause, or when it has grown this long. */
const PAUSE_MS = 2 * 60_000;
const LONGEST_RUN_MS = 10 * 60_000;

const database = new Database('playloom-history', { versions: 'id', contents: null });
const keysOf = (draft: string) => IDBKeyRange.bound(`${draft}/`, `${draft}/\uffff`);

function isSameContent(a: GameFile['content'] | undefined, b: GameFile['content']) {
  if (a === b || typeof a !== 'object' || typeof b !== 'object') return a === b;
  return indexedDB.cmp(a, b) === 0;
}

const contentsOf = (game?: Game) => new Map(game?.files.map((file) => [file.path, file.content]));

export function isSameGame(a: Game, b: Game) {
  const contents = contentsOf(a);
  return (
    a.files.length === b.files.length &&
    b.files.every(({ path, content }) => isSameContent(contents.get(path), content))
  );
}

export const deleteVersions = (draft: string) =>
  database.transact((transaction) => {
    transaction.objectStore('contents').delete(keysOf(draft));
    return transaction.objectStore('versions').delete(keysOf(draft));
  });

export class History {
  /** Those that storage did not take, which last as long as the page. */
  private readonly unstored = new Map<string, { version: Version; game: Game }>();
  private latest?: { version: Version; game: Game };
  private runBegan = 0;
  private queue: Promise<unknown>;

  constructor(
    private readonly draft: string,
    game: Game,
  ) {
    this.queue = this.begin(game);
  }

  record(game: Game, cause: string) {
    this.queue = this.queue.then(() => this.store(game, cause));
  }

  /** The latest first. */
  async list() {
    await this.queue;
    return this.read();
  }

  async gameOf({ id, name, single, files }: Version): Promise<Game> {
    const kept = this.unstored.get(id);
    if (kept) return kept.game;
    const read = async ({ path, key }: Version['files'][0]) => {
      const content = await database.transact((t) => t.objectStore('contents').get(key));
      if (content === undefined) throw new Error('This browser has lost that version.');
      return { path, content };
    };
    return { name, single, files: await Promise.all(files.map(read)) };
  }

  private async read() {
    const stored: Version[] = await database
      .transact((transaction) => transaction.objectStore('versions').getAll(keysOf(this.draft)))
      .catch(() => []);
    const unstored = [...this.unstored.values()].map(({ version }) => version);
    const all = [...stored.filter(({ id }) => !this.unstored.has(id)), ...unstored];
    return all.sort((a, b) => (a.id < b.id ? 1 : -1));
  }

  private async begin(game: Game) {
    const [version] = await this.read();
    const last = version && (await this.gameOf(version).catch(() => undefined));
    if (last) this.latest = { version, game: last };
    if (last && isSameGame(last, game)) this.latest = { version, game };
    else await this.store(game, version ? EDITS : 'The first version');
  }

  private async store(game: Game, cause: string) {
    const at = Math.max(Date.now(), (this.latest?.version.at ?? 0) + 1);
    const last = this.latest?.version;
    const goesOn =
      last && cause === EDITS && at - last.at < PAUSE_MS && at - this.runBegan < LONGEST_RUN_MS;
    if (!goesOn) this.runBegan = cause === EDITS ? at : 0;
    const id = goesOn ? last.id : `${this.draft}/${String(at).padStart(15, '0')}`;
    const contents = contentsOf(last && this.unstored.has(last.id) ? undefined : this.latest?.game);
    const keys = new Map(last?.files.map(({ path, key }) => [path, key]));
    const changed = game.files.filter(
      (file) => !isSameContent(contents.get(file.path), file.content),
    );
    for (const { path } of changed) keys.set(path, `${id}/${path}`);
    const files = game.files.map(({ path }) => ({ path, key: keys.get(path) as string }));
    const version = { id, at, cause, name: game.name, single: game.single, files };
    this.latest = { version, game };
    try {
      await database.transact((transaction) => {
        for (const { path, content } of changed) {
          transaction.objectStore('contents').put(content, `${id}/${path}`);
        }
        return transaction.objectStore('versions').put(version);
      });
      this.unstored.delete(id);
    } catch {
      this.unstored.set(id, this.latest);
    }
  }
}
