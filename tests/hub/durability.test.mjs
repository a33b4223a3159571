import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { pebbles, winningScript } from './games.mjs';
import { eventually, Hub, playloom } from './hubs.mjs';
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
      assertStatus(await hub.post('/api/accounts', { name: 'New', password: 'a password' }), 201);
      const online = database.query('SELECT DISTINCT game FROM players');
      if (online) {
        const account = await hub.post('/api/tokens', { name: 'Ann', password: 'a password' });
        const ann = new Player(hub, { api: `/api/games/${online}` }, account.json);
        assert.equal((await ann.read('auctions?mine=lots')).lots.length, 2);
        assert.equal((await ann.holdings()).apple, 16);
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
