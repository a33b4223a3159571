// The left half of the workshop: files, the editor and problems.
import { useMemo, useState } from 'preact/hooks';
import { Editor } from '../editor/editor.tsx';
import type { Game, Problem } from '../engine.ts';
import { FileList, FileView } from './files.tsx';
import { Problems } from './problems.tsx';
import { type Check, fileAt, rewritten } from './work.ts';

interface Props {
  game: Game;
  check?: Check;
  error?: string;
  onChange: (game: Game) => void;
}

export function Source({ game, check, error, onChange }: Props) {
  const [path, setPath] = useState<string>();
  const [reveal, setReveal] = useState<Problem>();
  const file =
    fileAt(game, path ?? null) ??
    game.files.find((other) => /^game\.jsonc?$/.test(other.path)) ??
    game.files.find((other) => /\.jsonc?$/.test(other.path)) ??
    game.files[0];
  const problems = check?.checked.problems ?? [];
  const own = useMemo(
    () => check?.checked.problems.filter((problem) => game.single || problem.path === file.path),
    [check, file.path],
  );
  const show = (problem: Problem) => {
    const target = fileAt(game, problem.path);
    if (!target) return;
    setPath(target.path);
    setReveal({ ...problem });
  };
  const isText = typeof file.content === 'string';
  return (
    <div class="source">
      <div class="desk">
        {!game.single && (
          <FileList
            game={game}
            open={file.path}
            problems={problems}
            onOpen={setPath}
            onChange={onChange}
          />
        )}
        <div class="sheet">
          {(!isText || /\.svg$/i.test(file.path)) && <FileView file={file} />}
          {isText && (
            <Editor
              path={file.path}
              text={file.content as string}
              problems={check?.game === game ? own : undefined}
              reveal={reveal}
              onChange={(path, text) => onChange(rewritten(game, [{ path, text }]))}
            />
          )}
        </div>
      </div>
      <Problems game={game} checked={check?.checked} error={error} onReveal={show} />
    </div>
  );
}
