// What src/engine/page.c puts in the page.
import { fromBase64, toBytes } from './bytes.ts';

export interface PackedFile {
  path: string;
  type?: string;
  text?: string;
  base64?: string;
}

export interface PageData {
  at?: string;
  sandbox: boolean;
  reloadUrl?: string;
  version?: string;
  problems?: string;
  api?: string;
  /** If the hub counts this game's play: which set of rules it has. */
  board?: number;
  /** The address of the folder with its manifest, icon and service worker. */
  site?: string;
  replay?: string;
  unsaved: boolean;

  kit: string;
  id: string;
  title: string;
  icon?: string;
  backdrop?: string;
  author?: string;
  credits: string[];
  saveKey: string;
  hasId: boolean;
  /** The key by the name of the game's file, which is its key if it has no id. */
  namedKey?: string;
  /** How the keys of all versions under one share link begin. */
  linkPrefix?: string;
  /** What to say if the module, which has all other phrases, does not start. */
  cannotStart: string;
  ticksPerSecond: number;
  runsWhileAway: boolean;
  playsOnline: boolean;
  name: string;
  single: boolean;
  files: PackedFile[];
  /** The built-in pictures and the kit's. */
  pictures: PackedFile[];
  notices: string[];
}

export const contentOf = (id: string) => document.getElementById(id)?.textContent ?? '';

export const readPageData = (): PageData => JSON.parse(contentOf('pl-data'));

export function bytesOf(file: PackedFile): Uint8Array<ArrayBuffer> {
  return file.base64 === undefined ? toBytes(file.text ?? '') : fromBase64(file.base64);
}
