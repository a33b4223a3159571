// What a frame's events show: toasts, floating text, flashes, and words for screen readers.
import type { Assets } from './assets.ts';
import { element, layer, openDialogs, raise } from './dom.ts';
import type { GameEvent } from './frame.ts';

const MAX_TOASTS = 3;
const MAX_FLOATS = 24;

const widgetOf = (key = '') =>
  document.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`);

export class Effects {
  private readonly toasts = layer('pl-toasts');
  private readonly floats = layer('pl-floats');
  private readonly announcer = element('div', 'unseen pl-announcer');
  private lastPress?: PointerEvent;

  constructor(private readonly assets: Assets) {
    this.announcer.ariaLive = 'polite';
    // The announcer reads toasts out, so their own log is silent.
    this.toasts.setAttribute('role', 'log');
    this.toasts.ariaLive = 'off';
    this.floats.ariaHidden = 'true';
    document.body.append(this.announcer);
    addEventListener('pointerdown', (event) => (this.lastPress = event), true);
    addEventListener('keydown', () => (this.lastPress = undefined), true);
  }

  show({ type, key, style, picture, text = '' }: GameEvent) {
    if (type === 'toast') this.toast(text, style, picture);
    else if (type === 'announce') this.announce(text);
    else if (type === 'float') this.float(widgetOf(key), text);
    else if (type === 'flash') flash(widgetOf(key), style);
  }

  toast(text: string, style = '', picture?: string) {
    const toast = element('div', `pl-toast ${style}`, element('span', 'pl-text', text));
    const src = picture && this.assets.url(picture);
    if (src) toast.prepend(Object.assign(element('img', 'pl-picture'), { src, alt: '' }));
    for (const other of [...this.toasts.children]) if (other.textContent === text) other.remove();
    this.toasts.append(toast);
    if (this.toasts.children.length > MAX_TOASTS) this.toasts.firstChild?.remove();
    raise(this.toasts);
    setTimeout(() => toast.remove(), 2500 + 45 * text.length);
    this.announce(text);
  }

  announce(text: string) {
    // A screen reader hears nothing from outside a modal dialog.
    const home = openDialogs.at(-1) ?? document.body;
    if (this.announcer.parentNode !== home) home.append(this.announcer);
    const line = element('p', '', text);
    this.announcer.append(line);
    setTimeout(() => line.remove(), 5000);
  }

  private float(from: HTMLElement | null, text: string) {
    const box = from?.getBoundingClientRect();
    if (!box?.width || this.floats.children.length >= MAX_FLOATS) return;
    const press = from?.contains(this.lastPress?.target as Node) ? this.lastPress : undefined;
    const float = element('span', 'pl-float', text);
    float.style.left = `${(press?.clientX ?? box.x + box.width / 2) + Math.random() * 24 - 12}px`;
    float.style.top = `${press?.clientY ?? box.y + box.height / 3}px`;
    if (!this.floats.firstChild) raise(this.floats);
    this.floats.append(float);
    setTimeout(() => float.remove(), 1000);
  }
}

function flash(target: HTMLElement | null, style = 'pop') {
  if (!target) return;
  const classes = style.split(' ').filter(Boolean);
  const running = () => target.getAnimations({ subtree: true });
  target.classList.remove(...classes);
  const before = running();
  target.classList.add(...classes);
  const begun = running().filter((animation) => !before.includes(animation));
  Promise.all(begun.map((animation) => animation.finished)).then(
    () => target.classList.remove(...classes),
    () => {}, // A later flash took over.
  );
}
