// The forms' half of the workshop: the list of things beside the form of one.
import { useState } from 'preact/hooks';
import type { Problem } from '../engine.ts';
import { Icon } from '../icons.tsx';
import { Button } from '../parts.tsx';
import { useDesk } from './context.ts';
import { FormView } from './form.tsx';
import { Outline } from './outline.tsx';

interface Props {
  onShowText: (place: Pick<Problem, 'path' | 'from'>) => void;
}

function Closed({ onShowText }: Props) {
  const { game, forms } = useDesk().check;
  return forms.closed.slice(0, 3).map(({ path, reason, line }) => (
    <div key={path} class="closed" role="status">
      <p class="grow">
        <b>{game.single ? 'The forms are closed' : `The form of ${path} is closed`}</b>, as its text
        cannot be read. Line {line}: {reason}.
      </p>
      <Button kind="slim" onClick={() => onShowText({ path, from: { line, column: 1 } })}>
        Mend the text
      </Button>
    </div>
  ));
}

export function Forms({ onShowText }: Props) {
  const { store, check } = useDesk();
  const { form, groups, closed } = check.forms;
  const [showsList, setShowsList] = useState(false);
  const current = form?.root.address;
  const select = (address: string) => {
    store.select(address, true);
    setShowsList(false);
  };
  return (
    <>
      <Closed onShowText={onShowText} />
      {groups.length + closed.length === 0 && (
        <div class="closed" role="status">
          <p class="grow">
            <b>The forms are closed</b>, as the studio cannot tell what kind of game this is.
          </p>
          <Button kind="slim" onClick={() => onShowText({ path: null })}>
            Mend the text
          </Button>
        </div>
      )}
      <div class={`desk${showsList ? ' listing' : ''}`}>
        {groups.length > 0 && (
          <>
            <Button kind="slim list-toggle" onClick={() => setShowsList(!showsList)}>
              <Icon name="list" /> {showsList ? 'Back to the form' : 'All things'}
            </Button>
            <Outline current={current} onSelect={select} />
          </>
        )}
        {form && (
          <FormView
            form={form}
            entry={groups
              .flatMap(({ entries }) => entries)
              .find(({ address }) => address === current)}
            onShowText={() => onShowText({ path: form.path, from: { line: form.line, column: 1 } })}
          />
        )}
      </div>
    </>
  );
}
