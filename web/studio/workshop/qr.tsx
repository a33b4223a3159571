import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

/** A code that holds more than this is too fine for a phone to read off a screen. */
const LONGEST_LINK = 1500;

/** A link as a QR code, for a phone's camera. */
export function QrCode({ url }: { url: string }) {
  const code = useMemo(() => url.length <= LONGEST_LINK && encode(url, { border: 4 }), [url]);
  if (!code) return <p class="muted small">This link is too long for a QR code.</p>;
  const squares = code.data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      role="img"
      aria-label="QR code of the link"
      viewBox={`0 0 ${code.size} ${code.size}`}
      shape-rendering="crispEdges"
      style={{ width: Math.max(160, 3 * code.size), maxWidth: '100%', alignSelf: 'center' }}
    >
      <rect width={code.size} height={code.size} fill="#fff" />
      <path d={squares.join('')} />
    </svg>
  );
}
