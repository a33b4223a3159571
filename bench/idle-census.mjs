// The idle bot on random games with a planted win. IDLE_CENSUS=50 sets how many, and
// IDLE_CENSUS_FROM=1000 the first seed.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { figure, measure, native, playloom, round, scratch, section } from './support.mjs';

const size = Number(process.env.IDLE_CENSUS ?? 500);
const firstSeed = Number(process.env.IDLE_CENSUS_FROM ?? 1000);
const DAY = 86400;

const results = [];
for (let seed = firstSeed; seed < firstSeed + size; seed++) {
  const planted = native('idle_planted', seed);
  const path = join(scratch, 'planted.json');
  writeFileSync(path, JSON.stringify(planted.game));
  const run = measure(playloom, ['playtest', path, '--json', '--pace', '1', '--threads', '1']);
  const { won, seconds, fastestPossible, cannotBeWon } = JSON.parse(run.stdout);
  const known = won ? Math.min(seconds, planted.seconds) : planted.seconds;
  results.push({
    seed,
    won,
    isLong: planted.seconds > DAY / 8 || seconds > DAY / 8,
    ratio: seconds / planted.seconds,
    nearness: known > 0 ? fastestPossible / known : 1,
    cannotBeWon,
    cpuSeconds: run.cpuSeconds,
    peakMiB: run.peakMiB,
  });
}

/** A row for games that should not exist, with their seeds. */
function none(name, isFault) {
  const seeds = results.filter(isFault).map(({ seed }) => seed);
  const which = seeds.length ? ` (seeds ${seeds.slice(0, 10).join(', ')})` : '';
  figure(name, `${seeds.length} of ${size}${which}`, 'none', seeds.length === 0);
}

function percentile(field, share, list = results) {
  const values = list.map((result) => result[field]).sort((a, b) => a - b);
  return values[Math.round(share * (values.length - 1))];
}

section(
  'Idle: a census of planted wins',
  `\`steady\` at pace 1 on ${size} games of random structure, from seed ${firstSeed}. A simple player practises each 500 times, and its best play is the planted win; \`build/bench/idle_planted SEED\` prints one. Costs are of the whole command, on one thread.`,
);
const wins = results.filter(({ won }) => won);
none('not won', ({ won }) => !won);
none('over 10 % slower than the planted win', ({ won, ratio }) => won && ratio > 1.1);
figure(
  "time against the planted win's: median, worst",
  `${round(percentile('ratio', 0.5, wins), 2)}×, ${round(percentile('ratio', 1, wins))}×`,
);
none('lower bound above a known win', ({ nearness, cannotBeWon }) => nearness > 1 || cannotBeWon);
figure(
  'lower bound against the best known win: tenth percentile, median, ninetieth',
  [0.1, 0.5, 0.9].map((share) => `${round(percentile('nearness', share), 2)}×`).join(', '),
);
for (const [name, isLong, aim, limit] of [
  ['up to three hours', false, 'about 2 s, and at most 4', 4],
  ['up to a year', true, 'at most 10 s', 10],
]) {
  const games = results.filter((result) => result.isLong === isLong);
  if (games.length === 0) continue;
  const [usual, most] = [0.5, 1].map((share) => percentile('cpuSeconds', share, games));
  const { seed } = games.find(({ cpuSeconds }) => cpuSeconds === most);
  figure(
    `CPU for ${games.length} games of ${name}: median, most`,
    `${round(usual, 2)} s, ${round(most, 2)} s (seed ${seed})`,
    aim,
    most <= limit && (isLong || usual < 2.5),
  );
}
const memory = percentile('peakMiB', 1);
figure('memory: most', `${round(memory)} MiB`, '64 MiB', memory < 64);
