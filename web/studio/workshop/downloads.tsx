import { useState } from 'preact/hooks';
import { download } from '../../player/bytes.ts';
import type { Checked, Game } from '../engine.ts';
import { pack } from '../intake.ts';
import { Button, Dialog } from '../parts.tsx';
import { engine } from '../remote.ts';

interface Props {
  game: Game;
  checked?: Checked;
  onClose: () => void;
}

export function DownloadDialog({ game, checked, onClose }: Props) {
  const [withoutComments, setWithoutComments] = useState(false);
  const page = async () => {
    download(`${checked?.id ?? 'game'}.html`, await engine.call('page', game, { withoutComments }));
    onClose();
  };
  const site = async () => {
    const files = await engine.call('site', game, withoutComments);
    const { name, bytes } = pack({ name: `${checked?.id ?? 'game'}-site`, single: false, files });
    download(name, bytes);
    onClose();
  };
  const source = () => {
    const { name, bytes } = pack(game);
    download(name, bytes);
    onClose();
  };
  return (
    <Dialog title="Download" onClose={onClose}>
      <Button kind="primary" disabled={!checked?.ok} onClick={page}>
        The game, as one HTML file
        <span class="pl-detail">
          {checked?.ok ? 'It plays offline, in any browser.' : 'Fix the errors first.'}
        </span>
      </Button>
      <Button disabled={!checked?.ok} onClick={site}>
        For a web site, as a zip
        <span class="pl-detail">For itch.io or any host. Phones can install it from there.</span>
      </Button>
      <label class="pl-field pl-switch">
        <span class="pl-text">Leave my comments out of these two</span>
        <input
          type="checkbox"
          checked={withoutComments}
          onChange={() => setWithoutComments(!withoutComments)}
        />
      </label>
      <Button onClick={source}>
        The source, as {game.single ? 'JSON' : 'a zip'}
        <span class="pl-detail">To keep, or to work on elsewhere.</span>
      </Button>
    </Dialog>
  );
}
