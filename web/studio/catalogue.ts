// The kits and example games of this build, which tools/studio.mjs lists.
import type { Kit } from './engine.ts';
import { fromBytes } from './intake.ts';
import { useLoaded } from './parts.tsx';
import { type Example, fetchBytes, fetchFile } from './site.ts';

export interface Catalogue {
  kits: Kit[];
  examples: Example[];
}

let catalogue: Catalogue | undefined;

export async function loadCatalogue(): Promise<Catalogue> {
  catalogue ??= (await (await fetchFile('catalogue.json')).json()) as Catalogue;
  return catalogue;
}

export const useKit = (name?: string | null) =>
  useLoaded(loadCatalogue, []).value?.kits.find((kit) => kit.name === name);

export async function loadExample(id: string) {
  const example = (await loadCatalogue()).examples.find((other) => other.id === id);
  if (!example) throw new Error('This studio has no such example.');
  return fromBytes(example.source.replace(/.*\//, ''), await fetchBytes(example.source));
}
