// Takes a chat's answer or another version of the game, shows what it would change, and applies it.
import { useState } from 'preact/hooks';
import { beginDraft } from '../drafts.ts';
import { type Game, type Merge, type Omissions, patched } from '../engine.ts';
import { Changes } from '../history/changes.tsx';
import { isSameGame } from '../history/versions.ts';
import { Opener } from '../opener.tsx';
import { Button, counted, Dialog, Fault, useLoaded, Working } from '../parts.tsx';
import { engine } from '../remote.ts';
import { withFile } from './files.tsx';
import type { Store } from './store.ts';

const MAX_NAMED = 8;

function named(names: string[]) {
  const more = names.length > MAX_NAMED ? [`${names.length - MAX_NAMED} more`] : [];
  return [...names.slice(0, MAX_NAMED), ...more];
}

const listed = (names: string[]) => new Intl.ListFormat('en').format(named(names));

/** Several files are read like a folder in one JSON file, so that they too may be only a part. */
function textOf({ single, files }: Game) {
  const texts = files.filter(({ content }) => typeof content === 'string');
  if (single) return texts.at(0)?.content as string | undefined;
  return JSON.stringify({
    files: Object.fromEntries(texts.map(({ path, content }) => [path, content])),
  });
}

async function merged(
  game: Game,
  answer: Game,
  omissions: Omissions,
): Promise<{ after: Game; merge?: Merge }> {
  const text = textOf(answer);
  if (text === undefined) throw new Error(`${answer.name} is not text, a folder or a zip.`);
  const name = answer.single && answer.name !== 'game.json' ? answer.name : '';
  const { merge, patch } = await engine.call('merge', game, text, name, omissions);
  if (!patch || (!merge && !answer.single)) return { after: answer };
  const media = answer.files.filter(({ content }) => typeof content !== 'string');
  const after = patched(game, patch);
  return { after: after.single ? after : media.reduce(withFile, after), merge };
}

interface Props {
  store: Store;
  /** One that was dropped on the workshop. */
  first?: Game;
  onClose: () => void;
}

function Review({ store, answer, onBack, onClose }: Props & { answer: Game; onBack: () => void }) {
  const { game } = store;
  const [omissions, setOmissions] = useState<Omissions>('as meant');
  const { value, error } = useLoaded(async () => {
    const result = await merged(game, answer, omissions);
    return { ...result, errors: (await engine.call('check', result.after)).errors };
  }, [game, omissions]);
  const apply = (after: Game, cause: string) => {
    store.change(after, { cause });
    onClose();
  };
  if (!value) {
    if (!error) return <Working text="Reading it…" />;
    return (
      <>
        <Fault text={error} />
        <div class="pl-panel row pl-actions">
          <Button onClick={() => beginDraft(answer)}>Open it as a new draft</Button>
          <Button kind="primary" onClick={onBack}>
            Paste another
          </Button>
        </div>
      </>
    );
  }
  const { after, merge, errors } = value;
  const isSame = isSameGame(game, after);
  return (
    <>
      <p>
        {merge
          ? `This is a part of your game: ${listed(merge.recognised)}.${merge.removesOmitted ? '' : ' The rest stays as it is.'}`
          : 'This is a whole game. It takes the place of your draft, and keeps its share link.'}
      </p>
      {!!merge?.omitted.length && (
        <label class="check caution">
          <input
            type="checkbox"
            checked={merge.removesOmitted}
            onChange={() => setOmissions(merge.removesOmitted ? 'kept' : 'removed')}
          />
          Remove what it leaves out: {named(merge.omitted).join('; ')}
        </label>
      )}
      {merge?.passedOver.map((reason) => (
        <p key={reason} class="caution">
          Passed over: {reason}.
        </p>
      ))}
      {isSame ? (
        <p class="good">Your draft has all of this already.</p>
      ) : (
        <Changes before={game} after={after} />
      )}
      {errors > 0 && !isSame && (
        <p class="bad">With it, the game has {counted(errors, 'error')} to fix.</p>
      )}
      <div class="pl-panel row pl-actions">
        {!merge && <Button onClick={() => beginDraft(answer)}>Open it as a new draft</Button>}
        <Button onClick={onBack}>Paste another</Button>
        <Button
          kind="primary"
          disabled={isSame}
          onClick={() =>
            apply(after, merge ? `Pasted ${listed(merge.recognised)}` : 'Pasted a whole game')
          }
        >
          Apply it
        </Button>
      </div>
    </>
  );
}

export function AnswerDialog(props: Props) {
  const [answer, setAnswer] = useState(props.first);
  return (
    <Dialog title="Paste an answer" wide onClose={props.onClose}>
      {answer ? (
        <Review {...props} answer={answer} onBack={() => setAnswer(undefined)} />
      ) : (
        <>
          <p>
            A whole game, or a part: one file, one list or one thing. You will see what it changes
            before anything does.
          </p>
          <Opener isAnswer onOpen={setAnswer} />
        </>
      )}
    </Dialog>
  );
}
