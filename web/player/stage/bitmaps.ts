// Pictures drawn once at the size they are shown: an SVG or a filter is too slow for every frame.
import type { Assets } from '../assets.ts';
import { applyFilter, canvasHasFilters } from './filters.ts';
import type { Sprite } from './sprites.ts';

const MAX_PIXELS = 24_000_000;
const LONGEST_SIDE = 2048;
const MAX_IMAGES = 1500;

const images = new Map<string, HTMLImageElement>();
const bitmaps = new Map<string, HTMLCanvasElement>();
let pixels = 0;

/** Undefined until it has loaded; then `onLoad` is called. */
export function imageOf(assets: Assets, name: string, onLoad: () => void) {
  let image = images.get(name);
  if (!image) {
    if (images.size >= MAX_IMAGES) images.clear();
    image = new Image();
    const url = assets.url(name);
    if (url) image.src = url;
    images.set(name, image);
  }
  if (!image.complete) image.addEventListener('load', onLoad, { once: true });
  return image.complete && image.naturalWidth > 0 ? image : undefined;
}

/** The image with the sprite's tint and filter, at least `side` pixels along its longer side. */
export function bitmapOf(image: HTMLImageElement, sprite: Sprite, side: number, tint?: string) {
  const natural = Math.max(image.naturalWidth, image.naturalHeight);
  // Sizes go up in steps, so that a sprite that grows needs few bitmaps.
  const stepped = Math.min(
    LONGEST_SIDE,
    Math.ceil(1.25 ** Math.ceil(Math.log(side) / Math.log(1.25))),
  );
  const isDrawing = image.src.startsWith('data:image/svg');
  const longest = isDrawing
    ? Math.max(8, stepped)
    : Math.min(natural, sprite.pixelated ? natural : stepped);
  const strength = tint ? Math.min(1, sprite.tintStrength || 0.5).toFixed(2) : '';
  const key = `${longest}|${tint}|${strength}|${sprite.picture}|${bakedFilter(sprite)}`;
  const known = bitmaps.get(key);
  if (known) return known;

  const bitmap = document.createElement('canvas');
  bitmap.width = Math.max(1, Math.round((image.naturalWidth * longest) / natural));
  bitmap.height = Math.max(1, Math.round((image.naturalHeight * longest) / natural));
  const context = bitmap.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  const filter = bakedFilter(sprite);
  if (filter && canvasHasFilters) context.filter = filter;
  context.drawImage(image, 0, 0, bitmap.width, bitmap.height);
  if (filter && !canvasHasFilters) applyFilter(context, filter);
  if (tint) {
    if (canvasHasFilters) context.filter = 'none';
    context.globalCompositeOperation = 'source-atop';
    context.globalAlpha = Number(strength);
    context.fillStyle = tint;
    context.fillRect(0, 0, bitmap.width, bitmap.height);
  }
  pixels += bitmap.width * bitmap.height;
  if (pixels > MAX_PIXELS) {
    bitmaps.clear();
    pixels = 0;
  }
  bitmaps.set(key, bitmap);
  return bitmap;
}

/** A filter that reaches past the picture's edge cannot be part of its bitmap. */
export function bakedFilter({ filter, picture }: Sprite) {
  return picture && filter && !/blur|shadow/.test(filter) ? filter : undefined;
}
