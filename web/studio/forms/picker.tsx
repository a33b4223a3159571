// Choosing a picture: one of the game's own, the kit's or the built-in ones, or a new file.
import { useState } from 'preact/hooks';
import { Chooser } from '../opener.tsx';
import { Button, Dialog, Fault } from '../parts.tsx';
import { useDesk } from './context.ts';
import { builtInNames, galleryNames, Picture, stemOf, useAssetPaths } from './pictures.tsx';
import type { Field } from './types.ts';

const PAGE = 60;
/** Shown before anything is searched for, as the whole set begins with "1st-place-medal". */
const FIRST_PICTURES = (
  'red-apple bread carrot fish honey-pot wood rock gem-stone coin money-bag droplet fire seedling ' +
  'deciduous-tree blossom mushroom house hut castle factory tent sailboat rocket hammer pick axe ' +
  'gear old-key books scroll crown trophy star sparkles sun crescent-moon snowflake cat dog ' +
  'chicken cow honeybee dragon robot'
).split(' ');

function matches(names: string[], search: string) {
  const words = search
    .toLowerCase()
    .split(/[\s_-]+/)
    .filter(Boolean);
  const isWhole = (name: string) => words.every((word) => name.split('-').includes(word));
  const found = names.filter((name) => words.every((word) => name.toLowerCase().includes(word)));
  if (words.length === 0) return found;
  return found.sort((a, b) => Number(isWhole(b)) - Number(isWhole(a)) || a.length - b.length);
}

function useAttach({ address }: Field) {
  const { store } = useDesk();
  return async (file: File) =>
    store.edit('attach', address, [file.name, new Uint8Array(await file.arrayBuffer())]);
}

interface PickerProps {
  field: Field;
  onPick: (name: string) => void;
  onFile?: (file: File) => Promise<void>;
  onClose: () => void;
}

export function Picker({ field, onPick, onFile, onClose }: PickerProps) {
  const { checked, forms } = useDesk().check;
  const paths = useAssetPaths() ?? new Set<string>();
  const [search, setSearch] = useState('');
  const [most, setMost] = useState(PAGE);
  const [fault, setFault] = useState<string>();
  const { source = {} } = field;
  const own = forms.media
    .filter(({ path }) => path.startsWith(source.folder ?? ''))
    .map(({ path }) => (source.folder ? stemOf(path) : path));
  const builtIn = source.isBackdrop ? [] : builtInNames(paths);
  const usual = search
    ? builtIn
    : [...new Set([...FIRST_PICTURES.filter((name) => builtIn.includes(name)), ...builtIn])];
  const emoji =
    !source.folder && !source.isBackdrop && /^\p{Extended_Pictographic}[^a-z]*$/iu.test(search);
  const sections: [string, string[]][] = [
    ['Your pictures', matches(own, search)],
    ['Drawn for this', matches(galleryNames(paths, checked.kit, source), search)],
    ['Built in', emoji ? [search.trim()] : matches(usual, search)],
  ];
  const pick = (name: string) => {
    onPick(name);
    onClose();
  };
  return (
    <Dialog title="Choose a picture" wide onClose={onClose}>
      <div class="pl-panel row">
        <label class="pl-field grow">
          <input
            type="search"
            aria-label="Search pictures"
            placeholder={source.isBackdrop ? 'Search' : 'Search: tree, bread, ship…'}
            data-first
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        </label>
        {onFile && (
          <Chooser
            label="Use a file of mine"
            accept="image/*"
            onChoose={([[, file]]) =>
              onFile(file).then(onClose, (error: Error) => setFault(error.message))
            }
          />
        )}
      </div>
      <Fault text={fault} />
      <div class={`picker${source.isBackdrop ? ' backdrops' : ''}`}>
        {sections.every(([, names]) => names.length === 0) && (
          <p class="muted">
            {search
              ? 'No picture has that word. Their names are in English.'
              : 'There are none yet.'}
          </p>
        )}
        {sections.map(
          ([title, names]) =>
            names.length > 0 && (
              <section key={title} aria-label={title}>
                <h3>{title}</h3>
                <div>
                  {names.slice(0, most).map((name) => (
                    <button
                      type="button"
                      key={name}
                      aria-current={name === field.value}
                      onClick={() => pick(name)}
                    >
                      <Picture of={{ name, ...source }} />
                      <span>{stemOf(name).replaceAll('-', ' ')}</span>
                    </button>
                  ))}
                </div>
                {names.length > most && (
                  <Button kind="slim" onClick={() => setMost(most + PAGE)}>
                    Show more
                  </Button>
                )}
              </section>
            ),
        )}
      </div>
    </Dialog>
  );
}

export function PictureControl({ field, id }: { field: Field; id: string }) {
  const { edit } = useDesk();
  const [isOpen, setOpen] = useState(false);
  const [isOver, setOver] = useState(false);
  const [fault, setFault] = useState<string>();
  const attach = useAttach(field);
  const drop = (event: DragEvent) => {
    event.preventDefault();
    setOver(event.type === 'dragover');
    const file = event.type === 'drop' && event.dataTransfer?.files[0];
    if (file)
      attach(file).then(
        () => setFault(undefined),
        (error: Error) => setFault(error.message),
      );
  };
  return (
    <>
      <button
        type="button"
        id={id}
        class={`picture-button${isOver ? ' over' : ''}`}
        aria-describedby={`${id}-value ${id}-help`}
        data-takes-drops
        onClick={() => setOpen(true)}
        onDragOver={drop}
        onDragLeave={drop}
        onDrop={drop}
      >
        <Picture
          of={{ name: field.value ?? '', ...field.source }}
          kind={field.source?.isBackdrop ? 'wide' : ''}
        />
        <span id={`${id}-value`} class={field.value ? '' : 'muted'}>
          {field.value || 'Choose, or drop a file'}
        </span>
      </button>
      <Fault text={fault} />
      {isOpen && (
        <Picker
          field={field}
          onPick={(name) => edit('set', field.address, [name])}
          onFile={attach}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
