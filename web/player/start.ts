// Opens the page's game.
import { followAuthor, showProblems } from './author.ts';
import { bytesOf, type PageData, readModule, readPageData } from './data.ts';
import { Module } from './module.ts';
import { type Parts, Player } from './player.ts';

declare global {
  interface Window {
    playloom: { run(script: string): object; restart(seed?: number | string): void };
  }
}

function openGame(data: PageData) {
  const module = new Module(readModule());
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
