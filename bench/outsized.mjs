// Legal inputs of outsized shapes. `--search` instead blows up every list and object of each kit's
// starter in turn, and prints those that cost too much.
import { randomBytes } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { figure, measure, playloom, round, scratch, section } from './support.mjs';

const MiB = 1 << 20;
const well = {
  id: 'well',
  title: 'The Well',
  resources: [{ id: 'water' }],
  actions: [{ id: 'draw', gives: { water: 1 } }],
  upgrades: [{ id: 'bath', cost: { water: 100 } }],
  goal: { upgrade: 'bath' },
};
const HOLE = '@@';

/** As many of `item(i)` as fill `size` bytes. */
function fill(size, item, separator = ',') {
  const count = Math.floor(size / (Buffer.byteLength(item(1000000)) + separator.length));
  return Array.from({ length: count }, (_, i) => item(1000000 + i)).join(separator);
}
const into = (game, text) => JSON.stringify(game).replace(`"${HOLE}"`, () => text);
const wellWith = (more, text) => into({ ...well, ...more }, text);
const zeros = (size) => `[${fill(size, () => '0')}]`;

const shapes = {
  'zeros under an unknown key': (n) => wellWith({ extra: HOLE }, zeros(n)),
  'zeros as resources': (n) => wellWith({ resources: HOLE }, zeros(n)),
  'empty buildings': (n) => wellWith({ buildings: HOLE }, `[${fill(n, () => '{}')}]`),
  'unknown keys': (n) => wellWith({ extra: HOLE }, `0,${fill(n, (i) => `"k${i}":0`)}`),
  'accented unknown keys': (n) => wellWith({ extra: HOLE }, `0,${fill(n, (i) => `"é${i}":0`)}`),
  'one key many times': (n) => wellWith({ extra: HOLE }, `0,${fill(n, () => '"k":0')}`),
  'wrong references': (n) =>
    wellWith({ upgrades: [{ id: 'bath', cost: HOLE }] }, `{${fill(n, (i) => `"r${i}":1`)}}`),
  'stray colons': (n) => `[${':'.repeat(n)}]`,
  'curly quotes without commas': (n) => `[${fill(n, () => '“a”', '')}]`,
  'blank lines': (n) => wellWith({ title: HOLE }, `${'\n'.repeat(n)}"Well"`),
  comments: (n) => wellWith({ title: HOLE }, `${fill(n, () => '/* ... */', '\n')}"Well"`),
  'code blocks': (n) => fill(n, () => 'So:\n```\n{"a": 1}\n```', '\n'),
  'braces in prose': (n) => `x${fill(n, () => '{/*', '')}`,
};

function check(text) {
  const path = join(scratch, 'outsized.json');
  writeFileSync(path, text);
  return measure(playloom, ['check', path, '--json'], { allow: [0, 1] });
}

function measureShapes() {
  section(
    'Outsized input',
    'CPU time and peak memory of `check` on an idle game of 16 MiB, the limit of a file, and its ' +
      'time against the same shape at a tenth of the size. Times under 50 ms count as 50 ms.',
  );
  for (const [name, shape] of Object.entries(shapes)) {
    const [small, large] = [1.59 * MiB, 15.9 * MiB].map((size) => check(shape(Math.floor(size))));
    const ratio = Math.max(large.cpuSeconds, 0.05) / Math.max(small.cpuSeconds, 0.05);
    const peak = Math.max(small.peakMiB, large.peakMiB);
    const code = JSON.parse(large.stdout).problems.at(-1)?.code ?? 'no problem';
    figure(
      `${name} (${code})`,
      `${round(large.cpuSeconds, 2)} s, ${round(peak)} MiB, ${round(ratio, 2)}×`,
      '5 s, 512 MiB, about 10×',
      large.cpuSeconds <= 5 && peak <= 512 && ratio <= 13,
    );
  }
}

function measureBuild() {
  const header = Buffer.from('89504e470d0a1a0a0000000d494844520000001000000010', 'hex');
  const pictures = {
    png: () => Buffer.concat([header, randomBytes(10 * MiB)]),
    svg: () =>
      `<svg viewBox="0 0 9 9">${fill(10 * MiB, (i) => `<path d="M0 0L${i} 5"/>`, '')}</svg>`,
  };
  for (const [type, picture] of Object.entries(pictures)) {
    const folder = join(scratch, type);
    measure(playloom, ['new', 'estate', folder]);
    let count = 0;
    for (const name of ['buildings', 'upgrades']) {
      const path = join(folder, `content/db/buildings/${name}.json`);
      const text = readFileSync(path, 'utf8').replace(/"img": "[^"]*"/g, (written) => {
        if (count === 3) return written;
        writeFileSync(join(folder, `${++count}.${type}`), picture());
        return `"img": "${count}.${type}"`;
      });
      writeFileSync(path, text);
    }
    const page = join(scratch, 'page.html');
    const { peakMiB } = measure(playloom, ['build', folder, '-o', page]);
    if (statSync(page).size < 29 * MiB) throw new Error('The page does not carry the pictures.');
    figure(
      `build, with 30 MiB of ${type} pictures`,
      `${round(peakMiB / 30, 2)}× their size`,
      'at most 4×',
      peakMiB <= 120,
    );
  }
}

/** Each list and object in a tree, by its path; of a list's items only the first is entered. */
function* containers(value, path = []) {
  if (typeof value !== 'object' || value === null) return;
  yield path;
  const keys = Array.isArray(value) ? [0] : Object.keys(value);
  for (const key of keys) yield* containers(value[key], [...path, key]);
}

function blownUp(value, size) {
  const first = JSON.stringify(Object.values(value)[0] ?? 0);
  if (!Array.isArray(value)) {
    const own = JSON.stringify(value).slice(1, -1);
    return [`{${[own, fill(size, (i) => `"k${i}":${first}`)].filter(Boolean)}}`];
  }
  const renamed = (i) => first.replace(/("(?:id|name)":"[^"]*)/g, `$1${i}`);
  return [zeros(size), `[${first},${fill(size, renamed)}]`];
}

function search(kit, size) {
  const path = join(scratch, `${kit}.json`);
  measure(playloom, ['new', kit, path]);
  const game = new Function(`return (${readFileSync(path, 'utf8')})`)();
  const seen = new Set();
  for (const place of containers(game)) {
    const name = place.join('.').replace(/(content\/\w+\/)[^/]*?\.jsonc?/, '$1');
    if (place.length === 0 || seen.has(name)) continue;
    seen.add(name);
    const copy = structuredClone(game);
    const parent = place.slice(0, -1).reduce((value, key) => value[key], copy);
    const texts = blownUp(parent[place.at(-1)], size);
    parent[place.at(-1)] = HOLE;
    for (const [form, text] of texts.entries()) {
      const { cpuSeconds, peakMiB } = check(into(copy, text));
      const share = size / (16 * MiB);
      if (cpuSeconds > 5 * share || peakMiB > 256)
        console.log(kit, place.join('.'), form, cpuSeconds, peakMiB);
    }
  }
}

if (process.argv[2] === '--search') {
  for (const kit of process.argv.slice(3)) search(kit, MiB);
} else {
  measureShapes();
  measureBuild();
}
