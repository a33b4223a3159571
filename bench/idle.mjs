// The idle kit: time away, the bots' times and costs, and tuning.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { bestTimes } from '../tests/support/idle-games.mjs';
import {
  BAKERY_OPENING,
  figure,
  leastCpuSeconds,
  measure,
  native,
  playloom,
  round,
  scratch,
  section,
  shared,
  wasm,
} from './support.mjs';

function scratchFile(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

function playtest(game, ...args) {
  const run = measure(playloom, ['playtest', game, '--json', ...args]);
  return { ...run, ...JSON.parse(run.stdout), cpuSeconds: run.cpuSeconds };
}

async function timeAway(model, cases) {
  const { Idle } = await import(model);
  section(
    'Idle: 24 hours away',
    'CPU time of `away 86400`, the least of several runs, against a plain JavaScript model of the same rules in the same run.',
  );
  const eclipseOpening = 'click glean 300\nbuy sparrow 8\nclick glean 300\nbuy bed 3\n';
  for (const [name, path, opening] of [
    ['Moon Bakery', join(cases, 'moonbakery.json'), BAKERY_OPENING],
    ['seasons and decay', resolve('tests/fixtures/idle/traps/eclipse.json'), eclipseOpening],
  ]) {
    const game = JSON.parse(readFileSync(path, 'utf8').replace(/^\/\/.*/, ''));
    const baseline = leastCpuSeconds(() => new Idle(game).run(`${opening}away 86400`), 2);
    const script = scratchFile('opening.txt', opening);
    for (const [where, run, aim] of [
      ['native', native, 40],
      ['WebAssembly', wasm, 20],
    ]) {
      const { cpuSeconds, played } = run('idle_away', path, script);
      if (played !== 86400) throw new Error(`${name} stopped after ${played} s`);
      const ratio = baseline / cpuSeconds;
      figure(
        `${name}, ${where}`,
        `${round(ratio)}× (${round(cpuSeconds * 1000)} ms)`,
        `${aim}×`,
        ratio >= aim,
      );
    }
  }
}

function botTimes(cases) {
  section(
    'Idle: how fast the bots win',
    'Game seconds at `--pace 3`, and their ratio to the best time that came with each case.',
  );
  for (const [name, best] of Object.entries(bestTimes.cases)) {
    for (const [bot, aim] of [
      ['steady', 1.05],
      ['expert', 1.03],
    ]) {
      const { seconds, cpuSeconds } = playtest(
        join(cases, `${name}.json`),
        '--bot',
        bot,
        '--pace',
        '3',
      );
      const measured = `${seconds} s, ${round(seconds / best)}× (${round(cpuSeconds, 2)} s of CPU)`;
      figure(`${name}, ${bot}`, measured, `${aim}×`, seconds !== null && seconds <= aim * best);
    }
  }
}

function costs() {
  section(
    'Idle: what a playtest and tuning cost',
    'The whole command, with its defaults. Unless another is named, the game is the comet example with a dearer goal.',
  );
  const example = readFileSync('games/idle/comet-watch.json', 'utf8');
  const endless = example.replace(/("deadline": \{\s*"seconds": )\d+/, '$19000');
  const dearer = endless.replace(
    /"lenses": 100, "brass": 90, "charts": 600/,
    '"lenses": 300, "brass": 200, "charts": 2000',
  );
  const hour = playtest(scratchFile('hour.json', dearer));
  figure(
    `steady on a game of ${Math.round(hour.seconds / 60)} minutes`,
    `${round(hour.cpuSeconds, 2)} s of CPU`,
    'about 2 s',
    hour.won && hour.cpuSeconds < 2.5,
  );
  figure('its memory', `${round(hour.peakMiB)} MiB`, '64 MiB', hour.peakMiB < 64);
  for (const [name, path, aim, most] of [
    ['the lamplighter example', 'games/idle/lamplighter.json', 'about 5 s', 6],
    ['a game of most of a year', 'tests/fixtures/idle/year-long.json', 'under 10 s', 10],
  ]) {
    const { won, seconds, cpuSeconds } = playtest(path);
    const measured = `${round(cpuSeconds, 2)} s of CPU, for a win in ${round(seconds / 3600)} hours`;
    figure(`steady on ${name}`, measured, aim, won && cpuSeconds < most);
  }
  const loose = scratchFile('loose.json', endless);
  const { cpuSeconds } = measure(playloom, ['tune', loose]);
  figure(
    "tuning the example's deadline",
    `${round(cpuSeconds, 2)} s of CPU`,
    'about 5 s',
    cpuSeconds < 6,
  );
  const length = measure(playloom, ['tune', loose, '--target', 'length=25m']);
  figure('tuning its prices for 25 minutes', `${round(length.cpuSeconds, 2)} s of CPU`);
}

const model = shared('baselines/idle-model.mjs');
const cases = shared('cases/idle');
if (model && cases) await timeAway(model, cases);
if (cases) botTimes(cases);
costs();
