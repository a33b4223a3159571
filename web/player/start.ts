// Opens the page's game.
import { inflateSync } from 'fflate';
import { followAuthor, showProblems } from './author.ts';
import { fromBase64 } from './bytes.ts';
import { bytesOf, contentOf, type PageData, readPageData } from './data.ts';
import { Module } from './module.ts';
import { type Parts, Player } from './player.ts';
import type { Replay } from './replay.ts';

declare global {
  interface Window {
    playloom: {
      run(script: string): object;
      restart(seed?: number | string): void;
      /** In a page that plays a script, for the studio's controls. */
      replay?: Replay;
    };
  }
}

function openGame(data: PageData) {
  // Not a DecompressionStream: `window.playloom` has to be there when the page has loaded.
  const code = inflateSync(fromBase64(contentOf('pl-module')));
  const module = new Module(new WebAssembly.Module(code));
  const builtin = data.pictures.flatMap(({ path }) => /^builtin:(.*)/.exec(path)?.[1] ?? []);
  const files = data.files.flatMap((file) => [file.path, bytesOf(file)]);
  const problems = module.text('open', [data.name, builtin.join('\n'), ...files], data.single);
  if (problems) throw new Error(problems);
  return module;
}

/** After a trap the module's memory cannot be trusted, so nothing more is saved from it. */
function stopOnTrap(player: Player) {
  addEventListener('error', ({ error }) => {
    if (!(error instanceof WebAssembly.RuntimeError) || !player.autosave.abandon()) return;
    const advice = `Reload the page to go on from the last save.\n\n${error.message}`;
    showProblems('The game has stopped', advice, false);
  });
}

export function start(parts: Parts) {
  const data = readPageData();
  try {
    const player = new Player(data, openGame(data), parts);
    stopOnTrap(player);
    window.playloom = {
      run(script) {
        const text = player.run(String(script));
        return Object.defineProperty(JSON.parse(text), 'toString', { value: () => text });
      },
      restart: (seed = 1) => player.restart(String(seed)),
      replay: player.replay,
    };
    const icon = data.icon && player.assets.url(data.icon);
    if (icon) document.querySelector('link[rel=icon]')?.setAttribute('href', icon);
    const backdrop = data.backdrop && player.assets.url(data.backdrop);
    if (backdrop) document.documentElement.style.setProperty('--backdrop', `url("${backdrop}")`);
  } catch (error) {
    showProblems('This game cannot start', (error as Error).message, false);
    throw error;
  } finally {
    followAuthor(data);
  }
}
