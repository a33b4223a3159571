import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { market, START } from './games.mjs';
import { eventually } from './hubs.mjs';
import { Player, passTime } from './players.mjs';
import { assertBooksBalance, assertRefused, assertStatus, onEachHub } from './support.mjs';

const ROUNDS = 8;
const statuses = (answers) => answers.map(({ status }) => status).sort();
const special = (id, terms) => ({ [`content/specials/${id}.jsonc`]: { id, ...terms } });

onEachHub('the auction house', [], (site) => {
  let accounts;

  /** A fresh game, with Ann and Cat at one process and Bob at the other. */
  async function open(settings, files) {
    const game = await site.a.publish(market(settings, files));
    accounts ??= await Promise.all(
      ['Ann', 'Bob', 'Cat'].map((name) => Player.join(site.a, game, name)),
    );
    const [ann, bob, cat] = accounts.map(
      (account, i) => new Player(i === 1 ? site.b : site.a, game, account),
    );
    return { game, ann, bob, cat };
  }

  const closed = (player, lot) =>
    eventually(async () => {
      const now = await player.read(`auctions/${lot}`);
      return now.status !== 'open' && now;
    });

  test('a sale moves the goods through escrow, and the house takes its share', async () => {
    const { game, ann, bob, cat } = await open();
    const lot = await ann.list({ quantity: 3, price: 10 });
    assert.equal((await ann.holdings()).apple, 17);
    assertStatus(await bob.bid(lot, 10), 201);
    assert.equal((await bob.holdings()).coins, 990);
    assertRefused(await cat.bid(lot, 10), 409, 'bid-too-low', /11/);
    assertStatus(await cat.bid(lot, 40), 201);
    assertStatus(await cat.bid(lot, 50), 201);
    assert.equal((await cat.holdings()).coins, 950);
    const outbid = await bob.look();
    assert.equal(outbid.holdings.coins, 1000);
    assert.match(outbid.news[0], /outbid on 3 × Apple/);

    passTime(site.database, game, 3601);
    assertRefused(await bob.bid(lot, 99), 409, 'lot-closed');
    assert.equal((await closed(bob, lot)).bidder, 'Cat');
    assert.deepEqual(await ann.holdings(), { ...START, coins: 1045, apple: 17 });
    assert.deepEqual(await cat.holdings(), { ...START, coins: 950, apple: 23 });
    const [{ quantity, price }] = (await bob.read('auctions/prices?item=apple')).sales;
    assert.deepEqual([quantity, price], [3, 50]);
    const { totals } = await assertBooksBalance(site.database);
    assert.equal(totals.find((row) => row.game === game.id && row.good === 'coins').house, 5);
  });

  test('lots that end together settle once each, and an unsold one comes back', async () => {
    const { game, ann, bob } = await open();
    const lots = [];
    for (let i = 0; i < 20; i++) lots.push(await ann.list({ quantity: 1 }));
    for (const lot of lots.slice(5)) assertStatus(await bob.bid(lot, 10), 201);
    passTime(site.database, game, 3601);
    for (const lot of lots) await closed(ann, lot);
    assert.deepEqual(await ann.holdings(), { ...START, coins: 1000 + 15 * 9, apple: 5 });
    assert.deepEqual(await bob.holdings(), { ...START, coins: 850, apple: 35 });
  });

  test('a bid in the last minutes extends the auction, and an early one does not', async () => {
    const { ann, bob } = await open();
    const [soon, later] = [await ann.offer({ seconds: 120 }), await ann.offer({ seconds: 3600 })];
    assert.ok((await bob.bid(soon.json.id, 10)).json.endsAt >= soon.json.endsAt + 180_000);
    assert.equal((await bob.bid(later.json.id, 10)).json.endsAt, later.json.endsAt);
  });

  test('of two buyers at the same moment, one gets the lot and the other keeps their coins', async () => {
    const { ann, bob, cat } = await open();
    for (let round = 0; round < ROUNDS; round++) {
      const lot = await ann.list({ buyNow: 20 });
      const answers = await Promise.all([bob.bid(lot, 20), cat.bid(lot, 25)]);
      assert.deepEqual(statuses(answers), [201, 409]);
      assertRefused(
        answers.find(({ status }) => status === 409),
        409,
        'lot-closed',
        /sold/,
      );
    }
    const [bobs, cats] = [await bob.holdings(), await cat.holdings()];
    assert.equal(bobs.coins + cats.coins, 2000 - 20 * ROUNDS);
    assert.equal(bobs.apple + cats.apple, 40 + 2 * ROUNDS);
    assert.equal((await ann.holdings()).coins, 1000 + 18 * ROUNDS);
  });

  test('when a buy races a cancel, exactly one happens', async () => {
    const { ann, bob } = await open();
    let sales = 0;
    for (let round = 0; round < ROUNDS; round++) {
      const lot = await ann.list({ buyNow: 20 });
      const [buy, cancel] = await Promise.all([bob.bid(lot, 20), ann.withdraw(lot)]);
      assert.notEqual(buy.status === 201, cancel.status === 200);
      assertRefused(buy.status === 201 ? cancel : buy, 409, 'lot-closed');
      if (buy.status === 201) sales++;
    }
    assert.deepEqual(await ann.holdings(), {
      ...START,
      coins: 1000 + 18 * sales,
      apple: 20 - 2 * sales,
    });
    assert.deepEqual(await bob.holdings(), {
      ...START,
      coins: 1000 - 20 * sales,
      apple: 20 + 2 * sales,
    });
  });

  test('a cancelled lot never swallows a bid', async () => {
    const { ann, bob } = await open();
    let bids = 0;
    for (let round = 0; round < ROUNDS; round++) {
      const lot = await ann.list();
      const [cancel, bid] = await Promise.all([ann.withdraw(lot), bob.bid(lot, 10)]);
      if (bid.status === 201) bids++;
      if (bid.status === 201) assertRefused(cancel, 409, 'has-bid');
      else assertRefused(bid, 409, 'lot-closed', /withdrawn/);
    }
    const withdrawn = await ann.list();
    assertStatus(await ann.withdraw(withdrawn), 200);
    assertRefused(await bob.bid(withdrawn, 10), 409, 'lot-closed');
    assert.equal((await bob.holdings()).coins, 1000 - 10 * bids);
  });

  test('a cancel sent five times, or again after a restart, returns the item once', async () => {
    const { ann } = await open();
    const fiveTimes = (lot, key) =>
      Promise.all([0, 1, 2, 3, 4].map((i) => ann.at(i % 2 ? site.a : site.b).withdraw(lot, key)));
    const [first, second] = [await ann.list(), await ann.list()];
    assert.deepEqual(statuses(await fiveTimes(first)), [200, 409, 409, 409, 409]);
    const retried = await fiveTimes(second, 'one key');
    assert.deepEqual([...new Set(retried.map(({ status, text }) => status + text))].length, 1);
    await site.a.crash();
    assertRefused(await ann.withdraw(first), 409, 'lot-closed');
    assert.equal((await ann.withdraw(second, 'one key')).text, retried[0].text);
    assert.deepEqual(await ann.holdings(), START);
  });

  test('a retried write acts once, and its key fits no other request', async () => {
    const { ann, bob } = await open();
    const offers = await Promise.all([ann.offer({}, 'k'), ann.at(site.b).offer({}, 'k')]);
    assert.equal(offers[0].text, offers[1].text);
    assertRefused(await ann.offer({ price: 11 }, 'k'), 422, 'key-reused');
    for (let i = 0; i < 2; i++) assertStatus(await bob.bid(offers[0].json.id, 10, 'k'), 201);
    for (let i = 0; i < 2; i++) assertStatus(await bob.play('buy apple', 'buying'), 200);
    assert.equal((await ann.holdings()).apple, 18);
    assert.deepEqual(await bob.holdings(), { ...START, coins: 986, apple: 21 });
  });

  test('the same items or coins cannot be spent twice at once', async () => {
    const { ann, bob, cat } = await open();
    const both = (player, act) =>
      Promise.all([act(player.at(site.a), 0), act(player.at(site.b), 1)]);
    assert.deepEqual(statuses(await both(ann, (at) => at.offer({ quantity: 15 }))), [201, 409]);
    const lots = [await cat.list(), await cat.list()];
    assert.deepEqual(statuses(await both(bob, (at, i) => at.bid(lots[i], 600))), [201, 409]);
    assert.equal((await bob.holdings()).coins, 400);
  });

  test('what is negative, fractional, overflowing, not tradable or not owned changes nothing', async () => {
    const { ann, bob } = await open({ market: { most_lots: 2 } });
    const lot = await ann.list();
    await bob.look();
    const movements = () => site.database.query('SELECT COUNT(*) FROM ledger');
    const before = movements();
    for (const bad of [-1, 0, 1.5, 2 ** 31 * 2, 2 ** 63, 1e300, '5', true, [1]]) {
      for (const member of ['quantity', 'price', 'buyNow', 'seconds']) {
        assertRefused(await ann.offer({ [member]: bad }), 422, 'bad-field', new RegExp(member));
      }
      assertRefused(await bob.bid(lot, bad), 422, 'bad-field', /amount/);
    }
    assertRefused(
      await bob.send('POST', `auctions/${lot}/bids`, '{"amount":1e999}'),
      400,
      'bad-json',
    );
    assertRefused(await ann.offer({ buyNow: 9 }), 422, 'bad-field', /from 10/);
    for (const item of ['keepsake', 'coins'])
      assertRefused(await ann.offer({ item }), 422, 'not-tradable');
    assertRefused(await ann.offer({ item: 'moon' }), 422, 'no-such-item');
    assertRefused(await ann.offer({ item: 'plain' }), 409, 'not-enough', /you have none/);
    assertRefused(await ann.offer({ quantity: 19 }), 409, 'not-enough', /you have 18/);
    assertRefused(await bob.bid(lot, 1001), 409, 'not-enough');
    assertRefused(await ann.bid(lot, 10), 403, 'own-lot');
    assertRefused(await bob.withdraw(lot), 403, 'not-yours');
    for (const id of [0, 'x', '9'.repeat(30)])
      assertRefused(await bob.bid(id, 10), 404, 'no-such-lot');
    assert.equal(movements(), before);
    await ann.list();
    assertRefused(await ann.offer(), 409, 'too-many-lots');
    assertRefused(await (await open()).bob.bid(lot, 10), 404, 'no-such-lot');
  });

  test('lots can be browsed, searched and found again by their seller and bidders', async () => {
    const { game, ann, bob, cat } = await open();
    const pears = await ann.list({ item: 'pear', seconds: 7200 });
    const apples = await cat.list();
    await bob.bid(pears, 12);
    await cat.bid(pears, 13);
    const ids = async (player, query) =>
      (await player.read(`auctions?${query}`)).lots.map(({ id }) => id);
    assert.deepEqual(await ids(bob, ''), [apples, pears]);
    assert.deepEqual(await ids(bob, 'search=PEA'), [pears]);
    assert.deepEqual(await ids(bob, 'type=food'), [apples]);
    assert.deepEqual(await ids(bob, 'search=%25'), []);
    assert.deepEqual(await ids(bob, 'limit=1&page=2'), [pears]);
    assert.deepEqual(await ids(ann, 'mine=lots'), [pears]);
    const [{ myBid, bid, seller, bidder }] = (await bob.read('auctions?mine=bids')).lots;
    assert.deepEqual([myBid, bid, seller, bidder], [12, 13, 'Ann', 'Cat']);
    assertStatus(await site.a.get(`${game.api}/auctions`), 200);
    assertRefused(await site.a.get(`${game.api}/auctions?mine=lots`), 401, 'signed-out');
  });

  test('a special is paid when all its conditions hold, up to its daily limit', async () => {
    const day = (offset) => new Date(Date.now() + offset * 86_400_000);
    const weekday = (offset) =>
      day(offset).toLocaleDateString('en', { weekday: 'long', timeZone: 'UTC' });
    const date = (offset) => day(offset).toISOString().slice(0, 10);
    const { ann, bob } = await open(
      {},
      {
        ...special('big', { over: 50, item_type: 'food', bonus: { gems: 1 }, daily_limit: 2 }),
        ...special('today', { date: date(0), to: 'buyer', bonus: { keepsake: 1 } }),
        ...special('tomorrow', { date: date(1), to: 'buyer', bonus: { keepsake: 1 } }),
        ...special('fair', { weekdays: [weekday(0), weekday(1)], to: 'both', share: 0.1 }),
        ...special('later', { weekdays: [weekday(3)], bonus: { gems: 100 } }),
        ...special('past', { date: date(-2), bonus: { gems: 100 } }),
        ...special('rare', { chance: 1e-12, bonus: { gems: 100 } }),
      },
    );
    const sell = async (item, price) =>
      assertStatus(
        await bob.bid(await ann.list({ item, quantity: 1, price, buyNow: price }), price),
        201,
      );
    await sell('apple', 50);
    await sell('pear', 60);
    assert.deepEqual(await ann.holdings(), {
      ...START,
      coins: 1000 + 45 + 5 + 54,
      apple: 19,
      pear: 4,
    });
    for (let i = 0; i < 4; i++) await sell('apple', 60);
    assert.equal((await ann.holdings()).gems, 2);
    assert.deepEqual(await bob.holdings(), {
      coins: 1000 - 350 + 5,
      apple: 25,
      pear: 6,
      keepsake: 3,
    });
  });

  test('batches that cross on players, lots and specials never wait for each other', async () => {
    const fair = special('fair', { to: 'both', bonus: { gems: 1 }, daily_limit: 100 });
    const { ann, bob, cat } = await open({ market: { most_lots: 100 } }, fair);
    const sellers = Array.from({ length: 45 }, (_, i) => [ann, bob, cat][i % 3]);
    const terms = { quantity: 1, price: 5, buyNow: 5 };
    const lots = await Promise.all(sellers.map((seller) => seller.list(terms)));
    const bidAt = (hub, order) =>
      order.flatMap((lot) => [ann, bob, cat].map((player) => player.at(hub).bid(lot, 5)));
    const answers = await Promise.all([
      ...bidAt(site.a, lots),
      ...bidAt(site.b, lots.toReversed()),
    ]);
    assert.equal(answers.filter(({ status }) => status === 201).length, lots.length);
    assert.ok(answers.every(({ status }) => [201, 403, 409].includes(status)));
    const holdings = await Promise.all([ann, bob, cat].map((player) => player.holdings()));
    assert.equal(
      holdings.reduce((sum, { gems }) => sum + gems, 0),
      2 * lots.length,
    );
    if (!site.database.isPostgres) return;
    const deadlocks = 'SELECT deadlocks FROM pg_stat_database WHERE datname = current_database()';
    assert.equal(site.database.query(deadlocks), '0');
  });

  test('a new version carries players over, and returns the escrow of an item that is gone', async () => {
    const { game, ann, bob } = await open();
    const [pears, apples] = [await ann.list({ item: 'pear' }), await ann.list()];
    await bob.bid(pears, 30);
    const put = async (body) =>
      assertStatus(await site.b.send('PUT', game.api, { token: game.editToken, body }), 200);
    const { pear, ...rest } = START;
    await put(
      market({ id: 'renamed', start: { items: rest } }, { 'content/items/pear.jsonc': undefined }),
    );
    await assertBooksBalance(site.database);
    assert.equal((await ann.read(`auctions/${pears}`)).status, 'returned');
    assert.equal((await ann.read(`auctions/${apples}`)).status, 'open');
    assert.deepEqual(await bob.holdings(), rest);
    assert.deepEqual(await ann.holdings(), { ...rest, apple: 18 });
    await assertBooksBalance(site.database);
    await put(market());
    assert.deepEqual(await ann.holdings(), { ...START, apple: 18 });
  });

  test('removing a game returns all its escrow', async () => {
    const { game, ann, bob } = await open();
    const lot = await ann.list();
    await bob.bid(lot, 30);
    assertStatus(await site.a.send('DELETE', game.api, { token: game.editToken }), 204);
    assertRefused(await bob.bid(lot, 40), 404, 'no-such-game');
    const totals = (await assertBooksBalance(site.database)).totals.filter(
      (row) => row.game === game.id,
    );
    assert.deepEqual(
      totals.filter(({ escrow }) => escrow),
      [],
    );
    assert.equal(totals.find(({ good }) => good === 'coins').post, 30);
  });

  after(() => assertBooksBalance(site.database));
});
