import { useLayoutEffect, useState } from 'preact/hooks';

/** Longer than a double click or tap, and shorter than reading any question. */
const PAUSE_MS = 600;

/** True from `begin` until a moment after `sign` last changed, so that one gesture cannot decide on two items. */
export function usePause(sign: unknown): [paused: boolean, begin: () => void] {
  const [paused, setPaused] = useState(false);
  useLayoutEffect(() => {
    if (!paused) return;
    const timer = setTimeout(() => setPaused(false), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [paused, sign]);
  return [paused, () => setPaused(true)];
}
