// Bursts: sparks that fly from a spot, and text that floats up from it.
import type { Burst } from '../frame.ts';
import type { Painter } from './painter.ts';

const MAX_SPARKS = 500;

interface Spark {
  x: number;
  y: number;
  /** How far it flies. */
  dx: number;
  dy: number;
  size: number;
  colour: string;
  text?: string;
  born: number;
  seconds: number;
}

export class Sparks {
  private list: Spark[] = [];

  get flying() {
    return this.list.length > 0;
  }

  /** `unit` is a small length on this stage. When `calm`, only the text shows. */
  add(burst: Burst, unit: number, born: number, calm: boolean) {
    const { x, y, text, colour = '#fff', colourToo = colour } = burst;
    const spread = burst.spread || 2 * unit;
    const count = calm ? 0 : Math.min(burst.count, MAX_SPARKS - this.list.length);
    for (let i = 0; i < count; i++) {
      const angle = Math.random() * 2 * Math.PI;
      const reach = spread * (0.4 + Math.random() * 0.8);
      this.list.push({
        ...{ x, y, born, dx: Math.cos(angle) * reach, dy: Math.sin(angle) * reach },
        size: Math.min(unit * 0.3, spread * 0.12) * (0.5 + Math.random()),
        colour: i % 2 ? colourToo : colour,
        seconds: 0.45 + Math.random() * 0.35,
      });
    }
    const dy = calm ? 0 : -1.8 * unit;
    if (text)
      this.list.push({ x, y, born, text, colour, dx: 0, dy, size: 1.3 * unit, seconds: 1.1 });
  }

  paint(context: CanvasRenderingContext2D, painter: Painter, now: number) {
    this.list = this.list.filter((spark) => now < spark.born + spark.seconds);
    const { scale } = painter;
    for (const { x, y, dx, dy, size, colour, text, born, seconds } of this.list) {
      const age = Math.max(0, now - born) / seconds;
      const flown = 1 - (1 - age) ** 3;
      const drop = text ? 0 : Math.hypot(dx, dy) * 0.5 * age * age;
      const place = [(x + dx * flown) * scale, (y + dy * flown + drop) * scale] as const;
      context.globalAlpha = Math.min(1, 3 * (1 - age));
      if (text) {
        // Text shrinks and shifts as far as it must to stay on the stage.
        const whole = context.canvas.width;
        context.font = `800 32px ${painter.font}`;
        const wanted = ((context.measureText(text).width + 16) / 32) * size * scale;
        const half = Math.min(wanted, whole) / 2;
        const left = Math.min(Math.max(place[0], half), whole - half);
        context.setTransform(scale, 0, 0, scale, left, Math.max(place[1], 0.7 * size * scale));
        const height = (size * 2 * half) / wanted;
        painter.words(context, { text, fill: colour, stroke: '#000a' }, 0, height);
      } else {
        context.setTransform(scale, 0, 0, scale, ...place);
        context.fillStyle = painter.colour(colour);
        context.beginPath();
        context.arc(0, 0, size * (1 - age * 0.6), 0, 2 * Math.PI);
        context.fill();
      }
    }
  }
}
