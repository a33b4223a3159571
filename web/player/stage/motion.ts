// Where each sprite is at a moment: easing between pictures, and idle motion.
import { Ease, type Pose, type Sprite } from './sprites.ts';

const USUAL_SECONDS = 0.2;
const POSE = ['x', 'y', 'width', 'height', 'turn', 'fade'] as const;

// In the order of pl_ease.
const CURVES: ((t: number) => number)[] = [
  (t) => t * t * (3 - 2 * t),
  (t) => t,
  (t) => (t < 0.82 ? (t / 0.82) ** 2 : 1 - 0.04 * Math.sin(((t - 0.82) / 0.18) * Math.PI)),
  (t) => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2,
];

/** A sprite, on its way from where it was. */
export interface Actor {
  sprite: Sprite;
  from?: Pose;
  began: number;
  seconds: number;
}

export const isEasing = (actor: Actor, now: number) =>
  actor.from !== undefined && now < actor.began + actor.seconds;

export function poseOf(actor: Actor, now: number): Pose {
  const { sprite, from } = actor;
  if (!from || !isEasing(actor, now)) return sprite;
  const share = CURVES[sprite.ease](Math.max(0, now - actor.began) / actor.seconds);
  const pose = { ...from };
  for (const part of POSE) pose[part] += (sprite[part] - from[part]) * share;
  return pose;
}

/** The actors for a new picture. `seconds` is a step's length; 0 snaps. */
export function recast(before: Actor[], sprites: Sprite[], now: number, seconds?: number) {
  const byKey = new Map(before.map((actor) => [actor.sprite.key, actor]));
  return sprites.map((sprite): Actor => {
    const was = sprite.key ? byKey.get(sprite.key) : undefined;
    if (!was || sprite.ease === Ease.none) return { sprite, began: now, seconds: 0 };
    if (POSE.every((part) => was.sprite[part] === sprite[part])) return { ...was, sprite };
    const { x, y, width, height, turn, fade } = poseOf(was, now);
    const from = { x, y, width, height, turn, fade };
    return { sprite, from, began: now, seconds: seconds ?? (sprite.easeSeconds || USUAL_SECONDS) };
  });
}

// In the order of pl_motion, from PL_BOB.
const IDLE: ((pose: Pose, t: number) => Partial<Pose>)[] = [
  ({ y, height }, t) => ({ y: y + Math.sin(t * 2.6) * height * 0.04 }),
  ({ turn }, t) => ({ turn: turn + Math.sin(t * 5) * 5 }),
  ({ width, height }, t) => {
    const swell = 1 + Math.sin(t * 5) * 0.06;
    return { width: width * swell, height: height * swell };
  },
  ({ turn }, t) => ({ turn: turn + t * 45 }),
  ({ x, width }, t) => ({ x: x + Math.sin(t * 38) * width * 0.035 }),
  ({ fade }, t) => ({ fade: 1 - (1 - fade) * (0.68 + Math.sin(t * 3.4) * 0.32) }),
];

export function withIdleMotion(pose: Pose, sprite: Sprite, now: number): Pose {
  // Sprites with different keys are out of step with each other.
  const phase = sprite.key ? (sprite.key % 997) * 0.61 : sprite.x * 0.37 + sprite.y * 0.73;
  const { x, y, width, height, turn, fade } = pose;
  return { x, y, width, height, turn, fade, ...IDLE[sprite.motion - 1]?.(pose, now + phase) };
}
