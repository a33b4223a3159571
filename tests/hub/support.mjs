// Runs the hub's tests on both databases. `./dev test hub` starts the PostgreSQL.
import assert from 'node:assert/strict';
import { after, before, describe } from 'node:test';
import { Database, Hub } from './hubs.mjs';

const server = process.env.PLAYLOOM_TEST_POSTGRES;
export const noPostgres = !server && 'PLAYLOOM_TEST_POSTGRES is not set';
export const newPostgres = () => Database.postgres(server);

/** `define` gets a function that makes an empty database. */
export function onEachDatabase(title, define) {
  describe(`${title}, on SQLite`, () => define(Database.sqlite));
  describe(`${title}, on PostgreSQL`, { skip: noPostgres }, () => define(newPostgres));
}

/**
 * `define` gets { database, a, b }, filled in before its tests run. `a` and `b` are two processes on
 * PostgreSQL, and the same one on SQLite.
 */
export function onEachHub(title, options, define) {
  onEachDatabase(title, (newDatabase) => {
    const site = {};
    before(async () => {
      site.database = newDatabase();
      site.a = await Hub.start(site.database, ...options);
      site.b = site.database.isPostgres ? await Hub.start(site.database, ...options) : site.a;
    });
    after(async () => {
      for (const hub of new Set([site.a, site.b])) {
        assert.equal(await hub.stop(), 0);
        assert.equal(hub.log, '');
      }
    });
    define(site);
  });
}

/** A hub that stops when the test `t` ends. */
export async function hubFor(t, database, ...options) {
  const hub = await Hub.start(database, ...options);
  t.after(() => hub.stop('SIGKILL'));
  return hub;
}

/** Gives the answer's JSON. */
export function assertStatus(answer, status) {
  assert.equal(answer.status, status, answer.text);
  return answer.json;
}

export function assertRefused(answer, status, code, words = /\w/) {
  assert.deepEqual([answer.status, answer.json?.code], [status, code], answer.text);
  assert.match(answer.json.error, words);
}

export async function assertBooksBalance(database) {
  const report = await database.audit();
  assert.deepEqual(report.faults, []);
  for (const { made, players, post, escrow, house } of report.totals) {
    assert.equal(players + post + escrow + house, made);
  }
  return report;
}
