// Sets `stats` in the game's own text, so that the command line and the studio agree on it.
import { useState } from 'preact/hooks';
import { Fault } from '../parts.tsx';
import type { Store } from '../workshop/store.ts';

export function CountingSwitch({ store, isOn }: { store: Store; isOn: boolean }) {
  // The check that gives `isOn` comes a moment after the edit.
  const [wanted, setWanted] = useState<boolean>();
  const [fault, setFault] = useState<string>();
  const shown = wanted ?? isOn;
  const toggle = () => {
    const cause = shown ? 'Stopped counting players' : 'Began counting players';
    setWanted(!shown);
    setFault(undefined);
    store.edit('count', '', [String(!shown)], { cause }).catch((error: Error) => {
      setWanted(undefined);
      setFault(error.message);
    });
  };
  return (
    <div class="counting">
      <label class="pl-field pl-switch">
        Count how far players get
        <input type="checkbox" checked={shown} aria-describedby="counting-help" onChange={toggle} />
      </label>
      <p id="counting-help" class="muted small">
        The Players tab then shows where people get stuck. The counts are anonymous, and each player
        is told and can refuse.
      </p>
      <Fault text={fault} />
    </div>
  );
}
