// Debian's Firefox and WebKitGTK. Playwright has builds of its own for both, but these are the real
// ones: it drives Firefox over WebDriver BiDi, and WebKitGTK is driven here over WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, firefox } from '@playwright/test';

export interface Browser {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate<Result>(script: () => Result): Promise<Result>;
  click(x: number, y: number): Promise<unknown>;
  press(key: string): Promise<unknown>;
  close(): Promise<unknown>;
}

const SIZE = { width: 800, height: 600 };


function start(command: string, args: string[], env = {}) {
  const child = spawn(command, args, { env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'ignore'] });
  const stop = () => {
    if (child.exitCode === null && !child.killed) child.kill();
  };
  process.on('exit', stop);
  return { child, stop };
}

/** Neither browser has WebGL without a screen. */
async function startScreen() {
  const { child, stop } = start('Xvfb', ['-displayfd', '1', '-screen', '0', '1000x800x24', '-nolisten', 'tcp']);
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

export async function openFirefox(): Promise<Browser> {
  const { DISPLAY, stop } = await startScreen();
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath: '/usr/bin/firefox-esr',
    headless: false,
    env: { ...process.env, DISPLAY },
    firefoxUserPrefs: { 'webgl.force-enabled': true, 'dom.storageManager.prompt.testing': true },
  });
  const page = await browser.newPage({ viewport: SIZE });
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script) => page.evaluate(script),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    close: () => browser.close().finally(stop),
  };
}

export async function openWebKit(): Promise<Browser> {
  const { DISPLAY, stop } = await startScreen();
  const port = await freePort();
  const driver = start('WebKitWebDriver', [`--port=${port}`], { DISPLAY });
  const ask = async (method: string, path: string, body?: object) => {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => ask('GET', '/status')).toPass({ timeout: 30_000 });
  const { sessionId } = await ask('POST', '/session', { capabilities: {} });
  const post = (path: string, body = {}) => ask('POST', `/session/${sessionId}/${path}`, body);
  const act = (type: string, actions: object[]) => post('actions', { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => post('url', { url }),
    reload: () => post('refresh'),
    evaluate: (script) => post('execute/sync', { script: `return (${script})()`, args: [] }),
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    press: (value) => act('key', [{ type: 'keyDown', value }, { type: 'keyUp', value }]),
    async close() {
      await ask('DELETE', `/session/${sessionId}`);
      driver.stop();
      stop();
    },
  };
}
