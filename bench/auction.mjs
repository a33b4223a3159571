// The auction house under crashes and under load, and what an absent player costs.
import { readdirSync, readFileSync } from 'node:fs';
import { CAREFREE, market } from '../tests/hub/games.mjs';
import { Hub, output } from '../tests/hub/hubs.mjs';
import { Player, passTime } from '../tests/hub/players.mjs';
import { Crowd, NO_LIMITS } from '../tests/hub/traffic.mjs';
import { bestOf, databases, printed, SECONDS, written, wrk } from './hub/load.mjs';
import { figure, native, round, section } from './support.mjs';

const CLIENTS = 64;
const REQUESTS = Number(process.env.AUCTION_REQUESTS ?? 50_000);
const CRASHES = 6;
/** More than the requests under way, and no multiple of the clients: each bid outbids another. */
const LOTS = 257;

async function survive(name, database) {
  const hubs = [await Hub.start(database, ...NO_LIMITS)];
  if (database.isPostgres) hubs.push(await Hub.start(database, ...NO_LIMITS));
  const crowd = await Crowd.gather(hubs, CLIENTS);
  await crowd.trade(REQUESTS, CRASHES, (turn) => hubs[turn % hubs.length].crash());
  const { lost, unacknowledged, missing, faults, movements } = await crowd.reckon(database);
  await Promise.all(hubs.map((hub) => hub.stop()));
  const [listed, bid, withdrawn] = Object.values(crowd.accepted).map((count) => round(count, 6));
  const title = `${name}: ${round(REQUESTS)} requests, ${CRASHES} kills`;
  figure(
    title,
    `${listed} listings, ${bid} bids and ${withdrawn} cancels accepted; ${round(crowd.retries, 6)} retries`,
  );
  figure(
    `${name}: acknowledged lots lost or changed, and lots made twice`,
    `${lost} and ${unacknowledged}`,
    '0',
    lost + unacknowledged === 0,
  );
  figure(
    `${name}: coins and items missing, and faults in ${round(movements, 7)} ledger rows`,
    `${missing} and ${faults.length}`,
    '0',
    missing + faults.length === 0,
  );
}

/** The rows that one bid writes, with no reading, rules or HTTP. */
function bareBid(game) {
  const row = (amount) =>
    `INSERT INTO ledger (game, reason, giver, taker, good, amount, created_at) VALUES ('${game}', 'bid', 'player 10', 'lot 100', 'coins', ${amount}, :n);`;
  const lot = `CAST(:n AS BIGINT) % ${LOTS} + 1`;
  return [
    'BEGIN;',
    `UPDATE players SET clock = :n, state = CAST(:n AS TEXT) || substr(state, 11) WHERE game = '${game}' AND account = :client;`,
    `DELETE FROM deliveries WHERE game = '${game}' AND account = :client;`,
    `UPDATE lots SET bid = :n, bidder = :client WHERE id = ${lot};`,
    `INSERT INTO bids VALUES ('${game}', :client, ${lot}, :n) ON CONFLICT (game, account, lot) DO UPDATE SET amount = excluded.amount;`,
    ...[1, 2, 3].map(row),
    `INSERT INTO deliveries (game, account, good, amount, news) VALUES ('${game}', :client, 'coins', 5, 'You were outbid on Apple, and have your bid back.');`,
    `INSERT INTO receipts VALUES ('${game}', :client, CAST(random() AS TEXT), '${'0'.repeat(40)}', 201, '${'x'.repeat(120)}', :n);`,
    'COMMIT;',
  ].join('\n');
}

async function bareRate(database, game, pipelined) {
  if (!database.isPostgres) {
    return native('hub_bare_sqlite', database.address, written('bid.sql', bareBid(game)), SECONDS)
      .rate;
  }
  const bid = pipelined ? `\\startpipeline\n${bareBid(game)}\n\\endpipeline` : bareBid(game);
  const script = `\\set n random(1000000000, 2000000000)\n\\set client :client_id + 1\n${bid}\n`;
  const pgbench = `${output('pg_config', ['--bindir']).trim()}/pgbench`;
  const flags = [
    '-n',
    '-M',
    'prepared',
    '-c',
    '16',
    '-T',
    `${SECONDS}`,
    '-f',
    written('bid.sql', script),
  ];
  return Number(/tps = ([\d.]+)/.exec(await printed(pgbench, [...flags, database.address]))[1]);
}

async function auctionRoom(database) {
  const hub = await Hub.start(database, ...NO_LIMITS);
  const { game, players } = await Crowd.gather([hub], CLIENTS);
  const seller = await Player.join(hub, game);
  for (let i = 0; i < LOTS; i++) await seller.list({ quantity: 1, price: 1 });
  return { hub, game, players };
}

async function compareBids(name, newDatabase) {
  const { hub, game, players } = await auctionRoom(newDatabase());
  const bare = await auctionRoom(newDatabase());
  await bare.hub.stop();
  let turn = 0;
  const bids = () => {
    const lua = `local tokens = {${players.map(({ token }) => `"${token}"`)}}
      local n = 0
      function request()
        n = n + 1
        local headers = {Authorization = "Bearer " .. tokens[n % ${CLIENTS} + 1],
                         ["Idempotency-Key"] = math.random(1e9) .. "-${++turn}-" .. n}
        return wrk.format("POST", "${game.api}/auctions/" .. (n % ${LOTS} + 1) .. "/bids", headers,
                          '{"amount":' .. (${turn * 1000} + math.floor(n / ${LOTS})) .. '}')
      end`;
    return wrk(hub.port, '/', { connections: CLIENTS, lua });
  };
  const ways = bare.hub.database.isPostgres
    ? [' sent a statement at a time', ' sent in one pipeline']
    : [''];
  const [ours, ...theirs] = await bestOf(
    bids,
    ...ways.map((_, pipelined) => () => bareRate(bare.hub.database, bare.game.id, pipelined)),
  );
  await hub.stop();
  for (const [i, way] of ways.entries()) {
    figure(
      `${name}: accepted bids, against bare commits of the same rows${way}`,
      `${round(ours / theirs[i], 2)} (${round(ours)} and ${round(theirs[i])} a second)`,
      '0.5 or more',
      ours / theirs[i] >= 0.5,
    );
  }
}

function cpuMilliseconds({ child }) {
  const threads = `/proc/${child.pid}/task`;
  const spent = (id) => Number(readFileSync(`${threads}/${id}/schedstat`, 'utf8').split(' ')[0]);
  return readdirSync(threads).reduce((sum, id) => sum + spent(id), 0) / 1e6;
}

async function catchUp(name, database) {
  const hub = await Hub.start(database, ...NO_LIMITS);
  const start = { items: { coins: 10 }, eggs: Array(8).fill('plain') };
  const costs = [];
  for (const needs of [{}, CAREFREE]) {
    const game = await hub.publish(
      market({ ...needs, start, tree: { branches: 8 }, yard: { space: 8 } }),
    );
    const players = await Promise.all(Array.from({ length: 15 }, () => Player.join(hub, game)));
    // Each of the hub's threads opens its connection at its first request.
    for (let i = 0; i < 4; i++) await Promise.all(players.map((player) => player.look()));
    passTime(database, game, 30 * 86400);
    const [began, spent] = [performance.now(), cpuMilliseconds(hub)];
    for (const player of players) await player.look();
    const wall = (performance.now() - began) / players.length;
    costs.push({ wall, cpu: (cpuMilliseconds(hub) - spent) / players.length });
  }
  await hub.stop();
  const [{ cpu, wall }] = costs.sort((a, b) => b.cpu - a.cpu);
  figure(
    `${name}: the hub's CPU time for a request that catches up 30 days`,
    `${round(cpu, 2)} ms (answered in ${round(wall, 2)} ms)`,
    'a few ms',
    cpu < 5,
  );
}

section(
  'The auction house',
  `${CLIENTS} clients on loopback. They list, bid and cancel while the hub (on PostgreSQL, either of two) is killed with \`kill -9\` and started again, retrying under the same key; then every acknowledged lot is compared with the database, and \`audit\` counts the goods. Bids come from wrk. The bare database flushes each commit as the hub does: SQLite on one connection, PostgreSQL by pgbench on 16. The hub reads under a lock before it writes, which takes two round trips to the pipelined baseline's one, but bids that wait together share those and their commit. Both take the best of three turns of ${SECONDS} s. Catching up is the mean for a player with eight eggs, left to starve or needing no care, whichever is slower.`,
);
for (const [name, newDatabase] of databases()) {
  await survive(name, newDatabase());
  await compareBids(name, newDatabase);
  await catchUp(name, newDatabase());
}
