// One tooltip, for whatever with a `data-tip` is pointed at, focused or tapped.
import { layer, raise } from './dom.ts';

const HOVER_MS = 350;
const MARGIN = 8;

const tipped = (event: Event) =>
  event.target instanceof Element ? event.target.closest<HTMLElement>('[data-tip]') : null;

export class Tooltip {
  private readonly box = layer('pl-tooltip');
  private target: HTMLElement | null = null;
  private timer?: number;

  constructor() {
    this.box.role = 'tooltip';
    addEventListener('pointerover', (event) => {
      if (event.pointerType === 'touch' || (this.target && tipped(event) === this.target)) return;
      this.show(null);
      this.timer = setTimeout(() => this.show(tipped(event)), HOVER_MS);
    });
    addEventListener('focusin', (event) => {
      if (tipped(event)?.matches(':focus-visible')) this.show(tipped(event));
    });
    addEventListener(
      'click',
      (event) => {
        const acts = tipped(event)?.matches('button:not([aria-disabled=true])');
        this.show(acts ? null : tipped(event));
      },
      true,
    );
    addEventListener('keydown', (event) => event.key === 'Escape' && this.show(null), true);
    addEventListener('scroll', () => this.refresh(), true);
    for (const ending of ['focusout', 'pointerleave']) {
      document.documentElement.addEventListener(ending, (event) => {
        if ((event as PointerEvent).pointerType !== 'touch') this.show(null);
      });
    }
  }

  /** Keeps up with a widget that has changed, moved or gone. */
  refresh() {
    if (!this.target) return;
    const text = this.target.isConnected && this.target.dataset.tip;
    if (!text) {
      this.show(null);
      return;
    }
    this.box.textContent = text;
    const around = this.target.getBoundingClientRect();
    const { width, height } = this.box.getBoundingClientRect();
    const left = Math.min(around.x + (around.width - width) / 2, innerWidth - width - MARGIN);
    const above = around.top - height - MARGIN;
    this.box.style.left = `${Math.max(MARGIN, left)}px`;
    this.box.style.top = `${above >= 0 ? above : around.bottom + MARGIN}px`;
  }

  show(target: HTMLElement | null) {
    clearTimeout(this.timer);
    this.target = target;
    if (target) raise(this.box);
    else this.box.hidden = true;
    this.refresh();
  }
}
