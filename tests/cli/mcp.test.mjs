import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { fileOf, kits, playloom, program, scratch } from './support.mjs';

const GAME = {
  id: 'well',
  title: 'The Well',
  resources: [{ id: 'water' }],
  actions: [{ id: 'draw', gives: { water: 1 } }],
  upgrades: [{ id: 'bath', cost: { water: 100 } }],
  goal: { upgrade: 'bath' },
  deadline: { seconds: 5000 },
};

test("an agent makes a fair game through the SDK's client", async (t) => {
  const client = await connect(t);
  const call = (name, given) => client.callTool({ name, arguments: given });
  const data = async (name, given) => (await call(name, given)).structuredContent;

  const { tools } = await client.listTools();
  assert.deepEqual(
    tools.map((tool) => tool.name),
    ['guide', 'check', 'playtest', 'tune', 'generate', 'run', 'build', 'words'],
  );
  assert.equal(
    (await call('guide', { kit: 'idle' })).content[0].text,
    playloom(['guide', 'idle']).stdout,
  );

  assert.deepEqual(
    await data('words', { game: GAME }),
    JSON.parse(playloom(['words', '--json', fileOf('well.json', JSON.stringify(GAME))]).stdout),
  );

  const broken = JSON.stringify({ ...GAME, goal: { upgrade: 'bth' } });
  assert.match((await data('check', { game: broken })).problems[0].fix, /"bath"/);
  const refusal = await call('playtest', { game: broken });
  assert.ok(refusal.isError);
  assert.match(refusal.content[0].text, /unknown-id/);

  assert.equal((await data('playtest', { game: GAME })).verdict, 'too-easy');
  const { game } = await data('tune', { game: GAME });
  const report = await data('playtest', { game, replay: true });
  assert.equal(report.verdict, 'fair');
  assert.equal((await data('run', { game, script: report.replay })).status, 'won');

  const path = fileOf('well.json', JSON.stringify(GAME));
  assert.ok((await data('tune', { path, write: true })).written);
  assert.deepEqual(JSON.parse(readFileSync(path, 'utf8')), JSON.parse(game));
  const output = join(scratch(), 'well.html');
  assert.equal((await data('build', { path, output })).bytes, readFileSync(output).length);

  for (const given of [
    {},
    { game: 7 },
    { path: 'absent.json' },
    { game, sed: 1 },
    { game, seed: -1 },
  ]) {
    assert.ok((await call('run', given)).isError, JSON.stringify(given));
  }
  await assert.rejects(call('dance', {}), { code: -32602 });
});

async function connect(t) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StdioClientTransport({ command: program, args: ['mcp'] }));
  t.after(() => client.close());
  return client;
}

test('arguments may all be strings, and a playtest gives warnings and advice', async (t) => {
  const client = await connect(t);
  const { tools } = await client.listTools();
  assert.deepEqual(
    tools.filter((tool) => !tool.annotations.readOnlyHint).map((tool) => tool.name),
    ['tune', 'generate', 'build'],
  );
  const call = async (name, given) =>
    (await client.callTool({ name, arguments: given })).structuredContent;
  const game = JSON.stringify({ ...GAME, wether: 1 });
  const report = await call('playtest', { game, path: '', bot: '', seed: '2', replay: 'true' });
  assert.match(report.replay, /draw/);
  assert.equal(report.problems[0].code, 'unknown-key');
  assert.match(report.report, /deadline/i);
  const joined = await call('tune', { game, target: 'length=5m', write: 'false' });
  assert.equal(joined.game, (await call('tune', { game, target: 'length', value: 300 })).game);
  assert.ok(joined.game);
});

test('a long call shows progress, blocks nothing and can be cancelled', {
  skip: !kits.includes('match3'),
}, async (t) => {
  const client = await connect(t);
  const cancel = new AbortController();
  const endless = { name: 'playtest', arguments: { path: 'games/match3/starter', runs: 1e9 } };
  let long;
  const progress = await new Promise((onprogress) => {
    long = client.callTool(endless, undefined, { signal: cancel.signal, onprogress });
  });
  assert.match(progress.message, /\(\d+ s\)/);
  await client.ping();
  assert.ok(
    (await client.callTool({ name: 'check', arguments: { game: GAME } })).structuredContent.ok,
  );
  cancel.abort();
  await assert.rejects(long);

  // The server ends only when its calls have, so this one must really stop.
  const input = [
    { id: 1, method: 'tools/call', params: endless },
    { method: 'notifications/cancelled', params: { requestId: 1 } },
  ].map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const server = spawn(program, ['mcp']);
  server.stdin.write(`${input[0]}{"jsonrpc": "2.0", "id": 2, "method": "ping"}\n`);
  await once(server.stdout, 'data');
  server.stdin.end(input[1]);
  assert.deepEqual(await once(server, 'exit'), [0, null]);
});

test('a malformed message gets an error, and the server goes on', () => {
  const lines = [
    '{"jsonrpc": "2.0", "id": 1, "meth',
    '['.repeat(1e5),
    '7',
    '{"id": 2, "method": "ping"}',
    '{"jsonrpc": "2.0", "id": 3, "method": "dance"}',
    '{"jsonrpc": "2.0", "id": 4, "method": "tools/call", "params": []}',
    '{"jsonrpc": "2.0", "method": "notifications/initialized"}',
    '',
    '{"jsonrpc": "2.0", "id": "last", "method": "ping"}',
  ];
  const replies = playloom(['mcp'], { input: lines.join('\n') })
    .stdout.trim()
    .split('\n')
    .map(JSON.parse);
  assert.deepEqual(
    replies.map((reply) => [reply.id, reply.error?.code]),
    [
      [null, -32700],
      [null, -32700],
      [null, -32600],
      [2, -32600],
      [3, -32601],
      [4, -32602],
      ['last', undefined],
    ],
  );
});
