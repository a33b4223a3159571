// For `playloom play`: problems over the game, and a reload when its files change.
import type { PageData } from './data.ts';
import { element } from './dom.ts';

const POLL_MS = 400;

export function showProblems(heading: string, problems: string, closable: boolean) {
  const header = element('header', '', element('h2', 'pl-heading', heading));
  const body = element('div', 'pl-body', element('pre', '', problems));
  const dialog = element('dialog', 'pl-dialog pl-standard pl-problems', header, body);
  dialog.ariaLabel = heading;
  if (closable) {
    const close = element('button', 'pl-close', '×');
    close.ariaLabel = 'Close';
    close.onclick = () => dialog.close();
    header.append(close);
  } else {
    dialog.oncancel = (event) => event.preventDefault();
  }
  dialog.onkeydown = (event) => event.stopPropagation();
  document.body.append(dialog);
  dialog.showModal();
}

export function followAuthor({ problems, reloadUrl, version, kit }: PageData) {
  if (problems) showProblems('Problems to fix', problems, kit !== undefined);
  if (!reloadUrl) return;
  const poll = async () => {
    const reply = await fetch(reloadUrl, { cache: 'no-store' }).catch(() => undefined);
    const current = reply?.ok ? await reply.text().catch(() => version) : version;
    if (current?.trim() !== version) location.reload();
    else setTimeout(poll, reply ? POLL_MS : 5 * POLL_MS);
  };
  poll();
}
