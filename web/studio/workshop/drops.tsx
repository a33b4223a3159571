// Files that are dropped on the workshop. None of them leaves the draft, or replaces it unasked.
import { useState } from 'preact/hooks';
import type { Game } from '../engine.ts';
import { fromPicked, type Picked, readPicked } from '../intake.ts';
import { useDrop } from '../opener.tsx';
import { Button, counted } from '../parts.tsx';
import { engine } from '../remote.ts';
import { withFile } from './files.tsx';
import type { Store } from './store.ts';

const RECORDING = /\.(mp3|ogg|oga|opus|wav|m4a|flac)$/i;
const PICTURE = /\.(svg|png|jpe?g|jfif|gif|webp|avif|heic)$/i;

interface Props {
  store: Store;
  onAnswer: (answer: Game) => void;
}

export function Drops({ store, onAnswer }: Props) {
  const [notice, setNotice] = useState<string>();
  const add = async (picked: Picked[], folder?: string) => {
    if (store.game.single)
      throw new Error('To use a picture, drop it on a picture’s field in a form.');
    const folderOf = (path: string) => {
      if (path.includes('/')) return '';
      const usual = RECORDING.test(path) ? 'sounds/' : 'images/';
      return folder && /^(images|sounds|music)\//.test(folder) ? folder : usual;
    };
    const files = await readPicked(picked.map(([path, file]) => [folderOf(path) + path, file]));
    const added = files.length === 1 ? files[0].path : counted(files.length, 'file');
    store.change(await engine.call('adopt', files.reduce(withFile, store.game)), {
      cause: `Added ${added}`,
    });
    setNotice(`Added ${added} to the game.`);
  };
  const take = async (picked: Picked[], target: Element) => {
    const isMedia = picked.every(([path]) => PICTURE.test(path) || RECORDING.test(path));
    if (isMedia && picked.length > 0)
      await add(picked, target.closest<HTMLElement>('[data-folder]')?.dataset.folder);
    else onAnswer(await fromPicked(picked));
  };
  useDrop((picked, target) =>
    picked.then((all) => take(all, target)).catch((error: Error) => setNotice(error.message)),
  );
  return notice ? (
    <div class="notice" role="status">
      <span class="grow">{notice}</span>
      <Button kind="slim quiet" onClick={() => setNotice(undefined)}>
        OK
      </Button>
    </div>
  ) : null;
}
