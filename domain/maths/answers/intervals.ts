import type { Interval } from './answer.js';

export const ALL_NUMBERS: Interval = { from: null, to: null, fromClosed: false, toClosed: false };

export function only(value: number): Interval {
  return { from: value, to: value, fromClosed: true, toClosed: true };
}

/** Equal but for the noise of computing them, which does not turn one whole number into another. */
export function isClose(a: number, b: number, tolerance = 1e-11): boolean {
  if (a === b) return true;
  if (Number.isSafeInteger(a) && Number.isSafeInteger(b)) return false;
  return Number.isFinite(a - b) && Math.abs(a - b) <= tolerance * Math.max(Math.abs(a), Math.abs(b));
}

/** The same set as disjoint intervals in order. */
export function union(intervals: Interval[]): Interval[] {
  const start = ({ from }: Interval): number => from ?? -Infinity;
  const end = ({ to }: Interval): number => to ?? Infinity;
  const merged: Interval[] = [];
  const inOrder = intervals.toSorted((a, b) =>
    isClose(start(a), start(b)) ? Number(b.fromClosed) - Number(a.fromClosed) : start(a) - start(b),
  );
  for (const next of inOrder) {
    const last = merged.at(-1);
    const joins =
      last && (isClose(end(last), start(next)) ? last.toClosed || next.fromClosed : end(last) > start(next));
    if (!joins) merged.push({ ...next });
    else if (isClose(end(last), end(next))) last.toClosed ||= next.toClosed;
    else if (end(next) > end(last)) [last.to, last.toClosed] = [next.to, next.toClosed];
  }
  return merged;
}

export function contains({ from, to, fromClosed, toClosed }: Interval, value: number): boolean {
  if (from !== null && isClose(value, from)) return fromClosed;
  if (to !== null && isClose(value, to)) return toClosed;
  return value > (from ?? -Infinity) && value < (to ?? Infinity);
}

/** An infinite end is open. */
export function interval(from: number, to: number, fromClosed = false, toClosed = false): Interval {
  const [start, end] = [Number.isFinite(from) ? from : null, Number.isFinite(to) ? to : null];
  return { from: start, to: end, fromClosed: fromClosed && start !== null, toClosed: toClosed && end !== null };
}
