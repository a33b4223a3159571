// An open draft: its files, the one undo that the forms and the text share, and its storing.
import { useEffect, useMemo, useReducer } from 'preact/hooks';
import type { Argument } from '../../player/module.ts';
import { type Draft, loadDraft, saveDraft } from '../drafts.ts';
import { type Game, patched } from '../engine.ts';
import type { Operation } from '../forms/types.ts';
import { EDITS, History } from '../history/versions.ts';
import { engine } from '../remote.ts';

const MAX_UNDO_STEPS = 500;
/** Changes of one run, such as typing in one field, are undone together unless they pause. */
const RUN_PAUSE_MS = 1000;

export interface ChangeOptions {
  /** Makes it a version of its own, under this name. */
  cause?: string;
  run?: string;
  /** Typed in the text editor, so that the check may wait for a pause. */
  isTyped?: boolean;
}

interface Edit extends ChangeOptions {
  operation: Operation;
  address: string;
  args: Argument[];
}

interface Step {
  game: Game;
  address: string;
}

export class Store {
  readonly history: History;
  /** Whether the browser took the latest write. */
  stored = true;
  /** What the author is working on. */
  address = '';
  /** Is replaced each time that the keyboard should go to `address`. */
  focus?: { address: string };
  /** Counts undos and redos, after which a field shows its value in place of what was typed. */
  jumps = 0;
  isTyped = false;
  onChange = () => {};
  /** The upload under way, which a second press joins. */
  sharing?: Promise<void>;

  private readonly undone: Step[] = [];
  private readonly done: Step[] = [];
  private lastRun?: { run: string; at: number };
  private queue: Promise<unknown> = Promise.resolve();
  private waiting?: { edit: Edit; done: Promise<void> };
  private pending = 0;
  private written: Draft;
  private writing?: Promise<void>;

  constructor(public draft: Draft) {
    this.written = draft;
    this.history = new History(draft.id, draft.game);
  }

  get game() {
    return this.draft.game;
  }

  get isBusy() {
    return this.pending > 0;
  }

  get canUndo() {
    return this.done.length > 0;
  }

  get canRedo() {
    return this.undone.length > 0;
  }

  /** Resolves when it is stored. */
  update(changes: Partial<Draft>) {
    this.draft = { ...this.draft, ...changes, editedAt: Date.now() };
    this.onChange();
    this.writing ??= this.write();
    return this.writing;
  }

  select(address: string, takesFocus = false) {
    this.address = address;
    this.focus = takesFocus ? { address } : undefined;
    this.onChange();
  }

  change(game: Game, { cause, run, isTyped = false }: ChangeOptions = {}) {
    const at = Date.now();
    const goesOn = run && run === this.lastRun?.run && at - this.lastRun.at < RUN_PAUSE_MS;
    if (!goesOn) this.done.push({ game: this.game, address: this.address });
    if (this.done.length > MAX_UNDO_STEPS) this.done.shift();
    this.undone.length = 0;
    this.lastRun = run ? { run, at } : undefined;
    this.isTyped = isTyped;
    if (cause) this.jumps++;
    this.history.record(game, cause ?? EDITS);
    this.update({ game });
  }

  /** A change by form. They are made in turn, and of a run that is still waiting only the last. */
  edit(operation: Operation, address: string, args: Argument[] = [], options: ChangeOptions = {}) {
    const edit = { operation, address, args, ...options };
    if (options.run && this.waiting?.edit.run === options.run) {
      Object.assign(this.waiting.edit, edit);
      return this.waiting.done;
    }
    const done = this.inTurn(() => {
      if (this.waiting?.edit === edit) this.waiting = undefined;
      return this.make(edit);
    });
    this.waiting = { edit, done };
    return done;
  }

  undo() {
    return this.inTurn(() => this.jump(this.done, this.undone));
  }

  redo() {
    return this.inTurn(() => this.jump(this.undone, this.done));
  }

  /** Takes up what another tab has written to the draft. */
  async catchUp() {
    const other = await loadDraft(this.draft.id);
    if (!other || other.editedAt <= this.draft.editedAt) return;
    this.done.push({ game: this.game, address: this.address });
    this.draft = this.written = other;
    this.jumps++;
    this.history.record(other.game, 'Edits in another tab');
    this.onChange();
  }

  private inTurn(work: () => Promise<void> | void) {
    this.pending++;
    this.onChange();
    const done = this.queue.then(work).finally(() => {
      this.pending--;
      this.onChange();
    });
    this.queue = done.catch(() => {});
    return done;
  }

  private async make(edit: Edit): Promise<void> {
    const { game } = this;
    const patch = await engine.call('edit', game, edit.operation, edit.address, edit.args);
    if (game !== this.game) return this.make(edit);
    if (patch.written.length + patch.removed.length > 0) this.change(patched(game, patch), edit);
    if (patch.focus) this.select(patch.focus, edit.operation !== 'move');
  }

  private jump(from: Step[], to: Step[]) {
    const step = from.pop();
    if (!step) return;
    to.push({ game: this.game, address: this.address });
    this.address = step.address;
    this.lastRun = this.focus = undefined;
    this.isTyped = false;
    this.jumps++;
    this.history.record(step.game, EDITS);
    this.update({ game: step.game });
  }

  private async write() {
    while (this.written !== this.draft) {
      this.written = this.draft;
      const stored = await saveDraft(this.draft);
      if (stored === this.stored) continue;
      this.stored = stored;
      this.onChange();
    }
    this.writing = undefined;
  }
}

/** The component is drawn again at each change. */
export function useStore(draft: Draft) {
  const store = useMemo(() => new Store(draft), []);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  store.onChange = redraw;
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('focus', () => store.catchUp(), listening);
    addEventListener('beforeunload', (event) => store.stored || event.preventDefault(), listening);
    return () => listening.abort();
  }, []);
  return store;
}
