// Signed-in players of one published game.
import assert from 'node:assert/strict';

let accounts = 0;

export class Player {
  /** A new account, whose requests go to `hub`. */
  static async join(hub, game, name = `player ${process.pid} ${++accounts}`) {
    const { status, json, text } = await hub.post('/api/accounts', {
      name,
      password: 'a password',
    });
    assert.equal(status, 201, text);
    const player = new Player(hub, game, json);
    await player.look();
    return player;
  }

  constructor(hub, game, { name, token }) {
    Object.assign(this, { hub, game, name, token });
  }

  /** The same player, through another process. */
  at(hub) {
    return new Player(hub, this.game, this);
  }

  send(method, path, body, key = crypto.randomUUID()) {
    return this.hub.send(method, `${this.game.api}/${path}`, { body, key, token: this.token });
  }

  /** The JSON of a GET that must succeed. */
  async read(path) {
    const { status, json, text } = await this.send('GET', path);
    assert.equal(status, 200, text);
    return json;
  }

  look() {
    return this.read('play');
  }

  async holdings() {
    return (await this.look()).holdings;
  }

  play(script, key) {
    return this.send('POST', 'play', { script }, key);
  }

  offer(terms = {}, key = undefined) {
    const body = { item: 'apple', quantity: 2, price: 10, seconds: 3600, ...terms };
    return this.send('POST', 'auctions', body, key);
  }

  /** Offers a lot, which must succeed, and gives its id. */
  async list(terms) {
    const { status, json, text } = await this.offer(terms);
    assert.equal(status, 201, text);
    return json.id;
  }

  bid(lot, amount, key) {
    return this.send('POST', `auctions/${lot}/bids`, { amount }, key);
  }

  withdraw(lot, key) {
    return this.send('DELETE', `auctions/${lot}`, undefined, key);
  }

  enter(event, entrant, key) {
    return this.send('POST', `competitions/${event}/entries`, { entrant }, key);
  }
}

/** Makes it as if that many seconds had passed for one game: its stored times move back. */
export function passTime(database, game, seconds) {
  const of = `game = '${game.id}'`;
  const by = seconds * 1000;
  database.query(`
    UPDATE players SET clock = clock - ${by} WHERE ${of};
    UPDATE lots SET ends_at = ends_at - ${by} WHERE ${of} AND status = 'open';
    UPDATE heats SET starts_at = starts_at - ${by} WHERE ${of} AND status = 'open'`);
}
