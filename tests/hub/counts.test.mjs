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
    assertStatus(await site.a.post(`${game.api}/counts`, { board: 1, ...body }, { headers }), 204);

  test('they add up over all processes, for the author alone, and hold no address', async () => {
    const game = await site.a.publish(pebbles({ stats: true }));
    const headers = { 'X-Forwarded-For': '203.0.113.77' };
    await send(game, { counts: { [START]: 1, [CAIRN]: 1 } }, headers);
    const other = await site.b.post(
      `${game.api}/counts`,
      { board: 1, counts: { [START]: 2 } },
      { headers },
    );
    assert.equal(other.headers['set-cookie'], undefined);
    await eventually(async () => (await read(game)).counts[START] === 3);
    assert.deepEqual((await read(game)).counts, { [START]: 3, [CAIRN]: 1 });
    assertRefused(await site.a.get(`${game.api}/counts`, { token: 'x' }), 403, 'wrong-token');
    assertRefused(await site.a.get(`${game.api}/counts`), 401, 'no-token');
    const { editToken } = await site.a.publish(pebbles({ stats: true }));
    assertRefused(await site.a.get(`${game.api}/counts`, { token: editToken }), 403, 'wrong-token');
    const stored = site.database.query('SELECT * FROM counts; SELECT * FROM attempts');
    assert.doesNotMatch(stored, /203\.0\.113/);
    // Counts that still wait do not bring a removed game's rows back.
    await send(game, { counts: { [START]: 1 } });
    await site.a.send('DELETE', game.api, { token: game.editToken });
    const later = await site.a.publish(pebbles({ stats: true }));
    await send(later, { counts: { [START]: 1 } });
    await eventually(() => site.database.query('SELECT game FROM counts') === later.id);
    await site.a.send('DELETE', later.api, { token: later.editToken });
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
    const post = (body) => site.a.post(`${game.api}/counts`, body);
    const repeated = Array(500).fill(`"${CAIRN}": 20`).join();
    assertRefused(await post(`{"board": 1, "counts": {${repeated}}}`), 400, 'bad-json');
    for (const odd of [1.5, '3', null, [4], { n: 5 }, true, 1e300]) {
      assertStatus(await post({ board: 1, counts: { 'reached:game:won': odd, '': 1 } }), 204);
    }
    for (const body of [{ board: 1, counts: [] }, { counts: {} }, { board: 'x', counts: {} }]) {
      assertRefused(await post(body), 422, 'bad-field');
    }
    for (const body of ['', '[', Buffer.from([255, 0, 1]), `"${'x'.repeat(40_000)}"`]) {
      assert.match(`${(await post(body)).status}`, /^4/);
    }
    await send(game, { board: 99, counts: { [START]: 1 } });
    const { counts } = await read(game);
    assert.deepEqual([counts[START], counts[CAIRN]], [20, undefined]);
    assert.ok(
      Number(site.database.query(`SELECT COUNT(*) FROM counts WHERE game = '${game.id}'`)) <= 2,
    );
  });

  test('a class of 30 behind one address is counted whole, with nothing refused', async () => {
    const game = await site.a.publish(pebbles({ stats: true }));
    const headers = { 'X-Forwarded-For': '203.0.113.30' };
    // A page sends six times a minute at most, and whenever its tab is hidden.
    for (let turn = 0; turn < 12; turn++) {
      const pupil = () => send(game, { counts: { [START]: 1 } }, headers);
      await Promise.all(Array.from({ length: 30 }, pupil));
    }
    await eventually(async () => (await read(game)).counts[START] === 360);
  });

  test('new wording keeps the counts, new rules count afresh, and five sets are kept', async () => {
    const game = await site.a.publish(pebbles({ stats: true }));
    const update = async (changes) => {
      const body = pebbles({ stats: true, ...changes });
      assertStatus(await site.a.send('PUT', game.api, { token: game.editToken, body }), 200);
      return (await read(game)).board;
    };
    const expectStarts = (count, query) =>
      eventually(async () => (await read(game, query)).counts[START] === count);
    await send(game, { counts: { [START]: 1 } });
    const upgrades = [{ ...pebbles().upgrades[0], name: 'Pile them up' }];
    assert.equal(await update({ title: 'Reworded', upgrades }), 1);
    await send(game, { counts: { [START]: 1 } });
    await expectStarts(2);
    assert.equal(await update({ stats: false }), 1);
    await expectStarts(2);
    assert.equal(await update({ cost: 4 }), 4);
    await send(game, { board: 1, counts: { [START]: 1 } });
    assert.deepEqual((await read(game)).counts, {});
    await expectStarts(2, '?version=1');
    assert.equal(await update({}), 1);
    await expectStarts(2);
    for (let cost = 5; cost < 12; cost++) {
      await send(game, { board: await update({ cost }), counts: { [START]: 1 } });
      await expectStarts(1);
    }
    const boards = `SELECT COUNT(DISTINCT board) FROM counts WHERE game = '${game.id}'`;
    assert.equal(site.database.query(boards), '5');
  });

  test('the counts of an event that the game no longer has are dropped', async () => {
    const game = await site.a.publish(pebbles({ stats: true }));
    site.database.query(`INSERT INTO counts VALUES ('${game.id}', 1, 'reached:upgrade:gone', 7)`);
    await send(game, { counts: { [START]: 1 } });
    await eventually(async () => (await read(game)).counts[START] === 1);
    assert.deepEqual((await read(game)).counts, { [START]: 1 });
  });

  test('only the page of a game with the setting carries the script', async () => {
    const pageOf = async (game) =>
      `${(await site.a.get(`/g/${(await site.a.publish(game)).id}`)).bytes}`;
    assert.match(await pageOf(pebbles({ stats: true })), /playloom:counts/);
    assert.doesNotMatch(await pageOf(pebbles()), /playloom:counts/);
  });
});

test('counts that wait are stored when the hub stops, and their rate is limited', async (t) => {
  const hub = await hubFor(t, Database.sqlite(), '--limit', 'counts=2');
  const { api } = await hub.publish(pebbles({ stats: true }));
  const answers = [];
  for (let i = 0; i < 5; i++)
    answers.push(await hub.post(`${api}/counts`, { board: 1, counts: { [START]: 1 } }));
  assertRefused(
    answers.find(({ status }) => status !== 204),
    429,
    'too-many',
  );
  await hub.stop();
  const accepted = answers.filter(({ status }) => status === 204).length;
  assert.equal(hub.database.query('SELECT count FROM counts'), `${accepted}`);
});
