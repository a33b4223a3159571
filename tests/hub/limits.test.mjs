import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { market, padded, pebbles, winningScript } from './games.mjs';
import { Database, eventually } from './hubs.mjs';
import { Player } from './players.mjs';
import { assertRefused, assertStatus, hubFor, onEachHub } from './support.mjs';

/** Opens a connection and sends `text`. `closed` gives all that came back. */
async function begin(hub, text) {
  const socket = connect(hub.port, '127.0.0.1');
  let received = '';
  socket.on('data', (bytes) => {
    received += bytes;
  });
  socket.on('error', () => {});
  const closed = new Promise((done) => socket.on('close', () => done(received)));
  await once(socket, 'connect');
  socket.write(text);
  return { socket, closed };
}

const UPLOAD = 'POST /api/games HTTP/1.1\r\nHost: hub\r\n';
const from = (address) => ({ headers: { 'X-Forwarded-For': `198.51.100.9, ${address}` } });

function assertTooMany(answer) {
  assertRefused(answer, 429, 'too-many', /The limit is \d+/);
  assert.ok(Number(answer.headers['retry-after']) > 0);
}

const LIMITS = 'upload-mib=1,uploads=4,scores=3,wrong-passwords=3,sign-ups=3,replay-ms=50';

onEachHub('limits', ['--behind-proxy', '--limit', LIMITS], (site) => {
  test('an oversized body is refused by name, however it is sent', async () => {
    assertRefused(
      await site.a.post('/api/games', Buffer.alloc(6 << 20)),
      413,
      'body-too-large',
      /1 MiB/,
    );
    const announced = await begin(site.a, `${UPLOAD}Content-Length: 99999999999\r\n\r\n`);
    assert.match(await announced.closed, /^HTTP\/1.1 413.*body-too-large/s);
    const chunk = `10000\r\n${'x'.repeat(0x10000)}\r\n`;
    const endless = await begin(
      site.a,
      `${UPLOAD}Transfer-Encoding: chunked\r\n\r\n${chunk.repeat(40)}`,
    );
    assert.match(await endless.closed, /^HTTP\/1.1 413.*body-too-large/s);
    assertRefused(await site.a.post('/api/tokens', 'x'.repeat(99_000)), 413, 'body-too-large');
    assert.equal(site.database.query('SELECT COUNT(*) FROM games'), '0');
  });

  test('an endless script is refused by name', async () => {
    const game = await site.a.publish(readFileSync('games/idle/starter.json'));
    const script = `click gather 10\nbuy clover\n${'wait 86400\n'.repeat(50_000)}`;
    const answer = await site.a.post(`${game.api}/scores`, { name: 'Ann', script });
    assertRefused(answer, 422, 'replay-too-long', /50 ms/);
  });

  test('uploads and scores are counted by address, over all processes', async () => {
    const upload = (hub, address) => hub.post('/api/games', pebbles(), from(address));
    for (const hub of [site.a, site.b, site.a, site.b]) {
      assertStatus(await upload(hub, `2001:db8::${hub.port % 9999}`), 201);
    }
    assertTooMany(await upload(site.a, '2001:db8::ffff'));
    const { id } = assertStatus(await upload(site.a, '2001:db8:1::1'), 201);

    const body = { name: 'Ann', script: winningScript(1) };
    const score = (hub) => hub.post(`/api/games/${id}/scores`, body, from('192.0.2.1'));
    for (const hub of [site.a, site.b, site.a]) assertStatus(await score(hub), 201);
    assertTooMany(await score(site.b));
    site.database.query('UPDATE attempts SET ends_at = ends_at - 600000');
    assertStatus(await score(site.b), 201);
  });

  test('wrong passwords lock out the guesser, and not the owner', async () => {
    const right = { name: 'Ann', password: 'a password' };
    assertStatus(await site.a.post('/api/accounts', right), 201);
    const guesses = [1, 2, 3, 4, 5, 6].map((i) =>
      (i % 2 ? site.a : site.b).post(
        '/api/tokens',
        { name: 'ANN', password: `guess ${i}` },
        from('192.0.2.2'),
      ),
    );
    const statuses = (await Promise.all(guesses)).map(({ status }) => status).sort();
    assert.deepEqual(statuses, [401, 401, 401, 429, 429, 429]);
    assertTooMany(await site.a.post('/api/tokens', right, from('192.0.2.2')));
    for (let i = 0; i < 4; i++) assertStatus(await site.a.post('/api/tokens', right), 201);
  });

  test('clients that connect and stall do not block others', async () => {
    const openings = ['', 'GET /healthz HTT', `${UPLOAD}Content-Length: 5000\r\n\r\n{"id"`];
    const stalled = await Promise.all(
      Array.from({ length: 300 }, (_, i) => begin(site.a, openings[i % 3])),
    );
    const game = assertStatus(await site.a.post('/api/games', pebbles(), from('192.0.2.3')), 201);
    assertStatus(await site.a.get(`/g/${game.id}`), 200);
    assertStatus(await site.a.get('/healthz'), 200);
    assert.ok(stalled.every(({ socket }) => !socket.destroyed));
    for (const { socket } of stalled) socket.destroy();
  });
});

test('a silent connection is closed, and so is a body that only trickles', async (t) => {
  const hub = await hubFor(t, Database.sqlite(), '--limit', 'idle-seconds=1');
  const silent = await begin(hub, 'GET /');
  const slow = await begin(hub, `${UPLOAD}Content-Length: 50000\r\n\r\n`);
  const trickle = setInterval(() => slow.socket.write(' '), 100);
  t.after(() => clearInterval(trickle));
  assert.equal(await silent.closed, '');
  assert.doesNotMatch(await slow.closed, /^HTTP\/1.1 (2|422)/);
});

test('slow replays hold up nothing but other replays', async (t) => {
  const hub = await hubFor(t, Database.sqlite());
  const game = await hub.publish(readFileSync('games/idle/starter.json'));
  const script = `click gather 10\nbuy clover\n${'wait 86400\n'.repeat(50_000)}`;
  let finished = 0;
  const replays = Array.from({ length: 12 }, () =>
    hub.post(`${game.api}/scores`, { name: 'Ann', script }).then(
      () => finished++,
      () => {},
    ),
  );
  await eventually(async () => /lane="replays"\} [1-9]/.test((await hub.get('/metrics')).text));
  const other = await hub.publish(pebbles());
  assertStatus(await hub.get(`/g/${other.id}`), 200);
  assertStatus(await hub.get(`${game.api}/scores`), 200);
  assert.ok(finished < replays.length);
});

test('a request that outgrows its budget is refused by name, and costs others nothing', async (t) => {
  const hub = await hubFor(t, Database.sqlite(), '--limit', 'request-mib=8');
  const large = padded(pebbles(), 6 << 20);
  const [ordinary, ...refused] = await Promise.all(
    [pebbles(), large, large, large].map((body) => hub.post('/api/games', body)),
  );
  assertStatus(ordinary, 201);
  for (const answer of refused) {
    assertRefused(answer, 413, 'over-budget', /8 MiB of memory/);
    assert.deepEqual([answer.json.limitName, answer.json.limit], ['request-mib', 8]);
  }
  assert.equal(hub.database.query('SELECT COUNT(*) FROM games'), '1');
  assert.equal(hub.database.query('SELECT count FROM attempts'), '4');
});

onEachHub('large games', ['--limit', 'cache-mib=1'], (site) => {
  test('a page larger than the cache is built once, whatever else is viewed', async () => {
    const source = padded(pebbles(), 7 << 20);
    const [large, small] = [await site.a.publish(source), await site.a.publish(pebbles())];
    const page = await site.b.get(`/g/${large.id}`);
    assertStatus(page, 200);
    assert.ok(page.text.includes(source.slice(5, 1000)));
    assert.equal((await site.b.get(`${large.api}/source`)).text, source);
    site.database.query(`UPDATE sources SET bytes = 'not read again' WHERE game = '${large.id}'`);
    assertStatus(await site.b.get(`/g/${small.id}`), 200);
    const packed = await site.b.get(`/g/${large.id}`, { headers: { 'Accept-Encoding': 'gzip' } });
    assert.ok(gunzipSync(packed.bytes).equals(page.bytes));
    const headers = { 'If-None-Match': page.headers.etag };
    assertStatus(await site.b.get(`/g/${large.id}`, { headers }), 304);
  });
});

test('a port after the address in X-Forwarded-For makes no other client', async (t) => {
  const hub = await hubFor(t, Database.sqlite(), '--behind-proxy', '--limit', 'uploads=1');
  for (const [plain, withPort] of [
    ['192.0.2.1', '192.0.2.1:5000'],
    ['2001:db8::1', '[2001:db8::1]:5000'],
  ]) {
    assertStatus(await hub.post('/api/games', pebbles(), from(withPort)), 201);
    assertTooMany(await hub.post('/api/games', pebbles(), from(plain)));
  }
});

test('without --behind-proxy, X-Forwarded-For is not believed', async (t) => {
  const hub = await hubFor(t, Database.sqlite(), '--limit', 'uploads=1');
  assertStatus(await hub.post('/api/games', pebbles(), from('192.0.2.1')), 201);
  assertTooMany(await hub.post('/api/games', pebbles(), from('192.0.2.2')));
});

test("a player's rate is limited, and other sites' pages cannot write", async (t) => {
  const hub = await hubFor(t, Database.sqlite(), '--limit', 'plays=5');
  const player = await Player.join(hub, await hub.publish(market()));
  const answers = await Promise.all(Array.from({ length: 12 }, () => player.send('GET', 'play')));
  assertTooMany(answers.find(({ status }) => status !== 200));
  const headers = { 'Sec-Fetch-Site': 'cross-site' };
  assertRefused(await hub.post('/api/games', pebbles(), { headers }), 403, 'cross-site');
});
