// What only the npm package does or holds.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { kits, playloom, program, scratch } from '../cli/support.mjs';

const root = join(realpathSync(program), '../..');
const read = (path) => readFileSync(join(root, path), 'latin1');

test('it stands alone, runs no script on install, and has its notices', () => {
  const manifest = JSON.parse(read('package.json'));
  assert.equal(playloom(['--version']).stdout, `playloom ${manifest.version}\n`);
  assert.ok(manifest.private && !manifest.dependencies && !manifest.scripts);
  assert.ok(!root.startsWith(process.cwd()));
  for (const file of readdirSync(join(root, 'lib'))) {
    assert.ok(!read(`lib/${file}`).includes(`${process.cwd()}/`), `${file} names the checkout`);
  }
  assert.match(read('LICENSE'), /MIT/);
  for (const name of ['wasi-libc', 'pako', 'yauzl', 'saxes', 'preact', 'Fluent', 'Open Font']) {
    assert.ok(read('NOTICE.txt').includes(name), name);
  }
});

test("a hub's commands say what they need, and make nothing", () => {
  const cwd = scratch();
  for (const call of ['serve', 'audit', 'backup -o copy.db', 'reports', 'remove name A', 'usage']) {
    const { stdout, stderr } = playloom(call.split(' '), { status: 2, cwd });
    assert.match(stderr, /needs the native program.*dev package.*playloom studio/s);
    assert.equal(stdout, '');
  }
  assert.deepEqual(readdirSync(cwd), []);
});

test('serve --open opens the studio alone, and says so', async (t) => {
  const server = spawn(program, ['serve', '--open'], { env: { ...process.env, BROWSER: 'true' } });
  t.after(() => server.kill());
  assert.match(String(await once(server.stderr, 'data')), /studio alone/);
  const [url] = String(await once(server.stdout, 'data')).match(/http:\S+/);
  assert.match(await (await fetch(url)).text(), /studio\.js/);
});

/** How many threads of a process have used half a second of CPU time. */
function busyThreads(id) {
  const ticks = (thread) =>
    readFileSync(`/proc/${id}/task/${thread}/stat`, 'utf8').split(') ')[1].split(' ')[11];
  return readdirSync(`/proc/${id}/task`).filter((thread) => ticks(thread) >= 50).length;
}

test('the bots work on as many threads as they are given', {
  skip: !kits.includes('match3'),
  timeout: 120_000,
}, async (t) => {
  const bots = spawn(
    program,
    'playtest games/match3/starter --runs 1000000000 --threads 3'.split(' '),
  );
  t.after(() => bots.kill());
  while (busyThreads(bots.pid) < 3) await sleep(100, undefined, { signal: t.signal });
  bots.kill('SIGINT');
  assert.deepEqual(await once(bots, 'exit'), [null, 'SIGINT']);
});
