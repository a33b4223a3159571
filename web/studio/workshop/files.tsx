// The list of a folder game's files, and a view of one that is not text.
import { useState } from 'preact/hooks';
import { isComposing } from '../../player/input/keys.ts';
import type { Game, GameFile, Problem } from '../engine.ts';
import { dataUrlOf } from '../forms/pictures.tsx';
import { type Picked, readPicked } from '../intake.ts';
import { Chooser } from '../opener.tsx';
import { Button, Dialog, Fault } from '../parts.tsx';
import { engine } from '../remote.ts';

/** With more files, only the folders that matter begin unfolded. */
const MAX_UNFOLDED = 24;

const folderOf = (path: string) => path.slice(0, path.lastIndexOf('/') + 1);

/** The game with a file added, or replaced. */
export function withFile(game: Game, added: GameFile): Game {
  return { ...game, files: [...game.files.filter(({ path }) => path !== added.path), added] };
}

interface Props {
  game: Game;
  open: string;
  problems: Problem[];
  onOpen: (path: string) => void;
  onChange: (game: Game, cause?: string) => void;
}

function AddFile({ game, open, onOpen, onChange, onClose }: Props & { onClose: () => void }) {
  const [path, setPath] = useState(folderOf(open));
  const [fault, setFault] = useState<string>();
  const add = async (files: GameFile[]) => {
    try {
      const whole = await engine.call('adopt', files.reduce(withFile, game));
      onChange(whole);
      onOpen(files[0].path);
      onClose();
    } catch (error) {
      setFault((error as Error).message);
    }
  };
  const create = async () => {
    if (!/\.\w+$/.test(path)) setFault('End the path with a name, such as "forest.jsonc".');
    else if (game.files.some((file) => file.path === path)) setFault('The game has that file.');
    else await add([{ path, content: /\.jsonc?$/.test(path) ? '{\n  \n}\n' : '' }]);
  };
  const upload = async (picked: Picked[]) => {
    const folder = /\.\w+$/.test(path) ? folderOf(path) : path.replace(/[^/]$/, '$&/');
    try {
      await add(await readPicked(picked.map(([name, file]) => [folder + name, file])));
    } catch (error) {
      setFault((error as Error).message);
    }
  };
  return (
    <Dialog title="Add a file" onClose={onClose}>
      <label class="pl-field">
        Path
        <input
          value={path}
          onInput={(event) => setPath(event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Enter' && !isComposing(event) && create()}
        />
      </label>
      <Fault text={fault} />
      <div class="pl-panel row pl-actions">
        <Chooser label="Upload to this folder" onChoose={upload} />
        <Button kind="primary" onClick={create}>
          Create it
        </Button>
      </div>
    </Dialog>
  );
}

export function FileList(props: Props) {
  const { game, open, problems, onOpen, onChange } = props;
  const [dialog, setDialog] = useState<'add' | 'delete'>();
  const close = () => setDialog(undefined);
  const marks = new Map<string | null, string>();
  for (const { path, severity } of problems) {
    if (severity !== 'note' && marks.get(path) !== 'error') marks.set(path, severity);
  }
  const folders = new Map<string, GameFile[]>();
  for (const file of game.files) {
    const folder = folderOf(file.path);
    if (!folders.get(folder)?.push(file)) folders.set(folder, [file]);
  }
  const remove = () => {
    onChange({ ...game, files: game.files.filter(({ path }) => path !== open) }, `Deleted ${open}`);
    close();
  };
  return (
    <nav class="files" aria-label="Files" data-folder={folderOf(open)}>
      <div class="list">
        {[...folders]
          .sort(([a], [b]) => a.localeCompare(b))
          .map(([folder, files]) => (
            <details
              key={folder}
              data-folder={folder}
              open={
                game.files.length <= MAX_UNFOLDED ||
                files.some(({ path }) => path === open || marks.has(path))
              }
            >
              <summary>{folder || game.name}</summary>
              {files.map(({ path }) => (
                <button
                  type="button"
                  key={path}
                  class={marks.get(path)}
                  title={path}
                  aria-current={path === open}
                  onClick={() => onOpen(path)}
                >
                  {path.slice(folder.length)}
                </button>
              ))}
            </details>
          ))}
      </div>
      <footer>
        <Button kind="slim quiet" onClick={() => setDialog('add')}>
          Add file
        </Button>
        <Button
          kind="slim quiet"
          disabled={game.files.length < 2}
          onClick={() => setDialog('delete')}
        >
          Delete
        </Button>
      </footer>
      {dialog === 'add' && <AddFile {...props} onClose={close} />}
      {dialog === 'delete' && (
        <Dialog title={`Delete ${open}?`} onClose={close}>
          <p class="muted">Undo or History brings it back.</p>
          <Button kind="danger" onClick={remove}>
            Delete the file
          </Button>
        </Dialog>
      )}
    </nav>
  );
}

export function FileView({ file }: { file: GameFile }) {
  const src = dataUrlOf(file);
  if (!src)
    return <p class="placeholder muted">{file.path} is not text, so it cannot be edited here.</p>;
  return <img class="file-picture" src={src} alt={file.path} />;
}
