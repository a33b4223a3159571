import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { padded, pebbles, winningScript } from './games.mjs';
import { ADMIN_TOKEN, Database, eventually, Hub, output, playloom } from './hubs.mjs';
import { Player } from './players.mjs';
import {
  assertBooksBalance,
  assertRefused,
  assertStatus,
  hubFor,
  newPostgres,
  noPostgres,
  onEachDatabase,
} from './support.mjs';
import { Crowd, NO_LIMITS } from './traffic.mjs';

const FIXTURES = 'tests/fixtures/hub';

async function assertNothingLost(crowd, database) {
  const { movements, ...verdict } = await crowd.reckon(database);
  assert.deepEqual(verdict, { lost: 0, unacknowledged: 0, missing: 0, faults: [] });
  assert.ok(Object.values(crowd.accepted).every((count) => count > 0));
}

onEachDatabase('durability', (newDatabase) => {
  test('kill -9 under load loses no game or score that was acknowledged', async (t) => {
    const database = newDatabase();
    const hub = await hubFor(t, database, '--limit', 'uploads=99999,scores=99999');
    const games = [];
    let crashing = true;
    t.after(() => {
      crashing = false;
    });
    await hub.publish(pebbles());
    const author = async () => {
      while (crashing) {
        try {
          const game = await hub.publish(pebbles());
          games.push(game);
          const body = { name: 'Ann', script: winningScript(2) };
          game.scored = (await hub.post(`${game.api}/scores`, body)).status === 201;
        } catch {
          await eventually(() => hub.port || !crashing);
        }
      }
    };
    const authors = Array.from({ length: 8 }, author);
    for (const enough of [25, 50, 75]) {
      await eventually(() => games.length >= enough);
      await hub.crash();
    }
    crashing = false;
    await Promise.all(authors);
    for (const game of games) {
      assert.deepEqual(JSON.parse((await hub.get(`${game.api}/source`)).text), pebbles());
      if (game.scored) assert.equal((await hub.get(`${game.api}/scores`)).json.scores.length, 1);
    }
    assert.equal(
      database.query('SELECT COUNT(*) FROM games'),
      database.query('SELECT COUNT(*) FROM sources'),
    );
  });

  test('kill -9 in a busy auction house loses nothing, and nothing happens twice', async (t) => {
    const database = newDatabase();
    const hubs = [await hubFor(t, database, ...NO_LIMITS), await hubFor(t, database, ...NO_LIMITS)];
    const crowd = await Crowd.gather(hubs, 12);
    await crowd.trade(1200, 4, (turn) => hubs[turn % 2].crash());
    await assertNothingLost(crowd, database);
  });

  test('processes that start on an empty database together act as one', async (t) => {
    for (let round = 0; round < 3; round++) {
      const database = newDatabase();
      const hubs = await Promise.all([1, 2, 3].map(() => hubFor(t, database)));
      const game = await hubs[0].publish(pebbles());
      for (const hub of hubs) assertStatus(await hub.get(game.api), 200);
      assert.equal(database.query('SELECT COUNT(*) - MAX(version) FROM migrations'), '0');
    }
  });

  for (const file of readdirSync(FIXTURES)) {
    test(`a database from ${file} is brought up to date`, async (t) => {
      const database = newDatabase();
      const sql = readFileSync(`${FIXTURES}/${file}`, 'utf8');
      database.query(database.isPostgres ? sql : sql.replaceAll('BIGSERIAL', 'INTEGER'));
      const hub = await hubFor(t, database);
      const [game] = (await hub.get('/api/games')).json.games;
      assertStatus(await hub.get(`/g/${game.id}`), 200);
      assert.equal((await hub.get(`/api/games/${game.id}/scores`)).json.scores[0].name, 'Ann');
      const api = `/api/games/${game.id}`;
      const again = await hub.post(`${api}/scores`, { name: 'Ann', script: winningScript(4) });
      assertStatus(again, 201);
      // The fixture has only the hash of its edit token, so the game is given another's.
      const other = await hub.publish(pebbles());
      database.query(
        `UPDATE games SET edit_hash = (SELECT edit_hash FROM games WHERE id = '${other.id}')`,
      );
      const body = `${(await hub.get(`${api}/source`)).text}\n\n`;
      assertStatus(await hub.send('PUT', api, { token: other.editToken, body }), 200);
      assert.equal((await hub.get(`${api}/scores`)).json.scores.length, 1);
      assertStatus(await hub.post('/api/accounts', { name: 'New', password: 'a password' }), 201);
      const online = database.query('SELECT DISTINCT game FROM players');
      if (online) {
        const account = await hub.post('/api/tokens', { name: 'Ann', password: 'a password' });
        const ann = new Player(hub, { api: `/api/games/${online}` }, account.json);
        assert.equal((await ann.read('auctions?mine=lots')).lots.length, 2);
        assert.equal((await ann.holdings()).apple, 16);
        await assertBooksBalance(database);
        const request = { token: ann.token, body: { password: 'a password' } };
        assertStatus(await hub.send('POST', '/api/accounts/recovery-code', request), 201);
        assertStatus(await hub.send('DELETE', '/api/accounts', request), 204);
      }
      await assertBooksBalance(database);
    });
  }

  test('each version has its fixture, and a newer database is left alone', async () => {
    const database = newDatabase();
    await (await Hub.start(database)).stop();
    assert.equal(
      Number(database.query('SELECT MAX(version) FROM migrations')),
      readdirSync(FIXTURES).length,
    );
    database.query('INSERT INTO migrations VALUES (999)');
    const { status, stderr } = await playloom([
      'serve',
      '--db',
      database.address,
      '--listen',
      '127.0.0.1:0',
    ]);
    assert.equal(status, 2);
    assert.match(stderr, /newer version/);
  });
});

const postgres = (action) =>
  promisify(execFile)('sh', ['tools/postgres.sh', action, process.env.PLAYLOOM_TEST_POSTGRES_DIR]);

test('without PostgreSQL the hub gives 503, and heals by itself', {
  skip: noPostgres,
}, async (t) => {
  const hub = await hubFor(t, newPostgres());
  const game = await hub.publish(pebbles());
  await Promise.all(Array.from({ length: 40 }, () => hub.get(`/g/${game.id}`)));
  await postgres('stop');
  try {
    for (const answer of [await hub.get('/healthz'), await hub.post('/api/games', pebbles())]) {
      assertRefused(answer, 503, 'database-unavailable');
      assert.equal(answer.headers['retry-after'], '1');
    }
    assertStatus(await hub.get('/metrics'), 200);
  } finally {
    await postgres('restart');
  }
  for (let i = 0; i < 40; i++) assertStatus(await hub.get(`/g/${game.id}`), 200);
  await hub.publish(pebbles());
});

test('PostgreSQL restarts under a busy auction house', { skip: noPostgres }, async (t) => {
  const database = newPostgres();
  const hubs = [await hubFor(t, database, ...NO_LIMITS), await hubFor(t, database, ...NO_LIMITS)];
  const crowd = await Crowd.gather(hubs, 12);
  await crowd.trade(600, 2, () => postgres('restart'));
  await assertNothingLost(crowd, database);
});

/** A way to that database, in libpq's keyword form, which passes nothing on while it is stalled. */
async function stallable(t, database) {
  const [, name, folder] = /\/(\w+)\?host=(.*)/.exec(database.address);
  const way = { isStalled: false };
  const server = createServer((near) => {
    const far = connect(`${folder}/.s.PGSQL.5432`);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on('data', (bytes) => way.isStalled || to.write(bytes));
      from.on('error', () => {}).on('close', () => to.destroy());
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => server.close());
  const { port } = server.address();
  way.database = new Database(`host=127.0.0.1 port=${port} user=postgres dbname=${name}`);
  return way;
}

test('a PostgreSQL that stalls gives 503s, and hangs nothing', { skip: noPostgres }, async (t) => {
  const way = await stallable(t, newPostgres());
  const hub = await hubFor(t, way.database, '--limit', 'db-seconds=2,db-threads=1');
  const game = await hub.publish(pebbles());
  const requests = () => [
    hub.get('/healthz'),
    ...Array.from({ length: 200 }, () => hub.get(game.api)),
  ];
  await Promise.all(requests());
  way.isStalled = true;
  for (const answer of await Promise.all(requests()))
    assertRefused(answer, 503, 'database-unavailable');
  way.isStalled = false;
  await eventually(async () => (await hub.get('/healthz')).status === 200);
  await eventually(async () => (await hub.get(game.api)).status === 200);
});

test('/healthz fails while PostgreSQL takes no write', { skip: noPostgres }, async (t) => {
  const database = newPostgres();
  const hub = await hubFor(t, database);
  const name = database.query('SELECT current_database()');
  database.query(`ALTER DATABASE ${name} SET default_transaction_read_only = on`);
  assertStatus(await hub.get('/api/games'), 200);
  assertStatus(await hub.get('/healthz'), 503);
});

test('uploads stop before SQLite runs out of room, and removing one makes room', async (t) => {
  const hub = await hubFor(t, Database.sqlite());
  output('prlimit', [`--pid=${hub.child.pid}`, `--fsize=${3 << 20}`]);
  const upload = () => hub.post('/api/games', padded(pebbles(), 500 << 10));
  const answers = [];
  for (let i = 0; i < 7; i++) answers.push(await upload());
  assertRefused(answers.at(-1), 503, 'disk-full');
  const { id } = assertStatus(answers[0], 201);
  assertStatus(await hub.send('DELETE', `/api/games/${id}`, { token: ADMIN_TOKEN }), 204);
  assertStatus(await upload(), 201);
});
