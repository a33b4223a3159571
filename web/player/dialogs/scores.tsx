// A hub's leaderboard. The page sends its script, and the hub works out the score.
import { useEffect, useState } from 'preact/hooks';
import { type HubError, request } from '../request.ts';
import { readStored, store } from '../storage.ts';
import { say, sayRefusal, sayScore } from '../words.ts';
import { Action, Actions, type DialogProps, Fault, Sheet, TextField, useSender } from './parts.tsx';

const NAME_KEY = 'playloom:name';

interface Entry {
  rank: number;
  name: string;
  score: number;
}

interface Board {
  scores: Entry[];
  next: number | null;
  /** The boards from before the game's rules were changed, newest first. */
  earlier?: { version: number; count: number }[];
}

/** Its words are the board's number and the player's own place, if there are such. */
export function Leaderboard({ player, words: [version, ownRank] }: DialogProps) {
  const [board, setBoard] = useState<Board>();
  const [fault, setFault] = useState<string>();
  const load = (page: number, before: Entry[]) =>
    request<Board>(
      `${player.data.api}/scores?page=${page}${version ? `&version=${version}` : ''}`,
    ).then(
      (more) => setBoard({ ...more, scores: [...before, ...more.scores] }),
      (error: HubError) => setFault(sayRefusal(error.body)),
    );
  useEffect(() => void load(1, []), []);
  return (
    <Sheet title={say('page.leaderboard')} player={player}>
      {ownRank && <p class="pl-label good">{say('page.own_rank', { n: Number(ownRank) })}</p>}
      <Fault text={fault} />
      {!board && !fault && <p class="muted">{say('page.loading')}</p>}
      {board?.scores.length === 0 && <p>{say('page.no_scores')}</p>}
      <div class="pl-grid">
        <table>
          <tbody>
            {board?.scores.map((entry) => (
              <tr
                key={entry.rank}
                class={String(entry.rank) === ownRank ? 'pl-selected' : undefined}
              >
                <td>{entry.rank}</td>
                <th scope="row" translate={false}>
                  <bdi>{entry.name}</bdi>
                </th>
                <td>{sayScore(entry.score)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {board?.next && (
        <Action onClick={() => load(board.next ?? 1, board.scores)}>{say('page.more')}</Action>
      )}
      {board?.earlier?.map(({ version: earlier, count }) => (
        <Action key={earlier} kind="quiet" onClick={() => player.send(`!scores ${earlier}`)}>
          {say('page.earlier_board', { n: count })}
        </Action>
      ))}
      {!!board?.scores.length && (
        <Action kind="quiet small" onClick={() => player.send('!report')}>
          {say('page.report')}
        </Action>
      )}
    </Sheet>
  );
}

export function PostScore({ player }: DialogProps) {
  const [result] = useState(() =>
    player.module.json<{ score: number; script: string | null } | null>('score'),
  );
  const [name, setName] = useState(readStored(NAME_KEY) ?? '');
  const { fault, setFault, sending, post } = useSender();
  if (!result?.script) {
    return (
      <Sheet title={say('page.post')} player={player}>
        <p>{say(result ? 'page.no_script' : 'page.no_result')}</p>
      </Sheet>
    );
  }
  const send = async () => {
    if (!name.trim()) return setFault(say('page.no_name'));
    store(NAME_KEY, name);
    const body = { name: name.trim(), script: result.script, version: Number(player.data.version) };
    const reply = await post<{ rank?: number; board?: number }>(`${player.data.api}/scores`, body);
    if (reply)
      player.show({ name: 'scores', words: [`${reply.board ?? ''}`, `${reply.rank || ''}`] });
  };
  return (
    <Sheet title={say('page.post')} player={player}>
      <p class="pl-score">{sayScore(result.score)}</p>
      <TextField label="page.your_name" value={name} max={24} set={setName} send={send} />
      <Fault text={fault} />
      <Actions>
        <Action id="send-score" kind="primary" onClick={send}>
          {say(sending ? 'page.checking' : 'page.post_now')}
        </Action>
      </Actions>
    </Sheet>
  );
}
