// The text editor. Each file keeps its own cursor. Undo is the draft's, which the forms share.
import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { EditorState, type Text } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Position, Problem, Span } from '../engine.ts';
import { schemaHelp } from './completion.ts';
import { jsonWithComments } from './language.ts';

interface Props {
  path: string;
  text: string;
  /** Of this very text. While there are none yet, the old marks move with the typing. */
  problems?: Problem[];
  /** The cursor goes to each new one. */
  reveal?: Span;
  onChange: (path: string, text: string) => void;
}

/** The engine counts characters, and the editor UTF-16 units. */
function offsetOf(doc: Text, { line, column }: Position) {
  const { from, text } = doc.line(Math.min(Math.max(1, line), doc.lines));
  let offset = 0;
  for (let passed = 1; passed < column && offset < text.length; passed++) {
    offset += (text.codePointAt(offset) as number) > 0xffff ? 2 : 1;
  }
  return from + offset;
}

function rangeOf(doc: Text, { from, to }: Span) {
  const start = from ? offsetOf(doc, from) : 0;
  const end = Math.min(to ? offsetOf(doc, to) : 0, doc.lineAt(start).to);
  return { from: start, to: Math.max(start, end) };
}

function diagnostic(doc: Text, problem: Problem): Diagnostic {
  const { severity, message, fix } = problem;
  return {
    ...rangeOf(doc, problem),
    severity: severity === 'note' ? 'info' : severity,
    message: fix ? `${message}\nFix: ${fix}` : message,
  };
}

/** The smallest one change, so that the cursor can go to it. */
function changeBetween(old: string, text: string) {
  let from = 0;
  let kept = 0;
  const shortest = Math.min(old.length, text.length);
  while (from < shortest && old[from] === text[from]) from++;
  while (kept < shortest - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}

function newState(path: string, doc: string, onChange: (text: string) => void) {
  const isData = !/\.(svg|md|txt)$/i.test(path) || !path.includes('/');
  const keys = [...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap];
  const extensions = [
    lineNumbers(),
    lintGutter(),
    highlightActiveLine(),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': `The text of ${path}`, tabindex: '0' }),
    keymap.of([...keys, ...lintKeymap, { key: 'Tab', run: acceptCompletion }]),
    EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      const isOwn = transactions.some((transaction) => transaction.isUserEvent('outside'));
      if (docChanged && !isOwn) onChange(state.doc.toString());
    }),
    isData
      ? [jsonWithComments, schemaHelp(path), closeBrackets(), bracketMatching(), indentOnInput()]
      : [],
  ];
  return EditorState.create({ doc, extensions });
}

export function Editor({ path, text, problems, reveal, onChange }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const own = useRef({ onChange, states: new Map<string, EditorState>() }).current;
  const view = useRef<EditorView>(null);
  own.onChange = onChange;

  useLayoutEffect(() => {
    view.current = new EditorView({ parent: holder.current as HTMLElement });
    return () => view.current?.destroy();
  }, []);
  useLayoutEffect(() => {
    const editor = view.current as EditorView;
    editor.setState(
      own.states.get(path) ?? newState(path, text, (typed) => own.onChange(path, typed)),
    );
    return () => void own.states.set(path, editor.state);
  }, [path]);
  useLayoutEffect(() => {
    const editor = view.current as EditorView;
    const [shown, wanted] = [editor.state.doc.toString(), text.replace(/\r\n?/g, '\n')];
    if (shown === wanted) return;
    const changes = changeBetween(shown, wanted);
    const selection = { anchor: changes.from + changes.insert.length };
    editor.dispatch({ changes, selection, scrollIntoView: true, userEvent: 'outside' });
  }, [path, text]);
  useEffect(() => {
    const editor = view.current as EditorView;
    const marks = problems
      ?.filter(({ from }) => from)
      .map((one) => diagnostic(editor.state.doc, one));
    if (marks) editor.dispatch(setDiagnostics(editor.state, marks));
  }, [path, problems]);
  // At once, or what is typed right after the click is lost.
  useLayoutEffect(() => {
    const editor = view.current as EditorView;
    if (!reveal) return;
    const { from, to } = rangeOf(editor.state.doc, reveal);
    const effects = EditorView.scrollIntoView(from, { y: 'center' });
    editor.dispatch({ selection: { anchor: from, head: to }, effects });
    editor.focus();
  }, [reveal]);
  return <div class="editor" ref={holder} />;
}
