// Reading the keyboard, whatever its layout or input method.

/** Whether the key belongs to an input method. Safari says so only by the old `keyCode`. */
export const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229;

/**
 * The key's character; or, where the layout has no Latin letter or digit there, the one that a US
 * keyboard has. AZERTY's top row types "&é" for "12", and a Russian keyboard "ц" for "w".
 */
export function latinKey({ key, code, shiftKey }: KeyboardEvent) {
  const [, digit, letter] = /^(?:Digit(\d)|Key([A-Z]))$/.exec(code) ?? [];
  if (digit && !shiftKey) return digit;
  const isForeign = /^(Dead|Process)$|[^ -~]/.test(key);
  return letter && isForeign ? letter.toLowerCase() : key;
}

const SCROLLING: Record<string, ['Top' | 'Left', number] | undefined> = {
  ArrowUp: ['Top', -1],
  ArrowDown: ['Top', 1],
  ArrowLeft: ['Left', -1],
  ArrowRight: ['Left', 1],
  PageUp: ['Top', -1],
  PageDown: ['Top', 1],
  Home: ['Top', -1],
  End: ['Top', 1],
  ' ': ['Top', 1],
};

function canScroll(box: Element, side: 'Top' | 'Left', way: number) {
  const style = getComputedStyle(box);
  const overflow = side === 'Top' ? style.overflowY : style.overflowX;
  if (box !== document.scrollingElement && !/auto|scroll/.test(overflow)) return false;
  const room =
    side === 'Top' ? box.scrollHeight - box.clientHeight : box.scrollWidth - box.clientWidth;
  // From right to left, the offset runs from -room to 0.
  const least = side === 'Left' && style.direction === 'rtl' ? -room : 0;
  const offset = box[`scroll${side}`] - least;
  return way < 0 ? offset >= 1 : offset <= room - 1;
}

/** In a frame, a key that finds nothing of the game to scroll would scroll the page around it. */
export function keepKeysInFrame() {
  if (self === top) return;
  let clicked: Element | undefined;
  addEventListener('pointerdown', ({ target }) => (clicked = target as Element), true);
  addEventListener('keydown', (event) => {
    const [side, way = 0] = SCROLLING[event.key] ?? [];
    const target = event.target as Element;
    const hasOwnUse = `input, textarea, select${event.key === ' ' ? ', button' : ''}`;
    if (!side || target.matches(hasOwnUse)) return;
    let box: Element | null = target === document.body && clicked?.isConnected ? clicked : target;
    while (box && !canScroll(box, side, event.shiftKey && event.key === ' ' ? -way : way)) {
      box = box.parentElement;
    }
    if (!box) event.preventDefault();
  });
}
