// From a picture's name, as an author or a kit writes it, to something that can be shown.
import { useEffect, useState } from 'preact/hooks';
import { toBase64 } from '../../player/bytes.ts';
import type { GameFile } from '../engine.ts';
import { bytesOf } from '../intake.ts';
import { useLoaded } from '../parts.tsx';
import { engine } from '../remote.ts';
import { fetchFile } from '../site.ts';
import type { Check } from '../workshop/work.ts';
import { useDesk } from './context.ts';
import type { PictureName, PictureSource } from './types.ts';

const BUILT_IN = 'pictures/';

let assetPaths: Set<string> | undefined;
let loading: Promise<unknown> | undefined;

/** The paths of the pictures that come with the studio. */
export function useAssetPaths() {
  const [paths, setPaths] = useState(assetPaths);
  useEffect(() => {
    if (paths) return;
    loading ??= fetchFile('assets/index.json')
      .then(async (reply) => {
        assetPaths = new Set<string>(await reply.json());
      })
      .catch(() => (loading = undefined));
    loading.then(() => setPaths(assetPaths));
  }, []);
  return paths;
}

export const stemOf = (path: string) => path.replace(/^.*\/|\.\w+$/g, '');

export const builtInNames = (paths: Set<string>) =>
  [...paths].filter((path) => path.startsWith(BUILT_IN)).map(stemOf);

/** A gallery that begins with a slash is one that all kits share. */
function galleryPath(kit: string | null, gallery: string) {
  return gallery.startsWith('/') ? gallery.slice(1) : `kits/${kit}/pictures/${gallery}`;
}

export function galleryNames(paths: Set<string>, kit: string | null, { gallery }: PictureSource) {
  const start = gallery && galleryPath(kit, gallery);
  return start
    ? [...paths].filter((path) => path.startsWith(start) && path.endsWith('.svg')).map(stemOf)
    : [];
}

const dataUrls = new WeakMap<GameFile, string>();

/** A picture is shown as an image, so that an SVG cannot run. */
export function dataUrlOf(file: GameFile) {
  const type = /\.(png|jpe?g|jfif|gif|webp|svg)$/i.exec(file.path)?.[1].toLowerCase();
  if (type && !dataUrls.has(file)) {
    dataUrls.set(
      file,
      `data:image/${type === 'svg' ? 'svg+xml' : type};base64,${toBase64(bytesOf(file))}`,
    );
  }
  return dataUrls.get(file);
}

function ownFile({ forms }: Check, { name, folder }: PictureName) {
  const wanted = `${folder ?? ''}${name.replace(/^\.?\//, '')}`.toLowerCase();
  return forms.media.find(({ path }) =>
    [path, path.replace(/\.\w+$/, '')].some((form) => form.toLowerCase() === wanted),
  );
}

function assetOf(
  paths: Set<string> | undefined,
  kit: string | null,
  { name, gallery }: PictureName,
) {
  const [, scheme, rest] = /^(?:(\w+):)?(.*)$/s.exec(name) ?? [];
  const plain = rest.trim().toLowerCase().replace(/[ _]/g, '-');
  const folders = [
    gallery && galleryPath(kit, gallery).replace(/[^/]*$/, ''),
    scheme !== 'builtin' && galleryPath(kit, ''),
    BUILT_IN,
    scheme && `${scheme}s/`,
  ];
  const path = folders
    .map((folder) => folder && `${folder}${plain}.svg`)
    .find((path) => path && paths?.has(path));
  return path ? `assets/${path}` : undefined;
}

const Image = ({ src }: { src: string }) => (
  <img src={src} alt="" loading="lazy" draggable={false} />
);

/** One of a folder that came in one JSON file. */
function Packed({ path, size }: { path: string; size: number }) {
  const { game } = useDesk().check;
  const load = async () => dataUrlOf(await engine.call('packedFile', game, path));
  const src = useLoaded(load, [path, size]).value;
  return src ? <Image src={src} /> : null;
}

export function Picture({ of, kind = '' }: { of?: PictureName | string | null; kind?: string }) {
  const { check } = useDesk();
  const paths = useAssetPaths();
  const picture: PictureName = typeof of === 'string' ? { name: of } : (of ?? { name: '' });
  const own = picture.name ? ownFile(check, picture) : undefined;
  const loose = own && check.game.files.find(({ path }) => path === own.path);
  const src = own ? loose && dataUrlOf(loose) : assetOf(paths, check.checked.kit, picture);
  const emoji = /^(?:emoji:)?([^a-z]*[^ -~][^a-z]*)$/i.exec(picture.name)?.[1];
  return (
    <span class={`picture ${kind}`} aria-hidden="true">
      {own && !loose ? <Packed {...own} /> : src ? <Image src={src} /> : emoji}
      {picture.colour && <span class="dab" style={{ backgroundColor: picture.colour }} />}
    </span>
  );
}
