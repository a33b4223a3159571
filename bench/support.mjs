// What the benchmarks share. Each prints its method and then its figures, as Markdown.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const playloom = resolve('build/playloom');

export const scratch = mkdtempSync(join(tmpdir(), 'playloom-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** The path of a file under ../shared/, or null after saying that its figures are skipped. */
export function shared(path) {
  const full = resolve('../shared', path);
  if (existsSync(full)) return full;
  console.log(`\nskipped: ${path} is absent`);
  return null;
}

/** Starts a table of figures. `method` says how they are measured. */
export function section(title, method) {
  console.log(`\n## ${title}\n\n${method}\n\n| figure | measured | aim | |\n|---|---|---|---|`);
}

/** One row. `met` says whether the aim is reached; leave both out for a figure without one. */
export function figure(name, measured, aim = '', met = undefined) {
  const verdict = met === undefined ? '' : met ? 'met' : '**missed**';
  console.log(`| ${name} | ${measured} | ${aim} | ${verdict} |`);
}

/** Runs a program to its end: { stdout, cpuSeconds, wallSeconds, peakMiB }. Throws if it fails. */
export function measure(program, args, { input, allow = [0] } = {}) {
  const usage = join(scratch, 'usage');
  const began = performance.now();
  const result = spawnSync('/usr/bin/time', ['-o', usage, '-f', '%U %S %M', program, ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: 1 << 30,
  });
  const wallSeconds = (performance.now() - began) / 1000;
  if (!allow.includes(result.status)) {
    throw new Error(`${program} ${args.join(' ')} gave ${result.status}\n${result.stderr}`);
  }
  const line = readFileSync(usage, 'utf8').trim().split('\n').at(-1);
  const [user, system, peakKiB] = line.split(' ').map(Number);
  return { stdout: result.stdout, cpuSeconds: user + system, wallSeconds, peakMiB: peakKiB / 1024 };
}

/** Runs build/bench/NAME and parses the JSON that it prints. */
export function native(name, ...args) {
  return JSON.parse(measure(resolve('build/bench', name), args.map(String)).stdout);
}

/** The same for its WebAssembly build, under Node. Give it absolute paths. */
export function wasm(name, ...args) {
  const module = resolve('build/bench', `${name}.wasm`);
  const flags = ['--no-warnings', '--no-liftoff', 'tools/run-wasi.mjs'];
  return JSON.parse(measure(process.execPath, [...flags, module, ...args.map(String)]).stdout);
}

/** The least CPU time, in seconds, of a few calls of a function in this process. */
export function leastCpuSeconds(work, times = 3) {
  let least = Infinity;
  for (let i = 0; i < times; i++) {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    least = Math.min(least, (user + system) / 1e6);
  }
  return least;
}

/** Seconds that the JavaScript idle model takes for a day of Moon Bakery: a unit of machine speed. */
export async function baselineDaySeconds() {
  const model = shared('baselines/idle-model.mjs');
  const bakery = shared('cases/idle/moonbakery.json');
  if (!model || !bakery) return null;
  const { Idle } = await import(model);
  return leastCpuSeconds(() => {
    const play = new Idle(JSON.parse(readFileSync(bakery, 'utf8')));
    play.run(BAKERY_OPENING);
    play.away(86400);
  });
}

export const BAKERY_OPENING = 'click sift 100\nbuy mill 5\nclick sift 100\nbuy oven\n';

export const round = (number, digits = 3) =>
  Number(number.toPrecision(digits)).toLocaleString('en', { maximumFractionDigits: 6 });
