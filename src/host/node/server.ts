// The loopback server of `play` and `studio`. C takes its requests one at a time.
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { unescape as decodePath } from 'node:querystring';
import { Queue } from './queue.ts';
import { onStop } from './signals.ts';

export interface Reply {
  status: number;
  type: string;
  policy?: string;
  body: Uint8Array;
}

const waiting = new Queue<ServerResponse | undefined>();
let current: ServerResponse | undefined;

/** Gives the port, or 0. */
export async function listen(port: number): Promise<number> {
  const server = createServer({ requireHostHeader: false }, (request, response) => {
    request.resume();
    waiting.push(response);
  });
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch {
    return 0;
  }
  onStop(() => waiting.push(undefined));
  return (server.address() as AddressInfo).port;
}

/** Gives nothing once the server is to stop. */
export async function nextRequest(): Promise<{ host?: string; path: string } | undefined> {
  current = await waiting.take();
  if (!current) return undefined;
  const { headers, url = '' } = current.req;
  return { host: headers.host, path: decodePath(url.split('?')[0]) };
}

export function reply({ status, type, policy, body }: Reply): void {
  current?.writeHead(status, {
    'Content-Type': type,
    'Content-Length': body.length,
    'Cache-Control': 'no-store',
    ...(policy && { 'Content-Security-Policy': policy }),
  });
  current?.end(body);
}
