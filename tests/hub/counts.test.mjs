// How far players get.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pebbles } from './games.mjs';
import { Database, eventually } from './hubs.mjs';
import { assertRefused, assertStatus, hubFor, onEachHub } from './support.mjs';

const START = 'reached:game:start';
const CAIRN = 'reached:upgrade:cairn';

onEachHub('play counts', ['--behind-proxy'], (site) => {
  const read = async (game, query = '') =>
    assertStatus(await site.a.get(`${game.api}/counts${query}`, { token: game.editToken }), 200);
  const send = async (game, body, headers) =>
    assertStatus(await site.a.post(`${game.api}/counts`, body, { headers }), 204);

  test('they add up over all processes, for the author alone, and hold no address', async () => {
    const game = await site.a.publish(pebbles({ stats: true }));
    const headers = { 'X-Forwarded-For': '203.0.113.77' };
    await send(game, { counts: { [START]: 1, [CAIRN]: 1 } }, headers);
    const other = await site.b.post(`${game.api}/counts`, { counts: { [START]: 2 } }, { headers });
    assert.equal(other.headers['set-cookie'], undefined);
    await eventually(async () => (await read(game)).counts[START] === 3);
    assert.deepEqual((await read(game)).counts, { [START]: 3, [CAIRN]: 1 });
    assertRefused(await site.a.get(`${game.api}/counts`, { token: 'x' }), 403, 'wrong-token');
    const stored = site.database.query('SELECT * FROM counts; SELECT * FROM attempts');
    assert.doesNotMatch(stored, /203\.0\.113/);
    await site.a.send('DELETE', game.api, { token: game.editToken });
    assert.equal(site.database.query('SELECT COUNT(*) FROM counts'), '0');
  });

  test('nothing is counted without the setting, or with Global Privacy Control', async () => {
    const [off, on] = [
      await site.a.publish(pebbles()),
      await site.a.publish(pebbles({ stats: true })),
    ];
    const body = { counts: { [START]: 1 } };
    assertRefused(await site.a.post(`${off.api}/counts`, body), 403, 'not-counted');
    await send(on, body, { 'Sec-GPC': '1' });
    assert.deepEqual([(await read(off)).stats, (await read(on)).counts], [false, {}]);
  });

  test('only what the game has is counted, and only so much at once', async () => {
    const game = await site.a.publish(pebbles({ stats: true }));
    await send(game, { counts: { 'reached:upgrade:made-up': 1, [START]: 1e15, [CAIRN]: -5 } });
    assert.deepEqual((await read(game)).counts, { [START]: 20 });
    assertRefused(await site.a.post(`${game.api}/counts`, { counts: [] }), 422, 'bad-field');
  });

  test('new rules count afresh, and only the last ten sets are kept', async () => {
    const game = await site.a.publish(pebbles({ stats: true }));
    const update = (changes) =>
      site.a.send('PUT', game.api, {
        token: game.editToken,
        body: pebbles({ stats: true, ...changes }),
      });
    await send(game, { counts: { [START]: 1 } });
    await update({ title: 'Reworded' });
    await send(game, { version: 1, counts: { [START]: 1 } });
    await eventually(async () => (await read(game)).counts[START] === 2);
    await update({ cost: 4 });
    await send(game, { version: 2, counts: { [START]: 1 } });
    await send(game, { version: 3, since: 2, counts: { [CAIRN]: 1 } });
    assert.deepEqual(
      [(await read(game)).counts, (await read(game, '?version=1')).counts],
      [{}, { [START]: 2 }],
    );
    for (let cost = 5; cost < 17; cost++) {
      await update({ cost });
      await send(game, { counts: { [START]: 1 } });
      await read(game);
    }
    const boards = `SELECT COUNT(DISTINCT board) FROM counts WHERE game = '${game.id}'`;
    assert.equal(site.database.query(boards), '10');
  });
});

test('counts that wait are stored when the hub stops, and their rate is limited', async (t) => {
  const hub = await hubFor(t, Database.sqlite(), '--limit', 'counts=2');
  const { api } = await hub.publish(pebbles({ stats: true }));
  const answers = [];
  for (let i = 0; i < 5; i++)
    answers.push(await hub.post(`${api}/counts`, { counts: { [START]: 1 } }));
  assertRefused(
    answers.find(({ status }) => status !== 204),
    429,
    'too-many',
  );
  await hub.stop();
  const accepted = answers.filter(({ status }) => status === 204).length;
  assert.equal(hub.database.query('SELECT count FROM counts'), `${accepted}`);
});
