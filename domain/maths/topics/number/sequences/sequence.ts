// An arithmetic or geometric sequence, however it is given.

import type Fraction from 'fraction.js';
import { InputError } from '../../../../input-error.js';
import { placesAsked } from '../../../expression/rounding.js';
import { isCall, nameTerm, subterms, type Term } from '../../../expression/terms.js';
import type { FigureSpec } from '../../../spec.js';
import type { Step } from '../../../steps/step.js';
import { ordinal } from '../../../text/prose.js';
import { conversionSteps } from '../conversions.js';
import { type Exercise, exactValue, valueIfAny, type Wrong, wholeValue } from '../exercise.js';
import { keyOf, type Manner, roundingOfMoney, roundingSentence, wrongValues } from '../forms.js';
import { chain, divided, isDecimal, minus, numeral, over, plus, raised, show, termOf, times } from '../notation.js';

export const MOST_TERMS = 1_000_000;
export const MOST_GEOMETRIC_TERMS = 200;
export const MOST_LISTED = 20;
/** So many terms are made one from another, to confirm a formula. */
export const WALKED = 200;
export const N = nameTerm('n');

export interface Sequence {
  isGeometric: boolean;
  first: Term;
  /** The common difference or ratio. */
  step: Term;
  /** What follows "of" in a stem. */
  name: string;
  /** How the first term and the step were found. */
  found: Step[];
  listed: number;
  style: 'decimal' | 'fraction';
}

export function sequenceOf(term: Term | undefined): Sequence {
  if (!isCall(term, 'terms', 'arithmetic', 'geometric'))
    throw new InputError('Give a sequence as terms(…), arithmetic(…) or geometric(…).');
  const style = subterms(term).some(isDecimal) ? 'decimal' : 'fraction';
  const value = (part: Term): Term => termOf(exactValue(part), style);
  const [a = term, b = term, c = term, d] = term.args;
  const base = { listed: 1, style } as const;
  if (term.name === 'terms') {
    if (term.args.length < 3 || term.args.length > MOST_LISTED)
      throw new InputError(`List from 3 to ${MOST_LISTED} terms.`);
    const isCommon = (by: typeof minus): boolean =>
      term.args
        .slice(1)
        .every((next, index) => valueIfAny(by(next, term.args[index] ?? a))?.equals(valueIfAny(by(b, a)) ?? 0));
    const isGeometric = !isCommon(minus);
    if (isGeometric && !isCommon(divided))
      throw new InputError('The terms have neither a common difference nor a common ratio.');
    const gap = (isGeometric ? divided : minus)(b, a);
    const name = `the ${isGeometric ? 'geometric' : 'arithmetic'} sequence ${term.args.map(show).join(', ')}, …`;
    const found = [chain(`Find the common ${isGeometric ? 'ratio' : 'difference'}`, gap, value(gap))];
    return { isGeometric, first: a, step: value(gap), name, found, listed: term.args.length, style };
  }
  const isGeometric = term.name === 'geometric';
  if (!d) {
    if (isGeometric && exactValue(times(a, b)).n === 0n)
      throw new InputError('No term of a geometric sequence is zero.');
    const name = `the ${term.name} sequence with first term ${show(a)} and common ${isGeometric ? 'ratio' : 'difference'} ${show(b)}`;
    return { ...base, isGeometric, first: a, step: b, name, found: [] };
  }
  const [i, j] = [wholeValue(a, 1, MOST_TERMS), wholeValue(c, 1, MOST_TERMS)];
  if (i === j) throw new InputError('Give two different terms.');
  const gap = divided(minus(d, b), minus(j, i));
  const start = minus(b, times(i - 1, value(gap)));
  const found = [
    chain('Find the common difference', gap, value(gap)),
    ...(i > 1 ? [chain('Go back to the first term', start, value(start))] : []),
  ];
  const name = `the arithmetic sequence whose ${ordinal(i)} term is ${show(b)} and whose ${ordinal(j)} term is ${show(d)}`;
  return { ...base, isGeometric, first: value(start), step: value(gap), name, found };
}

export const ended = (name: string): string => name.replace(/[^…]$/, '$&.');

/** The term so many steps after the first. */
export const after = ({ isGeometric, first, step }: Sequence, steps: Term | number): Term =>
  isGeometric ? times(first, raised(step, steps)) : plus(first, times(steps, step));

export const countIn = ({ isGeometric }: Sequence, term: Term | undefined): number =>
  wholeValue(term ?? numeral(0), 1, isGeometric ? MOST_GEOMETRIC_TERMS : MOST_TERMS);

export function walked({ isGeometric, first, step }: Sequence, count: number): Fraction[] {
  const by = exactValue(step);
  let last = exactValue(first);
  return Array.from({ length: count }, (_, index) => {
    if (index > 0) last = isGeometric ? last.mul(by) : last.add(by);
    return last;
  });
}

export function numeric(
  sequence: Pick<Sequence, 'found' | 'style'>,
  spec: FigureSpec,
  stem: string,
  rule: string,
  lines: [Term, ...Term[]],
  wrongs: Wrong[],
): Exercise {
  const value = exactValue(lines[0]);
  const manner: Manner = { form: sequence.style, unit: spec.unit, places: placesAsked(spec) };
  const exact = termOf(value, sequence.style);
  const rounding = manner.places ?? roundingOfMoney(value, manner);
  const isRounded = rounding !== undefined && show(exact).length > 12;
  return {
    ...keyOf(value, manner),
    stem: stem + roundingSentence(rounding),
    rounding,
    steps: () => [
      ...sequence.found,
      chain(rule, ...lines, ...(isRounded ? [] : [exact])),
      ...conversionSteps(isRounded ? lines[0] : exact, value, manner, false),
    ],
    mistakes: () =>
      wrongValues(
        value,
        wrongs.map(([why, term, weakness]) => [why, term && valueIfAny(term), weakness]),
        manner,
        lines.some((line) => show(line).includes('(−')),
      ),
  };
}

export function sumFormula(sequence: Sequence, count: number): Term {
  const { isGeometric, first, step } = sequence;
  if (!isGeometric) return times(over(count, 2), plus(times(2, first), times(count - 1, step)));
  if (exactValue(step).equals(1)) return times(count, first);
  return exactValue(step).gt(1)
    ? divided(times(first, minus(raised(step, count), 1)), minus(step, 1))
    : divided(times(first, minus(1, raised(step, count))), minus(1, step));
}
