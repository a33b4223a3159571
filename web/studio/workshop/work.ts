// What follows from a draft's files as they change: problems, a page and a bot's report.
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Checked, Game, Report, Rewrite } from '../engine.ts';
import type { Forms } from '../forms/types.ts';
import { engine, RemoteEngine } from '../remote.ts';
import type { Store } from './store.ts';

const CHECK_AFTER_MS = 120;
/** The preview and the bot wait for a pause in the typing. */
const SETTLE_MS = 700;

export interface Check {
  /** The files that it is of, which the draft may have left behind. */
  game: Game;
  address: string;
  checked: Checked;
  forms: Forms;
}

export function useCheck({ game, address, isTyped }: Store) {
  const [state, setState] = useState<{ check?: Check; error?: string }>({});
  useLayoutEffect(() => {
    let current = true;
    const check = () =>
      engine.call('inspect', game, address).then(
        (found) => current && setState({ check: { game, address, ...found } }),
        (error: Error) => current && setState((last) => ({ ...last, error: error.message })),
      );
    const timer = setTimeout(check, isTyped && state.check?.game !== game ? CHECK_AFTER_MS : 0);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [game, address]);
  return state;
}

/** The latest files that had no errors and were left alone for a moment. */
export function usePlayable(game: Game, check?: Check) {
  const [playable, setPlayable] = useState<Check>();
  useEffect(() => {
    if (check?.game !== game || !check.checked.ok || playable?.game === game) return;
    const timer = setTimeout(() => setPlayable(check), playable ? SETTLE_MS : 0);
    return () => clearTimeout(timer);
  }, [game, check]);
  return playable;
}

export interface Job<Result> {
  result?: Result;
  error?: string;
  progress?: string;
}

/** Long work in a worker of its own, which is dropped when the inputs change. */
export function useJob<Result>(
  work: (worker: RemoteEngine) => Promise<Result> | undefined,
  inputs: unknown[],
): Job<Result> {
  const worker = useMemo(() => new RemoteEngine(), inputs);
  const [job, setJob] = useState<Job<Result> & { worker?: RemoteEngine }>({});
  useEffect(() => {
    worker.onProgress = (progress) => setJob({ worker, progress });
    work(worker)
      ?.then(
        (result) => setJob({ worker, result }),
        (error: Error) => setJob({ worker, error: error.message }),
      )
      .finally(() => worker.stop());
    return () => worker.stop();
  }, [worker]);
  return job.worker === worker ? job : {};
}

export const usePlaytest = (game?: Game, bot?: string): Job<Report> =>
  useJob((worker) => game && worker.call('playtest', game, bot), [game, bot]);

/** The file that the engine means by a path. */
export const fileAt = (game: Game, path: string | null) =>
  game.single ? game.files[0] : game.files.find((file) => file.path === path);

export function rewritten(game: Game, rewrites: Pick<Rewrite, 'path' | 'text'>[]): Game {
  const files = new Map(game.files.map((file) => [file.path, file]));
  for (const rewrite of rewrites) {
    const { path } = fileAt(game, rewrite.path) ?? rewrite;
    files.set(path, { path, content: rewrite.text });
  }
  return { ...game, files: [...files.values()] };
}
