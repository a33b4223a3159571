// The studio's module, as typed calls. src/wasm/studio*.c is the other side.

import { fromBase64, toText } from '../player/bytes.ts';
import { type Argument, Module } from '../player/module.ts';
import type { Diagram, Difference, FloorTrial, Forms, Opening, Operation } from './forms/types.ts';
import type { Comparison } from './players/types.ts';
import { Sharing } from './sharing.ts';
import { inStudioTerms } from './terms.ts';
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
  /** The addresses at which the forms show it. */
  form?: string;
  field?: string;
}

export interface Checked {
  ok: boolean;
  kit: string | null;
  id: string | null;
  title: string | null;
  tagline: string | null;
  picture: string | null;
  /** Whether a share link is to count how far players get. */
  stats: boolean;
  fixList: string;
  errors: number;
  warnings: number;
  problems: Problem[];
}

export interface Kit {
  name: string;
  summary: string;
  /** Whether `generate` can add levels. */
  generates: boolean;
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
  /** For the diagram. */
  findings: object[];
  /** For the comparison with players. */
  levels: object[];
  html: string;
  text: string;
  suggestion?: { label: string; rewrites: Rewrite[] };
}

export interface Tuning {
  failure: string | null;
  notes: string[];
  rewrites: Rewrite[];
}

export interface Generated extends Tuning {
  levels: { id: string; name: string; file: string; summary: string; winRate: number }[];
}

export interface Suggestion {
  json: string;
  detail: string;
  help: string | null;
  /** Of a key: what to begin its value with. */
  value: string | null;
  required: boolean;
}

export interface PageOptions {
  savePrefix?: string;
  /** A script that it plays by itself. */
  replay?: string;
  /** The level that it begins at. */
  at?: string;
  unsaved?: boolean;
  withoutComments?: boolean;
}

/** What a change does to a game's files. */
export interface Patch {
  single: boolean;
  written: GameFile[];
  removed: string[];
  /** The address that the author should see next. */
  focus: string | null;
}

type Written = Omit<Patch, 'written'> & {
  failure?: string;
  written: { path: string; base64: string }[];
};

export function patched(game: Game, { single, written, removed }: Patch): Game {
  const becomesFolder = game.single && !single;
  const files = new Map(game.single ? [] : game.files.map((file) => [file.path, file]));
  for (const path of removed) files.delete(path);
  for (const file of written) files.set(file.path, file);
  const name = becomesFolder ? game.name.replace(/\.\w+$/, '') : game.name;
  return files.size ? { name, single, files: [...files.values()] } : game;
}

export type Omissions = 'as meant' | 'kept' | 'removed';

export interface Merge {
  recognised: string[];
  omitted: string[];
  removesOmitted: boolean;
  passedOver: string[];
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
    sharing = new Sharing(),
  ) {
    const progress = (text: number) => onProgress(toText(this.module.bytesAt(text)));
    const rounds = sharing.imports((pointer) => this.module.bytesAt(pointer));
    this.module = new Module(compiled, { progress, ...rounds }, readXml);
    this.pictures = assets.paths.flatMap((path) => /^pictures\/(.*)\.svg$/.exec(path)?.[1] ?? []);
    this.unsupplied = new Set(assets.paths);
  }

  kits() {
    return inStudioTerms(this.module.json<Kit[]>('kits'));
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

  check(game: Game) {
    return this.module.json<Checked>('check', this.staged(game), game.single);
  }

  /** The game as one HTML file. */
  async page(
    game: Game,
    {
      savePrefix = '',
      replay = '',
      at = '',
      unsaved = false,
      withoutComments = false,
    }: PageOptions = {},
  ) {
    await this.checkInFull(game);
    this.open(game);
    return this.withAssets('page', [savePrefix, replay, at], unsaved, withoutComments);
  }

  /** The page with its manifest, icons and service worker. */
  async site(game: Game, withoutComments: boolean): Promise<GameFile[]> {
    await this.checkInFull(game);
    this.open(game);
    const files: Record<string, string> = JSON.parse(
      await this.withAssets('site', [], withoutComments),
    );
    return Object.entries(files).map(([path, base64]) => ({ path, content: fromBase64(base64) }));
  }

  /** For the game last checked. */
  complete(path: string, before: string, after: string) {
    type Found = { list: Suggestion[]; takesPicture: boolean };
    const { list, takesPicture } = this.module.json<Found>('complete', [path, before, after]);
    return { list: inStudioTerms(list), pictures: takesPicture ? this.pictures : [] };
  }

  /** The problems, the list of things, and the form at an address. */
  async inspect(game: Game, address: string) {
    const checked = await this.checkInFull(game);
    return inStudioTerms({ checked, forms: this.module.json<Forms>('form', [address]) });
  }

  edit(game: Game, operation: Operation, address: string, args: Argument[]) {
    if (!this.check(game).kit) throw new Error('Mend the errors in the text first.');
    const reply = this.module.json<Written>('edit', [operation, address, ...args]);
    if (reply.failure) throw new Error(reply.failure);
    return this.patchOf(reply);
  }

  /** A chat's answer worked into the game. A whole game has a patch only if it keeps some files. */
  merge(game: Game, answer: string, name: string, omissions: Omissions) {
    this.check(game);
    const place = ['as meant', 'kept', 'removed'].indexOf(omissions);
    const reply = this.module.json<Written & Merge & { isWhole?: boolean }>(
      'merge',
      [answer, name],
      place,
    );
    if (reply.failure) throw new Error(reply.failure);
    const patch = reply.written ? this.patchOf(reply) : undefined;
    return { patch, merge: reply.isWhole ? undefined : (reply as Merge) };
  }

  compare(before: Game, after: Game) {
    this.check(before);
    return this.module.json<{ count: number; list: Difference[] }>(
      'compare',
      this.staged(after),
      after.single,
    );
  }

  diagram(game: Game, report?: Pick<Report, 'findings' | 'replay'>) {
    this.check(game);
    return this.module.json<Diagram>('diagram', [
      JSON.stringify({ findings: report?.findings, replay: report?.replay }),
    ]);
  }

  opening(game: Game, address: string, replay = '') {
    this.open(game);
    return this.module.json<Opening>('opening', [address, replay]);
  }

  tryFloor(game: Game, owner: string, runs: number) {
    this.open(game);
    return this.module.json<FloorTrial | null>('try_floor', [owner], runs);
  }

  packedFile(game: Game, path: string): GameFile {
    this.check(game);
    return { path, content: this.module.bytes('file', [path])?.slice() ?? '' };
  }

  playtest(game: Game, bot?: string) {
    this.open(game);
    return inStudioTerms(this.module.json<Report>('playtest', bot ? [bot] : []));
  }

  /** `counts` is the hub's object of events, as JSON. */
  comparePlayers(game: Game, counts: string, { levels, replay }: Report) {
    this.open(game);
    const texts = [counts, JSON.stringify(levels), ...(replay ? [replay] : [])];
    return this.module.json<Comparison>('compare_players', texts);
  }

  tune(game: Game, target: string, value: string) {
    this.open(game);
    return inStudioTerms(this.module.json<Tuning>('tune', value ? [target, value] : [target]));
  }

  /** Up to 200 more stops, each confirmed fair. */
  generate(game: Game, count: number, seed: number) {
    this.open(game);
    return inStudioTerms(this.module.json<Generated>('generate', [], count, seed));
  }

  private staged({ name, files }: Game) {
    return [
      name,
      this.pictures.join('\n'),
      ...files.flatMap(({ path, content }) => [path, content]),
    ];
  }

  /** With the translations that its language needs. */
  private async checkInFull(game: Game): Promise<Checked> {
    return JSON.parse(await this.withAssets('check', this.staged(game), game.single));
  }

  private patchOf({ single, written, removed, focus }: Written): Patch {
    const files = written.map(({ path, base64 }) => {
      const bytes = fromBase64(base64);
      return { path, content: single || TEXT_FILE.test(path) ? this.decode(bytes) : bytes };
    });
    return { single, written: files, removed, focus };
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

  private async withAssets(
    name: string,
    texts: Argument[],
    ...numbers: boolean[]
  ): Promise<string> {
    for (;;) {
      const reply = this.module.text(name, texts, ...numbers);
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
