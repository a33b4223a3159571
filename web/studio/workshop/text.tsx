// The text of a draft: its files and the editor.
import { useMemo } from 'preact/hooks';
import { Editor } from '../editor/editor.tsx';
import type { Problem } from '../engine.ts';
import { useDesk } from '../forms/context.ts';
import { FileList, FileView } from './files.tsx';
import { fileAt, rewritten } from './work.ts';

/** A place in the text. The cursor goes to each new one. */
export type Place = Pick<Problem, 'path' | 'from' | 'to'>;

interface Props {
  place?: Place;
  onPlace: (place: Place) => void;
}

export function TextView({ place, onPlace }: Props) {
  const { store, check } = useDesk();
  const { game } = store;
  const file =
    fileAt(game, place?.path ?? null) ??
    game.files.find((other) => /^game\.jsonc?$/.test(other.path)) ??
    game.files.find((other) => /\.jsonc?$/.test(other.path)) ??
    game.files[0];
  const { problems } = check.checked;
  const own = useMemo(
    () => problems.filter((problem) => game.single || problem.path === file.path),
    [problems, file.path],
  );
  const type = (path: string, typed: string) => {
    // The editor knows one kind of line end, and the file keeps its own.
    const hadPairs = String(fileAt(store.game, path)?.content).includes('\r\n');
    const text = hadPairs ? typed.replaceAll('\n', '\r\n') : typed;
    store.change(rewritten(store.game, [{ path, text }]), { run: `text ${path}`, isTyped: true });
  };
  const isText = typeof file.content === 'string';
  return (
    <div class="desk">
      {!game.single && (
        <FileList
          game={game}
          open={file.path}
          problems={problems}
          onOpen={(path) => onPlace({ path })}
          onChange={(changed, cause) => store.change(changed, { cause })}
        />
      )}
      <div class="sheet">
        {(!isText || /\.svg$/i.test(file.path)) && <FileView file={file} />}
        {isText && (
          <Editor
            path={file.path}
            text={file.content as string}
            problems={check.game === game ? own : undefined}
            reveal={place?.from && place}
            onChange={type}
          />
        )}
      </div>
    </div>
  );
}
