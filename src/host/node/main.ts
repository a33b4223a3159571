// The npm package's `playloom`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Task } from './tasks.ts';

const OLDEST_NODE = 20;

if (Number.parseInt(process.versions.node, 10) < OLDEST_NODE) {
  console.error(`playloom: this needs Node ${OLDEST_NODE} or later, not ${process.version}`);
  process.exit(2);
}
const engine = new WebAssembly.Module(readFileSync(join(__dirname, 'playloom.wasm')));
new Task(engine, { args: ['playloom', ...process.argv.slice(2)] });
