// Recovering, changing and deleting an account.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CAREFREE, market, START } from './games.mjs';
import { eventually } from './hubs.mjs';
import { Player, passTime } from './players.mjs';
import { assertBooksBalance, assertRefused, assertStatus, onEachHub } from './support.mjs';

const password = 'a password';

onEachHub('accounts', ['--limit', 'wrong-passwords=3'], (site) => {
  const signUp = async (name) =>
    assertStatus(await site.a.post('/api/accounts', { name, password }), 201);
  const signIn = (name, password) => site.b.post('/api/tokens', { name, password });
  const recover = (name, recoveryCode) =>
    site.b.post('/api/accounts/recovery', { name, recoveryCode, password: 'a new password' });
  const leave = (player, body = { password }) =>
    site.a.send('DELETE', '/api/accounts', { token: player.token, body });

  test('a recovery code sets a new password once, however it is typed', async () => {
    const game = await site.a.publish(market());
    const { token, recoveryCode } = await signUp('Ann');
    assert.ok(!site.database.query('SELECT * FROM accounts').includes(recoveryCode.slice(0, 5)));
    for (let i = 0; i < 3; i++) await signIn('Ann', 'forgotten');
    assertRefused(await signIn('Ann', 'forgotten'), 429, 'too-many');
    assertRefused(await recover('Ann', 'aaaaa-aaaaa-aaaaa-aaaaa'), 401, 'wrong-code');
    assertRefused(await recover('Nobody', recoveryCode), 401, 'wrong-code');

    const typed = ` ${recoveryCode.toUpperCase().replaceAll('-', ' ')}\n`;
    const next = assertStatus(await recover('ann', typed), 201);
    assertStatus(await site.a.get(`${game.api}/play`, { token: next.token }), 200);
    assertRefused(await site.a.get(`${game.api}/play`, { token }), 401, 'signed-out');
    assertRefused(await signIn('Ann', password), 401, 'wrong-password');
    assertStatus(await signIn('Ann', 'a new password'), 201);
    assertRefused(await recover('Ann', recoveryCode), 401, 'wrong-code');
    assertStatus(await recover('Ann', next.recoveryCode), 201);
  });

  test('the password gives a new recovery code in place of a lost one', async () => {
    const { token, recoveryCode } = await signUp('Bob');
    const ask = (password) => site.a.post('/api/accounts/recovery-code', { password }, { token });
    assertRefused(await ask('a guess'), 401, 'wrong-password');
    const next = assertStatus(await ask(password), 201).recoveryCode;
    assertRefused(await recover('Bob', recoveryCode), 401, 'wrong-code');
    assertStatus(await recover('Bob', next), 201);
  });

  test('changing the password ends the other sign-ins, in every process', async () => {
    const here = await Player.join(site.a, await site.a.publish(market()), 'Cat');
    const there = new Player(site.b, here.game, (await signIn('Cat', password)).json);
    await there.look();
    const change = (body) =>
      site.a.send('PUT', '/api/accounts/password', { token: here.token, body });
    assertRefused(
      await change({ password: 'a guess', newPassword: 'another one' }),
      401,
      'wrong-password',
    );
    const short = await change({ password, newPassword: 'short' });
    assert.deepEqual([short.json.code, short.json.min], ['bad-password', 8]);
    assertStatus(await change({ password, newPassword: 'another one' }), 204);
    await here.look();
    assertRefused(await there.send('GET', 'play'), 401, 'signed-out');
    assertStatus(await signIn('Cat', 'another one'), 201);
  });

  test('deleting an account leaves no name, harms nobody, and keeps the books', async () => {
    const start = { items: START, eggs: ['plain'] };
    const game = await site.a.publish(market({ ...CAREFREE, start }));
    const [dora, bob] = [
      await Player.join(site.a, game, 'Dora "D"'),
      await Player.join(site.b, game),
    ];
    await new Player(site.a, await site.a.publish(market()), dora).list();
    passTime(site.database, game, 4 * 86400);
    for (const player of [dora, bob]) assertStatus(await player.enter('sprint', 'c1'), 201);
    await eventually(async () => (await bob.read('competitions')).results.length);
    passTime(site.database, game, 86400);
    assertStatus(await dora.enter('sprint', 'c1'), 201);
    const [sold, hers, his] = [
      await dora.list({ buyNow: 20 }),
      await dora.list(),
      await bob.list(),
    ];
    assertStatus(await dora.bid(his, 30), 201);
    await bob.bid(sold, 20);
    const { coins } = await bob.holdings();
    assertStatus(await bob.bid(hers, 15), 201);

    assertRefused(await leave(dora, { password: 'a guess' }), 401, 'wrong-password');
    assertRefused(await leave(dora, {}), 422, 'bad-field');
    assertRefused(await leave({}), 401, 'no-token');
    assertStatus(await leave(dora), 204);
    await assertBooksBalance(site.database);
    assertRefused(await dora.at(site.b).send('GET', 'play'), 401, 'signed-out');
    assertRefused(await signIn(dora.name, password), 401, 'wrong-password');
    const view = await bob.look();
    assert.equal(view.holdings.coins, coins);
    assert.match(view.news.join(), /has left, so you have your bid back/);
    const lot = await bob.read(`auctions/${his}`);
    assert.deepEqual([lot.status, lot.bid, lot.leastBid], ['open', null, 10]);
    assert.equal((await bob.read(`auctions/${sold}`)).seller, null);
    const { gathering, results } = await bob.read('competitions');
    assert.deepEqual([gathering.length, results.length], [0, 1]);
    assert.doesNotMatch(
      site.database.query('SELECT * FROM accounts; SELECT * FROM heats'),
      /dora/i,
    );

    const namesake = await Player.join(site.a, game, dora.name);
    assert.deepEqual((await namesake.read('auctions?mine=lots')).lots, []);
    await assertBooksBalance(site.database);
  });
});
