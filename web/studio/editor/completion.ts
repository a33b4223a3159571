// Completion and help on hover, from the schema tables.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  snippet,
  startCompletion,
} from '@codemirror/autocomplete';
import type { EditorState } from '@codemirror/state';
import { type EditorView, hoverTooltip } from '@codemirror/view';
import { element } from '../../player/dom.ts';
import type { Suggestion } from '../engine.ts';
import { engine } from '../remote.ts';

/** The word at a place, with its quotes. */
function wordAt(state: EditorState, place: number) {
  const line = state.doc.lineAt(place);
  const [head] = /"?[\w$-]*$/.exec(state.sliceDoc(Math.max(line.from, place - 80), place)) ?? [''];
  const rest = head.startsWith('"') ? /^[\w$-]*"?/ : /^[\w$-]*/;
  const [tail] = rest.exec(state.sliceDoc(place, Math.min(line.to, place + 80))) ?? [''];
  return { from: place - head.length, to: place + tail.length, text: head + tail };
}

const ask = (path: string, state: EditorState, { from, to }: { from: number; to: number }) =>
  engine.call('complete', path, state.sliceDoc(0, from), state.sliceDoc(to));

/** A snippet that leaves the cursor inside a new value. */
function valueTemplate(value: string) {
  const field = (text: string) => `#{${text}}`;
  return /^["[{]/.test(value) ? value[0] + field('') + value[1] : field(value);
}

function option({ json, detail, help, value, required }: Suggestion): Completion {
  const apply = (view: EditorView, completion: Completion) => {
    const { from, to } = wordAt(view.state, view.state.selection.main.head);
    const after = view.state.sliceDoc(to, to + 400);
    const name = json.replace(/[{}]/g, '\\$&');
    const isNewMember = value !== null && !/^\s*:/.test(after);
    const comma = /^\s*"/.test(after) ? ',' : '';
    const template = isNewMember ? `${name}: ${valueTemplate(value)}${comma}` : name;
    snippet(template)(view, completion, from, to);
    if (isNewMember && value === '""') startCompletion(view);
  };
  const label = json.replace(/^"|"$/g, '');
  return { label, detail, info: help ?? undefined, boost: required ? 1 : 0, apply };
}

function pictureOption(name: string): Completion {
  const src = `assets/pictures/${name}.svg`;
  return {
    ...option({ json: `"${name}"`, detail: '', help: null, value: null, required: false }),
    info: () => Object.assign(element('img', 'picture-preview'), { src, alt: '' }),
  };
}

export function schemaHelp(path: string) {
  const complete = async ({ state, pos, explicit }: CompletionContext) => {
    const word = wordAt(state, pos);
    if (word.from === pos && !explicit) return null;
    const { list, pictures } = await ask(path, state, word);
    return {
      from: word.from + (word.text.startsWith('"') ? 1 : 0),
      options: [...list.map(option), ...pictures.map(pictureOption)],
      validFor: /^[\w$-]*$/,
    };
  };
  const explain = async ({ state }: EditorView, place: number) => {
    const word = wordAt(state, place);
    const { list } = await ask(path, state, word);
    const help = list.find(({ json }) => json === word.text)?.help;
    if (!help) return null;
    return { pos: word.from, end: word.to, create: () => ({ dom: element('p', 'help', help) }) };
  };
  return [autocompletion({ override: [complete], icons: false }), hoverTooltip(explain)];
}
