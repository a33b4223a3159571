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
