// CSS colour filters, worked out pixel by pixel for WebKit, whose canvas has no `filter`.
// The matrices are those of the Filter Effects specification.

export const canvasHasFilters = 'filter' in CanvasRenderingContext2D.prototype;

/** Three rows of a red, green and blue weight, and an offset. */
type Matrix = number[];

const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0];
const GREY = [0, 1, 2].flatMap(() => [0.213, 0.715, 0.072, 0]);
const SEPIA = [0.393, 0.769, 0.189, 0, 0.349, 0.686, 0.168, 0, 0.272, 0.534, 0.131, 0];
const HUE_SINE = [-0.213, -0.715, 0.928, 0, 0.143, 0.14, -0.283, 0, -0.787, 0.715, 0.072, 0];

const mix = (from: Matrix, to: Matrix, share: number) =>
  from.map((weight, i) => weight + (to[i] - weight) * share);
const scaled = (factor: number, offset: number) =>
  IDENTITY.map((weight, i) => (i % 4 === 3 ? offset : weight * factor));

const MATRICES: Record<string, ((amount: number) => Matrix) | undefined> = {
  grayscale: (amount) => mix(IDENTITY, GREY, Math.min(1, amount)),
  sepia: (amount) => mix(IDENTITY, SEPIA, Math.min(1, amount)),
  saturate: (amount) => mix(GREY, IDENTITY, amount),
  brightness: (amount) => scaled(amount, 0),
  contrast: (amount) => scaled(amount, 127.5 * (1 - amount)),
  invert: (amount) => scaled(1 - 2 * amount, 255 * amount),
  'hue-rotate'(degrees) {
    const angle = (degrees * Math.PI) / 180;
    return mix(GREY, IDENTITY, Math.cos(angle)).map((w, i) => w + HUE_SINE[i] * Math.sin(angle));
  },
};

/** Applies a list such as "hue-rotate(40deg) saturate(1.2)" to all that is on a canvas. */
export function applyFilter(context: CanvasRenderingContext2D, filter: string) {
  const image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const { data } = image;
  for (const [, name, amount, percent] of filter.matchAll(/([a-z-]+)\(([-\d.e]+)(%?)/g)) {
    const m = MATRICES[name]?.(Number(amount) / (percent ? 100 : 1));
    for (let at = 0; m && at < data.length; at += 4) {
      const red = data[at];
      const green = data[at + 1];
      const blue = data[at + 2];
      for (let row = 0; row < 12; row += 4) {
        data[at + row / 4] = m[row] * red + m[row + 1] * green + m[row + 2] * blue + m[row + 3];
      }
    }
  }
  context.putImageData(image, 0, 0);
}
