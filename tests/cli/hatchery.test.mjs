import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { json, kits, playloom, starter } from './support.mjs';

const options = { skip: !kits.includes('hatchery') };

test('an added egg can be bought, and hatches the added creature', options, () => {
  const game = starter('hatchery');
  for (const kind of ['creature', 'egg', 'item', 'special']) {
    playloom(['add', kind, `new-${kind}`, game]);
  }
  playloom(['check', game, '--strict']);
  const input = 'buy new-egg\nnest new-egg\nbuy new-item\nfeed 2 new-item\naway 259200';
  const { refused, state } = json(['run', game, '--script', '-'], { input });
  assert.deepEqual(refused, []);
  assert.equal(state.creatures[0].creature, 'new-creature');
});

test('tune changes the one number, and then finds nothing to change', options, () => {
  const game = starter('hatchery');
  const read = () => readFileSync(join(game, 'game.jsonc'), 'utf8');
  const tune = ['tune', game, '--target', 'visits=1', '--write'];
  const before = read();
  playloom(tune);
  const tuned = read();
  assert.notEqual(tuned, before);
  assert.equal(tuned.replace(/("need_scale": )[\d.]+/, '$11'), before);
  playloom(tune);
  assert.equal(read(), tuned);
});

test('tune sets the goal for a length', options, () => {
  const game = starter('hatchery');
  playloom(['tune', game, '--target', 'length=20d', '--write']);
  const { goalDay } = json(['playtest', game, '--runs', '3', '--json']).bots[1];
  assert.ok(Math.abs(goalDay - 20) <= 4, `day ${goalDay}`);
});
