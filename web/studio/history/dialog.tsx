// The list of a draft's versions, to compare and to restore.
import { useState } from 'preact/hooks';
import { Button, Dialog, Fault, useLoaded, Working } from '../parts.tsx';
import type { Store } from '../workshop/store.ts';
import { Changes } from './changes.tsx';
import type { Version } from './versions.ts';

const time = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface Props {
  store: Store;
  onClose: () => void;
}

function Comparison({
  store,
  onClose,
  versions,
  place,
}: Props & { versions: Version[]; place: number }) {
  const [otherPlace, setOtherPlace] = useState(place === 0 ? 1 : 0);
  const version = versions[place];
  const other = versions.at(otherPlace) ?? version;
  const { value, error } = useLoaded(
    () => Promise.all([version, other].map((one) => store.history.gameOf(one))),
    [version, other],
  );
  if (versions.length === 1) {
    return <p class="muted">Each paste, each tuning and each run of edits will be kept here.</p>;
  }
  const [before, after] = (otherPlace > place ? value?.toReversed() : value) ?? [];
  const restore = () => {
    if (value) store.change(value[0], { cause: `Restored from ${time.format(version.at)}` });
    onClose();
  };
  return (
    <>
      <div class="pl-panel row">
        <label class="pl-field grow">
          Compared with
          <select
            value={otherPlace}
            onChange={(event) => setOtherPlace(Number(event.currentTarget.value))}
          >
            {versions.map(
              ({ id, at, cause }, index) =>
                index !== place && (
                  <option key={id} value={index}>
                    {index === 0 ? 'the draft as it is now' : `${cause}, ${time.format(at)}`}
                  </option>
                ),
            )}
          </select>
        </label>
        {place > 0 && (
          <Button kind="primary" disabled={!value} onClick={restore}>
            Restore this version
          </Button>
        )}
      </div>
      <p class="muted small">
        From the earlier of the two to the later. Restoring loses nothing: every version stays here.
      </p>
      <Fault text={error} />
      {before && <Changes before={before} after={after} />}
    </>
  );
}

export function HistoryDialog({ store, onClose }: Props) {
  const versions = useLoaded(() => store.history.list(), []).value;
  const [place, setPlace] = useState(0);
  return (
    <Dialog title="History" wide onClose={onClose}>
      {!versions && <Working text="Opening…" />}
      {versions && (
        <div class="history">
          <ul aria-label="Versions">
            {versions.map(({ id, at, cause }, index) => (
              <li key={id}>
                <button
                  type="button"
                  aria-current={index === place}
                  onClick={() => setPlace(index)}
                >
                  <b>{cause}</b>
                  <span class="muted small">{index === 0 ? 'As it is now' : time.format(at)}</span>
                </button>
              </li>
            ))}
          </ul>
          <div class="pl-panel">
            <Comparison key={place} {...{ store, onClose, versions, place }} />
          </div>
        </div>
      )}
    </Dialog>
  );
}
