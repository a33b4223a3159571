// The first screen: bring a game, start one, or play one.
import { type Catalogue, loadCatalogue, loadExample } from '../catalogue.ts';
import { beginDraft, beginRemix } from '../drafts.ts';
import { CopyGuide } from '../guide.tsx';
import { Opener } from '../opener.tsx';
import { Brand, Button, Fault, useLoaded } from '../parts.tsx';
import { Cover, Drafts, Examples, Published } from './cards.tsx';

function Kits({ kits, examples }: Catalogue) {
  return (
    <section aria-label="Kits">
      <h2>Pick a kind of game</h2>
      <ul class="kits">
        {kits.map(({ name, summary }) => {
          const own = examples.filter((example) => example.kit === name);
          const starter = own.find((example) => example.isStarter);
          return (
            <li key={name} aria-label={name}>
              <Cover {...(starter ?? own[0])} title={name} />
              <h3>{name}</h3>
              <p class="muted small">{summary}</p>
              {starter && (
                <Button kind="slim" onClick={async () => beginRemix(await loadExample(starter.id))}>
                  Edit the starter
                </Button>
              )}
              <CopyGuide kit={name} kind="slim quiet" />
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function Home() {
  const { value: catalogue, error } = useLoaded(loadCatalogue, []);
  return (
    <main class="home">
      <Brand />
      <section class="hero">
        <div>
          <h1>Make your own game</h1>
          <p class="lead">
            Fill in forms, or have an AI chat write it. No code, and nothing to install.
          </p>
          <ol>
            <li>
              <b>Edit a starter</b> below, or copy a guide into an AI chat and paste its reply here.
            </li>
            <li>
              <b>Make it yours.</b> Each mistake is explained where it stands.
            </li>
            <li>
              <b>A bot plays it</b> and says whether it is fair.
            </li>
            <li>
              <b>Play it</b>, and send your friends the link.
            </li>
          </ol>
        </div>
        <Opener onOpen={beginDraft} />
      </section>
      <Drafts />
      <Fault text={error} />
      {catalogue && <Kits {...catalogue} />}
      {catalogue && <Examples examples={catalogue.examples.filter((game) => !game.isStarter)} />}
      <Published />
      <footer class="muted small">
        Checking, playtesting and playing all happen in this browser. A game leaves it only when you
        share it. <a href="NOTICE.txt">Licences</a>
      </footer>
    </main>
  );
}
