import assert from 'node:assert/strict';
import { test } from 'node:test';
import { market, padded, pebbles, winningScript } from './games.mjs';
import { Database, output, PROGRAM } from './hubs.mjs';
import { Player } from './players.mjs';
import { assertRefused, assertStatus, hubFor, onEachDatabase } from './support.mjs';

const from = (address) => ({ headers: { 'X-Forwarded-For': address } });
const sized = (kib, cost = 3) => padded(pebbles({ cost }), kib << 10);

onEachDatabase('quotas', (newDatabase) => {
  test('a game, an address and the hub each have one, which removing frees', async (t) => {
    const limits = 'game-mib=1,address-mib=1,address-games=2,hub-mib=2';
    const hub = await hubFor(t, newDatabase(), '--behind-proxy', '--limit', limits);
    const upload = (address, kib) => hub.post('/api/games', sized(kib), from(address));
    assertRefused(await upload('192.0.2.1', 1100), 413, 'game-quota', /1 MiB for one game/);
    const first = assertStatus(await upload('192.0.2.1', 700), 201);
    assertRefused(await upload('192.0.2.1', 700), 429, 'address-quota', /1 MiB of games from one/);
    const second = assertStatus(await upload('192.0.2.1', 1), 201);
    assertRefused(await upload('192.0.2.1', 1), 429, 'address-quota', /2 games from one/);
    const put = (game, body) =>
      hub.send('PUT', `/api/games/${game.id}`, { token: game.editToken, body });
    assertRefused(await put(second, sized(700)), 429, 'address-quota');

    const racing = await Promise.all([2, 3, 4].map((i) => upload(`192.0.2.${i}`, 700)));
    assert.deepEqual(racing.map(({ status }) => status).sort(), [201, 507, 507]);
    assertRefused(await upload('192.0.2.5', 700), 507, 'hub-full', /2 MiB of games on the hub/);
    assertStatus(await put(first, sized(690, 4)), 200);
    await hub.send('DELETE', `/api/games/${first.id}`, { token: first.editToken });
    assertStatus(await upload('192.0.2.1', 700), 201);
  });

  test('replaced versions make way, oldest first, and never cause a refusal', async (t) => {
    const hub = await hubFor(t, newDatabase(), '--limit', 'game-mib=1,hub-mib=1');
    const game = await hub.publish(sized(300, 1));
    for (const cost of [2, 3, 4, 5]) {
      const body = sized(300, cost);
      assertStatus(await hub.send('PUT', game.api, { token: game.editToken, body }), 200);
    }
    const kept = () => hub.database.query('SELECT version FROM rulesets WHERE size > 0 ORDER BY 1');
    assert.equal(kept(), '3\n4');
    await hub.publish(sized(300));
    assert.equal(kept(), '4');
  });

  test('scores, players, accounts and reports have theirs', async (t) => {
    const limits = 'game-scores=1,game-players=1,hub-accounts=2,hub-reports=1';
    const hub = await hubFor(t, newDatabase(), '--limit', limits);
    const [idle, online] = [await hub.publish(pebbles()), await hub.publish(market())];
    const score = (name) => hub.post(`${idle.api}/scores`, { name, script: winningScript(1) });
    assertStatus(await score('Ann'), 201);
    assertRefused(await score('Bob'), 409, 'board-full');
    assertStatus(await score('Ann'), 201);

    const ann = await Player.join(hub, online);
    const signUp = (name) => hub.post('/api/accounts', { name, password: 'a password' });
    const { token } = assertStatus(await signUp('Bob'), 201);
    assertRefused(await hub.get(`${online.api}/play`, { token }), 409, 'game-full');
    await ann.look();
    assertRefused(await signUp('Cat'), 507, 'hub-full', /2 accounts/);

    const report = (reason) => hub.post('/api/reports', { game: idle.id, reason });
    assertStatus(await report('one'), 201);
    assertRefused(await report('two'), 507, 'hub-full', /1 reports/);
  });
});

test('a class of 30 behind one address fits the default limits', () => {
  const rows = output(PROGRAM, ['serve', '--limits']).trim().split('\n');
  const limits = Object.fromEntries(rows.map((row) => row.split(/ +/, 2)));
  const eachPupil = {
    uploads: 60, // in ten minutes: one every ten seconds
    scores: 60,
    'sign-ups': 10,
    'sign-ins': 30,
    reports: 3,
    counts: 12, // in a minute
    'address-games': 120, // a new link every half minute, for an hour
    'address-mib': 64, // two games of the largest size
  };
  for (const [name, use] of Object.entries(eachPupil)) assert.ok(limits[name] >= 30 * use, name);
});

test('30 pupils who sign up, share and post at one moment are all answered', async (t) => {
  const hub = await hubFor(t, Database.sqlite());
  const pupil = async (_, i) => {
    const name = `Pupil ${i}`;
    assertStatus(await hub.post('/api/accounts', { name, password: 'a password' }), 201);
    const game = await hub.publish(sized(100));
    for (let edit = 0; edit < 11; edit++) {
      const body = pebbles({ title: `Try ${edit}` });
      assertStatus(await hub.send('PUT', game.api, { token: game.editToken, body }), 200);
    }
    assertStatus(await hub.post(`${game.api}/scores`, { name, script: winningScript(1) }), 201);
  };
  await Promise.all(Array.from({ length: 30 }, pupil));
});
