// The left half of the workshop: files, the editor and problems.
import { useMemo, useState } from 'preact/hooks';
import { Editor } from '../editor/editor.tsx';
import type { Game, Problem, Rewrite, Span } from '../engine.ts';
import { AddThing } from './add.tsx';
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
  const [reveal, setReveal] = useState<Span>();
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
  const add = (rewrites: Rewrite[]) => {
    onChange(rewritten(game, rewrites));
    const [{ path, text }] = rewrites;
    const old = String(fileAt(game, path)?.content ?? '').split('\n');
    const line = text.split('\n').findIndex((written, place) => written !== old[place]) + 1;
    setPath(path);
    setReveal({ from: { line, column: 1 } });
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
      <Problems game={game} checked={check?.checked} error={error} onReveal={show}>
        <AddThing game={game} kit={check?.checked.kit} onAdd={add} />
      </Problems>
    </div>
  );
}
