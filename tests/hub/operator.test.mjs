// Reports, and the operator's commands.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { market, padded, pebbles, winningScript } from './games.mjs';
import { playloom } from './hubs.mjs';
import { Player } from './players.mjs';
import { assertBooksBalance, assertRefused, assertStatus, onEachHub } from './support.mjs';

onEachHub('the operator', ['--behind-proxy'], (site) => {
  const run = (...args) => playloom([...args, '--db', site.database.address]);
  const json = async (...args) => JSON.parse((await run(...args, '--json')).stdout);
  const report = (body) => site.a.post('/api/reports', body);

  test('anyone reports a game, and removing it closes the report', async () => {
    const game = await site.a.publish(pebbles({ title: 'Bad\u001b[2J' }));
    for (let i = 0; i < 2; i++) {
      assertStatus(await report({ game: game.id, reason: 'Not for\nchildren' }), 201);
    }
    assertRefused(await report({ game: 'gone' }), 404, 'no-such-game');
    assertRefused(await report({ name: 'Nobody' }), 404, 'no-such-name');
    for (const body of [{}, { game: 5 }, { game: game.id, reason: 'x'.repeat(501) }]) {
      assertRefused(await report(body), 422, 'bad-field');
    }
    const [{ game: id, reason, count }, ...more] = (await json('reports')).reports;
    assert.deepEqual([id, reason, count, more], [game.id, 'Not for children', 2, []]);
    const { stdout } = await run('reports');
    assert.match(stdout, /2 times\n {2}game +\w{20} "Bad/);
    assert.ok(!stdout.includes('\u001b'));

    assertStatus(await site.b.get(`/g/${game.id}`), 200);
    assert.equal(
      (await run('remove', 'game', `${game.url}/?from=chat`)).stdout,
      'Removed 1 game.\n',
    );
    assertRefused(await site.b.get(`/g/${game.id}`), 404, 'no-such-game');
    assert.equal((await run('reports')).stdout, 'There are no reports.\n');
    assert.equal((await run('remove', 'game', game.id)).status, 1);
    assert.match((await run('remove', 'player', 'Ann')).stderr, /choose "game"/);
  });

  test('the reports of a name go when its owner deletes the account', async () => {
    const body = { name: 'Leaver', password: 'a long password' };
    const { token } = assertStatus(await site.a.post('/api/accounts', body), 201);
    assertStatus(await report({ name: 'Leaver' }), 201);
    assertStatus(await site.a.send('DELETE', '/api/accounts', { token, body }), 204);
    assert.deepEqual((await json('reports')).reports, []);
  });

  test('a name is removed from leaderboards and accounts, or its report dismissed', async () => {
    const games = [await site.a.publish(pebbles()), await site.a.publish(pebbles())];
    for (const { api } of games) {
      for (const name of ['Rude', 'Ann'])
        await site.a.post(`${api}/scores`, { name, script: winningScript(1) });
    }
    const rude = await Player.join(site.a, await site.a.publish(market()), 'Rude');
    await rude.list();
    assertStatus(await report({ name: 'Rude' }), 201);
    assertStatus(await report({ name: 'Ann', game: games[0].id }), 201);
    const one = await run('remove', 'scores', 'Rude', '--game', games[0].id);
    assert.equal(one.stdout, 'Removed 1 score.\n');
    assert.equal(
      (await run('remove', 'name', 'Rude')).stdout,
      'Removed 1 account.\nRemoved 1 score.\n',
    );
    assertRefused(await rude.send('GET', 'play'), 401, 'signed-out');
    await assertBooksBalance(site.database);
    const { reports } = await json('reports');
    assert.deepEqual(
      reports.map(({ name }) => name),
      ['Ann'],
    );
    assert.equal((await run('remove', 'report', `${reports[0].id}`)).status, 0);
    assert.equal((await site.b.get(`${games[0].api}/scores`)).json.count, 1);
  });

  test('usage names the largest games and addresses, and an address can be cleared', async () => {
    const headers = { 'X-Forwarded-For': '192.0.2.7' };
    const upload = async (kib) =>
      (await site.a.post('/api/games', padded(pebbles(), kib << 10), { headers })).json.id;
    const ids = [await upload(200), await upload(100)];
    const usage = await json('usage', '--top', '2');
    assert.deepEqual(
      usage.largestGames.map(({ id }) => id),
      ids,
    );
    const [{ address, games, bytes }] = usage.largestAddresses;
    assert.deepEqual([address, games], ['192.0.2.7', 2]);
    assert.ok(bytes > 300 << 10 && usage.sourceBytes > bytes && usage.databaseBytes > bytes);
    assert.match((await run('usage')).stdout, /^192\.0\.2\.7 +30\d\.\d KiB +2$/m);
    assert.equal((await run('remove', 'address', '192.0.2.7')).stdout, 'Removed 2 games.\n');
    assert.equal((await json('usage')).games, usage.games - 2);
  });
});
