/** A stretch of time on the clock of the page's animations, which the guard's shields run on. */
export class Countdown {
  private readonly animation: Animation;

  constructor(milliseconds: number) {
    this.animation = new Animation(new KeyframeEffect(null, null, milliseconds));
    this.animation.play();
  }

  get running() {
    return this.animation.playState === 'running';
  }

  restart() {
    this.animation.cancel();
    this.animation.play();
  }
}
