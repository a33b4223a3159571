// localStorage, which may be blocked or full.

export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Whether it was stored. Null removes the key. */
export function store(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Undefined if it is absent, or is not what was stored. */
export function readStoredJson<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(readStored(key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** Undefined removes the key. */
export const storeJson = (key: string, value: unknown) =>
  store(key, value === undefined ? null : JSON.stringify(value));

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
