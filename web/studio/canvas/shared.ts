import { useRef } from 'preact/hooks';

/** While the game has errors a kit describes less, so an editor keeps what it last heard. */
export function useWhole<Canvas extends { isWhole: boolean }>(canvas: Canvas) {
  const kept = useRef(canvas);
  if (canvas.isWhole || !kept.current.isWhole) kept.current = canvas;
  return kept.current;
}

export const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const clamp = (value: number, low: number, high: number) =>
  Math.max(low, Math.min(value, high));
