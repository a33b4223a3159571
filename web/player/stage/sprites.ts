// Reads pl_packed_sprite records. The numbers are those of src/engine/stage.h.
import type { Step } from '../frame.ts';

export const Shape = { image: 0, rect: 1, ellipse: 2, path: 3, words: 4 };
export const Ease = { smooth: 0, linear: 1, fall: 2, spring: 3, none: 4 };

/** What eases. */
export interface Pose {
  x: number;
  y: number;
  width: number;
  height: number;
  turn: number;
  fade: number;
}

export type Sprite = ReturnType<typeof readSprites>[number];

const FIELDS = 24;

export function readSprites(records: Uint8Array, { first, count }: Step, texts: string[]) {
  const start = records.byteOffset + first * FIELDS * 4;
  const bytes = records.buffer.slice(start, start + count * FIELDS * 4);
  const wholes = new Uint32Array(bytes);
  const floats = new Float32Array(bytes);
  return Array.from({ length: count }, (_, index) => {
    const at = index * FIELDS;
    const text = (field: number): string | undefined => texts[wholes[at + field] - 1];
    const number = (field: number) =>
      Number.isFinite(floats[at + field]) ? floats[at + field] : 0;
    return {
      key: wholes[at],
      shape: wholes[at + 1],
      motion: wholes[at + 2],
      ease: wholes[at + 3],
      mirrored: wholes[at + 4] > 0,
      pixelated: wholes[at + 5] > 0,
      cover: wholes[at + 6] > 0,
      picture: text(7),
      text: text(8),
      fill: text(9),
      stroke: text(10),
      fillTo: text(11),
      filter: text(12),
      tint: text(13),
      x: number(14),
      y: number(15),
      width: number(16),
      height: number(17),
      turn: number(18),
      fade: number(19),
      line: number(20),
      radius: number(21),
      tintStrength: number(22),
      easeSeconds: number(23),
    };
  });
}
