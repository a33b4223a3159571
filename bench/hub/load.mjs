// What the hub's two benchmarks share: both databases, and wrk on loopback.
import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Database, output, scratchPath } from '../../tests/hub/hubs.mjs';

export const SECONDS = 2;
const ROUNDS = 3;

/** [name, a function that makes an empty database] for each. Both flush each commit to disk. */
export function databases() {
  const folder = mkdtempSync(join(tmpdir(), 'playloom-postgres-'));
  process.on('exit', () => {
    spawnSync('sh', ['tools/postgres.sh', 'stop', folder]);
    rmSync(folder, { recursive: true, force: true });
  });
  process.env.FSYNC = 'on';
  const server = output('sh', ['tools/postgres.sh', 'start', folder]).trim();
  return [
    ['SQLite', Database.sqlite],
    ['PostgreSQL', () => Database.postgres(server)],
  ];
}

export function written(name, content) {
  const path = scratchPath(name);
  writeFileSync(path, content);
  return path;
}

export const printed = async (program, args) => (await promisify(execFile)(program, args)).stdout;

/** Successful requests a second. `lua` is a script for wrk. */
export async function wrk(port, path, { connections = 64, lua } = {}) {
  const args = ['-t1', `-c${connections}`, `-d${SECONDS}s`, '--timeout', '30s'];
  if (lua) args.push('-s', written('load.lua', lua));
  args.push('-H', 'Accept-Encoding: gzip', `http://127.0.0.1:${port}${path}`);
  const text = await printed('sh', ['-c', 'ulimit -n 4096; exec wrk "$@"', 'wrk', ...args]);
  if (/Socket errors/.test(text)) throw new Error(text);
  const number = (pattern) => Number(pattern.exec(text)?.[1] ?? 0);
  const good = 1 - number(/Non-2xx or 3xx responses: (\d+)/) / number(/(\d+) requests in/);
  return number(/Requests\/sec:\s*([\d.]+)/) * good;
}

/** The best rate of each, from rounds in which they take turns. */
export async function bestOf(...measures) {
  const best = measures.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, measure] of measures.entries()) best[i] = Math.max(best[i], await measure());
  }
  return best;
}
