// The keyboard, and the mouse under pointer lock.
import { element, isTyping } from '../dom.ts';
import { say } from '../words.ts';
import type { Steering } from './steering.ts';

const DEGREES_A_PIXEL = 0.14;
/** Some browsers report one huge jump as the lock begins. */
const LONGEST_MOVE = 400;
const WHEEL_PAUSE_MILLISECONDS = 90;

export class Desktop {
  private readonly hint = element('p', 'pl-scene-hint', say('page.look_around'));
  /** Whether the page may take the pointer: a frame that embeds it can forbid that. */
  private lock: 'untried' | 'works' | 'forbidden' = 'untried';
  private wasActive = false;
  private wheeledAt = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly steering: Steering,
    private readonly release: () => void,
    signal: AbortSignal,
  ) {
    canvas.after(this.hint);
    const on = <Name extends keyof DocumentEventMap>(
      name: Name,
      listener: (event: DocumentEventMap[Name]) => void,
    ) => document.addEventListener(name, listener, { signal, passive: false });
    // Walking goes by a key's place, so it comes before any shortcut that has the key's letter.
    addEventListener('keydown', (event) => this.keyDown(event), { signal, capture: true });
    on('keyup', (event) => steering.lift(event.code));
    on('mousedown', (event) => this.mouseDown(event));
    on('mouseup', (event) => steering.lift(`Mouse${event.button}`));
    on('mousemove', (event) => this.mouseMove(event));
    on('wheel', (event) => this.wheel(event));
    on('contextmenu', (event) => event.target === canvas && event.preventDefault());
    on('pointerlockchange', () => this.lockChanged());
    addEventListener('blur', () => steering.liftAll(), { signal });
  }

  private get locked() {
    return document.pointerLockElement === this.canvas;
  }

  /** Gives the pointer back for a menu, and takes it again after. */
  follow(touch: boolean) {
    const { active } = this.steering;
    if (!active && this.locked) document.exitPointerLock();
    if (!active && this.wasActive) this.steering.liftAll();
    if (active && !this.wasActive && !touch) this.takePointer(false);
    this.wasActive = active;
    this.hint.hidden = !active || touch || this.locked || this.lock === 'forbidden';
  }

  private async takePointer(clicked: boolean) {
    (document.activeElement as HTMLElement | null)?.blur();
    try {
      await this.canvas.requestPointerLock();
    } catch {
      if (clicked && this.lock === 'untried') this.lock = 'forbidden';
    }
  }

  private lockChanged() {
    if (this.locked) this.lock = 'works';
    else if (this.steering.active) this.release();
  }

  private keyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    const onButton = event.target instanceof Element && event.target.matches('button');
    if (onButton && !this.locked && ['Enter', 'Space'].includes(event.code)) return;
    if (event.repeat ? this.steering.isHeld(event.code) : this.steering.press(event.code)) {
      event.preventDefault();
    }
  }

  private mouseDown(event: MouseEvent) {
    if (!this.steering.active || (event.target !== this.canvas && !this.locked)) return;
    if (this.locked || this.lock === 'forbidden') this.steering.press(`Mouse${event.button}`);
    else this.takePointer(true);
  }

  private mouseMove({ movementX, movementY, target }: MouseEvent) {
    const looking = this.locked || (this.lock === 'forbidden' && target === this.canvas);
    if (!looking || Math.hypot(movementX, movementY) > LONGEST_MOVE) return;
    const degrees = DEGREES_A_PIXEL * (this.locked ? 1 : 2.5);
    this.steering.turn(movementX * degrees, -movementY * degrees);
  }

  private wheel(event: WheelEvent) {
    if (event.target !== this.canvas || !event.deltaY) return;
    event.preventDefault();
    if (event.timeStamp - this.wheeledAt < WHEEL_PAUSE_MILLISECONDS) return;
    this.wheeledAt = event.timeStamp;
    const code = event.deltaY < 0 ? 'WheelUp' : 'WheelDown';
    this.steering.press(code);
    this.steering.lift(code);
  }
}
