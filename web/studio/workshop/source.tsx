// The left half of the workshop: the forms, the text or the diagram, over the problems.
import { useEffect, useState } from 'preact/hooks';
import { DiagramView } from '../diagram/diagram.tsx';
import type { Problem, Report } from '../engine.ts';
import { type Desk, DeskContext } from '../forms/context.ts';
import { Forms } from '../forms/forms.tsx';
import { Dialog, Fault } from '../parts.tsx';
import { Problems } from './problems.tsx';
import type { Store } from './store.ts';
import { type Place, TextView } from './text.tsx';
import type { Check } from './work.ts';

export type View = 'forms' | 'text' | 'diagram';

interface Props {
  store: Store;
  check?: Check;
  error?: string;
  report?: Report;
  view: View;
  /** A problem that the author has asked to see. */
  wanted?: { problem: Problem };
  onView: (view: View) => void;
}

export function Source({ store, check, error, report, view, wanted, onView }: Props) {
  const [place, setPlace] = useState<Place>();
  const [refusal, setRefusal] = useState<string>();
  const showText = (wanted: Place) => {
    setPlace({ ...wanted });
    onView('text');
  };
  const showForm = (address: string) => {
    store.select(address, true);
    onView('forms');
  };
  const reveal = (problem: Problem) =>
    view !== 'text' && problem.field ? showForm(problem.field) : showText(problem);
  useEffect(() => wanted && reveal(wanted.problem), [wanted]);
  // The text opens at the form that was last in view.
  useEffect(() => {
    const form = check?.forms.form;
    if (view !== 'text' && form) setPlace({ path: form.path });
  }, [view, check?.forms.form?.path]);
  const desk: Desk | undefined = check && {
    store,
    check,
    isSettled: check.game === store.game && check.address === store.address && !store.isBusy,
    edit: (...edit) =>
      void store.edit(...edit).catch((failure: Error) => setRefusal(failure.message)),
  };
  return (
    <div class="source" aria-busy={!desk?.isSettled}>
      {desk ? (
        <DeskContext.Provider value={desk}>
          {view === 'forms' && <Forms onShowText={showText} />}
          {view === 'text' && <TextView place={place} onPlace={setPlace} />}
          {view === 'diagram' && <DiagramView report={report} onOpen={showForm} />}
        </DeskContext.Provider>
      ) : (
        <div class="desk" />
      )}
      <Problems
        game={store.game}
        checked={check?.checked}
        error={error}
        groups={view === 'text' ? undefined : check?.forms.groups}
        onReveal={reveal}
      />
      {refusal && (
        <Dialog title="That did not work" onClose={() => setRefusal(undefined)}>
          <Fault text={refusal} />
        </Dialog>
      )}
    </div>
  );
}
