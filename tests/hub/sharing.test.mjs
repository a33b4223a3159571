import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { market, pebbles, winningScript } from './games.mjs';
import { ADMIN_TOKEN, Database, output, PROGRAM, scratchPath } from './hubs.mjs';
import { assertRefused, assertStatus, hubFor, onEachHub } from './support.mjs';

const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, content]) => [
        path,
        strToU8(typeof content === 'string' ? content : JSON.stringify(content)),
      ]),
    ),
  );

onEachHub('share links', [], (site) => {
  const stored = () =>
    site.database.query('SELECT COUNT(*) FROM games UNION ALL SELECT COUNT(*) FROM sources');

  test('an upload gives a link, and every process serves its page', async () => {
    const game = await site.a.publish(pebbles());
    assert.equal(game.url, `${site.a.url}/g/${game.id}`);
    assert.match(game.id, /^[a-z2-9]{20}$/);
    const plain = await site.b.get(`/g/${game.id}`);
    assert.match(plain.text, /<title>Pebbles<\/title>/);
    assert.match(
      plain.headers['content-security-policy'],
      /default-src 'none'; script-src 'sha256-/,
    );

    const accepting = (value) =>
      site.a.get(`/g/${game.id}`, { headers: { 'Accept-Encoding': value } });
    const packed = await accepting('br, gzip;q=0.5');
    assert.equal(gunzipSync(packed.bytes).toString(), plain.text);
    assert.equal((await accepting('gzip;q=0')).text, plain.text);
    const headers = { 'If-None-Match': plain.headers.etag };
    const unchanged = await site.a.get(`/g/${game.id}`, { headers });
    assertStatus(unchanged, 304);
    assert.equal(unchanged.headers['content-length'], plain.headers['content-length']);
    assertStatus(await site.a.send('HEAD', `/g/${game.id}`), 200);
  });

  test('the source comes back byte for byte, from a chat reply or a zip', async () => {
    const reply = `Here you go!\n\`\`\`json\n${JSON.stringify(pebbles())}\n\`\`\`\nEnjoy.`;
    const utf16 = Buffer.from(`\ufeff${JSON.stringify(pebbles())}`, 'utf16le');
    for (const bytes of [Buffer.from(reply), utf16, Buffer.from(zipOf(market().files))]) {
      const game = await site.a.publish(bytes);
      assert.deepEqual((await site.b.get(`${game.api}/source`)).bytes, bytes);
      assertStatus(await site.b.get(`/g/${game.id}`), 200);
    }
  });

  test('two games with one id inside keep their saves apart', async () => {
    const keys = [];
    for (const game of [await site.a.publish(pebbles()), await site.a.publish(pebbles())]) {
      keys.push(/"saveKey":"([^"]+)"/.exec((await site.a.get(`/g/${game.id}`)).text)[1]);
    }
    assert.notEqual(keys[0], keys[1]);
  });

  test('a broken game gets the problems that check prints, and nothing is stored', async () => {
    const before = stored();
    const broken = JSON.stringify(pebbles({ goal: { upgrade: 'carin' } }));
    const answer = await site.a.post('/api/games?name=stdin.json', broken);
    assertRefused(answer, 422, 'broken-game', /1 error\b/);
    assert.equal(answer.json.ok, false);
    assert.equal(answer.json.problems[0].code, 'unknown-id');
    assert.match(answer.json.problems[0].fix, /"cairn"/);
    for (const body of ['', '{"a":', 'PK\x03\x04 cut', '['.repeat(5000)]) {
      assertRefused(await site.a.post('/api/games', body), 422, 'broken-game');
    }
    assert.equal(stored(), before);
  });

  test('a zip that unpacks past the limit or leaves its folder is refused by name', async () => {
    const before = stored();
    const blank = new Uint8Array(14 << 20);
    const bomb = zipSync(Object.fromEntries([1, 2, 3, 4, 5].map((i) => [`${i}.png`, blank])), {
      level: 1,
    });
    const escaping = zipOf({ ...market().files, '../outside.json': '{}' });
    for (const [zip, words] of [
      [bomb, /64 MiB/],
      [escaping, /leaves/],
    ]) {
      const { problems } = assertStatus(await site.a.post('/api/games', zip), 422);
      assert.match(problems[0].message, words);
    }
    assert.equal(stored(), before);
  });

  test('an upload that is sent again under its key makes one game, with one token', async () => {
    const before = Number(site.database.query('SELECT COUNT(*) FROM games'));
    const key = crypto.randomUUID();
    const send = (hub, body = pebbles()) => hub.post('/api/games', body, { key });
    const answers = await Promise.all([site.a, site.b, site.a, site.b].map((hub) => send(hub)));
    answers.push(await send(site.b));
    const { id, editToken } = answers[0].json;
    for (const { status, json } of answers) {
      assert.deepEqual([status, json.id, json.editToken], [201, id, editToken]);
    }
    assert.equal(Number(site.database.query('SELECT COUNT(*) FROM games')), before + 1);
    assertRefused(await send(site.a, pebbles({ cost: 4 })), 422, 'key-reused');
    const kept = site.database.query('SELECT * FROM uploads');
    assert.ok(!kept.includes(editToken) && !kept.includes(key));
    assertStatus(await site.a.send('DELETE', `/api/games/${id}`, { token: editToken }), 204);
    assert.notEqual(assertStatus(await send(site.a), 201).id, id);
  });

  test('only the edit token replaces a game, and every process then serves the new one', async () => {
    const game = await site.a.publish(pebbles());
    const other = await site.a.publish(pebbles());
    const before = await site.b.get(`/g/${game.id}`);
    const put = (token, body) => site.a.send('PUT', game.api, { token, body });
    const shells = pebbles({ title: 'Shells' });
    assertRefused(await put(undefined, shells), 401, 'no-token');
    assertRefused(await put(other.editToken, shells), 403, 'wrong-token');
    assertRefused(await put(ADMIN_TOKEN, shells), 403, 'wrong-token');
    assertRefused(await put(game.editToken, '{'), 422, 'broken-game');
    assert.equal((await site.b.get(`/g/${game.id}`)).text, before.text);

    assert.equal(assertStatus(await put(game.editToken, shells), 200).version, 2);
    const headers = { 'If-None-Match': before.headers.etag };
    assert.match((await site.b.get(`/g/${game.id}`, { headers })).text, /<title>Shells</);
    assert.ok(!site.database.query('SELECT * FROM games').includes(game.editToken));
  });

  test('the author or the operator removes a game, for every process', async () => {
    for (const tokenOf of [(game) => game.editToken, () => ADMIN_TOKEN]) {
      const game = await site.a.publish(pebbles());
      assertStatus(await site.b.get(`/g/${game.id}`), 200);
      assertRefused(await site.a.send('DELETE', game.api, { token: 'x' }), 403, 'wrong-token');
      assertStatus(await site.a.send('DELETE', game.api, { token: tokenOf(game) }), 204);
      for (const path of [`/g/${game.id}`, game.api, `${game.api}/source`, `${game.api}/scores`]) {
        assertRefused(await site.b.get(path), 404, 'no-such-game');
      }
      const page = await site.b.get(`/g/${game.id}`, { headers: { Accept: 'text/html' } });
      assert.match(page.text, /<h1>No game here/);
    }
  });

  test('the gallery pages through the listed games, newest first, also within a millisecond', async () => {
    for (const title of ['One', 'Two', 'Three']) {
      await site.a.publish(pebbles({ title, author: 'Ann', credits: ['A', 'B'] }), '?listed=true');
    }
    site.database.query('UPDATE games SET created_at = 1');
    const first = assertStatus(await site.b.get('/api/games?limit=2'), 200);
    const second = assertStatus(await site.b.get(`/api/games?limit=2&page=${first.next}`), 200);
    const titles = [...first.games, ...second.games].map((game) => game.title);
    assert.deepEqual([first.games[0].author, first.games[0].credits], ['Ann', 'A\nB']);
    assert.deepEqual([titles, second.next], [['Three', 'Two', 'One'], null]);
    assert.equal(
      (await site.b.get(first.games[0].picture)).headers['content-type'],
      'image/svg+xml',
    );
    for (const query of ['page=0', 'page=x', 'limit=101', 'page=99999999999999999999']) {
      assertRefused(await site.a.get(`/api/games?${query}`), 400, 'bad-query');
    }
  });

  test("an author's text stays text, and their SVG is served sandboxed", async () => {
    const title = '</title></script><script>alert(1)</script>';
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><script>alert(1)</script></svg>';
    const files = { ...market({ title, picture: 'icon.svg' }).files, 'icon.svg': svg };
    const game = await site.a.publish(zipOf(files));
    assert.ok(!(await site.a.get(`/g/${game.id}`)).text.includes('<script>alert'));
    for (const path of ['picture', 'source']) {
      const { status, headers } = await site.a.get(`${game.api}/${path}`);
      assert.equal(status, 200);
      assert.match(headers['content-security-policy'], /default-src 'none'.*sandbox/);
      assert.equal(headers['x-content-type-options'], 'nosniff');
    }
  });
});

onEachHub('leaderboards', [], (site) => {
  const post = (game, name, script, more) =>
    site.a.post(`${game.api}/scores`, { name, script, ...more });
  const board = async (game, query = '') => (await site.b.get(`${game.api}/scores${query}`)).json;

  test('a score is what the replay earns, and a retry adds nothing', async () => {
    const game = await site.a.publish(pebbles());
    assert.equal(assertStatus(await post(game, 'Slow', winningScript(30)), 201).rank, 1);
    const quick = assertStatus(await post(game, ' Zoë 🐝 ', winningScript(4)), 201);
    assert.deepEqual(
      [quick.name, quick.score, quick.unit, quick.rank],
      ['Zoë 🐝', 4, 'seconds', 1],
    );
    assert.equal(assertStatus(await post(game, 'Slow', winningScript(30)), 201).rank, 2);
    assert.equal(assertStatus(await post(game, 'Tied', winningScript(4)), 201).rank, 2);
    const { scores } = await board(game);
    assert.deepEqual(
      scores.map(({ name }) => name),
      ['Zoë 🐝', 'Tied', 'Slow'],
    );
    const last = await board(game, '?limit=2&page=2');
    assert.deepEqual([last.scores[0].rank, last.scores[0].score, last.next], [3, 30, null]);
  });

  test('a result that the replay does not earn is refused', async () => {
    const game = await site.a.publish(pebbles({ cost: 40 }));
    assertRefused(await post(game, 'Ann', 'click pick\n'), 422, 'not-earned', /does not reach/);
    assertRefused(
      await post(game, 'Ann', 'click pick 40\nbuy cairn\n'),
      422,
      'not-earned',
      /faster/,
    );
    const fair = `${'click pick 10\nwait 1\n'.repeat(4)}buy cairn`;
    assertRefused(
      await post(game, 'Ann', fair, { score: 1 }),
      422,
      'not-earned',
      /earns 4 seconds/,
    );
    for (const name of ['', 'a\nb', 'x'.repeat(33), 'a\u202eb']) {
      assertRefused(await post(game, name, fair), 422, 'bad-name');
    }
    assertRefused(await post(game, 'Ann', 7), 422, 'bad-field', /"script"/);
    assertRefused(await site.a.post(`${game.api}/scores`, '[1'), 400, 'bad-json');
    assert.deepEqual((await board(game)).scores, []);

    const hatchery = await site.a.publish(market());
    assertRefused(await post(hatchery, 'Ann', 'give coins 5\n'), 422, 'not-earned', /sandbox/);
  });

  const update = async (game, body) =>
    assertStatus(await site.a.send('PUT', game.api, { token: game.editToken, body }), 200);
  const names = async (game, query) => (await board(game, query)).scores.map(({ name }) => name);

  test('one win is one row, and what follows it is not replayed', async () => {
    const game = await site.a.publish(pebbles());
    const endings = ['', 'wait 5\n', 'click pick 99\n', 'wait 86400\n'.repeat(50_000)];
    const posts = endings.map((more) => post(game, 'Ann', winningScript(2) + more));
    for (const answer of await Promise.all(posts)) assert.equal(assertStatus(answer, 201).score, 2);
    await post(game, 'Ann', winningScript(1));
    assert.deepEqual(await names(game), ['Ann', 'Ann']);
  });

  test('an edit of layout, wording or pictures keeps the leaderboard', async () => {
    const game = await site.a.publish(pebbles());
    await post(game, 'Ann', winningScript(1));
    const renamed = pebbles({ title: 'More', icon: 'shell' });
    renamed.actions[0].name = 'Take one';
    for (const body of [`// A comment\n${JSON.stringify(pebbles(), null, 2)}\n\n`, renamed]) {
      assert.equal((await update(game, body)).newBoard, false);
      assert.deepEqual(await names(game), ['Ann']);
    }
    assertStatus(await post(game, 'Bob', winningScript(2), { version: 2 }), 201);
    assert.deepEqual(await names(game), ['Ann', 'Bob']);
  });

  test('new rules get a new leaderboard; the old one stays, and returns with its rules', async () => {
    const game = await site.a.publish(pebbles());
    await post(game, 'Ann', winningScript(1));
    assert.equal((await update(game, pebbles({ cost: 2 }))).newBoard, true);
    await post(game, 'Bob', winningScript(1));
    assert.deepEqual((await board(game)).earlier, [{ version: 1, count: 1 }]);
    assert.deepEqual([await names(game), await names(game, '?version=1')], [['Bob'], ['Ann']]);
    await update(game, pebbles());
    assert.deepEqual([await names(game), await names(game, '?version=2')], [['Ann'], ['Bob']]);
    assertRefused(await site.a.get(`${game.api}/scores?version=4`), 400, 'bad-query');
  });

  test('a run is checked on the versions that it was played on', async () => {
    const game = await site.a.publish(pebbles());
    const harder = pebbles({ cost: 5 });
    harder.actions[0].gives.pebbles = 0.5;
    await update(game, harder);
    const boardOf = async (...args) => assertStatus(await post(game, ...args), 201).board;
    assertRefused(await post(game, 'Ann', winningScript(1)), 422, 'not-earned');
    assert.equal(await boardOf('Ann', winningScript(1), { version: 1 }), 1);
    const across = (first, second) =>
      `seed 7\n# version 1\nclick pick ${first}\nwait 3\n# version 2\nclick pick ${second}\nbuy cairn`;
    assert.equal(await boardOf('Helped', across(2, 6)), 1);
    assert.equal(await boardOf('Unhelped', across(2, 8)), 2);
    assertRefused(await post(game, 'Short', across(2, 5)), 422, 'not-earned');
    assert.deepEqual(await names(game), ['Unhelped']);

    site.database.query(`UPDATE rulesets SET size = 0, bytes = NULL WHERE game = '${game.id}'`);
    assertRefused(await post(game, 'Late', across(2, 6)), 409, 'version-gone', /changed its rules/);
  });

  test("the bot's winning replay of the starter counts", async () => {
    const starter = 'games/idle/starter.json';
    const replay = scratchPath('replay.txt');
    output(PROGRAM, ['playtest', starter, '--replay', replay]);
    const game = await site.a.publish(readFileSync(starter));
    assert.ok(assertStatus(await post(game, 'Bot', readFileSync(replay, 'utf8')), 201).score > 0);
  });
});

test('the studio, its assets and the description of the routes are served', async (t) => {
  const hub = await hubFor(t, Database.sqlite());
  const studio = await hub.get('/');
  assert.match(studio.headers['content-security-policy'], /default-src 'none'.*frame-ancestors/);
  const paths = (await hub.get('/assets/index.json')).json;
  assert.ok(paths.includes('games/idle/starter.json'));
  assert.equal(
    (await hub.get('/assets/player/idle.wasm')).headers['content-type'],
    'application/wasm',
  );
  assertRefused(await hub.get('/assets/../../playloom.db'), 404, 'not-found');
  assertRefused(await hub.get('/g/%ff'), 400, 'bad-address');
  const wrong = await hub.send('PATCH', '/api/games');
  assertRefused(wrong, 405, 'wrong-method');
  assert.equal(wrong.headers.allow, 'POST, GET');

  const { paths: routes } = assertStatus(await hub.get('/api/openapi.json'), 200);
  const manual = readFileSync('docs/hub-api.md', 'utf8');
  for (const [path, operations] of Object.entries(routes)) {
    const short = path
      .replace(/^\/api\/games\/\{id\}\//, '…/')
      .replace(/\{(\w+)\}/g, (_, word) => word.toUpperCase());
    for (const method of Object.keys(operations)) {
      assert.ok(
        manual.includes(`\`${method.toUpperCase()} ${short}\``),
        `${method} ${short} is not in the manual`,
      );
    }
  }
  assert.deepEqual(
    routes['/api/tokens'].post.requestBody.content['application/json'].schema.required,
    ['name', 'password'],
  );
  const metrics = (await hub.get('/metrics')).text;
  assert.match(
    metrics,
    /^playloom_requests_total\{method="GET",route="\/g\/\{id\}",status="400"\} 1$/m,
  );
  assert.match(metrics, /^playloom_connections \d+$/m);
});

test('a hub for others lists nothing unless told to, and its links use its public URL', async (t) => {
  const hub = await hubFor(t, Database.sqlite(), '--public-url', 'https://games.example/');
  const game = await hub.publish(pebbles(), '?listed=true');
  assert.deepEqual([game.url, game.listed], [`https://games.example/g/${game.id}`, false]);
  const page = `${(await hub.get(`/g/${game.id}`)).bytes}`;
  assert.ok(page.includes(`"og:image" content="${game.url}/icon-512.png"`));
  assert.deepEqual((await hub.get('/api/games')).json.games, []);
  assert.equal((await hub.get('/api/hub')).json.listing, false);
});
