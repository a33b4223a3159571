import { figure, measure, native, playloom, round, section } from './support.mjs';

const example = 'games/estate/lantern-quay';

section(
  'Estate',
  'The example game, on one thread, by CPU time. The playtest includes loading, planning, the other ' +
    'two bots, and campaigns without each purchase. The days are of copies of one inn with a ' +
    'steward and an advert: the least of seven tries.',
);

const playtest = measure(playloom, [
  'playtest',
  example,
  '--json',
  '--runs',
  '1000',
  '--threads',
  '1',
]);
const report = JSON.parse(playtest.stdout);
figure(
  '1,000 campaigns',
  `${round(playtest.cpuSeconds)} s`,
  'about 5 s',
  playtest.cpuSeconds <= 5.5,
);
figure(
  'their peak memory',
  `${round(playtest.peakMiB)} MiB`,
  'under 64 MiB',
  playtest.peakMiB < 64,
);

const { ten, hundred } = native('estate_day', example, 'inn');
figure('a day with 10 buildings', `${round(ten * 1e6)} µs`);
figure(
  'a day with 100, against that',
  `${round(hundred / ten)} ×`,
  'about 10 ×',
  hundred / ten < 12,
);

const percent = (share) => `${round(100 * share)} %`;
const slowdown = Math.max(...report.purchases.map((purchase) => purchase.slowdownWithout ?? 0));
figure('the planner wins', `${percent(report.winRate)}, in ${report.daysToWin} days`);
figure('buying at random wins', percent(report.casualWinRate));
figure('only ending the day wins', report.idleWins ? 'yes' : 'never', 'never', !report.idleWins);
figure(
  'days without the most missed purchase',
  `${round(slowdown)} ×`,
  'under 1.5 ×',
  slowdown < 1.5,
);

const tuning = measure(playloom, ['tune', example, '--json', '--threads', '1']);
figure('tuning the goal, and confirming it', `${round(tuning.cpuSeconds)} s`);
