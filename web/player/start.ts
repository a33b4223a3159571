// Opens the page's game.
import { inflateSync } from 'fflate';
import { followAuthor, showProblems } from './author.ts';
import { fromBase64 } from './bytes.ts';
import { bytesOf, contentOf, type PageData, readPageData } from './data.ts';
import { Module } from './module.ts';
import { type Parts, Player } from './player.ts';

declare global {
  interface Window {
    playloom: { run(script: string): object; restart(seed?: number | string): void };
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

export function start(parts: Parts) {
  const data = readPageData();
  try {
    const player = new Player(data, openGame(data), parts);
    window.playloom = {
      run(script) {
        const text = player.run(String(script));
        return Object.defineProperty(JSON.parse(text), 'toString', { value: () => text });
      },
      restart: (seed = 1) => player.restart(String(seed)),
    };
    const icon = data.icon && player.assets.url(data.icon);
    if (icon) document.querySelector('link[rel=icon]')?.setAttribute('href', icon);
  } catch (error) {
    showProblems('This game cannot start', (error as Error).message, false);
    throw error;
  } finally {
    followAuthor(data);
  }
}
