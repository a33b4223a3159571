// Debian's Firefox and WebKitGTK, which Playwright cannot drive. Both take WebDriver's commands:
// WebKitGTK over HTTP, and Firefox over its own Marionette socket.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { expect } from '@playwright/test';
import { scratchPath } from './support.ts';

export interface Browser {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate<Result>(script: () => Result): Promise<Result>;
  click(x: number, y: number): Promise<unknown>;
  press(key: string): Promise<unknown>;
  close(): Promise<unknown>;
}

const WINDOW = { width: 800, height: 640 };

function start(command: string, args: string[], env = {}) {
  const child = spawn(command, args, {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const stop = () => {
    if (child.exitCode === null && !child.killed) child.kill();
  };
  process.on('exit', stop);
  return { child, stop };
}

/** Neither browser has WebGL without a screen. */
async function startScreen() {
  const { child, stop } = start('Xvfb', [
    '-displayfd',
    '1',
    '-screen',
    '0',
    '1000x800x24',
    '-nolisten',
    'tcp',
  ]);
  const [number] = await once(child.stdout, 'data');
  return { DISPLAY: `:${String(number).trim()}`, stop };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((done) => server.close(done));
  return port;
}

type Command = 'Navigate' | 'Refresh' | 'ExecuteScript' | 'PerformActions';

function browserOf(
  send: (name: Command, body: object) => Promise<never>,
  close: () => Promise<unknown>,
): Browser {
  const act = (type: string, ...actions: object[]) =>
    send('PerformActions', { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => send('Navigate', { url }),
    reload: () => send('Refresh', {}),
    evaluate: (script) => send('ExecuteScript', { script: `return (${script})()`, args: [] }),
    click: (x, y) =>
      act(
        'pointer',
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
    press: (value) => act('key', { type: 'keyDown', value }, { type: 'keyUp', value }),
    close,
  };
}

/** A message is its length in bytes, a colon and JSON. Gives the function that sends a command. */
async function connectToMarionette(port: number) {
  const socket = connect(port, '127.0.0.1');
  let received = Buffer.alloc(0);
  const read = async () => {
    for (;;) {
      const start = received.indexOf(':') + 1;
      const end = start + Number(received.subarray(0, start - 1));
      if (start > 0 && received.length >= end) {
        const message = JSON.parse(received.subarray(start, end).toString());
        received = received.subarray(end);
        return message;
      }
      await once(socket, 'data');
    }
  };
  socket.on('data', (chunk) => (received = Buffer.concat([received, chunk])));
  await read();
  let serial = 0;
  return async (name: string, body: object) => {
    const message = JSON.stringify([0, ++serial, name, body]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await read();
    if (error) throw new Error(`Firefox, ${name}: ${error.message}`);
    return result?.value;
  };
}

export async function openFirefox(): Promise<Browser> {
  const screen = await startScreen();
  const [port, profile] = [await freePort(), scratchPath('profile')];
  const preferences = {
    'marionette.port': port,
    'webgl.force-enabled': true,
    // Its own services are sent to a proxy that is not there. Loopback does not use one.
    'network.proxy.type': 1,
    'network.proxy.socks': '127.0.0.1',
    'network.proxy.socks_port': await freePort(),
    'network.proxy.failover_direct': false,
  };
  const lines = Object.entries(preferences).map(
    (pair) => `user_pref(${pair.map((part) => JSON.stringify(part))});\n`,
  );
  mkdirSync(profile);
  writeFileSync(`${profile}/user.js`, lines.join(''));
  const size = ['--width', `${WINDOW.width}`, '--height', `${WINDOW.height}`];
  const firefox = start('firefox-esr', ['--marionette', '--profile', profile, ...size], {
    DISPLAY: screen.DISPLAY,
    HOME: profile,
  });
  let send: Awaited<ReturnType<typeof connectToMarionette>>;
  await expect(async () => (send = await connectToMarionette(port))).toPass({
    intervals: [250],
    timeout: 90_000,
  });
  await send('WebDriver:NewSession', {});
  return browserOf(
    (name, body) => send(`WebDriver:${name}`, body),
    async () => {
      const ended = once(firefox.child, 'exit');
      firefox.stop();
      await ended;
      screen.stop();
    },
  );
}

export async function openWebKit(): Promise<Browser> {
  const screen = await startScreen();
  const port = await freePort();
  const driver = start('WebKitWebDriver', [`--port=${port}`], { DISPLAY: screen.DISPLAY });
  const ask = async (method: string, path: string, body?: object) => {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => ask('GET', '/status')).toPass({ intervals: [250], timeout: 90_000 });
  const { sessionId } = await ask('POST', '/session', { capabilities: {} });
  const paths = {
    Navigate: 'url',
    Refresh: 'refresh',
    ExecuteScript: 'execute/sync',
    PerformActions: 'actions',
  };
  return browserOf(
    (name, body) => ask('POST', `/session/${sessionId}/${paths[name]}`, body),
    async () => {
      await ask('DELETE', `/session/${sessionId}`);
      driver.stop();
      screen.stop();
    },
  );
}
