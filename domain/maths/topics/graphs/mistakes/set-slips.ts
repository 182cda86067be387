import type { Interval } from '../../../answers/answer.js';
import { union } from '../../../answers/intervals.js';
import { isCall, type Term } from '../../../expression/terms.js';
import type { Slip } from '../../../options/candidate.js';

export function setSlips(ask: Term, key: Interval[]): Slip<Interval[]>[] {
  const negated = (end: number | null) => (end === null ? null : -end);
  const mirrored: Slip<Interval[]> = [
    'Gets the signs wrong.',
    (set) =>
      set.map(({ from, to, fromClosed, toClosed }) => ({
        from: negated(to),
        to: negated(from),
        fromClosed: toClosed,
        toClosed: fromClosed,
      })),
  ];
  const shift = (by: number): Slip<Interval[]> => [
    `Reads each value one unit too ${by > 0 ? 'high' : 'low'}.`,
    (set) =>
      set.map((part) => ({
        ...part,
        from: part.from === null ? null : part.from + by,
        to: part.to === null ? null : part.to + by,
      })),
  ];
  const ends = key.flatMap(({ from, to }) => [from, to]).filter((end) => end !== null);
  if (ends.length === 0) {
    const half = (rationale: string, interval: Interval[]): Slip<Interval[]> => [rationale, () => interval];
    const positive = { from: 0, to: null, fromClosed: false, toClosed: false };
    const negative = { ...positive, from: null, to: 0 };
    return [
      half('Allows positive values only.', [positive]),
      half('Leaves out 0 alone.', [negative, positive]),
      half('Allows no negative values.', [{ ...positive, fromClosed: true }]),
      half('Allows negative values only.', [negative]),
      half('Allows no positive values.', [{ ...negative, toClosed: true }]),
    ];
  }
  if (key.every(({ from, to }) => from !== null && from === to)) {
    const flipOne: Slip<Interval[]> = [
      'Gets the sign of one value wrong.',
      ([first, ...rest]) => [...mirrored[1](first ? [first] : []), ...rest],
    ];
    return [
      mirrored,
      flipOne,
      ['Misses one of the values.', (set) => (set.length > 1 ? set.slice(1) : set)],
      shift(1),
      shift(-1),
    ];
  }
  // Textbooks differ on whether an interval of increase includes its ends, so brackets never decide there.
  const isOpenByConvention = isCall(ask, 'increasing', 'decreasing');
  const isStrict = isOpenByConvention || !key.some(({ fromClosed, toClosed }) => fromClosed || toClosed);
  const otherSide: Slip<Interval[]> = [
    'Takes the wrong side of each boundary.',
    (set) => withEnds(gapsIn(set), !isStrict),
  ];
  const brackets: Slip<Interval[]> = [
    isStrict ? 'Includes the boundary values.' : 'Leaves out the boundary values.',
    (set) => withEnds(set, isStrict),
  ];
  return [otherSide, ...(isOpenByConvention ? [] : [brackets]), mirrored, shift(1), shift(-1)];
}

function gapsIn(set: Interval[]): Interval[] {
  const ordered = union(set);
  const [starts, ends] = [
    [null, ...ordered.map(({ to }) => to)],
    [...ordered.map(({ from }) => from), null],
  ];
  return starts
    .map((from, index) => ({ from, to: ends[index] ?? null, fromClosed: false, toClosed: false }))
    .filter(({ from, to }, index) => (index === 0 ? to !== null : from !== null && from !== to));
}

function withEnds(set: Interval[], closed: boolean): Interval[] {
  return set.map(({ from, to }) => ({
    from,
    to,
    fromClosed: closed && from !== null,
    toClosed: closed && to !== null,
  }));
}
