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

/** A box in the top layer, which shows over dialogs. */
export function layer(className: string) {
  const made = element('div', className);
  made.popover = 'manual';
  document.body.append(made);
  return made;
}

export function raise(popover: HTMLElement) {
  popover.hidePopover();
  popover.showPopover();
}

/** The modal dialogs, the topmost last. */
export const openDialogs: HTMLDialogElement[] = [];

/** Whether no dialog covers it. */
export const isReachable = (target: Element) => openDialogs.at(-1)?.contains(target) ?? true;

export const isTyping = (event: Event) =>
  event.target instanceof Element &&
  event.target.matches('textarea, select, input:not([type=checkbox], [type=range])');
