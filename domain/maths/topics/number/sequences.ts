// Arithmetic and geometric sequences: a term, the nth term, a position and a sum.
import Fraction from 'fraction.js';
import { InputError } from '../../../input-error.js';
import { displayTerm } from '../../expression/display-term.js';
import { printTerm } from '../../expression/print-term.js';
import { placesAsked } from '../../expression/rounding.js';
import { argumentsOf, call, isCall, nameTerm, replaced, subterms, type Term } from '../../expression/terms.js';
import { WEAKNESS } from '../../options/candidate.js';
import type { FigureSpec } from '../../spec.js';
import type { Step } from '../../steps/step.js';
import { conversionSteps } from './conversions.js';
import {
  Contradiction,
  candidates,
  confirm,
  type Exercise,
  exactValue,
  type Key,
  type Kind,
  plain,
  valueIfAny,
  type Wrong,
  wholeValue,
} from './exercise.js';
import { keyOf, type Manner, roundingOfMoney, roundingSentence, wrongValues } from './forms.js';
import {
  chain,
  divided,
  isDecimal,
  minus,
  negative,
  numeral,
  ordinal,
  over,
  plus,
  raised,
  show,
  termOf,
  times,
} from './notation.js';

const MOST_TERMS = 1_000_000;
const MOST_GEOMETRIC_TERMS = 200;
const MOST_LISTED = 20;
/** So many terms are made one from another, to confirm a formula. */
const WALKED = 200;
const { commonSlip, compound } = WEAKNESS;
const N = nameTerm('n');

interface Sequence {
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

function sequenceOf(term: Term | undefined): Sequence {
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

const ended = (name: string): string => name.replace(/[^…]$/, '$&.');

/** The term so many steps after the first. */
const after = ({ isGeometric, first, step }: Sequence, steps: Term | number): Term =>
  isGeometric ? times(first, raised(step, steps)) : plus(first, times(steps, step));

const countIn = ({ isGeometric }: Sequence, term: Term | undefined): number =>
  wholeValue(term ?? numeral(0), 1, isGeometric ? MOST_GEOMETRIC_TERMS : MOST_TERMS);

function walked({ isGeometric, first, step }: Sequence, count: number): Fraction[] {
  const by = exactValue(step);
  let last = exactValue(first);
  return Array.from({ length: count }, (_, index) => {
    if (index > 0) last = isGeometric ? last.mul(by) : last.add(by);
    return last;
  });
}

function numeric(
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

function byFormula(formula: Term, place: Term, spec: FigureSpec): Exercise {
  const index = wholeValue(place, 1, MOST_TERMS);
  const at = (n: number): Term => replaced(formula, { n: numeral(n) });
  return numeric(
    { found: [], style: subterms(formula).some(isDecimal) ? 'decimal' : 'fraction' },
    spec,
    `Find the ${ordinal(index)} term of the sequence whose nth term is ${displayTerm(formula)}.`,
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
  if (subterms(given).some((part) => part.kind === 'name')) return byFormula(given, place, spec);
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

function sumFormula(sequence: Sequence, count: number): Term {
  const { isGeometric, first, step } = sequence;
  if (!isGeometric) return times(over(count, 2), plus(times(2, first), times(count - 1, step)));
  if (exactValue(step).equals(1)) return times(count, first);
  return exactValue(step).gt(1)
    ? divided(times(first, minus(raised(step, count), 1)), minus(step, 1))
    : divided(times(first, minus(1, raised(step, count))), minus(1, step));
}

function sumToInfinity(sequence: Sequence, spec: FigureSpec): Exercise {
  const { isGeometric, first, step, name } = sequence;
  if (!isGeometric || exactValue(step).abs().gte(1))
    throw new Contradiction('The series has no sum to infinity: its terms do not shrink towards zero.');
  const sum = divided(first, minus(1, step));
  confirm(exactValue(plus(first, times(step, sum))).equals(exactValue(sum)));
  return numeric(
    sequence,
    spec,
    `Find the sum to infinity of ${ended(name)}`,
    'Divide the first term by one minus the ratio',
    [sum],
    [
      ['Divides by one plus the ratio.', divided(first, plus(1, step))],
      ['Divides by the ratio.', divided(first, step)],
      ['Multiplies by one minus the ratio.', times(first, minus(1, step))],
      ['Starts from the second term.', minus(sum, first), 2],
      ['Adds only the first three terms.', sumFormula(sequence, 3), 2],
      ['Starts one term too early.', divided(sum, step), commonSlip],
      ['Leaves out the first term as a factor.', over(1, minus(1, step)), commonSlip],
    ],
  );
}

function sumOf(sequence: Sequence, count: number, spec: FigureSpec, stem: string): Exercise {
  const { isGeometric, first, step } = sequence;
  const [sum, last] = [sumFormula(sequence, count), after(sequence, count - 1)];
  if (count <= WALKED)
    confirm(
      walked(sequence, count)
        .reduce((total, next) => total.add(next))
        .equals(exactValue(sum)),
    );
  return numeric(
    sequence,
    spec,
    stem,
    `Use the formula for the sum of ${count} terms of ${isGeometric ? 'a geometric' : 'an arithmetic'} sequence`,
    [sum],
    [
      ['Gives the last term.', last],
      ['Adds one term too few.', sumFormula(sequence, count - 1)],
      ['Adds one term too many.', sumFormula(sequence, count + 1)],
      isGeometric
        ? ['Averages the first and last terms, as in an arithmetic sequence.', times(over(count, 2), plus(first, last))]
        : ['Forgets to halve.', times(2, sum)],
      isGeometric
        ? ['Leaves out the first term as a factor.', divided(sum, first), 2]
        : [
            'Takes one step too many to the last term.',
            times(over(count, 2), plus(times(2, first), times(count, step))),
          ],
      ['Halves the last term alone.', !isGeometric && times(over(count, 2), last), 2],
      ['Leaves out the first term.', minus(sum, first), commonSlip],
    ],
  );
}

export const sumOfTerms: Kind = ([given, place], spec) => {
  const sequence = sequenceOf(given);
  if (!place) return sumToInfinity(sequence, spec);
  const count = countIn(sequence, place);
  return sumOf(sequence, count, spec, `Find the sum of the first ${count} terms of ${ended(sequence.name)}`);
};

function placeOf(sequence: Sequence, wanted: Term): { index: number; step: Step } {
  const { isGeometric, first, step } = sequence;
  const value = exactValue(wanted);
  if (exactValue(step).abs().equals(Number(isGeometric)))
    throw new InputError('The terms repeat, so a value has no one position.');
  const steps = divided(minus(wanted, first), step);
  const count = isGeometric
    ? new Fraction(walked(sequence, MOST_GEOMETRIC_TERMS).findIndex((other) => other.equals(value)))
    : exactValue(steps);
  if (count.d !== 1n || count.lt(0))
    throw new Contradiction(
      `${show(wanted)} is not a term of the sequence${isGeometric ? `, among its first ${MOST_GEOMETRIC_TERMS}` : ''}.`,
    );
  const index = countIn(sequence, termOf(count.add(1)));
  confirm(exactValue(after(sequence, index - 1)).equals(value));
  const rule = 'Count the steps from the first term';
  return {
    index,
    step: isGeometric ? chain(rule, wanted, after(sequence, index - 1)) : chain(rule, steps, numeral(index - 1)),
  };
}

export const position: Kind = ([given, wanted = N], spec) => {
  const sequence = sequenceOf(given);
  const { index, step } = placeOf(sequence, wanted);
  const stem = `Which term of ${sequence.name} is ${show(wanted)}?`;
  return numeric(
    { style: 'decimal', found: [...sequence.found, step] },
    { ...spec, unit: undefined },
    stem,
    'The position is one more than the number of steps',
    [plus(index - 1, 1)],
    [
      ['Counts the steps, not the terms.', numeral(index - 1)],
      ['Counts the first term twice.', numeral(index + 1)],
      ['Subtracts one instead of adding it.', minus(index, 2), 2],
      ['Divides the term by the step.', divided(wanted, sequence.step), 2],
      ['Divides the term by the first term.', divided(wanted, sequence.first), commonSlip],
      ['Gives the distance from the first term.', minus(wanted, sequence.first), compound],
    ],
  );
};

export const sumUpTo: Kind = ([given, last = N], spec) => {
  const sequence = sequenceOf(given);
  const { index, step } = placeOf(sequence, last);
  const stem = `Find the sum of the terms of ${sequence.name} up to and including ${show(last)}.`;
  return sumOf({ ...sequence, found: [...sequence.found, step] }, index, spec, stem);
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
