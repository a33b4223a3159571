// One request to the hub, and its answer.

export interface HubRequest {
  method: string;
  url: string;
  body?: string;
  /** The hub carries out a request with the same key only once. */
  key?: string;
}

export interface Answer {
  /** 0 if the hub was not reached. */
  status: number;
  text: string;
  /** The members that concern the page rather than the game. */
  signals: { token?: string; version?: number; code?: string; news?: string[] };
}

const PATIENCE_MS = 15_000;

export const freshKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

export async function carry(
  { method, url, body, key }: HubRequest,
  token?: string,
): Promise<Answer> {
  const headers = new Headers();
  if (token) headers.set('Authorization', `Bearer ${token}`);
  if (key && method !== 'GET') headers.set('Idempotency-Key', key);
  const signal = AbortSignal.timeout(PATIENCE_MS);
  let status = 0;
  try {
    const reply = await fetch(url, { method, headers, body, signal, keepalive: !!body });
    // A proxy's page of errors is no JSON, and nor is a public network's page for signing in.
    if (!reply.ok) status = reply.status;
    const text = await reply.text();
    return { status: reply.status, text, signals: reply.status === 204 ? {} : JSON.parse(text) };
  } catch {
    return { status, text: '', signals: {} };
  }
}
