// For the few things that are drawn outside the widget tree.

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** Without popovers, as in Safari 16, a layer shows over a dialog by standing inside it. */
const hasPopovers = 'showPopover' in HTMLElement.prototype;
const layers: HTMLElement[] = [];

/** A box in the top layer, which shows over dialogs once it is raised. */
export function layer(className: string) {
  const made = element('div', className);
  if (hasPopovers) made.popover = 'manual';
  else layers.push(made);
  made.hidden = true;
  document.body.append(made);
  return made;
}

export function raise(box: HTMLElement) {
  box.hidden = false;
  if (!hasPopovers) return;
  box.hidePopover();
  box.showPopover();
}

export function rehomeLayers() {
  (openDialogs.at(-1) ?? document.body).append(...layers);
}

/** The modal dialogs, the topmost last. */
export const openDialogs: HTMLDialogElement[] = [];

/** Whether no dialog covers it. */
export const isReachable = (target: Element) => openDialogs.at(-1)?.contains(target) ?? true;

export const isTyping = (event: Event) =>
  event.target instanceof Element &&
  event.target.matches('textarea, select, input:not([type=checkbox], [type=range])');
