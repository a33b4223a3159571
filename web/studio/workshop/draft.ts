import { useEffect, useState } from 'preact/hooks';
import { type Draft, loadDraft, saveDraft } from '../drafts.ts';

/** Keeps the draft stored, one write at a time, and takes up what another tab writes to it. */
export function useDraft(first: Draft) {
  const [draft, setDraft] = useState(first);
  const [stored, setStored] = useState(true);
  const [queue] = useState({
    writing: false,
    latest: first,
    written: undefined as Draft | undefined,
  });
  useEffect(() => {
    const catchUp = async () => {
      const other = await loadDraft(first.id);
      if (!other || other.editedAt <= queue.latest.editedAt) return;
      queue.latest = queue.written = other;
      setDraft(other);
    };
    addEventListener('focus', catchUp);
    return () => removeEventListener('focus', catchUp);
  }, []);
  const change = async (changes: Partial<Draft>) => {
    queue.latest = { ...queue.latest, ...changes, editedAt: Date.now() };
    setDraft(queue.latest);
    if (queue.writing) return;
    queue.writing = true;
    while (queue.written !== queue.latest) {
      queue.written = queue.latest;
      setStored(await saveDraft(queue.latest));
    }
    queue.writing = false;
  };
  return { draft, stored, change };
}
