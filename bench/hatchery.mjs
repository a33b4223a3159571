import { resolve } from 'node:path';
import { figure, measure, native, playloom, round, section, wasm } from './support.mjs';

const EXAMPLE = resolve('games/hatchery/wobblewood');

section(
  'Hatchery',
  'The example game, by CPU time. A return after 30 days starts from eight eggs and a yard of ' +
    'creatures whose needs all differ, and takes the least of 20 tries. Its baseline is the same ' +
    'rules stepped once a minute, which must reach the same state.',
);

for (const creatures of [20, 60]) {
  const run = native('hatchery_catch_up', EXAMPLE, creatures);
  const who = `8 eggs and ${creatures} creatures`;
  figure(
    `30 days away, ${who}`,
    `${round(run.rules, 2)} ms, ${round(run.stepped / run.rules, 2)} × the baseline's speed`,
    'a few ms, and the same state',
    run.rules < 5 && run.same,
  );
  figure(
    'the same, with the save read and written',
    `${round(run.withSave, 2)} ms`,
    'a few ms',
    run.withSave < 5,
  );
  if (creatures < 60) continue;
  const page = wasm('hatchery_catch_up', EXAMPLE, creatures);
  figure(
    'the rules alone, in WebAssembly',
    `${round(page.rules, 2)} ms`,
    'the same state',
    page.hash === run.hash,
  );
}

const played = measure(playloom, ['playtest', EXAMPLE, '--json']);
const { bots } = JSON.parse(played.stdout);
figure(`playtest: 3 bots × ${bots[0].runs} runs × 90 days`, `${round(played.cpuSeconds, 2)} s`);
for (const bot of bots) {
  const goal = bot.wins ? `the goal on day ${Math.ceil(bot.goalDay)}` : 'no goal';
  figure(
    `the ${bot.bot} bot`,
    `${Math.round(100 * bot.potentialShare)}% of potential, ${round(bot.deaths)} deaths, ${goal}`,
  );
}

for (const visits of [1, 3]) {
  const tuned = measure(playloom, ['tune', EXAMPLE, '--target', `visits=${visits}`]);
  const reached = Number(/fresh seeds that keeper reaches (\d+)%/.exec(tuned.stdout)[1]);
  figure(
    `tuning for ${visits} a day`,
    `${round(tuned.cpuSeconds, 2)} s; ${reached}% of potential on fresh seeds`,
    '90% ± 4',
    Math.abs(reached - 90) <= 4,
  );
}
