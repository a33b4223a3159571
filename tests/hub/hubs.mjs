// Hubs and their databases on loopback, for the tests and the benchmarks.
import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

export const PROGRAM = resolve('build/playloom');
export const ADMIN_TOKEN = 'the-operator-of-this-test';

const scratch = mkdtempSync(join(tmpdir(), 'playloom-hub-'));
const running = new Set();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
  rmSync(scratch, { recursive: true, force: true });
});

export const scratchPath = (name) => join(mkdtempSync(join(scratch, 't')), name);

/** Gives what the program prints. Throws unless it succeeds. */
export function output(program, args, input) {
  const result = spawnSync(program, args, { input, encoding: 'utf8', maxBuffer: 1 << 28 });
  if (result.status !== 0) throw new Error(`${program}: ${result.error ?? result.stderr}`);
  return result.stdout;
}

/** Runs playloom without holding up this process: { status, stdout, stderr }. */
export function playloom(args, env = {}) {
  // The `npm` suite runs the author's commands from the installed package, against a native hub.
  const program =
    (['publish', 'players'].includes(args[0]) && process.env.PLAYLOOM_PROGRAM) || PROGRAM;
  const child = spawn(program, args, { env: { ...process.env, ...env } });
  const result = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      result[name] += text;
    });
  }
  return new Promise((done) => child.on('close', (status) => done({ ...result, status })));
}

export class Database {
  static sqlite() {
    return new Database(scratchPath('hub.db'));
  }

  /** An empty database on the server at that URL. */
  static postgres(server) {
    const name = `hub_${crypto.randomUUID().slice(0, 8)}`;
    new Database(server).query(`CREATE DATABASE ${name}`);
    return new Database(server.replace('/postgres?', `/${name}?`));
  }

  constructor(address) {
    this.address = address;
    this.isPostgres = /^(postgres:|host=)/.test(address);
  }

  /** Rows as lines, with "|" between their values. */
  query(sql) {
    const [program, ...args] = this.isPostgres
      ? ['psql', '-XAtq', '-v', 'ON_ERROR_STOP=1', this.address]
      : ['sqlite3', '-bail', '-cmd', '.timeout 30000', this.address];
    return output(program, args, `${sql};`).trim();
  }

  async audit() {
    const { status, stdout, stderr } = await playloom(['audit', '--db', this.address, '--json']);
    if (status > 1) throw new Error(stderr);
    return JSON.parse(stdout);
  }
}

export class Hub {
  static async start(database, ...options) {
    const hub = new Hub(database, options);
    await hub.start();
    return hub;
  }

  constructor(database, options) {
    this.database = database;
    this.options = options;
    this.agent = new Agent({ keepAlive: true, timeout: 4000 });
  }

  /** Each start takes a free port: a port just given up may be another program's by now. */
  start() {
    const args = ['serve', '--db', this.database.address, '--listen', '127.0.0.1:0'];
    const env = { ...process.env, PLAYLOOM_ADMIN_TOKEN: ADMIN_TOKEN };
    const child = spawn(PROGRAM, [...args, ...this.options], { env });
    this.child = child;
    this.log = '';
    running.add(child);
    this.ended = new Promise((done) => child.on('close', done)).finally(() =>
      running.delete(child),
    );
    child.stderr.on('data', (text) => {
      this.log += text;
    });
    return new Promise((ready, fail) => {
      child.stdout.on('data', (text) => {
        [this.url, this.port] = /http:\/\/127\.0\.0\.1:(\d+)/.exec(text);
        ready();
      });
      this.ended.then(() => fail(new Error(`the hub ended: ${this.log}`)));
    });
  }

  /** Gives the exit status. */
  stop(signal = 'SIGTERM') {
    this.port = undefined;
    this.child.kill(signal);
    return this.ended.finally(() => this.agent.destroy());
  }

  async crash() {
    await this.stop('SIGKILL');
    await this.start();
  }

  /** { status, headers, bytes, text, json }. A body that is not text or bytes is sent as JSON. */
  send(method, path, { body, token, key, headers = {} } = {}) {
    if (!this.port) return Promise.reject(new Error('the hub is not running'));
    const isRaw = body === undefined || typeof body === 'string' || body instanceof Uint8Array;
    const all = { ...headers };
    if (method === 'DELETE' && !isRaw)
      all['Content-Length'] = Buffer.byteLength(JSON.stringify(body));
    if (token) all.Authorization = `Bearer ${token}`;
    if (key) all['Idempotency-Key'] = key;
    const { port, agent } = this;
    return new Promise((done, fail) => {
      request({ host: '127.0.0.1', port, agent, method, path, headers: all }, (reply) => {
        const chunks = [];
        reply.on('data', (chunk) => chunks.push(chunk));
        reply.on('error', fail);
        reply.on('end', () => {
          const bytes = Buffer.concat(chunks);
          const text = bytes.toString();
          const { statusCode: status, headers } = reply;
          const isJson = headers['content-type'] === 'application/json';
          const isPlain = !headers['content-encoding'] && !headers['content-disposition'];
          const json = isJson && isPlain && text ? JSON.parse(text) : undefined;
          done({ status, headers, bytes, text, json });
        });
      })
        .on('error', fail)
        .end(isRaw ? body : JSON.stringify(body));
    });
  }

  get(path, options) {
    return this.send('GET', path, options);
  }

  post(path, body, options) {
    return this.send('POST', path, { body, ...options });
  }

  /** { id, url, editToken }, and `api`, the path of the game's routes. */
  async publish(game, query = '') {
    const { status, json, text } = await this.post(`/api/games${query}`, game);
    if (status !== 201) throw new Error(text);
    return { ...json, api: `/api/games/${json.id}` };
  }
}

/** Tries until `attempt` gives something true, and gives that. */
export async function eventually(attempt, seconds = 60) {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    const result = await attempt();
    if (result) return result;
    if (Date.now() > deadline) throw new Error(`never true: ${attempt}`);
    await pause(40);
  }
}
