import { compute } from '../../../expression/arithmetic.js';
import { displayTerm } from '../../../expression/display-term.js';
import {
  argument,
  call,
  callsIn,
  isCall,
  nameTerm,
  numberTerm,
  substitute,
  type Term,
} from '../../../expression/terms.js';
import { exactTerm, polynomialTerm } from '../../../expression/tidy.js';
import type { Slip } from '../../../options/candidate.js';
import { coefficientsOf } from '../../../solver/analysis/from-term.js';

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

export function equationSlips(equation: Term): Slip<Term>[] {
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
  const isLine = coefficientsOf(right, 'x')?.length === 2;
  const ofLine = (change: (intercept: number, slope: number) => number[]) =>
    onRight((side) => {
      const [intercept = 0, slope = 1] = coefficientsOf(side, 'x') ?? [];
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
