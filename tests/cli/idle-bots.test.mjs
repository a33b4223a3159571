// The idle bots, their verdicts and tuning, as an author meets them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { bestTimes } from '../support/idle-games.mjs';
import { fileOf, json, kits, needsShared, playloom, scratch } from './support.mjs';

const playtest = (game, ...args) => json(['playtest', game, '--json', ...args]);

/** A game of 100 clicks, with changes. */
const clicker = (changes) =>
  fileOf(
    'game.json',
    JSON.stringify({
      id: 'clicker',
      title: 'Clicker',
      resources: [{ id: 'a' }],
      actions: [{ id: 'tap', gives: { a: 1 } }],
      upgrades: [{ id: 'end', cost: { a: 100 } }],
      goal: { upgrade: 'end' },
      ...changes,
    }),
  );

function assertWinsWithin(game, seconds) {
  const replay = join(scratch(), 'win.txt');
  const report = playtest(game, '--pace', '3', '--replay', replay);
  assert.ok(report.won && report.seconds <= seconds, `${report.verdict} in ${report.seconds}`);
  const { status, refused, state } = json(['run', game, '--script', replay]);
  assert.deepEqual([status, refused, state.time], ['won', [], report.seconds]);
}

describe('idle bots', { skip: !kits.includes('idle') }, () => {
  for (const [name, best] of Object.entries(bestTimes.traps)) {
    test(`steady is not caught by ${name}`, () => {
      assertWinsWithin(`tests/fixtures/idle/traps/${name}.json`, 1.5 * best);
    });
  }

  for (const [name, best] of Object.entries(bestTimes.cases)) {
    test(`steady wins ${name}`, needsShared('cases/idle'), () => {
      assertWinsWithin(`../shared/cases/idle/${name}.json`, 1.5 * best);
    });
  }

  test('expert is no slower than steady, and casual no faster', () => {
    const seconds = (...args) => playtest('games/idle/starter.json', ...args).seconds;
    assert.ok(seconds('--bot', 'expert') <= seconds('--pace', '3'));
    const long = clicker({ upgrades: [{ id: 'end', cost: { a: 400 } }] });
    assert.equal(playtest(long, '--bot', 'casual').seconds, 880);
  });

  test('a deadline is judged by what it leaves, and the suggested one is fair', () => {
    for (const [seconds, verdict, pace] of [
      [1000, 'too-easy', 1],
      [110, 'too-hard', 1],
      [50, 'too-hard', 3],
      [20, 'too-hard', 1],
    ]) {
      const report = playtest(clicker({ deadline: { seconds } }));
      assert.deepEqual([report.verdict, report.pace, report.won], [verdict, pace, seconds > 20]);
      const again = playtest(clicker({ deadline: { seconds: report.suggestedSeconds } }));
      assert.deepEqual([again.verdict, again.suggestedSeconds], ['fair', null]);
    }
  });

  test('time is bought when it is needed, and counts in the suggestion', () => {
    const game = (seconds) =>
      clicker({
        deadline: { seconds, show: { total: 10 } },
        upgrades: [
          { id: 'end', cost: { a: 100 } },
          { id: 'more', cost: { a: 30 }, effect: { addTime: 20 } },
        ],
      });
    assert.deepEqual([playtest(game(60)).verdict, playtest(game(60)).seconds], ['fair', 131]);
    for (const seconds of [5, 45, 100]) {
      assert.equal(playtest(game(playtest(game(seconds)).suggestedSeconds)).verdict, 'fair');
    }
  });

  test('a loss says where, and a dead end says why', () => {
    const calendar = {
      loop: true,
      seasons: [
        { id: 'day', seconds: 10 },
        { id: 'night', seconds: 9 },
      ],
    };
    const lost = playtest(
      clicker({ calendar, lose: [{ when: { season: 'night' }, message: 'Dark.' }] }),
    );
    assert.equal(lost.verdict, 'lost');
    assert.deepEqual(lost.lostAt, { time: 10, season: 'night', year: 1, message: 'Dark.' });

    const leaky = playtest(clicker({ resources: [{ id: 'a', decay: 0.2 }] }));
    assert.deepEqual([leaky.verdict, leaky.blockedBy.resource], ['stuck', 'a']);
    assert.match(leaky.blockedBy.reason, /lost as fast/);

    const unmade = clicker({ actions: [{ id: 'tap' }], deadline: { seconds: 60 } });
    assert.match(playtest(unmade).blockedBy.reason, /nothing makes "a"/);
    assert.equal(playtest(unmade).suggestedSeconds, null);
    playloom(['playtest', unmade, '--strict'], { status: 3 });
  });

  test('the timeline, the unused and the longest wait are told', () => {
    const buildings = [{ id: 'folly', cost: { a: 5 }, unlock: { done: { tap: 10 } } }];
    const page = join(scratch(), 'report.html');
    const report = playtest(clicker({ buildings }), '--report', page);
    assert.deepEqual([report.neverUsed, report.longestWait], [['folly'], 100]);
    const { unlocked, bought } = report.timeline.find(({ id }) => id === 'folly');
    assert.deepEqual([unlocked, bought], [9, null]);
    assert.match(readFileSync(page, 'utf8'), /<svg/);
  });

  test('tune writes a fair deadline, or prices for a length', () => {
    const race = clicker({ deadline: { seconds: 5000 } });
    playloom(['tune', race, '--write']);
    assert.equal(playtest(race).verdict, 'fair');

    const game = fileOf('game.json', readFileSync('games/idle/starter.json'));
    playloom(['tune', game, '--target', 'length=8m', '--write']);
    assert.ok(Math.abs(playtest(game, '--strict').seconds / 480 - 1) <= 0.15);
    assert.match(readFileSync(game, 'utf8'), /\/\/ Bought once each\./);
    playloom(['tune', game, '--target', 'length=soon'], { status: 2 });
  });
});
