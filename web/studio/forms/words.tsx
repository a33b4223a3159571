// The game's language, its nouns and its phrases, as tables.
import { useState } from 'preact/hooks';
import { Button } from '../parts.tsx';
import { useDesk, useTyping } from './context.ts';
import { TextBox } from './controls.tsx';
import { FieldView } from './field.tsx';
import type { Form, Noun, Phrase } from './types.ts';

const PAGE = 30;

function NounRow({ noun, address }: { noun: Noun; address: string }) {
  const { edit } = useDesk();
  const set = (part: 'one' | 'many' | 'article') => (text: string) => {
    const now = { one: one.value, many: many.value, article: article.value, [part]: text };
    edit('noun', address, [noun.key, now.one, now.many, now.article], { run: `noun ${noun.key}` });
  };
  const one = useTyping(noun.one, set('one'));
  const many = useTyping(noun.many, set('many'));
  const article = useTyping(noun.article, set('article'));
  return (
    <tr>
      <th scope="row">
        {noun.key}
        <span class="muted small">{noun.help}</span>
      </th>
      <td>
        <input aria-label={`${noun.key}: one`} placeholder={noun.usualOne} {...one} />
      </td>
      <td>
        <input aria-label={`${noun.key}: several`} placeholder={noun.usualMany} {...many} />
      </td>
      <td>
        <input aria-label={`${noun.key}: article`} {...article} />
      </td>
    </tr>
  );
}

function PhraseRow({ phrase, address }: { phrase: Phrase; address: string }) {
  const { edit } = useDesk();
  const typing = useTyping(phrase.value, (text) =>
    edit('phrase', address, [phrase.key, text], { run: `phrase ${phrase.key}` }),
  );
  return (
    <tr>
      <th scope="row">
        {phrase.usual}
        <span class="muted small">{phrase.help ?? phrase.key}</span>
      </th>
      <td>
        <TextBox aria-label={`In place of ${phrase.key}`} {...typing} />
      </td>
    </tr>
  );
}

function Phrases({ phrases, address }: { phrases: Phrase[]; address: string }) {
  const [search, setSearch] = useState('');
  const [most, setMost] = useState(PAGE);
  // A phrase stays in the list while it is edited, though it may no longer match.
  const [keys, setKeys] = useState<Set<string>>();
  const find = (text: string) => {
    const fits = ({ key, usual, value }: Phrase) =>
      `${key} ${usual} ${value}`.toLowerCase().includes(text.toLowerCase());
    setSearch(text);
    setKeys(new Set(phrases.filter(fits).map(({ key }) => key)));
  };
  const found = phrases.filter(({ key }) => keys?.has(key) ?? true);
  return (
    <section aria-label="Phrases">
      <h3>Phrases</h3>
      <p class="muted small">
        Any sentence that players see can be your own. Keep the words in {'{braces}'}: the game
        fills them in.
      </p>
      <input
        type="search"
        aria-label="Search phrases"
        placeholder={`Search ${phrases.length} phrases`}
        value={search}
        onInput={(event) => find(event.currentTarget.value)}
      />
      <table class="words phrases">
        <thead>
          <tr>
            <th scope="col">Built in</th>
            <th scope="col">Yours</th>
          </tr>
        </thead>
        <tbody>
          {found.slice(0, most).map((phrase) => (
            <PhraseRow key={phrase.key} phrase={phrase} address={address} />
          ))}
        </tbody>
      </table>
      {found.length > most && (
        <Button kind="slim" onClick={() => setMost(most + PAGE)}>
          Show more
        </Button>
      )}
    </section>
  );
}

export function Words({ form: { language, words, root } }: { form: Form }) {
  return (
    <div class="fields">
      {language && <FieldView field={language} />}
      {!!words?.nouns.length && (
        <section aria-label="Nouns">
          <h3>Nouns</h3>
          <p class="muted small">
            Rename one here, and it changes everywhere. The article, such as “la”, is for languages
            with genders.
          </p>
          <table class="words nouns">
            <thead>
              <tr>
                {['Noun', 'One', 'Several', 'Article'].map((heading) => (
                  <th scope="col" key={heading}>
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {words.nouns.map((noun) => (
                <NounRow key={noun.key} noun={noun} address={root.address} />
              ))}
            </tbody>
          </table>
        </section>
      )}
      {words && <Phrases phrases={words.phrases} address={root.address} />}
    </div>
  );
}
