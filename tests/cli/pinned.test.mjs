// Play is pinned to what the first release did. Each kit's tests/fixtures/KIT/pinned/ holds a game,
// a long script in two parts, the save between them, and the states there and at the end.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileOf, json, kits, scratch } from './support.mjs';

/** `value` without the members that later releases have added. */
function shapedLike(value, model) {
  if (value === null || model === null || typeof model !== 'object') return value;
  if (Array.isArray(model)) return value.map((item, place) => shapedLike(item, model[place]));
  return Object.fromEntries(
    Object.keys(model).map((key) => [key, shapedLike(value[key], model[key])]),
  );
}

for (const kit of kits) {
  const path = (name) => `tests/fixtures/${kit}/pinned/${name}`;
  const text = (name) => readFileSync(path(name), 'utf8');
  const run = (...args) => json(['run', path('game.json'), ...args]);
  const assertReaches = (result, name) => {
    const pinned = JSON.parse(text(name));
    assert.deepEqual(shapedLike(result.state, pinned.state), pinned.state);
    assert.equal(result.status, pinned.status);
  };

  test(`${kit}: a script of the first release reaches the same state`, () => {
    const result = run('--script', fileOf('all.txt', text('early.txt') + text('late.txt')));
    assertReaches(result, 'at-end.json');
    assert.equal(result.refused.length, JSON.parse(text('at-end.json')).refused);
  });

  test(`${kit}: a late save of the first release opens whole, and plays on the same`, () => {
    const migrated = join(scratch(), 'save.json');
    const opened = run('--load', path('save.json'), '--save', migrated);
    assertReaches(opened, 'at-save.json');
    assert.equal(run('--load', migrated).hash, opened.hash);
    // Where a rule has been corrected since, the script no longer passes through the save's state.
    const end = existsSync(path('after-save.json')) ? 'after-save.json' : 'at-end.json';
    assertReaches(run('--load', migrated, '--script', path('late.txt')), end);
  });
}
