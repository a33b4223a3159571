// The engine's advice names commands and their options. In the studio, those are buttons and forms.

const TERMS: [RegExp, string][] = [
  [/(?:run )?`playloom tune[^`]*`/g, 'Tune'],
  [/[`"]playloom add [^`"]*[`"]/g, '“Add…”'],
  [/`playloom generate[^`]*`/g, '“Generate levels”'],
  [/`playloom words[^`]*` prints/g, 'the Words form lists'],
  [/`playloom words[^`]*`/g, 'the Words form'],
  [/`playloom playtest[^`]*`/g, 'the bot’s report'],
  [/`playloom new[^`]*`/g, 'a starter'],
  [/`playloom guide[^`]*`/g, 'the guide'],
  [/`playloom check[^`]*`/g, 'the list of problems'],
  [/as in --target \w+=/g, 'as in '],
  [/(?:use|see|try) --target (\w+)=([\w%,]+)/g, 'aim at “$1” with $2'],
  [/(?:use|see|try) --target (\w+)/g, 'aim at “$1”'],
  [/--bot (\w+)/g, 'the $1 bot, under Bot’s report'],
  [/try more --runs/g, 'change it a little, and tune again'],
  [/, or with --only for that one/g, ''],
  [/--json lists (?:all )?(\d+)( more| \w+)/g, 'There are $1$2'],
  [/play --at/g, 'a level that is tried out'],
];

/** The members of the engine's replies that hold advice, and never an author's files. */
const ADVICE = new Set(['fix', 'help', 'headline', 'failure', 'notes', 'html', 'text']);

const reworded = (text: string) =>
  TERMS.reduce((result, [term, own]) => result.replace(term, own), text);

export function inStudioTerms<Reply>(reply: Reply, key = ''): Reply {
  if (typeof reply === 'string') return (ADVICE.has(key) ? reworded(reply) : reply) as Reply;
  if (typeof reply !== 'object' || reply === null || key === 'rewrites') return reply;
  if (Array.isArray(reply)) return reply.map((item) => inStudioTerms(item, key)) as Reply;
  const members = Object.entries(reply).map(([name, value]) => [name, inStudioTerms(value, name)]);
  return Object.fromEntries(members);
}
