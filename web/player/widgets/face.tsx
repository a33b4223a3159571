// What all widgets share: their attributes, and a picture, text and detail.
import type { ComponentChildren } from 'preact';
import { emojiOf } from '../assets.ts';
import type { Widget } from '../frame.ts';
import type { Player } from '../player.ts';

/** The blocks of Unicode whose scripts run from right to left. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export interface Props {
  widget: Widget;
  player: Player;
  children?: ComponentChildren;
}

export function tipOf({ tooltip, disabled }: { tooltip?: string; disabled?: string }) {
  const tip = [tooltip, disabled].filter(Boolean).join('\n') || undefined;
  return { 'data-tip': tip, 'aria-description': tip };
}

export function attributes({ widget, player }: Props, classes: string, vars = '') {
  const { style, selected } = widget;
  return {
    class: `${classes}${style ? ` ${style}` : ''}${selected ? ' pl-selected' : ''}`,
    style: widget.vars ? vars + player.assets.css(widget.vars) : vars || undefined,
    'data-key': widget.key,
    'aria-label': widget.label,
    'aria-live': widget.live ? ('polite' as const) : undefined,
    ...tipOf(widget),
  };
}

export function picture(name: string, player: Player, label = '', more = {}) {
  const emoji = emojiOf(name);
  const src = emoji ? undefined : player.assets.url(name);
  if (src) return <img class="pl-picture" src={src} alt={label} draggable={false} {...more} />;
  return (
    <span class="pl-picture" role="img" aria-label={label} aria-hidden={!label} {...more}>
      <span class="pl-emoji">{emoji}</span>
    </span>
  );
}

function markUp(text: string) {
  return text.split(/(\*\*[^*]+\*\*|\*[^*\s][^*]*\*|\n)/).map((part, place) => {
    if (place % 2 === 0) return part;
    if (part === '\n') return <br />;
    return part.startsWith('**') ? <b>{part.slice(2, -2)}</b> : <i>{part.slice(1, -1)}</i>;
  });
}

/**
 * The attributes of an element whose text may change. A browser that translates the page swaps
 * the text's node for its own, so the element's whole content is set, and bare numbers are left alone.
 * In a right-to-left game, a text such as "+1.5" or "Won!" keeps its own order.
 */
export const changing = (text: string) => ({
  textContent: text,
  translate: /\p{L}{3}/u.test(text),
  dir: document.dir === 'rtl' && !RIGHT_TO_LEFT.test(text) ? ('ltr' as const) : undefined,
});

export function face({ widget, player }: Props) {
  const { text, detail } = widget;
  return (
    <>
      {widget.picture && picture(widget.picture, player)}
      {text && !widget.markedUp && <span class="pl-text" {...changing(text)} />}
      {text && widget.markedUp && (
        <span key={text} class="pl-text">
          {markUp(text)}
        </span>
      )}
      {detail && <span class="pl-detail" {...changing(detail)} />}
    </>
  );
}
