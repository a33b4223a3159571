// The match3 kit: the speed of its bots, their odds, threads, memory and tuning.
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import {
  baselineDaySeconds,
  figure,
  measure,
  native,
  playloom,
  round,
  section,
  shared,
  wasm,
} from './support.mjs';

const example = resolve('games/match3/nine-lights');

// The format's own engine: games in the time of the baseline's day, and its win rate.
const chambers = [
  { id: 'open', gamesPerDay: 173, winRate: 0.249 },
  { id: 'inset', gamesPerDay: 308, winRate: 0.56 },
  { id: 'round', gamesPerDay: 204, winRate: 0.465 },
];

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const speed = (result) => `${round(result.gamesPerSecond)} games/s`;

function plainBoards(plain, daySeconds) {
  section(
    'match3: greedy on plain boards',
    "One thread, by CPU time, the quickest of five rounds. The ratio is to the format's own " +
      'JavaScript engine, whose speed here follows from the time that the JavaScript idle model ' +
      `takes for a day in this run (${round(daySeconds)} s). The portable path is the tuned one ` +
      'in plain C, without BMI2 or vector instructions.',
  );
  for (const { id, gamesPerDay, winRate } of chambers) {
    const row = (name, result, aim) => {
      const ratio = (result.gamesPerSecond * daySeconds) / gamesPerDay;
      const goal = aim ? [`${aim}×`, ratio >= aim] : [];
      figure(`${id}: ${name}`, `${speed(result)}, ${round(ratio)}×`, ...goal);
    };
    const fastest = native('match3', plain, id, 'greedy', 'fastest', 200000);
    row(`tuned (${fastest.engine})`, fastest, fastest.engine === 'portable' ? 125 : 250);
    if (fastest.engine === 'avx512') {
      row('tuned (bmi2)', native('match3', plain, id, 'greedy', 'scalar', 50000), 250);
    }
    row('tuned, portable', native('match3', plain, id, 'greedy', 'portable', 30000), 125);
    row('general', native('match3', plain, id, 'greedy', 'general', 1500));
    row('tuned, WebAssembly', wasm('match3', plain, id, 'greedy', 'fastest', 25000));
    row('general, WebAssembly', wasm('match3', plain, id, 'greedy', 'general', 1000));
    const near = Math.abs(fastest.winRate - winRate) <= 0.01;
    figure(`${id}: won`, percent(fastest.winRate), `${percent(winRate)} ± 1`, near);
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

function exampleLevels() {
  section('match3: the example journey', 'One thread, by CPU time. These boards have badges.');
  for (const [name, id, board] of [
    ['a stop', 'gull-rock', 'classic'],
    ['a chamber with covers', 'smugglers-cave', 'classic'],
    ['a stop on 8×13', 'gull-rock', 'classic:8x13'],
  ]) {
    const tuned = native('match3', example, id, 'greedy', 'fastest', 15000, board);
    const general = native('match3', example, id, 'greedy', 'general', 500, board);
    figure(`${name}: tuned, general`, `${speed(tuned)}, ${speed(general)}`);
  }
  figure(
    'a stop on ruins: general',
    speed(native('match3', example, 'gull-rock', 'greedy', 'general', 100, 'ruins')),
  );
  for (const [bot, runs] of [
    ['random', 20000],
    ['greedy', 20000],
    ['planner', 1000],
  ]) {
    const result = native('match3', example, 'coral-stair', bot, 'fastest', runs);
    figure(`coral-stair, played by ${bot}`, `${percent(result.winRate)} won, ${speed(result)}`);
  }
}

function tuning() {
  section(
    'match3: tuning',
    '`playloom tune` moves every level of the example to a new curve, and confirms each on fresh ' +
      'seeds. A level may miss by more than 3 points only where no whole move is nearer.',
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
  figure('within 3 points of the aim', `${within} of ${misses.length}`, 'or the nearest move', ok);
  figure('the widest miss', `${Math.max(...misses).toFixed(1)} points`);
}

const plain = shared('cases/match3/plain');
const daySeconds = plain && (await baselineDaySeconds());
if (daySeconds) plainBoards(plain, daySeconds);
if (plain) threadsAndMemory(plain);
exampleLevels();
tuning();
