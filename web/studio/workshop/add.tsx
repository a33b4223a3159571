// One more building, level or the like, with its fields explained.
import { useState } from 'preact/hooks';
import { useKit } from '../catalogue.ts';
import type { Game, Rewrite } from '../engine.ts';
import { Button, Dialog, Fault } from '../parts.tsx';
import { engine } from '../remote.ts';

interface Props {
  game: Game;
  kit?: string | null;
  onAdd: (rewrites: Rewrite[]) => void;
}

export function AddThing({ game, kit, onAdd }: Props) {
  const kinds = useKit(kit)?.addable ?? [];
  const [form, setForm] = useState<{ kind: string; id: string; fault?: string }>();
  if (kinds.length === 0) return null;
  const add = async () => {
    if (!form) return;
    try {
      if (!form.id.trim()) throw new Error('Give it an id: a short name such as "old-mill".');
      const rewrites = await engine.call('add', game, form.kind, form.id.trim());
      setForm(undefined);
      onAdd(rewrites);
    } catch (error) {
      setForm({ ...form, fault: (error as Error).message });
    }
  };
  return (
    <>
      <Button kind="slim" onClick={() => setForm({ kind: kinds[0], id: '' })}>
        Add…
      </Button>
      {form && (
        <Dialog title="Add to your game" onClose={() => setForm(undefined)}>
          <label class="pl-field">
            Kind
            <select
              value={form.kind}
              onChange={(event) => setForm({ ...form, kind: event.currentTarget.value })}
            >
              {kinds.map((kind) => (
                <option key={kind}>{kind}</option>
              ))}
            </select>
          </label>
          <label class="pl-field">
            Id
            <input
              value={form.id}
              placeholder="old-mill"
              autocapitalize="none"
              onInput={(event) => setForm({ ...form, id: event.currentTarget.value })}
              onKeyDown={(event) => event.key === 'Enter' && add()}
            />
          </label>
          <Fault text={form.fault} />
          <Button kind="primary" onClick={add}>
            Add it
          </Button>
        </Dialog>
      )}
    </>
  );
}
