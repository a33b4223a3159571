// A hub's leaderboard. The page sends its script, and the hub works out the score.
import { useEffect, useState } from 'preact/hooks';
import { isComposing } from '../input/keys.ts';
import { request } from '../request.ts';
import { readStored, store } from '../storage.ts';
import { Action, Actions, type DialogProps, Fault, Sheet } from './parts.tsx';

const NAME_KEY = 'playloom:name';

interface Entry {
  rank: number;
  name: string;
  score: number;
  unit: string;
}

interface Board {
  scores: Entry[];
  next: number | null;
}

function inWords(score: number, unit = '') {
  if (unit === 'stars') {
    const points = Math.round((score % 1) * 1e7).toLocaleString('en');
    return `${Math.floor(score)} ★ · ${points} points`;
  }
  if (unit !== 'seconds') return `${score.toLocaleString('en')} ${unit}`;
  const two = (number: number) => String(Math.floor(number)).padStart(2, '0');
  const tenths = Math.round(score * 10);
  const [hours, minutes] = [Math.floor(tenths / 36_000), Math.floor(tenths / 600) % 60];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two((tenths % 600) / 10)}.${tenths % 10}`;
}

export function Leaderboard({ player, words: [ownRank] }: DialogProps) {
  const [board, setBoard] = useState<Board>();
  const [fault, setFault] = useState<string>();
  const load = (query = '') =>
    request<Board>(`${player.data.api}/scores${query}`).then(
      (page) => setBoard({ ...page, scores: [...(board?.scores ?? []), ...page.scores] }),
      (error: Error) => setFault(error.message),
    );
  useEffect(() => void load(), []);
  return (
    <Sheet title="Leaderboard" player={player}>
      {ownRank && <p class="pl-label good">Your score is in place {ownRank}.</p>}
      <Fault text={fault} />
      {!board && !fault && <p class="muted">Loading…</p>}
      {board?.scores.length === 0 && <p>No scores yet. Yours could be the first.</p>}
      <div class="pl-grid">
        <table>
          <tbody>
            {board?.scores.map(({ rank, name, score, unit }) => (
              <tr key={rank} class={String(rank) === ownRank ? 'pl-selected' : undefined}>
                <td>{rank}</td>
                <th scope="row">{name}</th>
                <td>{inWords(score, unit)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {board?.next && <Action onClick={() => load(`?page=${board.next}`)}>Show more</Action>}
    </Sheet>
  );
}

export function PostScore({ player }: DialogProps) {
  const [result] = useState(() =>
    player.module.json<{ value: number; unit: string; script: string | null } | null>('score'),
  );
  const [name, setName] = useState(readStored(NAME_KEY) ?? '');
  const [fault, setFault] = useState<string>();
  const [sending, setSending] = useState(false);
  if (!result?.script) {
    return (
      <Sheet title="Post your score" player={player}>
        <p>
          {result
            ? 'This game has had more moves than a save can keep, so the hub cannot check its score.'
            : 'This game has no result that counts yet.'}
        </p>
      </Sheet>
    );
  }
  const post = async () => {
    if (sending) return;
    if (!name.trim()) return setFault('Give a name for the leaderboard.');
    store(NAME_KEY, name);
    setSending(true);
    try {
      const body = JSON.stringify({ name: name.trim(), script: result.script });
      const headers = { 'Content-Type': 'application/json' };
      const url = `${player.data.api}/scores`;
      const { rank } = await request<Partial<Entry>>(url, { method: 'POST', headers, body });
      player.show({ name: 'scores', words: rank ? [String(rank)] : [] });
    } catch (error) {
      setFault((error as Error).message);
      setSending(false);
    }
  };
  return (
    <Sheet title="Post your score" player={player}>
      <p class="pl-score">{inWords(result.value, result.unit)}</p>
      <label class="pl-field">
        Your name
        <input
          value={name}
          maxLength={24}
          onInput={(event) => setName(event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Enter' && !isComposing(event) && post()}
        />
      </label>
      <Fault text={fault} />
      <Actions>
        <Action kind="primary" onClick={post}>
          {sending ? 'Checking…' : 'Post'}
        </Action>
      </Actions>
    </Sheet>
  );
}
