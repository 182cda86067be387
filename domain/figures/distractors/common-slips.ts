// Slips that need no worked solution: they follow from the kind of answer alone.

import { union } from '../answers/intervals.js';
import { displayTerm } from '../answers/notation.js';
import { sameAnswer } from '../answers/same.js';
import { parseTerm } from '../language/parse-term.js';
import { printTerm } from '../language/print-term.js';
import { argument, call, isCall, nameTerm, numberTerm } from '../language/terms.js';
import { ARCS } from '../language/vocabulary.js';
import type { Answer, Interval, Point, SolvedFigure, Term } from '../types.js';
import { compute } from '../wording/chain/algebra.js';
import { exactTerm, polynomialOf, polynomialTerm, tidied } from '../wording/curves/fitted.js';
import { dimensionOf } from '../wording/statements/naming.js';
import { callsIn, substitute } from '../wording/terms.js';
import { both, type Candidate, WEAKNESS } from './candidate.js';

type Slip<T> = [rationale: string, make: (value: T) => T];

export function commonSlips(solved: SolvedFigure, key: Answer): Candidate[] {
  switch (key.type) {
    case 'number':
      return numberSlips(solved, key.value).map(([rationale, make]) => ({
        answer: { ...key, value: make(key.value) },
        rationale,
        weakness: WEAKNESS.commonSlip,
      }));
    case 'point':
      return aloneAndPaired(POINT_SLIPS, key.value, (value) => ({ type: 'point', value }));
    case 'intervals':
      return aloneAndPaired(setSlips(solved.figure.ask, key.value), key.value, (value) => ({
        type: 'intervals',
        value: union(value),
      }));
    case 'equation': {
      const equation = parseTerm(key.value);
      return aloneAndPaired(equationSlips(equation), equation, (value) => ({
        type: 'equation',
        value: printTerm(tidied(value)),
      }));
    }
    case 'boolean':
      return [];
  }
}

/**
 * The first two slips and their combination come first. Were every distractor one change away from the key, the key
 * would be the option that has most in common with the others.
 */
function aloneAndPaired<T>(slips: Slip<T>[], value: T, asAnswer: (value: T) => Answer): Candidate[] {
  const effective = slips.filter(([, make]) => !sameAnswer(asAnswer(make(value)), asAnswer(value))).slice(0, 8);
  return effective.flatMap(([rationale, make], index) => [
    { answer: asAnswer(make(value)), rationale, weakness: WEAKNESS.stoppedEarly + index * 0.6 },
    ...effective.slice(0, index).map(([earlier, makeEarlier]) => ({
      answer: asAnswer(make(makeEarlier(value))),
      rationale: both(earlier, rationale),
      weakness: WEAKNESS.stoppedEarly + index * 0.6 + 0.2,
    })),
  ]);
}

function numberSlips({ figure }: SolvedFigure, key: number): Slip<number>[] {
  const { ask, objects, facts } = figure;
  const dimension = dimensionOf(ask);
  const isRound = [...objects, ...facts, ask]
    .flatMap(callsIn)
    .some(({ name }) => name === 'circle' || ARCS.includes(name));
  if (isCall(ask, 'measure'))
    return [
      ['Gives the rest of the circle.', (value) => 360 - value],
      ['Gives the inscribed angle on this arc.', (value) => value / 2],
      ['Gives the rest of a semicircle.', (value) => 180 - value],
    ];
  if (dimension === 'angle') {
    const onArc: Slip<number>[] = isRound
      ? [
          ['Doubles the angle, as for an intercepted arc.', (value) => 2 * value],
          ['Halves the angle, as for an inscribed angle.', (value) => value / 2],
        ]
      : [];
    return [
      ['Gives the supplement of the angle.', (value) => 180 - value],
      ['Gives the complement of the angle.', (value) => 90 - value],
      ...onArc,
    ];
  }
  if (isCall(ask, 'count'))
    return [
      ['Counts one too many.', (value) => value + 1],
      ['Misses one.', (value) => value - 1],
    ];
  if (isCall(ask, 'slope', 'averageRate', 'sind', 'cosd', 'tand', 'eccentricity')) {
    return [
      ['Writes the ratio upside down.', (value) => 1 / value],
      ['Gets the sign wrong.', (value) => -value],
      ['Writes the ratio upside down with the wrong sign.', (value) => -1 / value],
    ];
  }
  if (isCall(ask, 'radius'))
    return [
      ['Gives the diameter.', (value) => 2 * value],
      ['Gives the square of the radius.', (value) => value ** 2],
    ];
  if (isCall(ask, 'diameter')) return [['Gives the radius.', (value) => value / 2]];
  if (isCall(ask, 'amplitude')) return [['Gives the whole distance from minimum to maximum.', (value) => 2 * value]];
  if (isCall(ask, 'period'))
    return [
      ['Gives half of a cycle.', (value) => value / 2],
      ['Gives two cycles.', (value) => 2 * value],
      ['Multiplies by the coefficient of x instead of dividing by it.', (value) => (2 * Math.PI) ** 2 / value],
    ];
  return dimension || key === 0 ? [] : [['Gets the sign wrong.', (value) => -value]];
}

const POINT_SLIPS: Slip<Point>[] = [
  ['Gets the sign of the x-coordinate wrong.', ([x, y]) => [-x, y]],
  ['Gets the sign of the y-coordinate wrong.', ([x, y]) => [x, -y]],
  ['Swaps the coordinates.', ([x, y]) => [y, x]],
  ['Misreads the y-coordinate by one unit.', ([x, y]) => [x, y + 1]],
  ['Misreads the x-coordinate by one unit.', ([x, y]) => [x - 1, y]],
];

function setSlips(ask: Term, key: Interval[]): Slip<Interval[]>[] {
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
    `Reads the graph one unit too ${by > 0 ? 'high' : 'low'} along its axis.`,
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

/** A flipped sign at each place in a formula. A flip keeps the term's shape, so flips can be combined. */
export function signSlips(term: Term): Slip<Term>[] {
  const flipAt = (position: number) => (whole: Term) => {
    let seen = 0;
    const visit = (part: Term): Term => {
      if (part.kind !== 'call') return part;
      const isHere = isCall(part, '+', '-') && seen++ === position;
      return call(isHere ? (part.name === '+' ? '-' : '+') : part.name, ...part.args.map(visit));
    };
    return visit(whole);
  };
  return callsIn(term)
    .filter((part) => isCall(part, '+', '-'))
    .map(
      (part, position): Slip<Term> => [
        `Gets the sign before ${displayTerm(argument(part, 1))} wrong.`,
        flipAt(position),
      ],
    );
}

function equationSlips(equation: Term): Slip<Term>[] {
  const [left, right] = [argument(equation, 0), argument(equation, 1)];
  const onRight = (change: (side: Term) => Term) => (whole: Term) =>
    call('=', argument(whole, 0), change(argument(whole, 1)));
  const swapped: Slip<Term> = [
    'Swaps x and y.',
    (whole) => substitute(whole, (name) => ({ x: nameTerm('y'), y: nameTerm('x') })[name]),
  ];
  const constant = compute(right);
  const nudged = (by: number): Slip<Term> => [
    `Reads the graph one unit too ${by > 0 ? 'high' : 'low'}.`,
    onRight((side) => shiftedBy(side, by)),
  ];
  if (left.kind === 'name' && Number.isFinite(constant)) {
    return [['Gets the sign wrong.', onRight((side) => call('neg', side))], swapped, nudged(1), nudged(-1)];
  }
  if (left.kind !== 'name') {
    const [outer, ...inner] = signSlips(equation);
    const isCircle = constant > 1 && isCall(left, '+') && left.args.every((part) => isCall(part, '^'));
    const size: Slip<Term>[] = isCircle
      ? [
          ['Puts the radius in place of its square.', onRight(() => exactTerm(Math.sqrt(constant)))],
          ['Uses the diameter as the radius.', onRight((side) => exactTerm(4 * compute(side)))],
        ]
      : [];
    const center: Slip<Term>[] =
      inner.length > 0
        ? [
            [
              'Gets the signs inside the brackets wrong.',
              (whole) => inner.reduce((result, [, flip]) => flip(result), whole),
            ],
          ]
        : [];
    return [
      ...center,
      ...size,
      swapped,
      ...inner,
      ...(outer ? [outer] : []),
      [
        'Doubles the constant.',
        onRight((side) => (Number.isFinite(compute(side)) ? exactTerm(2 * compute(side)) : side)),
      ],
    ];
  }
  const isLine = polynomialOf(right, 'x')?.length === 2;
  const ofLine = (change: (intercept: number, slope: number) => number[]) =>
    onRight((side) => {
      const [intercept = 0, slope = 1] = polynomialOf(side, 'x') ?? [];
      return polynomialTerm(change(intercept, slope), 'x');
    });
  const lineSlips: Slip<Term>[] = [
    ['Divides the run by the rise.', ofLine((b, m) => [b, 1 / (m || 1)])],
    ['Swaps the slope and the intercept.', ofLine((b, m) => (b === 0 ? [b, m] : [m, b]))],
  ];
  return [
    ...signSlips(equation),
    [`Gets the sign of the ${isLine ? 'slope' : 'leading term'} wrong.`, onRight(negateLeading)],
    ...(isLine ? lineSlips : []),
    nudged(1),
    nudged(-1),
  ];
}

function negateLeading(term: Term): Term {
  if (isCall(term, '+', '-', '*', '/')) return call(term.name, negateLeading(argument(term, 0)), argument(term, 1));
  return isCall(term, 'neg') ? argument(term, 0) : call('neg', term);
}

function shiftedBy(term: Term, by: number): Term {
  if (Number.isFinite(compute(term))) return exactTerm(compute(term) + by);
  const constant = isCall(term, '+', '-') ? compute(call(term.name, numberTerm(0), argument(term, 1))) : Number.NaN;
  return Number.isFinite(constant)
    ? call('+', argument(term, 0), exactTerm(constant + by))
    : call('+', term, exactTerm(by));
}
