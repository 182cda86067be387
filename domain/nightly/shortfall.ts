// Keeps a bank from paying, night after night, for an item that its source cannot give.
import type { Lack } from './diff.js';

/** Nights in a row that may try in vain. */
const TRIES = 2;

export interface Shortfall {
  /** Places that no night tries to fill until the source or the settings change. */
  givenUp: number;
  tries: number;
  /** Why the last try failed. */
  reason?: string;
}

export function itemsToAsk({ needed, due }: Lack, shortfall?: Shortfall): number {
  return Math.max(0, needed - (shortfall?.givenUp ?? 0)) + due;
}

/** `refusal` is why a slot gave no item tonight, if the checks or the source were the cause. */
export function shortfallAfter(
  before: Shortfall | undefined,
  stillNeeded: number,
  refusal: string | undefined,
): Shortfall | undefined {
  if (stillNeeded === 0) return undefined;
  const givenUp = Math.min(before?.givenUp ?? 0, stillNeeded);
  const reason = refusal ?? before?.reason;
  if (givenUp === stillNeeded) return { givenUp, tries: 0, reason };
  const tries = (before?.tries ?? 0) + (refusal === undefined ? 0 : 1);
  return tries >= TRIES ? { givenUp: stillNeeded, tries: 0, reason } : { givenUp, tries, reason };
}
