// The manual says what the program does, and its links lead somewhere.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { fileOf, json, playloom } from './support.mjs';

test('the first game goes as its page tells', () => {
  const page = readFileSync('docs/first-game-terminal.md', 'utf8');
  const text = page.match(/```json\n(.*?)```/s)[1];
  const game = fileOf('lighthouse.json', text);
  const errors = (output) => output.match(/^lighthouse.json:.*$/gm);
  assert.deepEqual(errors(playloom(['check', game], { status: 1 }).stdout), errors(page));

  const [, bonus] = page.match(/`("capBonus".*?)`/);
  const [, deadline] = page.match(/`("deadline".*?)`/);
  const mended = text.replace('"wod"', '"wood"').replace('"consumes"', `${bonus} "consumes"`);
  writeFileSync(game, mended.replace('"goal"', `${deadline} "goal"`));
  const report = json(['playtest', game, '--json']);
  assert.ok(report.verdict === 'too-easy' && report.seconds < 180);
  playloom(['tune', game, '--write']);
  playloom(['playtest', game, '--strict']);
});

test('every link between pages leads to a file and a heading', () => {
  const pages = readdirSync('docs', { recursive: true }).filter((path) => path.endsWith('.md'));
  const anchors = (path) =>
    readFileSync(path, 'utf8')
      .match(/^#+ .*/gm)
      .map((line) =>
        line
          .toLowerCase()
          .replace(/^#+ |[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
  for (const page of ['README.md', ...pages.map((path) => `docs/${path}`)]) {
    for (const [link, path, anchor] of readFileSync(page, 'utf8').matchAll(
      /\]\(([\w./-]*)(?:#([\w-]+))?\)/g,
    )) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(
        existsSync(target) && (!anchor || anchors(target).includes(anchor)),
        `${page}: ${link}`,
      );
    }
  }
});
