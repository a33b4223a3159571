// Opens the page's game.
import { inflateSync } from 'fflate';
import { followAuthor, showProblems } from './author.ts';
import { fromBase64 } from './bytes.ts';
import { bytesOf, contentOf, type PageData, readPageData } from './data.ts';
import { offerInstall } from './install.ts';
import { Module } from './module.ts';
import { type Parts, Player } from './player.ts';
import type { Replay } from './replay.ts';
import { say, speakThrough } from './words.ts';

declare global {
  interface Window {
    /** Set by a script that comes before this one. Called after the save is loaded. */
    playloomExtension?: (player: Player) => void;
    playloom: {
      run(script: string): object;
      restart(seed?: number | string): void;
      /** What a widget would send, for the studio to open a screen. */
      send(lines: string): void;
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
  speakThrough(module);
  return module;
}

/** After a trap the module's memory cannot be trusted, so nothing more is saved from it. */
function stopOnTrap(player: Player) {
  const [title, help] = [say('page.stopped'), say('page.stopped_help')];
  addEventListener('error', ({ error }) => {
    if (!(error instanceof WebAssembly.RuntimeError) || !player.autosave.abandon()) return;
    showProblems(title, `${help}\n\n${error.message}`, false);
  });
}

export function start(parts: Parts) {
  // The style sheet makes the same test, and then shows that the browser is too old.
  if (!CSS.supports('container-type', 'size')) return;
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
      send: (lines) => void player.input(lines),
      replay: player.replay,
    };
    const icon = data.icon && player.assets.url(data.icon);
    if (data.site) offerInstall(data.site);
    else if (icon) document.querySelector('link[rel=icon]')?.setAttribute('href', icon);
    const backdrop = data.backdrop && player.assets.url(data.backdrop);
    if (backdrop) document.documentElement.style.setProperty('--backdrop', `url("${backdrop}")`);
  } catch (error) {
    showProblems(data.cannotStart, (error as Error).message, false);
    throw error;
  } finally {
    followAuthor(data);
  }
}
