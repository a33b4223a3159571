// The npm package against the native program: match3's speed, threads, and the time to start.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { figure, measure, playloom, round, scratch, section, shared } from './support.mjs';

const ROUNDS = 3;
const example = resolve('games/match3/nine-lights');

const tarball = readdirSync('build/bench').find((name) => name.endsWith('.tgz'));
execFileSync('npm', [
  'install',
  '-g',
  '--offline',
  '--prefix',
  scratch,
  resolve('build/bench', tarball),
]);
const installed = join(scratch, 'bin/playloom');

/** The least of one figure over a few rounds, for each call. The calls take turns. */
function least(name, ...calls) {
  const rounds = Array.from({ length: ROUNDS }, () =>
    calls.map(([program, args]) => measure(program, args.map(String))[name]),
  );
  return calls.map((_, index) => Math.min(...rounds.map((figures) => figures[index])));
}

function speed(plain) {
  const stop = (board, runs) => [example, '--only', 'gull-rock', '--board', board, '--runs', runs];
  const cases = [
    ['the whole example, as `playtest` plays it', [example]],
    ...(plain ? [['a plain 8×8 board', [plain, '--only', 'open', '--runs', 150000]]] : []),
    ['badges, on both classic boards', stop('classic', 60000)],
    ['grand', stop('grand', 30000)],
    ['ruins', stop('ruins', 16000)],
    ['omega', stop('omega', 6000)],
    ['the bot `planner`', [example, '--only', 'coral-stair', '--bot', 'planner', '--runs', 1500]],
  ];
  section(
    'npm package: match3 against the native program',
    '`playloom playtest --threads 1`, from the installed package and natively, by the CPU time of ' +
      `the whole process, so Node's start and its compiling count. The quickest of ${ROUNDS} rounds.`,
  );
  for (const [name, game] of cases) {
    const args = ['playtest', ...game, '--threads', 1];
    const [native, npm] = least('cpuSeconds', [playloom, args], [installed, args]);
    const share = native / npm;
    figure(name, `${round(share, 2)} of its speed (${round(npm)} s)`, 'a third', share >= 1 / 3);
  }
}

function threadsAndStart() {
  const cores = availableParallelism();
  section('npm package: threads and starting', `By wall time, the quickest of ${ROUNDS} rounds.`);
  for (const [name, game] of [
    ['match3', [example]],
    ['hatchery', [resolve('games/hatchery/starter')]],
  ]) {
    const calls = [installed, playloom].flatMap((program) =>
      [1, cores].map((threads) => [program, ['playtest', ...game, '--threads', threads]]),
    );
    const [one, all, nativeOne, nativeAll] = least('wallSeconds', ...calls);
    figure(
      `${name}: gain from ${cores} threads`,
      `${round(one / all)}×; natively ${round(nativeOne / nativeAll)}×`,
    );
  }
  const [check, node] = least(
    'wallSeconds',
    [installed, ['check', example]],
    [process.execPath, ['-e', '']],
  );
  figure('`check` of the example', `${round(check, 2)} s, of which ${round(node, 2)} s start Node`);
}

speed(shared('cases/match3/plain'));
threadsAndStart();
