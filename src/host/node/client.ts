// The upload of `publish`. fetch() would refuse a hub on some ports, such as 6000.
import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { causeOf } from './causes.ts';

export interface Upload {
  method: string;
  url: string;
  header: string;
  body: Uint8Array;
}

type Outcome = { status: number; body: Uint8Array; redirect?: string } | { cause: string };

const MAX_ANSWER = 64 << 20;
const LARGE_BODY = 1 << 20;
const CONNECT_MS = 15_000;
const SILENCE_MS = 120_000;
const CONTINUE_MS = 1000;

async function exchange({ method, url, header, body }: Upload): Promise<Outcome> {
  const [name, value] = header.split(/: (.*)/);
  // A hub can then refuse a large game before it has been sent.
  const asksFirst = body.length > LARGE_BODY;
  const request = (url.startsWith('https:') ? https : http).request(url, {
    method,
    agent: false,
    timeout: CONNECT_MS,
    headers: {
      'Content-Type': 'application/octet-stream',
      'Content-Length': body.length,
      [name]: value,
      ...(asksFirst && { Expect: '100-continue' }),
    },
  });
  request.setTimeout(SILENCE_MS, () => request.destroy(new Error('Timeout was reached')));
  const sendBody = () => request.writableEnded || request.end(body);
  const timer = setTimeout(sendBody, asksFirst ? CONTINUE_MS : 0);
  request.on('continue', sendBody).on('error', () => {});
  try {
    const [response]: IncomingMessage[] = await once(request, 'response');
    clearTimeout(timer);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of response) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_ANSWER) return { cause: 'its answer is too large' };
    }
    const { statusCode: status = 0, headers } = response;
    const isRedirect = status >= 300 && status < 400 && headers.location;
    const redirect = isRedirect ? new URL(isRedirect, url).href : undefined;
    return { status, body: Buffer.concat(chunks), redirect };
  } finally {
    clearTimeout(timer);
    request.destroy();
  }
}

export const send = (upload: Upload): Promise<Outcome> =>
  exchange(upload).catch((error) => ({ cause: causeOf(error) }));
