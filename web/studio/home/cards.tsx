// The galleries: examples, games published on this hub, and the author's drafts.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { request } from '../../player/request.ts';
import { loadExample } from '../catalogue.ts';
import { beginRemix, type Draft, deleteDraft, listDrafts } from '../drafts.ts';
import { fromBytes } from '../intake.ts';
import { findHub } from '../links.ts';
import { Button, Dialog, useLoaded } from '../parts.tsx';
import { type Example, fetchBytes } from '../site.ts';

interface Listed {
  id: string;
  url: string;
  kit: string;
  title: string;
  tagline: string | null;
  author?: string | null;
  credits?: string | null;
  picture?: string | null;
  emoji?: string | null;
}

export function Cover({ title, picture, emoji }: Pick<Listed, 'title' | 'picture' | 'emoji'>) {
  const hue = [...title].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 7);
  return (
    <span class="cover" style={`--hue:${hue}`} aria-hidden="true">
      {picture ? <img src={picture} alt="" loading="lazy" /> : (emoji ?? [...title][0])}
    </span>
  );
}

function GameCard({ game, children }: { game: Listed; children: ComponentChildren }) {
  return (
    <li class="game-card">
      <Cover {...game} />
      <span class="tag">{game.kit}</span>
      <h3>
        <a href={game.url}>{game.title}</a>
      </h3>
      {game.author && <p class="small">By {game.author}</p>}
      <p class="muted small">{game.tagline}</p>
      {game.credits && <p class="muted small">{game.credits.replaceAll('\n', ' · ')}</p>}
      <div class="pl-panel spread">
        <span class="play" aria-hidden="true">
          Play ›
        </span>
        {children}
      </div>
    </li>
  );
}

export function Examples({ examples }: { examples: Example[] }) {
  return (
    <section aria-label="Examples">
      <h2>Play an example</h2>
      <ul class="gallery">
        {examples.map((example) => (
          <GameCard key={example.id} game={{ ...example, url: `#example=${example.id}` }}>
            <Button kind="slim" onClick={async () => beginRemix(await loadExample(example.id))}>
              Remix
            </Button>
          </GameCard>
        ))}
      </ul>
    </section>
  );
}

async function remix({ id }: Listed) {
  const bytes = await fetchBytes(`api/games/${id}/source`);
  await beginRemix(await fromBytes(bytes[0] === 0x50 ? 'remix.zip' : 'remix.json', bytes));
}

export function Published() {
  type Page = { games: Listed[]; next: number | null };
  const [more, setMore] = useState<Page[]>([]);
  const first = useLoaded(async () => (await findHub()) && request<Page>('api/games'), []).value;
  if (!first?.games.length) return null;
  const pages = [first, ...more];
  const next = pages.at(-1)?.next;
  const showMore = async () => setMore([...more, await request<Page>(`api/games?page=${next}`)]);
  return (
    <section aria-label="Published games">
      <h2>Made on this hub</h2>
      <ul class="gallery">
        {pages
          .flatMap((page) => page.games)
          .map((game) => (
            <GameCard key={game.id} game={game}>
              <Button kind="slim" onClick={() => remix(game)}>
                Remix
              </Button>
            </GameCard>
          ))}
      </ul>
      {next && <Button onClick={showMore}>Show more</Button>}
    </section>
  );
}

export function Drafts() {
  const [doomed, setDoomed] = useState<Draft>();
  const [deleted, setDeleted] = useState<string[]>([]);
  const drafts = useLoaded(listDrafts, []).value?.filter(({ id }) => !deleted.includes(id));
  if (!drafts?.length) return null;
  const remove = async ({ id }: Draft) => {
    await deleteDraft(id);
    setDeleted([...deleted, id]);
    setDoomed(undefined);
  };
  const date = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <section aria-label="Your drafts">
      <h2>Your drafts</h2>
      <ul class="drafts">
        {drafts.map((draft) => (
          <li key={draft.id}>
            <a href={`#draft=${draft.id}`}>
              <b>{draft.title}</b>
              <span class="muted small">
                {[draft.kit, draft.published && 'shared', date.format(draft.editedAt)]
                  .filter(Boolean)
                  .join(' · ')}
              </span>
            </a>
            <Button kind="quiet slim" onClick={() => setDoomed(draft)}>
              Delete
            </Button>
          </li>
        ))}
      </ul>
      <p class="muted small">
        Drafts are kept only in this browser, and Safari clears a site that is not visited for 7
        days. Download the source of any that you want to keep.
      </p>
      {doomed && (
        <Dialog title={`Delete ${doomed.title}?`} onClose={() => setDoomed(undefined)}>
          <p>
            This browser has the only copy of the draft and its history.
            {doomed.published &&
              ' Its share link goes on working, but you can no longer change it.'}
          </p>
          <Button kind="danger" onClick={() => remove(doomed)}>
            Delete the draft
          </Button>
        </Dialog>
      )}
    </section>
  );
}
