// A game that fills the window: an example, or one that came in a link.
import { beginRemix } from './drafts.ts';
import type { Game } from './engine.ts';
import { Brand, Button, Fault, useLoaded, Working } from './parts.tsx';
import { engine } from './remote.ts';

export function Theatre({ load, savePrefix }: { load: () => Promise<Game>; savePrefix: string }) {
  const { value, error } = useLoaded(async () => {
    const game = await load();
    const title = (await engine.call('check', game)).title ?? game.name;
    document.title = title;
    return { game, title, page: await engine.call('page', game, { savePrefix }) };
  }, []);
  return (
    <div class="screen">
      <header class="bar slim">
        <Brand />
        <span class="grow" />
        {value && <Button onClick={() => beginRemix(value.game)}>Remix this game</Button>}
      </header>
      {value ? (
        <iframe
          class="game"
          title={value.title}
          srcdoc={value.page}
          allow="fullscreen"
          onLoad={(event) => event.currentTarget.focus()}
        />
      ) : (
        <main class="placeholder">
          {error ? <Fault text={error} /> : <Working text="Building the game…" />}
        </main>
      )}
    </div>
  );
}
