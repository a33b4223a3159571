// The hub's speed and memory.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Hub } from '../tests/hub/hubs.mjs';
import { bestOf, databases, SECONDS, written, wrk } from './hub/load.mjs';
import { figure, round, section } from './support.mjs';

const FIRST_ID = 1_000_000;

async function comparePage(name, hub, path) {
  const { bytes } = await hub.get(path, { headers: { 'Accept-Encoding': 'gzip' } });
  const bare = spawn('build/bench/hub_bare_http', [written('page.gz', bytes)]);
  const port = Number(await once(bare.stdout, 'data'));
  const [ours, theirs] = await bestOf(
    () => wrk(hub.port, path),
    () => wrk(port, path),
  );
  bare.stdin.end();
  figure(
    `${name}: a shared page (${round(bytes.length / 1024)} KiB), against a bare handler`,
    `${round(ours / theirs, 2)} (${round(ours)} and ${round(theirs)} a second)`,
    '0.5 or more',
    ours / theirs >= 0.5,
  );
}

async function measureMemory(name, hub, path) {
  await wrk(hub.port, path, { connections: 1000 });
  const status = readFileSync(`/proc/${hub.child.pid}/status`, 'utf8');
  const peak = Number(/VmHWM:\s*(\d+)/.exec(status)[1]) / 1024;
  figure(
    `${name}: peak memory with 1,000 connections`,
    `${round(peak)} MiB`,
    'under 128',
    peak < 128,
  );
}

/** A hub with that many games, and a measure of its look-ups. */
async function stocked(database, count) {
  const hub = await Hub.start(database);
  database.query(`
    WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ${count})
    INSERT INTO games (id, version, edit_hash, kit, title, tagline, listed, created_at)
    SELECT 'benchmarkgame' || (${FIRST_ID} + i), 1, '${'0'.repeat(40)}', 'idle', 'Game ' || i,
      'One of many games with a line under the title.', i % 2, i FROM n;
    INSERT INTO sources (game, name, bytes) SELECT id, 'game.json', '${'x'.repeat(500)}' FROM games`);
  const lua = `function request()
    return wrk.format("GET", "/api/games/benchmarkgame" .. (${FIRST_ID} + math.random(0, ${count - 1})))
  end`;
  return { hub, measure: () => wrk(hub.port, '/', { lua }) };
}

async function compareLookUps(name, newDatabase) {
  const small = await stocked(newDatabase(), 1000);
  const large = await stocked(newDatabase(), 100_000);
  const [few, many] = await bestOf(small.measure, large.measure);
  figure(
    `${name}: time of a look-up among 100,000 games, against 1,000`,
    `${round(few / many, 3)} (${round(many)} and ${round(few)} a second)`,
    '2 or less',
    few / many <= 2,
  );
  await Promise.all([small.hub.stop(), large.hub.stop()]);
}

section(
  'The hub',
  `wrk on loopback with 64 connections, sharing the cores with the hub and its database; the best of three turns of ${SECONDS} s each. The page is the idle starter's, compressed, and the bare libmicrohttpd handler sends the same body. A look-up is \`GET /api/games/ID\` for a random game.`,
);
for (const [name, newDatabase] of databases()) {
  const hub = await Hub.start(newDatabase());
  const { id } = await hub.publish(readFileSync('games/idle/starter.json'));
  await comparePage(name, hub, `/g/${id}`);
  await measureMemory(name, hub, `/g/${id}`);
  await hub.stop();
  await compareLookUps(name, newDatabase);
}
