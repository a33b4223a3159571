// Draws sprites on a canvas, in the stage's units.
import type { Assets } from '../assets.ts';
import { bakedFilter, bitmapOf, imageOf } from './bitmaps.ts';
import { type Pose, Shape, type Sprite } from './sprites.ts';

type Context = CanvasRenderingContext2D;

const MAX_PATHS = 2000;
const paths = new Map<string, Path2D>();

function pathOf(data: string) {
  if (paths.size > MAX_PATHS) paths.clear();
  if (!paths.has(data)) paths.set(data, new Path2D(data));
  return paths.get(data) as Path2D;
}

export class Painter {
  /** Pixels to a unit. */
  scale = 1;
  font = 'sans-serif';
  private readonly colours = new Map<string, string>();
  private readonly lastPictures = new Map<number, string>();

  /** `probe` is an element in the stage, whose style gives `var()` colours their values. */
  constructor(
    private readonly assets: Assets,
    private readonly probe: HTMLElement,
    private readonly onLoad: () => void,
  ) {}

  /** Call when the theme may have changed. */
  restyle() {
    this.colours.clear();
    this.font = getComputedStyle(this.probe).fontFamily;
  }

  colour(css: string): string {
    if (!/var\(|light-dark|currentcolor/i.test(css)) return css;
    if (!this.colours.has(css)) {
      this.probe.style.color = css;
      this.colours.set(css, getComputedStyle(this.probe).color);
    }
    return this.colours.get(css) as string;
  }

  paint(context: Context, sprite: Sprite, pose: Pose) {
    if (pose.fade >= 1) return;
    const { scale } = this;
    context.setTransform(scale, 0, 0, scale, pose.x * scale, pose.y * scale);
    if (pose.turn) context.rotate((pose.turn * Math.PI) / 180);
    if (sprite.mirrored) context.scale(-1, 1);
    context.globalAlpha = Math.min(1, 1 - pose.fade);
    const filter = bakedFilter(sprite) ? undefined : sprite.filter;
    if (filter) context.filter = filter;
    const width = Math.max(0, pose.width);
    const height = Math.max(0, pose.height);
    if (sprite.shape === Shape.image) this.image(context, sprite, width, height);
    else if (sprite.shape === Shape.words) this.words(context, sprite, width, height);
    else this.outline(context, sprite, width, height);
    if (filter) context.filter = 'none';
  }

  words(context: Context, look: Partial<Sprite>, width: number, height: number) {
    // Browsers set very small sizes badly, and a stage's unit may be a whole cell.
    const size = 32;
    if (height <= 0) return;
    const widest = width > 0 ? (width * size) / height : undefined;
    context.scale(height / size, height / size);
    context.font = `800 ${size}px ${this.font}`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    if (look.stroke) {
      context.lineJoin = 'round';
      context.lineWidth = look.line ? (look.line * size) / height : size / 6;
      context.strokeStyle = this.colour(look.stroke);
      context.strokeText(look.text ?? '', 0, 1.5, widest);
    }
    context.fillStyle = this.colour(look.fill ?? 'var(--ink)');
    context.fillText(look.text ?? '', 0, 1.5, widest);
  }

  private image(context: Context, sprite: Sprite, width: number, height: number) {
    const image = sprite.picture && imageOf(this.assets, sprite.picture, this.onLoad);
    if (!width || !height) return;
    if (!image) {
      // A sprite whose new picture is still loading keeps its last, so that it does not blink.
      const picture = sprite.picture && this.lastPictures.get(sprite.key);
      if (picture && picture !== sprite.picture)
        this.image(context, { ...sprite, key: 0, picture }, width, height);
      return;
    }
    if (this.lastPictures.size > MAX_PATHS) this.lastPictures.clear();
    if (sprite.key) this.lastPictures.set(sprite.key, sprite.picture as string);
    const ratios = [width / image.naturalWidth, height / image.naturalHeight];
    const fit = sprite.cover ? Math.max(...ratios) : Math.min(...ratios);
    const wide = image.naturalWidth * fit;
    const high = image.naturalHeight * fit;
    const tint = sprite.tint && this.colour(sprite.tint);
    const growth = Math.max(1, sprite.width / width);
    const bitmap = bitmapOf(image, sprite, Math.max(wide, high) * growth * this.scale, tint);
    const shownWide = Math.min(width, wide);
    const shownHigh = Math.min(height, high);
    const cutWide = (bitmap.width * shownWide) / wide;
    const cutHigh = (bitmap.height * shownHigh) / high;
    context.imageSmoothingEnabled = !sprite.pixelated;
    // biome-ignore format: the part of the bitmap, then its place
    context.drawImage(
      bitmap,
      (bitmap.width - cutWide) / 2, (bitmap.height - cutHigh) / 2, cutWide, cutHigh,
      -shownWide / 2, -shownHigh / 2, shownWide, shownHigh,
    );
  }

  private outline(context: Context, sprite: Sprite, width: number, height: number) {
    let path = new Path2D();
    if (sprite.shape === Shape.path) {
      path = pathOf(sprite.text ?? '');
      // A path has a size of its own, so it only swells and shrinks while it eases.
      if (sprite.width && sprite.height)
        context.scale(width / sprite.width, height / sprite.height);
    } else if (sprite.shape === Shape.rect) {
      path.roundRect(-width / 2, -height / 2, width, height, Math.max(0, sprite.radius));
    } else {
      path.ellipse(0, 0, width / 2, height / 2, 0, 0, 2 * Math.PI);
    }
    if (sprite.fill) this.fill(context, sprite, path, width, height);
    if (!sprite.stroke) return;
    context.lineWidth = sprite.line || 1 / this.scale;
    context.lineJoin = context.lineCap = 'round';
    context.strokeStyle = this.colour(sprite.stroke);
    context.stroke(path);
  }

  private fill(context: Context, sprite: Sprite, path: Path2D, width: number, height: number) {
    const colour = this.colour(sprite.fill as string);
    context.fillStyle = colour;
    if (!sprite.fillTo || !width || !height) {
      context.fill(path);
      return;
    }
    const round = sprite.shape === Shape.ellipse;
    const gradient = round
      ? context.createRadialGradient(0, 0, 0, 0, 0, width / 2)
      : context.createLinearGradient(0, -height / 2, 0, height / 2);
    try {
      gradient.addColorStop(0, colour);
      gradient.addColorStop(1, this.colour(sprite.fillTo));
      context.fillStyle = gradient;
    } catch {
      // An author's colour that is none: the fill stays plain.
    }
    if (!round) {
      context.fill(path);
      return;
    }
    context.save();
    context.scale(1, height / width);
    context.beginPath();
    context.arc(0, 0, width / 2, 0, 2 * Math.PI);
    context.fill();
    context.restore();
  }
}
