// publish, players, backup, audit and serve's own refusals.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { market, pebbles } from './games.mjs';
import { ADMIN_TOKEN, Database, playloom, scratchPath } from './hubs.mjs';
import { Player } from './players.mjs';
import { assertBooksBalance, hubFor, onEachDatabase } from './support.mjs';
import { Crowd, NO_LIMITS } from './traffic.mjs';

function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, JSON.stringify(content));
  return path;
}

function publisher(hub) {
  const config = scratchPath('config');
  const publish = async (path, ...flags) => {
    const result = await playloom(['publish', path, '--to', hub.url, ...flags], {
      XDG_CONFIG_HOME: config,
    });
    return { ...result, api: `/api/games/${result.stdout.trim().split('/').at(-1)}` };
  };
  return { publish, links: join(config, 'playloom/links') };
}

test('publish prints the link, and next time updates it', async (t) => {
  const hub = await hubFor(t, Database.sqlite());
  const { publish, links } = publisher(hub);
  const path = write(scratchPath('pebbles.json'), pebbles());
  const first = await publish(path, '--listed');
  assert.match(first.stdout, /^http:\/\/127\.0\.0\.1:\d+\/g\/\w{20}\n$/);
  assert.equal(statSync(join(links, readdirSync(links)[0])).mode & 0o077, 0);

  write(path, pebbles({ title: 'Shells' }));
  assert.equal((await publish(path)).stdout, first.stdout);
  const { title, version, listed } = (await hub.get(first.api)).json;
  assert.deepEqual([title, version, listed], ['Shells', 2, true]);

  writeFileSync(path, '{"id": ');
  assert.equal((await publish(path)).status, 1);
  write(path, pebbles());
  await hub.send('DELETE', first.api, { token: ADMIN_TOKEN });
  const again = await publish(path);
  assert.deepEqual([again.status, again.stdout === first.stdout], [0, false]);
  assert.match(again.stderr, /has been removed/);
  assert.notEqual((await publish(path, '--new')).stdout, again.stdout);
});

/** A server on loopback that stands before a hub, until the test ends. */
async function standIn(t, handle) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => server.close());
  return { url: `http://127.0.0.1:${server.address().port}` };
}

test('publishing again after a lost answer gets the link that was made', async (t) => {
  const hub = await hubFor(t, Database.sqlite());
  let requests = 0;
  const proxy = await standIn(t, async (request, reply) => {
    const body = Buffer.concat(await request.toArray());
    const answer = await hub.post(request.url, body, { key: request.headers['idempotency-key'] });
    reply.writeHead(requests++ ? answer.status : 504).end(requests > 1 ? answer.text : 'Too slow');
  });
  const { publish, links } = publisher(proxy);
  const path = write(scratchPath('pebbles.json'), pebbles());
  assert.equal((await publish(path)).status, 2);
  assert.equal((await publish(path)).status, 0);
  assert.equal(hub.database.query('SELECT COUNT(*) FROM games'), '1');
  assert.equal(readdirSync(links).length, 1);
});

test('publish names where a redirect leads, and does not follow it', async (t) => {
  const hub = await hubFor(t, Database.sqlite());
  const moved = await standIn(t, (request, reply) =>
    reply.writeHead(308, { Location: `${hub.url}${request.url}` }).end(),
  );
  const { status, stderr } = await publisher(moved).publish('games/idle/starter.json');
  assert.equal(status, 2);
  assert.ok(stderr.endsWith(`use --to ${hub.url}\n`), stderr);
  assert.equal(hub.database.query('SELECT COUNT(*) FROM games'), '0');
});

test("publish sends a folder's game and none of its other files", async (t) => {
  const hub = await hubFor(t, Database.sqlite());
  const { publish } = publisher(hub);
  const folder = scratchPath('my game');
  const { files } = market();
  for (const [path, content] of Object.entries(files)) write(join(folder, path), content);
  write(join(folder, 'notes.txt'), 'private');
  const { api } = await publish(folder);
  const sent = unzipSync((await hub.get(`${api}/source`)).bytes);
  assert.deepEqual(Object.keys(sent).sort(), Object.keys(files).sort());
  const dosDate = (await hub.get(`${api}/source`)).bytes.readUInt16LE(12);
  assert.equal(dosDate >> 9, 0, 'a zip with the date in it would be a new version each time');
  await publish(folder);
  assert.equal((await hub.get(api)).json.version, 1);

  const oneFile = await publish(write(scratchPath('market.json'), market()));
  assert.equal((await hub.get(oneFile.api)).json.kit, 'hatchery');
});

test("every kit's starter can be published and has a page", async (t) => {
  const hub = await hubFor(t, Database.sqlite());
  const { publish } = publisher(hub);
  const paths = (await hub.get('/assets/index.json')).json;
  const starters = new Set(
    paths.flatMap((path) => /^games\/\w+\/starter(\.json)?/.exec(path)?.[0] ?? []),
  );
  assert.ok(starters.size > 0);
  for (const starter of starters) {
    const { api, status, stderr } = await publish(starter);
    assert.equal(status, 0, stderr);
    const { id, kit, picture } = (await hub.get(api)).json;
    assert.equal(kit, starter.split('/')[1]);
    assert.equal((await hub.get(`/g/${id}`)).status, 200);
    if (picture) assert.match((await hub.get(picture)).headers['content-type'], /^image\//);
  }
});

test('backup copies a busy hub at one moment', async (t) => {
  const database = Database.sqlite();
  const crowd = await Crowd.gather([await hubFor(t, database, ...NO_LIMITS)], 8);
  const copy = new Database(scratchPath('copy.db'));
  await crowd.trade(800, 2, async () => {
    const { status, stderr } = await playloom([
      'backup',
      '--db',
      database.address,
      '-o',
      copy.address,
    ]);
    assert.equal(status, 0, stderr);
  });
  assert.deepEqual(readdirSync(dirname(copy.address)), ['copy.db']);
  assert.ok((await assertBooksBalance(copy)).lots > 0);
  const restored = await hubFor(t, copy);
  assert.ok((await crowd.players[0].at(restored).holdings()).coins > 0);
});

test('a wrong call is named, and makes no file', async (t) => {
  const database = Database.sqlite();
  const hub = await hubFor(t, database);
  const absent = scratchPath('absent.db');
  const text = write(scratchPath('text.db'), 'This is no database, only some text.');
  const noServer = `postgres://ann:secret@/hub?host=${dirname(absent)}`;
  const serve = ['serve', '--listen', '127.0.0.1:0', '--db'];
  const calls = [
    [['audit', '--db', absent], /cannot use .*absent\.db/],
    [['backup', '--db', absent, '-o', `${absent}2`], /cannot use .*absent\.db/],
    [['backup', '--db', database.address, '-o', database.address], /in use/],
    [['backup', '--db', noServer, '-o', absent], /pg_dump/],
    [[...serve, text], /not a database/],
    [[...serve, noServer], /cannot use the PostgreSQL database/],
    [[...serve, `host=${dirname(absent)} password=secret`], /cannot use the PostgreSQL database/],
    [[...serve, 'hots=db password=secret'], /invalid connection option "hots"/],
    [[...serve, absent, '--limit', 'upload=3'], /write "uploads"/],
    [[...serve, absent, '--limit', 'uploads=-1'], /from 1 to/],
    [['serve', '--db', absent, '--listen', `127.0.0.1:${hub.port}`], /already in use/],
    [['serve', '--db', absent, '--listen', 'here'], /HOST:PORT/],
    [['publish', 'games/idle/starter.json', '--to', 'hub'], /https:\/\//],
    [['publish', 'games/idle/starter.json', '--to', `${hub.url}/wrong`], /no such route/],
  ];
  for (const [args, words] of calls) {
    const { status, stderr } = await playloom(args, { XDG_CONFIG_HOME: dirname(absent) });
    assert.equal(status, 2, args.join(' '));
    assert.match(stderr, words);
    assert.doesNotMatch(stderr, /secret/);
  }
  assert.deepEqual(readdirSync(dirname(absent)), []);
});

onEachDatabase('audit', (newDatabase) => {
  test('it finds a coin or an item that appeared or vanished, wherever', async (t) => {
    const database = newDatabase();
    const hub = await hubFor(t, database);
    const game = await hub.publish(market());
    const [ann, bob, cat] = await Promise.all([1, 2, 3].map(() => Player.join(hub, game)));
    const lot = await ann.list();
    await bob.bid(lot, 10);
    await cat.bid(lot, 15);
    assert.match(
      (await playloom(['audit', '--db', database.address])).stdout,
      /every coin and item/,
    );
    const tampering = [
      ['UPDATE lots SET quantity = 3', /lot \d+ has 3 of "apple", and the ledger says 2/],
      ['DELETE FROM deliveries', /post \d+ has 0 of "coins", and the ledger says 10/],
      [
        `UPDATE players SET state = replace(state, '"pear":5', '"pear":6')`,
        /player \d+ has 6 of "pear"/,
      ],
      [`DELETE FROM ledger WHERE reason = 'bid' AND amount = 15`, /lot \d+ has 15 of "coins"/],
      [`UPDATE players SET state = '{'`, /cannot be opened/],
    ];
    for (const [sql, words] of tampering) {
      database.query(sql);
      const { status, stdout } = await playloom(['audit', '--db', database.address]);
      assert.equal(status, 1);
      assert.match(stdout, words);
    }
  });
});

test('players sets the counts beside the bot, on the game as it was published', async (t) => {
  const hub = await hubFor(t, Database.sqlite());
  const env = { XDG_CONFIG_HOME: scratchPath('config') };
  const path = write(scratchPath('pebbles.json'), pebbles({ stats: true }));
  const call = (command, ...flags) => playloom([command, path, '--to', hub.url, ...flags], env);
  assert.match((await call('players')).stderr, /has not been published/);
  const id = (await call('publish')).stdout.trim().split('/').at(-1);
  const counts = { 'reached:game:start': 20, 'reached:upgrade:cairn': 5, 'reached:game:won': 5 };
  await hub.post(`/api/games/${id}/counts`, { board: 1, counts });
  write(path, { broken: true });
  const { stdout } = await call('players');
  assert.match(stdout, /^People and the bot part most at "Build a cairn"/);
  assert.match(stdout, /^> Build a cairn \(upgrade\): people 5 of 20, 25% \(likely 11–47%\)/m);
  assert.equal(JSON.parse((await call('players', '--json')).stdout).players, 20);

  // A folder travels as a zip.
  const folder = ['games/estate/starter', '--to', hub.url];
  await playloom(['publish', ...folder], env);
  const uncounted = await playloom(['players', ...folder, '--runs', '1'], env);
  assert.match(uncounted.stderr, /not counting/);
  assert.match(uncounted.stdout, /^Nobody has been counted/);
});
