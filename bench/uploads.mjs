// The hub while it is sent uploads of outsized shapes, and its page cache with a large game.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { strToU8, zipSync } from 'fflate';
import { market, pebbles } from '../tests/hub/games.mjs';
import { Database, Hub } from '../tests/hub/hubs.mjs';
import { figure, round, section } from './support.mjs';

const zeros = (mib) => `[${'0,'.repeat((mib << 19) - 64)}0]`;

function zipOf(more, level) {
  const own = Object.entries(market().files).map(([path, json]) => [path, JSON.stringify(json)]);
  return zipSync(
    Object.fromEntries([...own, ...more].map(([path, text]) => [path, strToU8(text)])),
    { level },
  );
}

const SHAPES = [
  zeros(16),
  zipOf(
    [1, 2, 3, 4].map((i) => [`content/items/zeros${i}.jsonc`, zeros(15)]),
    1,
  ),
  `{"id":"zeros","resources":${zeros(4)}}`,
  JSON.stringify(
    pebbles(Object.fromEntries(Array.from({ length: 25_000 }, (_, i) => [`unknown${i}`, i]))),
  ),
];

/** Six items with a picture of 5 MiB each. */
function largeGame() {
  const svg = () =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><desc>${randomBytes(15 << 18).toString('base64')}</desc></svg>`;
  const files = [1, 2, 3, 4, 5, 6].flatMap((i) => [
    [
      `content/items/art${i}.jsonc`,
      JSON.stringify({ id: `art${i}`, type: 'material', picture: `art${i}.svg` }),
    ],
    [`art${i}.svg`, svg()],
  ]);
  return zipOf(files, 0);
}

const peakMiB = ({ child }) =>
  Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))[1]) / 1024;

async function milliseconds(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

section(
  'Outsized uploads',
  'Two each of four shapes reach a hub on SQLite at once: 16 MiB of zeros, a zip of four such files, 4 MiB of zeros as `resources`, and 25,000 unknown keys. Meanwhile an ordinary game is uploaded ten times a second. The large game has 30 MiB of pictures.',
);
const hub = await Hub.start(Database.sqlite());
let answers;
const flood = Promise.all([...SHAPES, ...SHAPES].map((body) => hub.post('/api/games', body))).then(
  (all) => {
    answers = all;
  },
);
const waits = [];
for (; !answers; await pause(100)) waits.push(await milliseconds(() => hub.publish(pebbles())));
await flood;
const codes = new Set(answers.map(({ status, json }) => json.code ?? status));
figure('their answers', [...codes].join(', '));
figure(
  'ordinary uploads answered meanwhile',
  `${waits.length}, the slowest in ${round(Math.max(...waits))} ms`,
);
figure('peak memory', `${round(peakMiB(hub))} MiB`, 'under 512', peakMiB(hub) < 512);

const [large, small] = [await hub.publish(largeGame()), await hub.publish(pebbles())];
async function view({ id }) {
  const { status } = await hub.send('HEAD', `/g/${id}`);
  if (status !== 200) throw new Error(`the page gave ${status}`);
}
const first = await milliseconds(() => view(large));
await view(small);
const again = await milliseconds(() => view(large));
figure(
  "the large game's page: built, and asked for again after another game's",
  `${round(first)} and ${round(again)} ms`,
);
figure('peak memory with that game', `${round(peakMiB(hub))} MiB`, 'under 512', peakMiB(hub) < 512);
await hub.stop();
