// The studio's own files, beside its page.

export async function fetchFile(path: string): Promise<Response> {
  const reply = await fetch(path).catch(() => undefined);
  if (!reply?.ok) throw new Error(`The studio could not load ${path}. Check your connection.`);
  return reply;
}

export const fetchBytes = async (path: string) =>
  new Uint8Array(await (await fetchFile(path)).arrayBuffer());

export interface Example {
  /** "KIT/NAME" */
  id: string;
  kit: string;
  title: string;
  tagline: string | null;
  picture?: string;
  emoji?: string;
  /** Its JSON file or its zip. */
  source: string;
  isStarter: boolean;
}
