// The studio's bots give the same answer on any number of cores.
import { readFileSync } from 'node:fs';
import { needsKit, useHub } from './studio.ts';
import { expect, test } from './support.ts';

const hub = useHub();

/** Makes one call in a worker of the studio, as remote.ts does. */
const callWith = (page, cores, method, args) =>
  page.evaluate(
    async (asked) => {
      const compiled = await WebAssembly.compile(await (await fetch('studio.wasm')).arrayBuffer());
      const paths = await (await fetch('assets/index.json')).json();
      const worker = new Worker('worker.js');
      worker.postMessage({ compiled, paths, cores: asked.cores });
      worker.postMessage({ id: 1, method: asked.method, args: asked.args });
      const answer = await new Promise((resolve) => {
        worker.onmessage = ({ data }) => data.id && resolve(data);
      });
      worker.terminate();
      return answer;
    },
    { cores, method, args },
  );

test('helpers share the games, and change no result', async ({ page }) => {
  needsKit('match3');
  test.setTimeout(240_000);
  await page.goto(hub.url);
  let workers = 0;
  page.on('worker', () => workers++);
  const content = readFileSync('src/kits/match3/example.json', 'utf8');
  const game = { name: 'a.json', single: true, files: [{ path: 'a.json', content }] };
  for (const [method, ...args] of [
    ['tune', game, 'rate', '60'],
    ['generate', game, 2, 7],
  ]) {
    const alone = await callWith(page, 1, method, args);
    expect(alone.result.rewrites).toHaveLength(1);
    const before = workers;
    expect(await callWith(page, 3, method, args)).toEqual(alone);
    expect(workers - before).toBeGreaterThanOrEqual(3);
  }
});
