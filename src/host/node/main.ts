// The npm package's `playloom`.
import { compiledModule, Task } from './tasks.ts';

const OLDEST_NODE = 20;

if (Number.parseInt(process.versions.node, 10) < OLDEST_NODE) {
  console.error(`playloom: this needs Node ${OLDEST_NODE} or later, not ${process.version}`);
  process.exit(2);
}
new Task({ args: ['playloom', ...process.argv.slice(2)] });
// The first worker starts meanwhile.
compiledModule();
