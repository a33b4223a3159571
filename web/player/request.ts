// A call to a hub's JSON routes.

export class HubError extends Error {
  constructor(
    message: string,
    /** 0 if there was no answer. */
    readonly status: number,
    readonly body?: object,
  ) {
    super(message);
  }
}

/** Rejects with a HubError whose message is for an author. A player gets `sayRefusal` of its body. */
export async function request<Reply>(url: string, options?: RequestInit): Promise<Reply> {
  const reply = await fetch(url, options).catch(() => undefined);
  if (!reply) throw new HubError('The hub cannot be reached. Try again in a moment.', 0);
  const body = await reply.json().catch(() => ({}));
  if (reply.ok) return body;
  const cause = body.error ?? body.problems?.[0]?.message;
  throw new HubError(cause ?? `The hub answered with status ${reply.status}.`, reply.status, body);
}
