// A term of a sequence, a run of them, or the rule for all.

import Fraction from 'fraction.js';
import { InputError } from '../../../../input-error.js';
import { displayTerm } from '../../../expression/display-term.js';
import { printTerm } from '../../../expression/print-term.js';
import { argumentsOf, call, isCall, replaced, subterms, type Term } from '../../../expression/terms.js';
import { WEAKNESS } from '../../../options/candidate.js';
import type { FigureSpec } from '../../../spec.js';
import { ordinal } from '../../../text/prose.js';
import {
  candidates,
  confirm,
  type Exercise,
  exactValue,
  type Key,
  type Kind,
  plain,
  textKey,
  valueIfAny,
  type Wrong,
  wholeValue,
} from '../exercise.js';
import {
  chain,
  divided,
  isDecimal,
  minus,
  negative,
  numeral,
  over,
  plus,
  raised,
  show,
  termOf,
  times,
} from '../notation.js';
import {
  after,
  countIn,
  ended,
  MOST_LISTED,
  MOST_TERMS,
  N,
  numeric,
  type Sequence,
  sequenceOf,
  sumFormula,
  WALKED,
  walked,
} from './sequence.js';

const { commonSlip, compound } = WEAKNESS;

const isFormula = (given: Term): boolean => subterms(given).some((part) => part.kind === 'name');
const formulaName = (formula: Term): string => `the sequence whose nth term is ${displayTerm(formula)}`;

function byFormula(formula: Term, place: Term, spec: FigureSpec): Exercise {
  const index = wholeValue(place, 1, MOST_TERMS);
  const at = (n: number): Term => replaced(formula, { n: numeral(n) });
  return numeric(
    { found: [], style: subterms(formula).some(isDecimal) ? 'decimal' : 'fraction' },
    spec,
    `Find the ${ordinal(index)} term of ${formulaName(formula)}.`,
    `Put ${index} in place of n`,
    [at(index)],
    [
      ['Finds the term before.', at(index - 1)],
      ['Finds the term after.', at(index + 1)],
      ['Multiplies the first term by the position.', times(index, at(1))],
      ['Gives the first term.', at(1), commonSlip],
      ['Leaves out the last part of the rule.', isCall(formula, '+', '-') && argumentsOf(at(index))[0]],
      [
        'Gets the sign of the last part wrong.',
        isCall(formula, '+', '-') && call(formula.name === '+' ? '-' : '+', ...argumentsOf(at(index))),
      ],
    ],
  );
}

export const term: Kind = ([given = N, place = N], spec) => {
  if (isFormula(given)) return byFormula(given, place, spec);
  const sequence = sequenceOf(given);
  const { isGeometric, first, step, name, listed } = sequence;
  const index = countIn(sequence, place);
  if (index <= WALKED)
    confirm(
      !!walked(sequence, index)
        .at(-1)
        ?.equals(exactValue(after(sequence, index - 1))),
    );
  const gap = minus(after(sequence, 1), first);
  return numeric(
    sequence,
    spec,
    `Find the ${index === listed + 1 && listed > 1 ? 'next' : ordinal(index)} term of ${ended(name)}`,
    `${isGeometric ? 'Multiply the first term by the ratio' : 'Add the difference to the first term'} ${index === 2 ? 'once' : `${index - 1} times`}`,
    [after(sequence, index - 1)],
    [
      ['Takes one step too many.', after(sequence, index)],
      ['Takes one step too few.', index - 1 > listed && after(sequence, index - 2)],
      ['Leaves out the first term.', isGeometric ? raised(step, index - 1) : times(index - 1, step), 1.5],
      isGeometric
        ? ['Treats the sequence as arithmetic.', plus(first, times(index - 1, gap))]
        : ['Multiplies the difference by the position.', times(index, step)],
      isGeometric
        ? ['Multiplies by the number of steps, where it is a power.', times(times(first, step), index - 1), 2]
        : ['Steps in the wrong direction.', after(sequence, 1 - index), 2],
      isGeometric
        ? ['Gives the sum of the terms.', sumFormula(sequence, index), 2]
        : ['Swaps the first term and the difference.', plus(step, times(index - 1, first)), 2],
      ['Gets the sign wrong.', exactValue(step).lt(0) && negative(after(sequence, index - 1)), 2],
      ['Multiplies the first term by the position.', times(first, index), commonSlip],
      ['Takes two steps too many.', after(sequence, index + 1), compound],
    ],
  );
};

export const listTerms: Kind = ([given = N, start = N, many = N]) => {
  const [from, count] = [wholeValue(start, 1, MOST_LISTED + 1), wholeValue(many, 2, 10)];
  const sequence = isFormula(given) ? undefined : sequenceOf(given);
  const at = (n: number): Term => (sequence ? after(sequence, n - 1) : replaced(given, { n: numeral(n) }));
  const style = subterms(given).some(isDecimal) ? 'decimal' : 'fraction';
  const places = Array.from({ length: count }, (_, index) => from + index);
  const keyFor = (make: (n: number) => Term): Key | undefined => {
    const values = places.map((n) => valueIfAny(make(n)));
    return values.every((value) => value !== undefined)
      ? textKey(values.map((value) => show(termOf(value, style))).join(', '))
      : undefined;
  };
  const values = places.map((n) => termOf(exactValue(at(n)), style));
  if (from > 1 && from !== (sequence?.listed ?? 0) + 1)
    throw new InputError('List the first terms, or those after the ones that are given.');
  if (values.some((value) => show(value).length > 20)) throw new InputError('The terms are too long to list.');
  const isMultiples =
    isCall(given, 'arithmetic') &&
    sequence &&
    show(sequence.first) === show(sequence.step) &&
    from === 1 &&
    given.args.length === 2;
  const name = sequence?.name ?? formulaName(given);
  const gap = minus(at(from + 1), at(from));
  const last = at(Math.max(1, from - 1));
  return {
    ...textKey(values.map(show).join(', ')),
    stem: isMultiples
      ? `List the first ${count} multiples of ${show(sequence.step)}.`
      : `Write the ${from > 1 ? 'next' : 'first'} ${count} terms of ${ended(name)}`,
    steps: () => [
      ...(sequence?.found ?? []),
      ...places.map((n, index) =>
        chain(
          `Find the ${ordinal(n)} ${isMultiples ? 'multiple' : 'term'}`,
          isMultiples ? times(n, sequence.step) : at(n),
          values[index] ?? N,
        ),
      ),
    ],
    mistakes: () =>
      candidates<(n: number) => Term>(
        [
          ['Starts one place too late.', (n) => at(n + 1)],
          ['Starts one place too early.', (n) => at(n - 1), 1.5],
          [
            'Keeps adding one difference.',
            (n) =>
              plus(last, times(n - Math.max(1, from - 1), minus(at(Math.max(2, from - 1)), at(Math.max(1, from - 2))))),
          ],
          ['Uses a step that is one too large.', (n) => plus(at(from), times(n - from, plus(gap, 1))), 2],
          ['Uses a step that is one too small.', (n) => plus(at(from), times(n - from, minus(gap, 1))), 2],
          ['Doubles each term to get the next.', (n) => times(last, raised(2, n - Math.max(1, from - 1))), 2],
          ['Skips every second term.', (n) => at(2 * n - from), commonSlip],
        ],
        keyFor,
      ),
  };
};

export const commonStep: Kind = ([given], spec) => {
  const sequence = sequenceOf(given);
  const { isGeometric, first, step, name, found } = sequence;
  if (found.length === 0) throw new InputError('The common difference or ratio is given, so there is nothing to find.');
  const second = after(sequence, 1);
  const noun = isGeometric ? 'ratio' : 'difference';
  return numeric(
    { ...sequence, found: found.slice(0, 1) },
    spec,
    `Find the common ${noun} of ${ended(name)}`,
    `It is the same from each term to the next`,
    [step],
    [
      ['Compares the terms in the wrong order.', isGeometric ? over(1, step) : negative(step)],
      isGeometric
        ? ['Subtracts one term from the next.', minus(second, first)]
        : ['Divides a term by the one before.', divided(second, first)],
      ['Gives the first term.', first, 2],
      ['Compares terms that are two places apart.', isGeometric ? raised(step, 2) : times(2, step), 2],
      ['Adds two terms.', plus(first, second), commonSlip],
    ],
  );
};

/** `slope` times n, plus `constant`, as a textbook writes it. */
function linear(slope: Fraction, constant: Fraction, style: Sequence['style']): Term {
  const part = slope.abs().equals(1) ? N : times(termOf(slope.abs(), style), N);
  const rest = termOf(constant.abs(), style);
  if (slope.n === 0n) return termOf(constant, style);
  if (slope.s < 0n && constant.gt(0)) return minus(rest, part);
  const lead = slope.s < 0n ? negative(part) : part;
  return constant.n === 0n ? lead : (constant.s < 0n ? minus : plus)(lead, rest);
}

const formulaKey = (formula: Term): Key => ({
  answer: { type: 'expression', value: printTerm(plain(formula)) },
  text: displayTerm(plain(formula)).replace('·', ' × '),
});

export const nthTerm: Kind = ([given]) => {
  const sequence = sequenceOf(given);
  const { isGeometric, first, step, name, found, style } = sequence;
  const [a, d] = [exactValue(first), exactValue(step)];
  const line = (slope: Fraction, constant: Fraction): Term => linear(slope, constant, style);
  const power = (factor: Term, base: Term, exponent: Term): Term =>
    show(factor) === '1' ? raised(base, exponent) : times(factor, raised(base, exponent));
  const formula = isGeometric ? power(first, step, minus(N, 1)) : line(d, a.sub(d));
  confirm(
    walked(sequence, 5).every((value, index) => value.equals(exactValue(replaced(formula, { n: numeral(index + 1) })))),
  );
  const gap = a.mul(d).sub(a);
  const wrongs: Wrong[] = isGeometric
    ? [
        ['Takes one step too many.', power(first, step, N)],
        ['Swaps the first term and the ratio.', power(step, first, minus(N, 1))],
        ['Includes the first term in the power.', raised(termOf(a.mul(d), style), minus(N, 1))],
        ['Treats the sequence as arithmetic.', line(gap, a.sub(gap))],
        ['Takes two steps too many.', power(first, step, plus(N, 1)), 2],
        ['Multiplies by the position.', line(a.mul(d), new Fraction(0)), 2],
        ['Turns the ratio upside down.', power(first, termOf(d.inverse(), style), minus(N, 1)), 2],
      ]
    : [
        ['Uses the first term as the constant.', line(d, a)],
        ['Gives the rule from one term to the next.', line(new Fraction(1), d)],
        ['Swaps the first term and the difference.', line(a, d)],
        ['Gets the sign of the constant wrong.', line(d, d.sub(a)), 1.5],
        ['Leaves out the constant.', line(d, new Fraction(0)), 2],
        ['Gets the sign of the difference wrong.', line(d.neg(), a.add(d)), 2],
        ['Uses the second term as the constant.', line(d, a.add(d)), commonSlip],
        ['Goes back two steps for the constant.', line(d, a.sub(d).sub(d)), commonSlip],
      ];
  return {
    ...formulaKey(formula),
    stem: `Find the nth term of ${ended(name)}`,
    steps: () => [
      ...found,
      isGeometric
        ? {
            rule: `The nth term is the first term multiplied by the ratio n − 1 times, which is ${formulaKey(formula).text}`,
          }
        : {
            rule: 'Add the difference to the first term n − 1 times',
            claim: call('=', plain(plus(first, times(step, minus(N, 1)))), plain(formula)),
          },
    ],
    mistakes: () => candidates(wrongs, formulaKey),
  };
};
