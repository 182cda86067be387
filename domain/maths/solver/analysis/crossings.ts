// Finds the zeros of a function, given points between which it has at most one.
import { isClose } from '../../answers/intervals.js';
import { type Reading, signOf } from './evaluate.js';

/** An open interval, whose ends may be infinite. */
export interface Span {
  from: number;
  to: number;
}

const GAPS = [1e-300, 1e-100, 1e-30, 1e-10, 1e-8, 1e-6, 1e-4, 1e-2, 0.3];

export function isInside({ from, to }: Span, x: number): boolean {
  return x > from && x < to && !isClose(x, from) && !isClose(x, to);
}

/** An unremarkable point of the span, as near the origin as it can be, where nothing overflows. */
export function pointInside({ from, to }: Span, share = 0.618): number {
  const near = Math.min(Math.max(0, from), to);
  const room = Math.max(1, Math.abs(near) / 1000);
  return near < to ? near + share * Math.min(room, to - near) : near - share * Math.min(room, near - from);
}

/** In order, without repeats. */
export function distinct(values: number[]): number[] {
  return values.toSorted((a, b) => a - b).filter((value, index, all) => !isClose(value, all[index - 1] ?? Number.NaN));
}

/** The point nearest to an end of the span at which the function's sign can still be read. */
export function lastReadable(readAt: (x: number) => Reading, inner: number, end: number): number {
  const toward = (gap: number): number => {
    if (!Number.isFinite(end)) return inner + Math.sign(end) * (Math.max(1, Math.abs(inner) / 1e6) / gap);
    return end + (inner - end) * gap;
  };
  return GAPS.map(toward).find((x) => Number.isFinite(x) && !isClose(x, end) && signOf(readAt(x))) ?? inner;
}

export function crossings(readAt: (x: number) => Reading, separators: number[], span: Span): number[] {
  // Zero is tried by name, since bisection would only come near it.
  const inner = distinct([...separators, 0].filter((x) => isInside(span, x)));
  if (inner.length === 0) inner.push(pointInside(span));
  const ends = [lastReadable(readAt, inner[0] ?? 0, span.from), lastReadable(readAt, inner.at(-1) ?? 0, span.to)];
  const zeros: number[] = [];
  let previous = { x: Number.NaN, sign: Number.NaN };
  for (const x of distinct([...inner, ...ends])) {
    const sign = signOf(readAt(x));
    if (sign * previous.sign < 0) zeros.push(bisect(readAt, previous.x, x, sign));
    else if (sign === 0 && previous.sign !== 0) zeros.push(x);
    else if (sign === 0 && x === 0) zeros.splice(-1, 1, 0);
    previous = { x, sign };
  }
  return zeros;
}

function bisect(readAt: (x: number) => Reading, from: number, to: number, signAtTo: number): number {
  let [low, high] = [from, to];
  for (;;) {
    const [small, large] = [Math.min(Math.abs(low), Math.abs(high)) || 1e-300, Math.max(Math.abs(low), Math.abs(high))];
    // Halving the exponent first crosses hundreds of orders of magnitude in a few steps.
    const middle = large > 4 * small ? Math.sign(low + high) * Math.sqrt(small) * Math.sqrt(large) : (low + high) / 2;
    if (!(middle > low && middle < high)) return middle;
    const { value } = readAt(middle);
    // Next to the origin a power underflows to zero without having a root there.
    if (value === 0 && Math.abs(middle) > 1e-9) return middle;
    if (value === 0 ? middle < 0 : Math.sign(value) === signAtTo) high = middle;
    else low = middle;
  }
}
