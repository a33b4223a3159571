// Runs one stage's canvas: plays its steps, then rests on its latest picture.
import type { Stage, Step } from '../frame.ts';
import type { Player } from '../player.ts';
import { type Actor, isEasing, poseOf, recast, withIdleMotion } from './motion.ts';
import { Painter } from './painter.ts';
import { Sparks } from './sparks.ts';
import { readSprites, type Sprite } from './sprites.ts';

/** Idle motion is slow, so it is drawn less often than easing. */
const IDLE_FRAME_MS = 30;

const clock = () => performance.now() / 1000;

export class Show {
  private readonly painter: Painter;
  private readonly sparks = new Sparks();
  private stage?: Stage;
  private backdrop: Actor[] = [];
  private actors: Actor[] = [];
  private resting: Sprite[] = [];
  private steps: { step: Step; sprites: Sprite[] }[] = [];
  private stepTimer?: number;
  /** The still sprites that begin the backdrop, already drawn. */
  private readonly still = { canvas: document.createElement('canvas'), signature: '', count: 0 };
  private stillIsDrawn = false;
  private theme = '';
  private request = 0;
  private idleTimer?: number;
  private readonly sizes = new ResizeObserver(() => this.resize());

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly player: Player,
  ) {
    const refresh = () => {
      this.stillIsDrawn = false;
      this.paintSoon();
    };
    this.painter = new Painter(player.assets, canvas, refresh);
    this.sizes.observe(canvas);
    document.fonts
      .load(`800 1em ${getComputedStyle(document.body).fontFamily}`)
      .then(refresh, refresh);
  }

  dispose() {
    this.sizes.disconnect();
    clearTimeout(this.stepTimer);
    this.stage = undefined;
  }

  update(stage: Stage) {
    const records = this.player.module.bytes('sprites') ?? new Uint8Array();
    const read = (step: Step) => readSprites(records, step, stage.texts);
    const isNew = stage.serial !== this.stage?.serial;
    this.stage = stage;
    this.resting = read(stage.resting);
    this.setBackdrop(read(stage.backdrop));
    if (isNew) {
      this.steps = stage.steps.map((step) => ({ step, sprites: read(step) }));
      this.nextStep(clock());
    } else if (this.stepTimer === undefined) {
      this.actors = this.cast(this.actors, this.resting, clock());
    }
    this.paintSoon();
  }

  private get calm() {
    return this.player.preferences.reducedMotion;
  }

  private cast(before: Actor[], sprites: Sprite[], now: number, seconds?: number) {
    return recast(before, sprites, now, this.calm ? 0 : seconds);
  }

  private setBackdrop(sprites: Sprite[]) {
    this.backdrop = this.cast(this.backdrop, sprites, clock());
    const moving = this.backdrop.findIndex(({ sprite, from }) => sprite.motion || from);
    const count = moving < 0 ? sprites.length : moving;
    const signature = JSON.stringify(sprites.slice(0, count));
    const { dataset } = document.documentElement;
    const dark = matchMedia('(prefers-color-scheme: dark)').matches;
    const { style, vars } = this.player.frame.root;
    const theme = [dataset.theme, dataset.contrast, dark, style, vars].join();
    if (theme !== this.theme) this.painter.restyle();
    if (theme !== this.theme || signature !== this.still.signature) this.stillIsDrawn = false;
    this.theme = theme;
    Object.assign(this.still, { signature, count });
  }

  /** Steps keep to their timetable, so a slow device skips frames instead of falling behind. */
  private nextStep(due: number) {
    const stage = this.stage as Stage;
    const next = this.steps.shift();
    const step = next?.step ?? stage.resting;
    clearTimeout(this.stepTimer);
    this.stepTimer = undefined;
    this.actors = this.cast(this.actors, next?.sprites ?? this.resting, due, next?.step.seconds);
    const unit = Math.sqrt(stage.width * stage.height) / 24;
    for (const burst of step.bursts) this.sparks.add(burst, unit, due, this.calm);
    for (const sound of step.sounds) this.player.speaker.play(sound);
    this.canvas.closest('.pl-stage')?.setAttribute('aria-busy', String(next !== undefined));
    this.paintSoon();
    if (next) {
      const end = due + step.seconds;
      this.stepTimer = setTimeout(() => this.nextStep(end), (end - clock()) * 1000);
    } else if (stage.done) {
      // Not at once: this may be in the middle of drawing a frame.
      queueMicrotask(() => this.finish(stage));
    }
  }

  private finish({ serial, done = '' }: Stage) {
    if (this.stage?.serial !== serial) return;
    this.player.input(done);
    this.player.draw();
  }

  private resize() {
    const density = Math.min(2, devicePixelRatio);
    for (const canvas of [this.canvas, this.still.canvas]) {
      canvas.width = Math.max(1, Math.round(this.canvas.clientWidth * density));
      canvas.height = Math.max(1, Math.round(this.canvas.clientHeight * density));
    }
    this.stillIsDrawn = false;
    this.paint();
  }

  private paintSoon() {
    this.request ||= requestAnimationFrame(() => {
      this.request = 0;
      this.paint();
    });
  }

  private paint() {
    if (!this.stage) return;
    const now = clock();
    const { painter, still, calm } = this;
    const scale = this.canvas.width / this.stage.width;
    if (scale !== painter.scale) this.stillIsDrawn = false;
    painter.scale = scale;
    if (!this.stillIsDrawn) {
      const context = cleared(still.canvas);
      for (const { sprite } of this.backdrop.slice(0, still.count)) {
        painter.paint(context, sprite, sprite);
      }
      this.stillIsDrawn = true;
    }
    const context = cleared(this.canvas);
    if (still.count > 0) context.drawImage(still.canvas, 0, 0);
    const actors = [...this.backdrop.slice(still.count), ...this.actors];
    for (const actor of actors) {
      const { sprite } = actor;
      const pose = poseOf(actor, now);
      painter.paint(
        context,
        sprite,
        sprite.motion && !calm ? withIdleMotion(pose, sprite, now) : pose,
      );
    }
    this.sparks.paint(context, painter, now);

    clearTimeout(this.idleTimer);
    if (this.sparks.flying || actors.some((actor) => isEasing(actor, now))) {
      this.paintSoon();
    } else if (!calm && actors.some(({ sprite }) => sprite.motion)) {
      this.idleTimer = setTimeout(() => this.paintSoon(), IDLE_FRAME_MS);
    }
  }
}

function cleared(canvas: HTMLCanvasElement) {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.resetTransform();
  context.globalAlpha = 1;
  context.clearRect(0, 0, canvas.width, canvas.height);
  return context;
}
