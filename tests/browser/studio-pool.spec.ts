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

/** Makes a call on one core and on three, and gives its result. */
async function expectSameOnThreeCores(page, method, args) {
  let workers = 0;
  page.on('worker', () => workers++);
  const alone = await callWith(page, 1, method, args);
  expect(alone.error).toBeUndefined();
  expect(await callWith(page, 3, method, args)).toEqual(alone);
  expect(workers).toBe(1 + 3);
  return alone.result;
}

test.beforeEach(async ({ page }) => {
  test.setTimeout(240_000);
  await page.goto(hub.url);
});

const gameOf = (content) => ({
  name: 'a.json',
  single: true,
  files: [{ path: 'a.json', content }],
});
const exampleOf = (kit) => gameOf(readFileSync(`src/kits/${kit}/example.json`, 'utf8'));

test('helpers share the games of tuning and generating, and change no result', async ({ page }) => {
  needsKit('match3');
  for (const [method, ...args] of [
    ['tune', exampleOf('match3'), 'rate', '60'],
    ['generate', exampleOf('match3'), 2, 7],
  ]) {
    expect((await expectSameOnThreeCores(page, method, args)).rewrites).toHaveLength(1);
  }
});

for (const kit of ['estate', 'zoo', 'idle']) {
  test(`helpers share a playtest of ${kit}, and change no result`, async ({ page }) => {
    needsKit(kit);
    const report = await expectSameOnThreeCores(page, 'playtest', [exampleOf(kit)]);
    expect(report.replay).toBeTruthy();
  });
}
