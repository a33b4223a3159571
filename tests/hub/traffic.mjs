// A crowd that lists, bids and withdraws while its hubs are killed, and remembers every answer.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { market } from './games.mjs';
import { Player } from './players.mjs';

export const RICH = { coins: 1_000_000, apple: 100_000 };
export const busyMarket = () =>
  market({ start: { items: RICH }, market: { fee: 0.1, most_lots: 1000 } });
export const NO_LIMITS = ['--limit', 'plays=100000000,sign-ups=100000,uploads=100000'];

const RECENT_LOTS = 40;
const pick = (items) => items[Math.floor(Math.random() * items.length)];

export class Crowd {
  static async gather(hubs, size) {
    const game = await hubs[0].publish(busyMarket());
    const joining = Array.from({ length: size }, (_, i) =>
      Player.join(hubs[i % hubs.length], game),
    );
    return new Crowd(hubs, game, await Promise.all(joining));
  }

  /** What the hub has acknowledged of each lot. */
  lots = [];
  done = 0;
  retries = 0;
  accepted = { list: 0, bid: 0, withdraw: 0 };

  constructor(hubs, game, players) {
    Object.assign(this, { hubs, game, players });
  }

  /** Repeats a request under one key, at any hub, until it is answered. */
  async insist(player, attempt) {
    const key = crypto.randomUUID();
    for (const deadline = Date.now() + 120_000; Date.now() < deadline; await pause(30)) {
      const answer = await attempt(player.at(pick(this.hubs)), key).catch(() => undefined);
      assert.notEqual(answer?.status, 500, answer?.text);
      if (answer && answer.status !== 503) return answer;
      this.retries++;
    }
    throw new Error('the hub never answered');
  }

  async list(player) {
    const terms = { quantity: pick([1, 2, 3]), price: 5, buyNow: pick([12, 30, null]) };
    const { status, json } = await this.insist(player, (at, key) => at.offer(terms, key));
    if (status !== 201) return;
    this.accepted.list++;
    this.lots.push({
      id: json.id,
      seller: player,
      quantity: json.quantity,
      bid: 0,
      status: 'open',
    });
  }

  async bid(player, lot) {
    const amount = Math.max(lot.bid, 4) + pick([1, 2, 5]);
    const { status, json } = await this.insist(player, (at, key) => at.bid(lot.id, amount, key));
    if (status !== 201) return;
    this.accepted.bid++;
    assert.notEqual(json.bid, lot.bid, 'two equal bids were both accepted');
    if (json.bid > lot.bid) Object.assign(lot, { bid: json.bid, bidder: player.name });
    if (json.status === 'sold') this.close(lot, 'sold');
  }

  async withdraw(lot) {
    const { status } = await this.insist(lot.seller, (at, key) => at.withdraw(lot.id, key));
    if (status !== 200) return;
    this.accepted.withdraw++;
    this.close(lot, 'withdrawn');
  }

  close(lot, status) {
    assert.equal(lot.status, 'open', `lot ${lot.id} closed twice`);
    lot.status = status;
  }

  act(player) {
    const recent = this.lots.slice(-RECENT_LOTS);
    const open = recent.filter((lot) => lot.status === 'open');
    const roll = Math.random();
    if (roll < 0.3 || !open.length) return this.list(player);
    return roll < 0.85 ? this.bid(player, pick(open)) : this.withdraw(pick(open));
  }

  /** Makes `count` requests, and meanwhile calls `disturb` that many `times`, evenly spread. */
  async trade(count, times, disturb) {
    const clients = this.players.map(async (player) => {
      while (this.done < count) {
        this.done++;
        await this.act(player);
      }
    });
    const troubles = async () => {
      for (let turn = 1; turn <= times; turn++) {
        while (this.done < (count * turn) / (times + 1)) await pause(2, undefined, { ref: false });
        await disturb(turn);
      }
    };
    await Promise.all([...clients, troubles()]);
  }

  /** { lost, missing, faults }: acknowledged lots that differ, and goods that are not accounted for. */
  async reckon(database) {
    const stored = database.query(`
      SELECT l.id, l.quantity, l.status, l.bid, a.name FROM lots l
      LEFT JOIN accounts a ON a.id = l.bidder WHERE l.game = '${this.game.id}'`);
    const rows = new Set(stored.split('\n'));
    const lost = this.lots.filter(
      (lot) => !rows.delete([lot.id, lot.quantity, lot.status, lot.bid, lot.bidder].join('|')),
    );
    const { totals, faults, movements } = await database.audit();
    let missing = 0;
    for (const [good, each] of Object.entries(RICH)) {
      const total = totals.find((row) => row.game === this.game.id && row.good === good);
      const found = total.players + total.post + total.escrow + total.house;
      missing += Math.abs(each * this.players.length - found);
    }
    return { lost: lost.length, unacknowledged: rows.size, missing, faults, movements };
  }
}
