import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { json, kits, playloom, starter } from './support.mjs';

const withZoo = { skip: !kits.includes('zoo') };
const settings = (game) => readFileSync(join(game, 'game.jsonc'), 'utf8');

test('the goal is tuned to a length of play, and nothing else changes', withZoo, () => {
  const game = starter('zoo');
  const before = settings(game);
  playloom(['tune', game, '--target', 'length=5m', '--write']);
  assert.notEqual(settings(game), before);
  assert.equal(settings(game).replace(/"earned": \d+/, '"earned": 150'), before);
  const { winSeconds } = json(['playtest', game, '--json', '--seed', '50']);
  assert.ok(Math.abs(winSeconds - 300) < 60, `${winSeconds}`);
});

test('tuning says why no sum gives so short a game', withZoo, () => {
  const game = starter('zoo');
  writeFileSync(join(game, 'game.jsonc'), settings(game).replace('"kinds": 2', '"kinds": 5'));
  const { reason } = json(['tune', game, '--target', 'minutes=1', '--runs', '2', '--json'], {
    status: 1,
  });
  assert.match(reason, /the rest of the goal takes the bot/);
});

test('a deadline that is too near is reported, and tuned', withZoo, () => {
  const game = starter('zoo');
  writeFileSync(join(game, 'game.jsonc'), settings(game).replace('"kinds": 2', '"seconds": 20'));
  assert.match(playloom(['playtest', game, '--strict'], { status: 3 }).stdout, /deadline passed/);
  playloom(['tune', game, '--target', 'deadline', '--write']);
  assert.equal(json(['playtest', game, '--json']).verdict, 'winnable');
});

test("the authors' commands need --sandbox", withZoo, () => {
  const args = ['run', 'games/zoo/starter', '--script', '-'];
  const input = 'cross 1b2y 1b\n';
  assert.equal(json(args, { input }).refused.length, 1);
  assert.equal(json([...args, '--sandbox'], { input }).state.lastBred, '2b2y');
});

test('a zoo that is won at once is too easy, and the report points at its goal', withZoo, () => {
  const game = starter('zoo');
  writeFileSync(
    join(game, 'game.jsonc'),
    settings(game).replace(/"kinds": 2.*150/, '"captured": 1'),
  );
  const { verdict, rating, advice } = json(['playtest', game, '--json', '--runs', '1']);
  assert.deepEqual([verdict, rating, advice[0].code], ['too-easy', 'too-easy', 'goal-too-early']);
  assert.match(settings(game).split('\n')[advice[0].line - 1], /"goal"/);
});

test('a long wait for a sum, and money that piles up, are reported', withZoo, () => {
  const game = starter('zoo');
  writeFileSync(
    join(game, 'game.jsonc'),
    settings(game).replace('"earned": 150', '"earned": 150000'),
  );
  const { advice } = json(['playtest', game, '--json', '--runs', '1']);
  assert.deepEqual(
    advice.map(({ code }) => code),
    ['long-wait', 'money-piles-up'],
  );
});
