// The page's pictures as textures.
import { CanvasTexture } from 'three';
import type { Assets } from '../assets.ts';

export class Textures {
  /** Rises as each picture arrives, so that a scene that stands still is drawn again. */
  loaded = 0;

  constructor(private readonly assets: Assets) {}

  /** A square, in which the picture stands whole on the lower edge. */
  standing = (name: string) =>
    this.load(name, 256, 256, (width, height) => {
      const scale = 256 / Math.max(width, height);
      return [(256 - width * scale) / 2, 256 - height * scale, width * scale, height * scale];
    });

  /** As a backdrop is shown: filled, and cropped from the top and the sides. */
  wide = (name: string) =>
    this.load(name, 1600, 600, (width, height) => {
      const scale = Math.max(1600 / width, 600 / height);
      return [(1600 - width * scale) / 2, 600 - height * scale, width * scale, height * scale];
    });

  /** The texture is clear until the picture has been decoded. */
  private load(
    name: string,
    width: number,
    height: number,
    place: (width: number, height: number) => [number, number, number, number],
  ) {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const texture = new CanvasTexture(canvas);
    texture.premultiplyAlpha = true;
    const image = new Image();
    image.addEventListener('load', () => {
      // An SVG without a size of its own takes any.
      const box = place(image.naturalWidth || width, image.naturalHeight || height);
      canvas.getContext('2d')?.drawImage(image, ...box);
      texture.needsUpdate = true;
      this.loaded++;
    });
    image.src = this.assets.url(name) ?? '';
    return texture;
  }
}
