// The program as a process: pipes, signals, terminals and servers.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, closeSync, openSync, readFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileOf, json, kits, playloom, program, scratch, starter } from './support.mjs';

const needsMatch3 = { skip: !kits.includes('match3') };
const ENDLESS = ['playtest', 'games/match3/starter', '--runs', '1000000000'];

/** Starts a server, and gives it with its address. */
async function serve(t, args, env = {}) {
  const server = spawn(program, args, { env: { ...process.env, ...env } });
  t.after(() => server.kill());
  const [url] = String((await once(server.stdout, 'data'))[0]).match(/http:\/\/127.0.0.1:\d+\//);
  return { server, url };
}

/** The command line that `script` runs on a terminal of its own. */
const onTerminal = (args) => [
  '-qec',
  `exec ${[program, ...args].map((word) => `'${word}'`).join(' ')}`,
  '/dev/null',
];

test('studio serves the studio without a hub, opens a browser, and stops on Ctrl-C', async (t) => {
  const opened = fileOf('opened', '');
  const browser = fileOf('browser', `#!/bin/sh\nprintf %s "$1" >'${opened}'\n`);
  chmodSync(browser, 0o755);
  const { server, url } = await serve(t, ['studio', '--port', '0'], { BROWSER: browser });
  const page = await fetch(url);
  assert.match(page.headers.get('Content-Security-Policy'), /script-src.*frame-ancestors 'self'/);
  assert.match(await page.text(), /studio\.js/);
  const module = await fetch(`${url}studio%2Ewasm?fresh`);
  assert.equal(module.headers.get('Content-Type'), 'application/wasm');
  assert.ok(WebAssembly.validate(await module.arrayBuffer()));
  assert.equal((await fetch(`${url}api/status`)).status, 404);
  const [foreign] = await once(get(url, { headers: { Host: 'example.invalid' } }), 'response');
  assert.equal(foreign.resume().statusCode, 404);
  while (readFileSync(opened, 'utf8') === '') await sleep(20);
  assert.equal(readFileSync(opened, 'utf8'), url);
  server.kill('SIGINT');
  assert.deepEqual(await once(server, 'exit'), [0, null]);
});

test('a port that was asked for and is taken gives 2', async (t) => {
  const other = createServer().listen(0, '127.0.0.1');
  t.after(() => other.close());
  await once(other, 'listening');
  const port = ['--port', `${other.address().port}`, '--no-open'];
  for (const command of [['studio'], ['play', starter(kits[0])]]) {
    assert.match(playloom([...command, ...port], { status: 2 }).stderr, /in use.*--port 0/);
  }
});

test('a closed pipe ends it silently, and a full disk is reported', async () => {
  const args = ['build', starter(kits[0]), '-o', '-'];
  const child = spawn(program, args);
  let errors = '';
  child.stderr.on('data', (data) => {
    errors += data;
  });
  child.stdout.destroy();
  assert.deepEqual([...(await once(child, 'close')), errors], [null, 'SIGPIPE', '']);

  const full = openSync('/dev/full', 'w');
  const { stderr } = playloom(args, { status: 2, stdio: ['ignore', full, 'pipe'] });
  closeSync(full);
  assert.equal(stderr, 'playloom: cannot write the result: No space left on device\n');
});

test('standard input may be a slow pipe, a file or nothing', async () => {
  const game = starter(kits[0]);
  const script = 'seed 7\r\n# ünïcödé\r\n';
  const { hash } = json(['run', game, '--seed', '7']);
  const child = spawn(program, ['run', game, '--script', '-']);
  child.stdin.write(script.slice(0, 3));
  await sleep(500);
  child.stdin.end(script.slice(3));
  assert.equal(JSON.parse(Buffer.concat(await child.stdout.toArray())).hash, hash);

  const file = openSync(fileOf('script.txt', script), 'r');
  assert.equal(json(['run', game, '--script', '-'], { stdio: [file, 'pipe', 'pipe'] }).hash, hash);
  closeSync(file);
  assert.deepEqual(
    json(['run', game, '--script', '-'], { stdio: ['ignore', 'pipe', 'pipe'] }),
    json(['run', game]),
  );
});

test('a terminal gets colour, unless NO_COLOR is set', () => {
  const check = (NO_COLOR) =>
    spawnSync('script', onTerminal(['check', fileOf('größe.json', '{')]), {
      encoding: 'utf8',
      env: { ...process.env, TERM: 'xterm', NO_COLOR },
    }).stdout;
  assert.ok(check('').includes('\x1b['));
  assert.match(check('1'), /^größe.json:1:/);
  assert.ok(!check('1').includes('\x1b['));
});

test('a terminal shows progress, and Ctrl-C stops the bots', needsMatch3, async (t) => {
  const terminal = spawn('script', onTerminal(ENDLESS));
  t.after(() => terminal.kill());
  assert.match(String(await once(terminal.stdout, 'data')), /\(\d+ s\)/);
  terminal.stdin.write('\x03');
  assert.deepEqual(await once(terminal, 'exit'), [130, null]);
});

test('paths may have spaces and any letters', () => {
  const cwd = scratch();
  for (const kit of kits.slice(0, 2)) {
    const path = `Jürgen's 游戏/${kit} 🎲`;
    playloom(['new', kit, path], { cwd });
    playloom(['build', path, '-o', `${path}.zip`], { cwd });
    playloom(['unpack', `${path}.zip`, '-o', `${path} é`], { cwd });
    assert.equal(json(['run', join(cwd, `${path} é`)]).hash, json(['run', path], { cwd }).hash);
  }
});
