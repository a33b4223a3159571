// Touch: a stick under the left thumb, looking by dragging elsewhere, and a button for each binding.
import { element } from '../dom.ts';
import type { Binding } from './parts.ts';
import type { Steering } from './steering.ts';

const DEGREES_A_PIXEL = 0.3;
const STICK_PIXELS = 44;

const codeOf = (binding: Binding) => binding.codes.split(' ')[0];

export class Fingers {
  private readonly stick = element('div', 'pl-stick');
  private readonly pad = element('div', 'pl-touch-controls', this.stick);
  private readonly buttons = new Map<string, HTMLButtonElement>();

  constructor(
    canvas: HTMLCanvasElement,
    private readonly steering: Steering,
  ) {
    canvas.after(this.pad);
    canvas.addEventListener('pointerdown', (event) => {
      if (event.pointerType === 'mouse') return;
      event.preventDefault();
      const lowLeft =
        event.offsetX < canvas.clientWidth * 0.4 && event.offsetY > canvas.clientHeight * 0.4;
      if (lowLeft) this.walk(event);
      else this.look(event);
    });
  }

  follow(touch: boolean) {
    this.pad.hidden = !touch || !this.steering.active;
    for (const binding of touch ? (this.steering.controls?.bindings ?? []) : []) {
      if (!binding.touch) continue;
      const button = this.buttons.get(codeOf(binding)) ?? this.addButton(binding);
      if (button.textContent !== binding.touch) button.textContent = binding.touch;
      button.ariaPressed = String(this.steering.isHeld(codeOf(binding)));
    }
  }

  /** A finger on a button that it holds can aim as well. */
  private addButton(binding: Binding) {
    const code = codeOf(binding);
    const button = element('button', `pl-touch-button ${binding.style ?? ''}`);
    button.addEventListener('contextmenu', (event) => event.preventDefault());
    button.addEventListener('pointerdown', (event) => {
      event.preventDefault();
      if (binding.latches && this.steering.isHeld(code)) this.steering.lift(code);
      else this.steering.press(code);
      if (!binding.latches) this.look(event, () => this.steering.lift(code));
    });
    this.buttons.set(code, button);
    this.pad.append(button);
    return button;
  }

  private track(first: PointerEvent, move: (event: PointerEvent) => void, end?: () => void) {
    const lifted = new AbortController();
    const listener = (event: PointerEvent) => {
      if (event.pointerId !== first.pointerId) return;
      if (event.type === 'pointermove') return move(event);
      lifted.abort();
      end?.();
    };
    for (const name of ['pointermove', 'pointerup', 'pointercancel'] as const) {
      document.addEventListener(name, listener, { signal: lifted.signal });
    }
  }

  private look(first: PointerEvent, end?: () => void) {
    let last = first;
    const move = (event: PointerEvent) => {
      const [right, up] = [event.clientX - last.clientX, last.clientY - event.clientY];
      this.steering.turn(right * DEGREES_A_PIXEL, up * DEGREES_A_PIXEL);
      last = event;
    };
    this.track(first, move, end);
  }

  private walk(first: PointerEvent) {
    const lean = (right: number, down: number) => {
      const length = Math.max(Math.hypot(right, down), STICK_PIXELS);
      this.steering.stick = [-down / length, right / length];
      this.stick.style.cssText = `--right:${right / length};--down:${down / length}`;
    };
    const move = (event: PointerEvent) =>
      lean(event.clientX - first.clientX, event.clientY - first.clientY);
    this.track(first, move, () => lean(0, 0));
  }
}
