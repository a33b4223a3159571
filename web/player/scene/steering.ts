// Where the player looks and walks, and which bound keys are down. It tells the game in commands.
import type { Binding, Controls, Settings } from './parts.ts';

const WALKING: Record<string, [forward: number, right: number]> = {
  KeyW: [1, 0],
  KeyS: [-1, 0],
  KeyA: [0, -1],
  KeyD: [0, 1],
};

const TURNING: Record<string, [yaw: number, pitch: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 0.6],
  ArrowDown: [0, -0.6],
};

const TURN_DEGREES_A_SECOND = 100;
const STEEPEST = 89;

const tenths = (value: number) => Math.round(value * 10) / 10;
const clamp = (value: number, most: number) => Math.max(-most, Math.min(most, value));

export class Steering {
  yaw = 0;
  pitch = 0;
  /** A finger's stick: forward and right. */
  stick = [0, 0];
  controls?: Controls;
  private readonly held = new Map<string, Binding | undefined>();
  private toldLook = [Number.NaN, Number.NaN];
  private toldMove = '';
  private toldAt = -1;
  private isForgotten = false;

  /** `send` takes whether a refusal should be shown. */
  constructor(private readonly send: (lines: string, loud: boolean) => void) {}

  get active() {
    return this.controls?.suspended === false;
  }

  /** Takes over the game's direction if something other than the player has changed it. */
  follow({ controls, yaw, pitch }: Settings) {
    if (this.controls && controls.resets !== this.controls.resets) this.isForgotten = true;
    this.controls = controls;
    if (Math.abs(yaw - this.toldLook[0]) < 0.01 && Math.abs(pitch - this.toldLook[1]) < 0.01)
      return;
    [this.yaw, this.pitch] = this.toldLook = [yaw, pitch];
  }

  turn(right: number, up: number) {
    if (!this.controls || !this.active) return;
    const { sensitivity, inverted } = this.controls;
    this.yaw = (((this.yaw + right * sensitivity) % 360) + 360) % 360;
    this.pitch = clamp(this.pitch + up * sensitivity * (inverted ? -1 : 1), STEEPEST);
  }

  /** Gives whether the code means anything here. */
  press(code: string) {
    const binding = this.controls?.bindings.find(({ codes }) => codes.split(' ').includes(code));
    if (!this.active || !(binding || code in WALKING || code in TURNING)) return false;
    if (this.held.has(code)) return true;
    this.held.set(code, binding);
    this.tell();
    if (binding?.down) this.send(binding.down, true);
    return true;
  }

  lift(code: string) {
    const binding = this.held.get(code);
    if (!this.held.delete(code)) return;
    if (binding?.up) this.send(binding.up, false);
    this.tell();
  }

  isHeld = (code: string) => this.held.has(code);

  liftAll() {
    this.stick = [0, 0];
    for (const code of [...this.held.keys()].reverse()) this.lift(code);
  }

  /** The game hears of a turn at most once for each of its ticks. */
  advance(seconds: number, gameSeconds: number) {
    const [right, up] = this.sum(TURNING).map((way) => way * TURN_DEGREES_A_SECOND * seconds);
    if (right || up) this.turn(right, up);
    if (this.isForgotten) this.remind();
    if (gameSeconds !== this.toldAt) this.tell();
    this.toldAt = gameSeconds;
  }

  /** The game has let go of everything, so it is told again of the stick and of what stays down. */
  private remind() {
    this.isForgotten = false;
    this.toldMove = '';
    for (const binding of this.held.values()) {
      if (binding?.latches && binding.down) this.send(binding.down, false);
    }
  }

  private sum(ways: Record<string, number[]>, [first, second] = [0, 0]) {
    const down = [...this.held.keys()].flatMap((code) => (code in ways ? [ways[code]] : []));
    return down.reduce((sum, way) => [sum[0] + way[0], sum[1] + way[1]], [first, second]);
  }

  private tell() {
    if (!this.controls) return;
    const look = [tenths(this.yaw) % 360, tenths(this.pitch)];
    if (look.some((angle, i) => Math.abs(angle - this.toldLook[i]) > 0.06)) {
      this.toldLook = look;
      this.send(`${this.controls.look} ${look.join(' ')}`, false);
    }
    const ways = this.sum(WALKING, [this.stick[0], this.stick[1]]);
    const move = ways.map((way) => tenths(clamp(way, 1))).join(' ');
    if (move !== (this.toldMove || '0 0')) this.send(`${this.controls.move} ${move}`, false);
    this.toldMove = move;
  }
}
