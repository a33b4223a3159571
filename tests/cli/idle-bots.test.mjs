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

function assertWinsWithin(game, seconds, pace = 3) {
  const replay = join(scratch(), 'win.txt');
  const report = playtest(game, '--pace', String(pace), '--replay', replay);
  assert.ok(report.fastestPossible <= report.seconds);
  assert.ok(report.won && report.seconds <= seconds, `${report.verdict} in ${report.seconds}`);
  const { status, refused, state } = json(['run', game, '--script', replay]);
  assert.deepEqual([status, refused, state.time], ['won', [], report.seconds]);
}

describe('idle bots', { skip: !kits.includes('idle') }, () => {
  for (const [name, best] of Object.entries(bestTimes.traps)) {
    test(`steady is not caught by ${name}`, () => {
      assertWinsWithin(`tests/fixtures/idle/traps/${name}.json`, 1.15 * best);
    });
  }

  const plantedTimes = { 'thin-margin': 2734, 'short-season': 1706000, 'costly-answer': 2560000 };
  for (const [name, seconds] of Object.entries(plantedTimes)) {
    test(`steady matches the planted win of ${name} in a later search`, () => {
      assertWinsWithin(`tests/fixtures/idle/planted/${name}.json`, seconds, 1);
    });
  }

  for (const [name, best] of Object.entries(bestTimes.cases)) {
    test(`steady wins ${name}`, needsShared('cases/idle'), () => {
      assertWinsWithin(`../shared/cases/idle/${name}.json`, 1.05 * best);
    });
  }

  for (const name of ['better-click', 'three-crafts', 'called-stuck', 'month-long']) {
    test(`steady matches the script that wins ${name}`, needsShared('cases/bots'), () => {
      const game = `../shared/cases/bots/${name}.json`;
      const { state } = json(['run', game, '--script', game.replace('.json', '.txt')]);
      assertWinsWithin(game, 1.05 * state.time, 1);
    });
  }

  test('expert is no slower than steady, and casual loses only the time that it is away', () => {
    const seconds = (game, ...args) => playtest(game, ...args).seconds;
    const well = clicker({ buildings: [{ id: 'well', cost: { a: 5 }, produces: { a: 1 } }] });
    assert.ok(seconds(well, '--bot', 'expert') <= seconds(well, '--pace', '3'));
    const long = clicker({ upgrades: [{ id: 'end', cost: { a: 400 } }] });
    const twoAbsences = 2 * 240;
    assert.equal(seconds(long, '--bot', 'casual'), seconds(long) + twoAbsences);
  });

  test('the report of a game with prestige shows each run, and its replay wins', () => {
    const game = 'games/idle/lamplighter.json';
    const replay = join(scratch(), 'win.txt');
    const { prestigeRuns, seconds, choices } = playtest(game, '--replay', replay);
    assert.ok(prestigeRuns.length >= 4 && seconds > 2 * 3600 && seconds < 4 * 3600, `${seconds} s`);
    assert.equal(
      prestigeRuns.reduce((sum, run) => sum + run.seconds, 0),
      seconds,
    );
    assert.ok(choices.length >= 5);
    const { status, refused } = json(['run', game, '--script', replay]);
    assert.deepEqual([status, refused], ['won', []]);
  });

  test('the report ends with what to change, the most important first, with its line', () => {
    const game = fileOf(
      'game.json',
      `{ "id": "flawed", "title": "Flawed",
  "resources": [{ "id": "a" },
    { "id": "b" }],
  "actions": [{ "id": "tap", "gives": { "a": 1, "b": 5 } }],
  "buildings": [{ "id": "folly", "cost": { "b": 5 } }],
  "upgrades": [{ "id": "end", "cost": { "a": 400 } }],
  "deadline": { "seconds": 4000,
    "offline": "safe" },
  "goal": { "upgrade": "end" } }`,
    );
    assert.deepEqual(
      playtest(game).advice.map(({ code, line }) => [code, line]),
      [
        ['deadline-too-long', 7],
        ['absence-loses', 8],
        ['long-wait', 6],
        ['unspent', 3],
        ['never-worth-buying', 5],
      ],
    );
  });

  test('an early absence is harmless where the deadline is frozen, or there is none', () => {
    for (const changes of [{}, { deadline: { seconds: 130, offline: 'frozen' } }]) {
      assert.deepEqual(playtest(clicker(changes)).advice, []);
    }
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

  test('tune names the cap, unlock or season in its way', () => {
    const failure = (length, changes) => {
      const { stdout, stderr } = playloom(
        ['tune', clicker(changes), '--target', `length=${length}`],
        { status: 1 },
      );
      return stdout + stderr;
    };
    assert.match(failure('1h', { resources: [{ id: 'a', cap: 300 }] }), /300 "a" can ever be held/);
    const locked = [{ id: 'end', cost: { a: 100 }, unlock: { earned: { a: 600 } } }];
    assert.match(failure('1m', { upgrades: locked }), /"end" to appear: ease its "unlock"/);
    const seasons = [
      { id: 'dry', seconds: 900 },
      { id: 'wet', seconds: 20 },
    ];
    const seasonal = [{ id: 'end', cost: { a: 100 }, inSeason: ['wet'] }];
    assert.match(
      failure('5m', { calendar: { loop: true, seasons }, upgrades: seasonal }),
      /sold only in "wet"/,
    );
  });
});
