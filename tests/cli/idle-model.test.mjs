// The idle rules against a plain model of them, on random games and scripts.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { randomGame, randomScript } from '../support/idle-games.mjs';
import { fileOf, json, kits, needsShared } from './support.mjs';

const options = kits.includes('idle') ? needsShared('baselines/idle-model.mjs') : { skip: true };

async function assertAgrees(game, script) {
  const { Idle } = await import(resolve('../shared/baselines/idle-model.mjs'));
  const model = new Idle(game);
  const { refused } = model.run(script);
  const wanted = model.state();
  const file = fileOf('game.json', JSON.stringify(game));
  const { status, state, ...result } = json(['run', file, '--script', '-'], { input: script });
  assert.equal(status, model.status, game.id);
  assert.deepEqual(
    result.refused.map(({ line }) => line),
    refused,
    game.id,
  );
  for (const key of ['time', 'season', 'year', 'timeLeft', 'buildings', 'upgrades']) {
    assert.deepEqual(state[key], wanted[key], `${game.id}: ${key}`);
  }
  assert.deepEqual(state.visible.sort(), wanted.visible.sort(), game.id);
  for (const key of ['resources', 'earned', 'caps']) {
    for (const [id, value] of Object.entries(wanted[key])) {
      const found = state[key][id] ?? Number.POSITIVE_INFINITY;
      const agrees = found === value || Math.abs(found - value) <= 1e-6 * Math.max(1, value);
      assert.ok(agrees, `${game.id}: ${key}.${id} is ${found}, not ${value}`);
    }
  }
}

test('random games agree with the model to 1e-6', options, async () => {
  for (let seed = 0; seed < 60; seed++) {
    const game = randomGame(seed);
    const offline = ['frozen', 'safe', 'running'][seed % 6];
    if (offline) game.deadline = { seconds: 300, offline };
    await assertAgrees(game, randomScript(game, seed, 400));
  }
});

test('the cases and the traps agree with it too, also after hours away', options, async () => {
  for (const folder of ['../shared/cases/idle', 'tests/fixtures/idle/traps']) {
    for (const name of readdirSync(folder)) {
      const game = JSON.parse(readFileSync(`${folder}/${name}`, 'utf8').replace(/^\/\/.*/, ''));
      await assertAgrees(game, `${randomScript(game, 1, 300)}away 3000\nwait 100\n`);
    }
  }
});
