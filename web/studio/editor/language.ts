// Colours for JSON with comments, perhaps inside a chat's reply. The checking is the engine's.
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { tags } from '@lezer/highlight';

const language = StreamLanguage.define({
  startState: () => ({ depth: 0, inComment: false }),
  token(stream, state) {
    if (state.inComment || stream.match('/*')) {
      state.inComment = !stream.match(/^.*?\*\//);
      if (state.inComment) stream.skipToEnd();
      return 'comment';
    }
    if (stream.eatSpace()) return null;
    if (stream.match(/^\/\/.*/)) return 'comment';
    if (stream.match(/^[[{]/)) state.depth++;
    else if (state.depth === 0) return stream.match(/^[^[{]+/) ? 'meta' : null;
    else if (stream.match(/^[\]}]/)) state.depth--;
    else if (stream.match(/^"(?:[^"\\]|\\.)*"?/)) {
      return stream.match(/^\s*:/, false) ? 'propertyName' : 'string';
    } else if (stream.match(/^(?:-?\d[\w.+-]*|true|false|null)/)) return 'number';
    else stream.next();
    return 'punctuation';
  },
  indent: (state, after, context) => (state.depth - (/^[\]}]/.test(after) ? 1 : 0)) * context.unit,
  languageData: {
    commentTokens: { line: '//' },
    indentOnInput: /^\s*[\]}]$/,
    closeBrackets: { brackets: ['[', '{', '"'] },
  },
});

export const jsonWithComments = [
  language,
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, color: 'var(--code-key)' },
      { tag: tags.string, color: 'var(--code-text)' },
      { tag: tags.number, color: 'var(--code-number)' },
      { tag: [tags.comment, tags.meta], color: 'var(--muted)', fontStyle: 'italic' },
    ]),
  ),
];
