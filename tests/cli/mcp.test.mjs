import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { fileOf, playloom, program, scratch } from './support.mjs';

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
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StdioClientTransport({ command: program, args: ['mcp'] }));
  t.after(() => client.close());
  const call = (name, given) => client.callTool({ name, arguments: given });
  const data = async (name, given) => (await call(name, given)).structuredContent;

  const { tools } = await client.listTools();
  assert.deepEqual(
    tools.map((tool) => tool.name),
    ['guide', 'check', 'playtest', 'tune', 'run', 'build'],
  );
  assert.equal(
    (await call('guide', { kit: 'idle' })).content[0].text,
    playloom(['guide', 'idle']).stdout,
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
