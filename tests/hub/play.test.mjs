import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { CAREFREE, market, pebbles, START } from './games.mjs';
import { eventually } from './hubs.mjs';
import { Player, passTime } from './players.mjs';
import { assertBooksBalance, assertRefused, assertStatus, onEachHub } from './support.mjs';

const HOUR = 3600;
const DAY = 24 * HOUR;

onEachHub('accounts', [], (site) => {
  test('signing up, in and out works across processes, and no secret is stored', async () => {
    const ann = { name: 'Ann', password: 'correct horse' };
    const first = assertStatus(await site.a.post('/api/accounts', ann), 201).token;
    assertRefused(await site.b.post('/api/accounts', { ...ann, name: ' aNN ' }), 409, 'name-taken');
    for (const wrong of [{ password: 'wrong horse' }, { name: 'Nobody' }]) {
      assertRefused(await site.b.post('/api/tokens', { ...ann, ...wrong }), 401, 'wrong-password');
    }
    const second = assertStatus(await site.b.post('/api/tokens', { ...ann, name: 'ann' }), 201);
    assert.equal(second.name, 'Ann');
    const stored = site.database.query('SELECT * FROM accounts; SELECT * FROM tokens');
    assert.match(stored, /\$argon2id\$/);
    for (const secret of [ann.password, first, second.token]) assert.ok(!stored.includes(secret));

    const { api } = await site.a.publish(market());
    assertStatus(await site.a.send('DELETE', '/api/tokens', { token: second.token }), 204);
    assertRefused(await site.b.get(`${api}/play`, { token: second.token }), 401, 'signed-out');
    assertStatus(await site.b.get(`${api}/play`, { token: first }), 200);
    site.database.query('UPDATE tokens SET expires_at = 1');
    assertRefused(await site.b.get(`${api}/play`, { token: first }), 401, 'signed-out');
    assertRefused(await site.b.get(`${api}/play`), 401, 'no-token');
  });

  test('of two sign-ups for one name at once, one gets it', async () => {
    const body = { name: 'Twin', password: 'a password' };
    const answers = await Promise.all(
      [site.a, site.b].map((hub) => hub.post('/api/accounts', body)),
    );
    assert.deepEqual(answers.map(({ status }) => status).sort(), [201, 409]);
  });

  test('a bad name or password is named', async () => {
    const signUp = (name, password) => site.a.post('/api/accounts', { name, password });
    assertRefused(await signUp('Bob', 'short'), 422, 'bad-password', /8 to 200/);
    assertRefused(await signUp('Bob'), 422, 'bad-field', /"password"/);
    for (const name of ['B', 'B\u200bob', 'B\tob', 'x'.repeat(25)]) {
      assertRefused(await signUp(name, 'a password'), 422, 'bad-name');
    }
  });
});

onEachHub('online play', [], (site) => {
  async function open(settings, files) {
    const game = await site.a.publish(market(settings, files));
    return { game, ann: await Player.join(site.a, game), bob: await Player.join(site.b, game) };
  }

  /** A game in which both players have a creature: its id is `ann.creature`. */
  async function openHatched(files) {
    const { game, ann, bob } = await open(CAREFREE, files);
    passTime(site.database, game, 3 * DAY + 1);
    for (const player of [ann, bob])
      player.creature = `c${(await player.look()).view.creatures[0].number}`;
    return { game, ann, bob };
  }

  const ran = (player, heat) =>
    eventually(async () => {
      const now = await player.read(`competitions/heats/${heat}`);
      return now.status !== 'open' && now;
    });

  test("commands change the hub's state, which every process sees", async () => {
    const { ann } = await open();
    const answer = await ann.play('buy plain\nbuy moon\n# a comment\nnest plain');
    assertRefused(answer, 422, 'refused', /moon/);
    assert.deepEqual(
      answer.json.refused.map(({ line }) => line),
      [2],
    );
    const { view, holdings } = await ann.at(site.b).look();
    assert.deepEqual([view.nests.length, holdings.coins], [2, 980]);
  });

  test('commands at two processes at once are all applied', async () => {
    const { ann } = await open();
    await Promise.all(
      Array.from({ length: 20 }, (_, i) => ann.at(i % 2 ? site.a : site.b).play('buy apple')),
    );
    assert.deepEqual(await ann.holdings(), { ...START, coins: 920, apple: 40 });
  });

  test('what a player may not know yet is not sent', async () => {
    const { game, ann } = await open();
    const stored = site.database.query(
      `SELECT state FROM players WHERE game = '${game.id}' ORDER BY account`,
    );
    const { state } = JSON.parse(stored.split('\n')[0]);
    const { text } = await ann.send('GET', 'play');
    for (const secret of [state.random, state.nests[0].luck]) {
      assert.match(secret, /^[0-9a-f]{16}$/);
      assert.ok(!text.includes(secret));
    }
    assert.doesNotMatch(text, /"(random|luck|seed)"|comet|puff/);
  });

  test("no client's clock, time zone, state or items count", async () => {
    const { game, ann } = await open(CAREFREE);
    for (const script of [
      'away 999999',
      'AWAY 999999',
      'give coins 5',
      'pace quick',
      'seed 1',
      '@restart',
    ]) {
      assertRefused(await ann.play(`buy apple\n${script}`), 403, 'not-allowed');
    }
    assertRefused(await ann.play('wait 999999'), 422, 'too-early', /more time than has passed/);
    for (const seconds of ['-5', 'NaN', '1e999', ''])
      assertStatus(await ann.play(`wait ${seconds}`), 422);
    const future = Date.now() + 30 * DAY * 1000;
    const forged = {
      script: '',
      now: future,
      time: future,
      state: { items: { coins: 9e9 } },
      view: { time: future },
    };
    const headers = { Date: new Date(future).toUTCString(), 'Time-Zone': 'Pacific/Kiritimati' };
    assertStatus(await site.a.post(`${game.api}/play`, forged, { token: ann.token, headers }), 200);
    const { view, holdings } = await ann.look();
    assert.deepEqual([view.creatures.length, holdings], [0, START]);

    passTime(site.database, game, 3 * DAY - HOUR);
    assert.equal((await ann.look()).view.creatures.length, 0);
    passTime(site.database, game, HOUR);
    assert.equal((await ann.look()).view.creatures.length, 1);
  });

  test("a hub's clock set back takes no time and gives none twice", async () => {
    const { game, ann } = await open(CAREFREE);
    const before = (await ann.look()).view.time;
    passTime(site.database, game, -DAY);
    assert.equal((await ann.look()).view.time, before);
    passTime(site.database, game, DAY + HOUR);
    assert.equal(Math.floor(((await ann.look()).view.time - before) / HOUR), 1);
  });

  test('nothing dies overnight, or over a weekend', async () => {
    const { game, ann } = await open();
    for (let visit = 0; visit < 7; visit++) {
      await ann.play('feed 1\nfeed 1\nclean 1\nentertain 1\ntend');
      passTime(site.database, game, visit === 6 ? 2 * DAY : 14 * HOUR);
    }
    const { view } = await ann.look();
    assert.equal(view.nests.length + view.creatures.length, 1);
  });

  test('an absence of centuries in the game is caught up whole', async () => {
    const { game, ann } = await open({ time_scale: 100_000 });
    passTime(site.database, game, 30 * DAY);
    assert.ok((await ann.look()).view.time >= 30 * DAY * 100_000);
  });

  test('a refusal cannot be used to roll a hatching again', async () => {
    const { game, ann } = await open(CAREFREE);
    passTime(site.database, game, 4 * DAY);
    assertRefused(await ann.offer({ quantity: 999 }), 409, 'not-enough');
    const stored = site.database.query(
      `SELECT state FROM players WHERE game = '${game.id}' ORDER BY account`,
    );
    assert.equal(JSON.parse(stored.split('\n')[0]).state.creatures.length, 1);
  });

  test("a minigame is scored from its commands, as far as the hub's clock has come", async () => {
    const { game, ann } = await open();
    const { view: begun, now: began } = assertStatus(await ann.play('train 1 shake'), 200);
    const hasty = await ann.play('wait 100\nplay left\nstop');
    assertRefused(hasty, 422, 'too-early');
    assert.deepEqual(hasty.json.view.training, begun.training);
    const crumbs = await ann.play('wait 0.1\n'.repeat(1000));
    assertRefused(crumbs, 422, 'too-early');
    assert.ok(
      crumbs.json.view.time - begun.time <= Math.ceil((crumbs.json.now - began) / 1000) + 1,
    );

    passTime(site.database, game, 5);
    const shaking = 'play left\nwait 0.2\nplay right\nwait 0.2\n'.repeat(10);
    const { view } = assertStatus(await ann.play(`${shaking}stop`), 200);
    assert.ok(view.training.score > 0);
    assert.ok(Object.values(view.nests[0].trained).some((points) => points > 0));
  });

  test('a minigame that is left alone ends by itself', async () => {
    const { game, ann } = await open();
    await ann.play('train 1 shake');
    passTime(site.database, game, 600);
    const { training } = (await ann.look()).view;
    assert.deepEqual([training.activity, training.score], [undefined, 0]);
  });

  test("a player reaches no other player's egg or creature", async () => {
    const { game, ann, bob } = await open(CAREFREE);
    assertStatus(await ann.play('buy plain\nnest plain'), 200);
    const body = { script: 'feed 2 apple', account: 1, name: ann.name };
    assertRefused(await bob.send('POST', 'play', body), 422, 'refused');
    passTime(site.database, game, 4 * DAY);
    const theirs = (await ann.look()).view.creatures.at(-1).number;
    assertRefused(await bob.enter('sprint', `c${theirs}`), 409, 'refused', /no such creature/);
    assertRefused(await bob.play(`release c${theirs}`), 422, 'refused');
    assert.deepEqual([await bob.holdings(), (await ann.look()).view.creatures.length], [START, 2]);
  });

  test('a kit without online play says so', async () => {
    const { ann } = await open();
    const idle = new Player(site.a, await site.a.publish(pebbles()), ann);
    assertRefused(await idle.send('GET', 'play'), 404, 'not-online');
  });

  test('two players meet in a heat, which pays once and can be watched by all', async () => {
    const { game, ann, bob } = await openHatched();
    const { heat } = assertStatus(await ann.enter('sprint', ann.creature), 201);
    assertRefused(await ann.at(site.b).enter('sprint', ann.creature), 409, 'already-entered');
    assertRefused(await ann.enter('chess', ann.creature), 404, 'no-such-event');
    const waiting = await bob.read(`competitions/heats/${heat}`);
    assert.deepEqual(
      [waiting.players, waiting.replay, waiting.placings],
      [[ann.name], undefined, undefined],
    );
    assert.equal((await ann.holdings()).coins, 990);
    await assertBooksBalance(site.database);

    assert.equal(assertStatus(await bob.enter('sprint', bob.creature), 201).heat, heat);
    const { placings } = await ran(ann, heat);
    const [winner, second] = placings[0].player === ann.name ? [ann, bob] : [bob, ann];
    assert.deepEqual(
      placings.map(({ player }) => player),
      [winner.name, second.name],
    );
    await site.a.crash();
    assert.deepEqual(
      [(await winner.holdings()).coins, (await second.holdings()).coins],
      [1040, 1010],
    );
    assert.equal(
      (await site.b.get(`${game.api}/competitions/heats/${heat}`)).json.replay.runners.length,
      2,
    );
    assert.equal((await ann.read('competitions')).results[0].id, heat);
    assert.deepEqual((await ann.read('competitions/sprint/rankings')).rankings, [
      { rank: 1, name: winner.name, heats: 1, wins: 1, points: 2 },
      { rank: 2, name: second.name, heats: 1, wins: 0, points: 1 },
    ]);
  });

  test('a heat that is not full is filled up with computer rivals', async () => {
    const { game, ann } = await openHatched();
    const { heat } = assertStatus(await ann.enter('running', ann.creature), 201);
    passTime(site.database, game, HOUR);
    const players = (await ran(ann, heat)).placings.map(({ player }) => player);
    assert.deepEqual(players.sort(), [null, null, null, ann.name]);
  });

  test('a heat whose event is gone from a new version returns its fees', async () => {
    const { game, ann } = await openHatched();
    const { heat } = assertStatus(await ann.enter('sprint', ann.creature), 201);
    const body = market(CAREFREE, { 'content/competitions/sprint.jsonc': undefined });
    assertStatus(await site.b.send('PUT', game.api, { token: game.editToken, body }), 200);
    assert.equal((await ran(ann, heat)).status, 'off');
    assert.equal((await ann.holdings()).coins, 1000);
    assertRefused(
      await site.b.send('PUT', game.api, { token: game.editToken, body: pebbles() }),
      409,
      'kit-changed',
    );
  });

  after(() => assertBooksBalance(site.database));
});
