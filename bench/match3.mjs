// The match3 kit: the speed of its bots, their odds, threads, memory, tuning and generating.
import { cpSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import {
  baselineDaySeconds,
  figure,
  measure,
  native,
  playloom,
  round,
  scratch,
  section,
  shared,
  wasm,
} from './support.mjs';

const example = resolve('games/match3/nine-lights');

// The format's own JavaScript engine cannot be run here. These are its median games in the time of
// the baseline's day, as once measured, and its win rate.
const chambers = [
  { id: 'open', gamesPerDay: 173, winRate: 0.249 },
  { id: 'inset', gamesPerDay: 308, winRate: 0.56 },
  { id: 'round', gamesPerDay: 204, winRate: 0.465 },
];
// Side by side on grand and ruins, the general rules were about so many times as fast as it.
const GENERAL_OVER_JAVASCRIPT = 10;

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const speed = (gamesPerSecond) => `${round(gamesPerSecond)} games/s`;

/** Each build of the fast engine that this machine can run, and the rules to compare it with. */
function builds(game, id, runs, board = 'classic') {
  const play = (run, path, share) =>
    run('match3', game, id, 'greedy', path, Math.ceil(runs * share), board);
  const general = play(native, 'general', 0.06);
  const found = [play(native, 'fastest', 1)];
  if (found[0].engine === 'avx512') found.push(play(native, 'scalar', 1));
  if (found[0].engine !== 'portable') found.push(play(native, 'portable', 0.6));
  return [
    ...found.map((fast) => ({ name: fast.engine, fast, general })),
    { name: 'WebAssembly', fast: play(wasm, 'fastest', 0.5), general: play(wasm, 'general', 0.05) },
  ].map((build) => ({ ...build, gain: build.fast.gamesPerSecond / build.general.gamesPerSecond }));
}

function plainBoards(plain, daySeconds) {
  section(
    'match3: greedy on plain 8×8 boards',
    'These have no covers or badges, and are the fastest kind. One thread, by CPU time, the median ' +
      "of five rounds. **The ratio to the format's JavaScript engine is an estimate, good to about " +
      '30 %:** that engine is not run. Its speed is scaled from an earlier measurement by the time ' +
      `that the JavaScript idle model takes for a day in this run (${round(daySeconds)} s).`,
  );
  for (const { id, gamesPerDay, winRate } of chambers) {
    const all = builds(plain, id, 40000);
    for (const { name, fast } of all) {
      const ratio = (fast.median * daySeconds) / gamesPerDay;
      figure(`${id}: ${name}`, `${speed(fast.median)}, an estimated ${round(ratio, 2)}×`);
    }
    const won = all[0].fast.winRate;
    figure(`${id}: won`, percent(won), `${percent(winRate)} ± 1`, Math.abs(won - winRate) <= 0.01);
  }
}

function largeBoards() {
  section(
    'match3: greedy on large boards',
    'The stop `gull-rock`, with badges, against the general rules in the same run; WebAssembly is ' +
      'against those in WebAssembly. One thread, by CPU time, the quickest of five rounds for both. ' +
      'No build for these boards uses AVX-512. Grand is the slowest kind of board against the ' +
      `format's JavaScript engine. **That ratio is an estimate, good to about 30 %:** it takes the ` +
      `general rules to be ${GENERAL_OVER_JAVASCRIPT} times as fast as that engine.`,
  );
  for (const [board, aim, runs] of [
    ['classic:8x13', 0, 6000],
    ['grand', 12, 6000],
    ['ruins', 10, 3000],
    ['omega', 6, 1200],
    ['omega:30x22', 6, 250],
  ]) {
    const all = builds(example, 'gull-rock', runs, board);
    for (const { name, fast, gain } of all) {
      const wanted = name === 'WebAssembly' ? aim / 2 : name === all[0].name ? aim : 0;
      const hasEstimate = name === all[0].name && ['grand', 'ruins'].includes(board);
      const estimate = `; an estimated ${round(gain * GENERAL_OVER_JAVASCRIPT, 2)}× JavaScript`;
      figure(
        `${board}: ${name}`,
        `${speed(fast.gamesPerSecond)}, ${round(gain)}×${hasEstimate ? estimate : ''}`,
        ...(wanted ? [`${wanted}×`, gain >= wanted] : []),
      );
    }
  }
}

function richBoards() {
  section(
    'match3: greedy with covers, badges and goals',
    'Against the general rules in the same run, as for large boards.',
  );
  for (const [name, game, id, runs] of [
    ['badges', example, 'gull-rock', 20000],
    ['covers and badges', example, 'smugglers-cave', 20000],
    ['collect and score', resolve('games/match3/winter-post'), 'miners-rest', 8000],
    ['break and drop', resolve('games/match3/winter-post'), 'net-lofts', 12000],
  ]) {
    for (const build of builds(game, id, runs)) {
      figure(
        `${name}: ${build.name}`,
        `${speed(build.fast.gamesPerSecond)}, ${round(build.gain)}×`,
      );
    }
  }
}

function threadsAndMemory(plain) {
  const cores = availableParallelism();
  const play = (runs, threads) =>
    measure(playloom, [
      'playtest',
      plain,
      '--only',
      'open',
      '--runs',
      `${runs}`,
      '--threads',
      `${threads}`,
    ]);
  section('match3: threads and memory', '`playloom playtest` of the chamber `open`, by wall time.');
  const [few, one, all] = [play(1000, cores), play(400000, 1), play(400000, cores)];
  figure(`gain from ${cores} threads`, `${round(one.wallSeconds / all.wallSeconds)}×`);
  const sizes = `${round(few.peakMiB)} MiB, ${round(all.peakMiB)} MiB`;
  figure('peak memory at 1,000 and 400,000 runs', sizes, 'the same', all.peakMiB < few.peakMiB + 1);
}

function skill() {
  section('match3: the three bots', 'The stop `coral-stair`. One thread, by CPU time.');
  for (const [bot, runs] of [
    ['random', 20000],
    ['greedy', 20000],
    ['planner', 1000],
  ]) {
    const result = native('match3', example, 'coral-stair', bot, 'fastest', runs);
    figure(bot, `${percent(result.winRate)} won, ${speed(result.median)}`);
  }
}

function tuning() {
  section(
    'match3: tuning',
    '`playloom tune` moves every level of the example to a new curve, and confirms each on fresh ' +
      'seeds. One move is worth up to 10 points on a short level, so the nearest may miss by 5.',
  );
  const run = measure(playloom, [
    'tune',
    example,
    '--target',
    'curve=85,55',
    '--json',
    '--threads',
    '2',
  ]);
  const { ok, notes } = JSON.parse(run.stdout);
  const misses = notes
    .filter((note) => note.includes('aim is'))
    .map((note) => {
      const [, reached, aim] = note.match(/([\d.]+)% of .* aim is (\d+)%/);
      return Math.abs(reached - aim);
    });
  const time = `${round(run.wallSeconds)} s (${round(run.cpuSeconds)} CPU-s)`;
  figure(
    `${misses.length} levels, on two threads`,
    time,
    'about 10 s',
    ok && run.wallSeconds <= 10,
  );
  const within = misses.filter((miss) => miss <= 3).length;
  const widest = Math.max(...misses);
  figure('within 3 points of the aim', `${within} of ${misses.length}`);
  figure('the widest miss', `${widest.toFixed(1)} points`, '5 points', widest <= 5);
}

function generating() {
  section(
    'match3: generating',
    '`playloom generate` adds 50 stops to the example, on two threads. `playloom playtest` then ' +
      'plays each 2,000 times on another seed.',
  );
  const game = join(scratch, 'generated');
  cpSync(example, game, { recursive: true });
  const run = measure(playloom, ['generate', game, '--stops', '50', '--threads', '2', '--json']);
  const time = `${round(run.wallSeconds)} s (${round(run.cpuSeconds)} CPU-s)`;
  figure('50 stops', time, '30 s', run.wallSeconds <= 30);
  const made = new Set(JSON.parse(run.stdout).levels.map(({ id }) => id));
  const played = measure(playloom, ['playtest', game, '--seed', '77', '--runs', '2000', '--json']);
  const fair = JSON.parse(played.stdout).levels.filter(
    ({ id, winRate, bandLow, bandHigh }) =>
      made.has(id) && winRate >= bandLow && winRate <= bandHigh,
  );
  figure('inside their band', `${fair.length} of ${made.size}`, 'all', fair.length === 50);
}

const plain = shared('cases/match3/plain');
const daySeconds = plain && (await baselineDaySeconds());
if (daySeconds) plainBoards(plain, daySeconds);
largeBoards();
richBoards();
if (plain) threadsAndMemory(plain);
skill();
tuning();
generating();
