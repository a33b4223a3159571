// The zoo kit: simulation, meshing, the bot, tuning, and the sizes of its page and saves.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { figure, measure, native, playloom, round, scratch, section, wasm } from './support.mjs';

const EXAMPLE = resolve('games/zoo/goo-gardens');
const STARTER = resolve('games/zoo/starter');
const MIB = 1 << 20;

section(
  'Zoo: simulation',
  'Pens of four goos, with visit blocks, gates and amenities, and as many visitors as goos coming ' +
    'and going. After a minute to fill up, the quickest of several slices of six seconds, by CPU time.',
);
const quickest = (goos) =>
  [1, 2]
    .map(() => native('zoo_crowd', EXAMPLE, goos, 30))
    .sort((a, b) => b.timesRealTime - a.timesRealTime)[0];
const [small, large] = [200, 2000].map(quickest);
const inWasm = wasm('zoo_crowd', EXAMPLE, 200, 30);
const crowd = ({ goos, visitors }) => `${round(goos, 4)} goos and ${round(visitors, 4)} visitors`;
const speed = ({ timesRealTime }) => `${round(timesRealTime)} times real time`;
figure(`${crowd(small)}, native`, speed(small), '30 times', small.timesRealTime >= 30);
figure(`${crowd(inWasm)}, WebAssembly`, speed(inWasm), '10 times', inWasm.timesRealTime >= 10);
const growth = small.timesRealTime / large.timesRealTime;
figure(`${crowd(large)}, native`, `${round(growth)} times the cost`, 'about 10', growth <= 13);

section('Zoo: meshing', 'The example world from seed 1, in WebAssembly under Node, by CPU time.');
const mesh = wasm('zoo_mesh', EXAMPLE);
const share = mesh.quads / mesh.faces;
figure(
  'triangles, against one quad for each visible face',
  `${round(mesh.quads * 2, 6)} of ${round(mesh.faces * 2, 6)}: ${round(share, 2)}`,
  'a third',
  share <= 1 / 3,
);
figure(`meshing all ${mesh.chunks} chunks`, `${round(mesh.wholeSeconds * 1000)} ms`);
figure(
  'placing a block where four chunks meet',
  `${mesh.remeshed} chunks, ${round(mesh.placingSeconds * 1000)} ms`,
  'a frame (16 ms)',
  mesh.placingSeconds < 0.016,
);

section('Zoo: the bot and tuning', 'The command line, by CPU time over all its threads.');
const replay = join(scratch, 'zoo-replay.txt');
for (const [name, game, runs] of [
  ['starter', STARTER, 20],
  ['example', EXAMPLE, 10],
]) {
  const args = ['playtest', game, '--json', '--runs', String(runs), '--replay', replay];
  const { stdout, cpuSeconds } = measure(playloom, args);
  const { levels, winSeconds } = JSON.parse(stdout);
  const each = cpuSeconds / runs;
  const text = `wins ${levels[0].wins} of ${runs}, in ${round(winSeconds / 60, 2)} minutes of play`;
  const aim = name === 'starter' ? ['a few seconds', each < 3] : [];
  figure(`the ${name}`, `${text} and ${round(each, 2)} s each`, ...aim);
}
const WORLDS = 200;
const newcomer = JSON.parse(
  measure(playloom, ['playtest', STARTER, '--json', '--bot', 'newcomer', '--runs', String(WORLDS)])
    .stdout,
);
const { wins } = newcomer.levels[0];
figure(
  'the starter, by its guide alone',
  `wins ${wins} of ${WORLDS}, with ${Math.round(newcomer.lawsuits * WORLDS)} lawsuits in all`,
  'all, and hardly any',
  wins === WORLDS && newcomer.lawsuits <= 0.05,
);
const tuning = measure(playloom, ['tune', STARTER, '--target', 'length=10m']);
figure("tuning the starter's goal to 10 minutes", `${round(tuning.cpuSeconds, 2)} s`);

section(
  'Zoo: sizes',
  "The example's page in headless Chromium, after the bot's win and an hour more with the gates " +
    "open. Memory is the module's plus the script heap, which holds the meshes.",
);
const [page, save] = [join(scratch, 'zoo.html'), join(scratch, 'zoo-save.json')];
measure(playloom, ['build', EXAMPLE, '-o', page]);
const pageSize = statSync(page).size / MIB;
figure('the page', `${round(pageSize)} MiB`, '2.5 MiB', pageSize <= 2.5);
const turning = Array.from({ length: 18000 }, (_, i) => `look ${i % 360}.5 -5.5\nwait 0.2\n`);
const script = `${readFileSync(replay, 'utf8')}${turning.join('')}`;
measure(playloom, ['run', EXAMPLE, '--script', '-', '--save', save], { input: script });
const saveSize = statSync(save).size / MIB;
figure('the save', `${round(saveSize)} MiB`, '1 MiB', saveSize < 1);

const executablePath = [process.env.CHROMIUM, '/usr/bin/chromium'].find(
  (at) => at && existsSync(at),
);
const browser = await chromium.launch({ executablePath, args: ['--enable-precise-memory-info'] });
const tab = await browser.newPage({ viewport: { width: 640, height: 400 } });
await tab.addInitScript(() => {
  const { Instance } = WebAssembly;
  WebAssembly.Instance = class extends Instance {
    constructor(...args) {
      super(...args);
      window.moduleMemory = this.exports.memory;
    }
  };
});
await tab.goto(pathToFileURL(page).href);
await tab.waitForFunction(() => window.playloom);
const bytes = await tab.evaluate((lines) => {
  window.playloom.run(lines);
  return window.moduleMemory.buffer.byteLength + performance.memory.usedJSHeapSize;
}, script);
await browser.close();
figure('memory', `${round(bytes / MIB)} MiB`, '256 MiB', bytes < 256 * MIB);
