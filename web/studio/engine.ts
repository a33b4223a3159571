// The studio's module, as typed calls. src/wasm/studio*.c is the other side.

import { toText } from '../player/bytes.ts';
import { type Argument, Module } from '../player/module.ts';
import { readXml } from './xml.ts';

export interface GameFile {
  path: string;
  /** Text if it can be edited. */
  content: string | Uint8Array;
}

export interface Game {
  /** Of its file or folder. */
  name: string;
  single: boolean;
  files: GameFile[];
}

export interface Position {
  line: number;
  column: number;
}

export interface Span {
  from?: Position;
  to?: Position;
}

export interface Problem extends Span {
  severity: 'error' | 'warning' | 'note';
  message: string;
  fix: string | null;
  path: string | null;
}

export interface Checked {
  ok: boolean;
  kit: string | null;
  id: string | null;
  title: string | null;
  tagline: string | null;
  picture: string | null;
  fixList: string;
  errors: number;
  warnings: number;
  problems: Problem[];
}

export interface Kit {
  name: string;
  summary: string;
  /** The kinds of thing that `add` takes. */
  addable: string[];
  bots: { name: string; help: string }[];
  targets: { name: string; usage: string | null; help: string }[];
}

export interface Rewrite {
  path: string;
  text: string;
  diff: string;
}

export interface Report {
  verdict: string | null;
  fair: boolean;
  headline: string;
  replay: string | null;
  html: string;
  text: string;
  suggestion?: { label: string; rewrites: Rewrite[] };
}

export interface Tuning {
  failure: string | null;
  notes: string[];
  rewrites: Rewrite[];
}

export interface Suggestion {
  json: string;
  detail: string;
  help: string | null;
  /** Of a key: what to begin its value with. */
  value: string | null;
  required: boolean;
}

export interface AssetStore {
  paths: string[];
  read(path: string): Promise<Uint8Array>;
}

const TEXT_FILE = /\.(jsonc?|svg|md|txt)$/i;

export class Engine {
  private readonly module: Module;
  private readonly pictures: string[];
  private readonly unsupplied: Set<string>;

  constructor(
    compiled: WebAssembly.Module,
    private readonly assets: AssetStore,
    onProgress: (text: string) => void = () => {},
  ) {
    const progress = (text: number) => onProgress(toText(this.module.bytesAt(text)));
    this.module = new Module(compiled, { progress }, readXml);
    this.pictures = assets.paths.flatMap((path) => /^pictures\/(.*)\.svg$/.exec(path)?.[1] ?? []);
    this.unsupplied = new Set(assets.paths);
  }

  kits() {
    return this.module.json<Kit[]>('kits');
  }

  guide(kit: string) {
    return this.withAssets('guide', [kit]);
  }

  /** Files as they came, without clutter or a wrapping folder, and as text where they can be. */
  adopt({ name, single, files }: Game): Game {
    const given = new Map(files.map(({ path, content }) => [path, content]));
    type Tidied = { refusal?: string; files: { path: string; given: string }[] };
    const tidied: Tidied = single
      ? { files: [{ path: name, given: name }] }
      : this.module.json('tidy', [...given.keys()]);
    if (tidied.refusal) throw new Error(`This cannot be opened: ${tidied.refusal}.`);
    const adopted = tidied.files.map(({ path, given: from }) => {
      const content = given.get(from) ?? '';
      return { path, content: single || TEXT_FILE.test(path) ? this.decode(content) : content };
    });
    return { name, single, files: adopted };
  }

  check({ name, single, files }: Game) {
    const contents = files.flatMap(({ path, content }) => [path, content]);
    return this.module.json<Checked>(
      'check',
      [name, this.pictures.join('\n'), ...contents],
      single,
    );
  }

  /** The game as one HTML file. With `replay`, it plays itself. */
  page(game: Game, savePrefix = '', replay = '') {
    this.open(game);
    return this.withAssets('page', [savePrefix, replay]);
  }

  /** For the game last checked. */
  complete(path: string, before: string, after: string) {
    type Found = { list: Suggestion[]; takesPicture: boolean };
    const { list, takesPicture } = this.module.json<Found>('complete', [path, before, after]);
    return { list, pictures: takesPicture ? this.pictures : [] };
  }

  /** The files to write for one more thing, the one that holds it first. */
  add(game: Game, kind: string, id: string) {
    if (!this.check(game).kit) throw new Error('Fix the errors first.');
    const { failure, rewrites } = this.module.json<Omit<Tuning, 'notes'>>('add', [kind, id]);
    if (failure) throw new Error(`Nothing was added: ${failure}.`);
    return rewrites;
  }

  playtest(game: Game, bot?: string) {
    this.open(game);
    return this.module.json<Report>('playtest', bot ? [bot] : []);
  }

  tune(game: Game, target: string, value: string) {
    this.open(game);
    return this.module.json<Tuning>('tune', value ? [target, value] : [target]);
  }

  private open(game: Game) {
    const { ok, fixList } = this.check(game);
    if (!ok) throw new Error(`This game has errors.\n\n${fixList}`);
  }

  /** What is not text stays as it is, so that the check can say what it is. */
  private decode(content: string | Uint8Array) {
    const text =
      typeof content === 'string' ? content : (this.module.text('decode', [content]) ?? '');
    return text.includes('\0') ? content : text;
  }

  private async withAssets(name: string, texts: Argument[]): Promise<string> {
    for (;;) {
      const reply = this.module.text(name, texts);
      const lacking = new Set(this.module.text('lacking')?.split('\n'));
      const paths = [...lacking].filter((path) => this.unsupplied.has(path));
      if (paths.length === 0) {
        if (reply === undefined)
          throw new Error('This copy of the studio lacks some of its files.');
        return reply;
      }
      const contents = await Promise.all(paths.map((path) => this.assets.read(path)));
      for (const [place, path] of paths.entries()) {
        this.module.call('supply', [path, contents[place]]);
        this.unsupplied.delete(path);
      }
    }
  }
}
