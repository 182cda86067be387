// How students go wrong in one operation.

import Fraction from 'fraction.js';
import { InputError } from '../../../input-error.js';
import { argument, argumentsOf, call, isCall, subterms, type Term } from '../../expression/terms.js';
import { both, WEAKNESS } from '../../options/candidate.js';
import { valueIfAny, type Wrong } from './exercise.js';
import { expanded, measured } from './measures/index.js';
import {
  divided,
  isScientific,
  minus,
  negative,
  over,
  placesOf,
  plus,
  raised,
  rankOf,
  tenTo,
  termOf,
  times,
  unsigned,
} from './notation.js';
import { commonDenominator, denominatorOf, isLiteral, swapped } from './working.js';

const { commonSlip, compound, noMethod } = WEAKNESS;
const isSum = (term: Term): boolean => isCall(term, '+', '-');
const isProduct = (term: Term): boolean => isCall(term, '*', 'div');
const nameOfCall = (term: Term): string => (term.kind === 'call' ? term.name : '');

function orderSlips(term: Term, a: Term, b: Term): Wrong[] {
  const name = nameOfCall(term);
  const intoRight = (): Term => call(nameOfCall(b), call(name, a, argument(b, 0)), argument(b, 1));
  const inTurn = (part: Term): Term =>
    isProduct(part) ? call(nameOfCall(part), inTurn(argument(part, 0)), argument(part, 1)) : call(name, a, part);
  const intoLeft = (): Term => call(nameOfCall(a), argument(a, 0), call(name, argument(a, 1), b));
  const isPower = name === '^';
  return [
    ['Works from left to right, whatever the operations.', isSum(term) && isProduct(b) && inTurn(b)],
    ['Adds or subtracts before multiplying or dividing.', isSum(term) && isProduct(a) && intoLeft()],
    ['Ignores the brackets.', (isProduct(term) || name === '-') && isSum(b) && intoRight()],
    ['Ignores the brackets.', (isProduct(term) || isPower) && rankOf(a) < Math.min(3, rankOf(term)) && intoLeft()],
    [
      'Works from right to left.',
      ((isSum(term) && isCall(a, '-')) || (isProduct(term) && isCall(a, 'div'))) && intoLeft(),
    ],
    ['Takes the power last.', rankOf(term) < 3 && isCall(b, '^') && !isScientific(term) && intoRight(), 1.5],
    [
      'Takes the power of each term.',
      isPower && isSum(a) && call(nameOfCall(a), ...argumentsOf(a).map((part) => raised(part, b))),
    ],
    ['Divides only one term of the numerator.', name === '/' && isSum(a) && intoLeft()],
    [
      'Includes the minus sign in the power.',
      name === 'neg' && isCall(a, '^') && raised(negative(argument(a, 0)), argument(a, 1)),
    ],
    [
      'Makes each number between the bars positive.',
      name === 'abs' && isSum(a) && plus(...argumentsOf(a).map(unsigned)),
    ],
  ];
}

function powerSlips(x: Fraction, y: Fraction, a: Term, b: Term): Wrong[] {
  const size = termOf(y.abs());
  return [
    ['Multiplies the base by the exponent.', times(a, b)],
    ['Gets the sign of the power wrong.', x.lt(0) && negative(raised(a, b))],
    ['Takes a negative exponent to make the value negative.', y.lt(0) && negative(raised(a, size))],
    ['Ignores the sign of the exponent.', y.lt(0) && raised(a, size)],
    ['Takes the reciprocal, and also changes the sign.', y.lt(0) && negative(raised(a, b))],
    ['Takes the power of the numerator alone.', isCall(unsigned(a), '/') && over(raised(x.s * x.n, b), x.d)],
    ['Uses one factor too many.', y.d === 1n && raised(a, plus(b, y.s)), commonSlip],
    ['Uses one factor too few.', y.d === 1n && raised(a, minus(b, y.s)), commonSlip],
    ['Swaps the base and the exponent.', x.d === 1n && x.abs().lt(13) && raised(b, a), commonSlip],
    ['Adds the exponent to the base.', plus(a, b), compound],
  ];
}

function signSlips(term: Term, x: Fraction, y: Fraction, a: Term, b: Term): Wrong[] {
  const hasNegative = x.lt(0) || y.lt(0);
  if (!isSum(term)) return [['Gets the sign of a product or quotient wrong.', hasNegative && negative(term)]];
  const other = isCall(term, '+') ? minus : plus;
  return [
    ['Drops the sign of the second number.', y.lt(0) && other(a, b)],
    ['Drops the sign of the first number.', x.lt(0) && call(nameOfCall(term), negative(a), b)],
    ['Gives the result the wrong sign.', (hasNegative || (isCall(term, '-') && x.lt(y))) && negative(term)],
    ['Moves the wrong way along the number line.', hasNegative && other(a, b), 1.5],
  ];
}

function fractionSlips(term: Term, x: Fraction, y: Fraction, a: Term, b: Term): Wrong[] {
  const name = nameOfCall(term);
  const [p, q] = [denominatorOf(a), denominatorOf(b)];
  const [m, n] = [termOf(x.mul(p)), termOf(y.mul(q))];
  const [wholeX, wholeY] = [x, y].map((value) => termOf(value.sub(value.mod(1))));
  const [partX, partY] = [x, y].map((value) => termOf(value.mod(1)));
  const hasMixed = [a, b].some((part) => isCall(unsigned(part), 'mixed')) && wholeX && wholeY && partX && partY;
  if (isSum(term)) {
    const tops = call(name, m, n);
    const common = commonDenominator([a, b]);
    return [
      [
        'Takes the smaller fraction from the larger, whichever comes first.',
        hasMixed && name === '-' && plus(minus(wholeX, wholeY), call('abs', minus(partX, partY))),
      ],
      [
        'Combines the numerators, and also the denominators.',
        hasMixed
          ? plus(call(name, wholeX, wholeY), over(call(name, times(partX, p), times(partY, q)), p + q))
          : over(tops, call(name, termOf(new Fraction(p)), termOf(new Fraction(q)))),
      ],
      ['Changes the denominators, but not the numerators.', over(tops, common), hasMixed ? compound : 1],
      ['Combines the numerators, and multiplies the denominators.', over(tops, p * q), hasMixed ? compound : 1.5],
      ['Rewrites only the first fraction.', call(name, a, over(n, common)), hasMixed ? compound : 2],
      ['Finds the new numerators, and keeps an old denominator.', !hasMixed && times(term, over(common, q)), 2],
      ['Rewrites only the second fraction.', call(name, over(m, common), b), hasMixed ? compound : 2],
      [
        'Multiplies each numerator by its own denominator.',
        over(call(name, times(m, p), times(n, q)), p * q),
        commonSlip,
      ],
      [
        'Loses a whole one in regrouping.',
        hasMixed && call(name === '+' ? '-' : '+', term, termOf(new Fraction(1))),
        1.5,
      ],
    ];
  }
  const apart: Wrong = [
    'Works with the whole numbers and the fractions separately.',
    hasMixed && plus(call(name, wholeX, wholeY), call(name, partX, partY)),
  ];
  if (name === '*')
    return [
      apart,
      ['Multiplies each numerator by the other denominator.', over(times(m, q), times(n, p))],
      ['Keeps a common denominator, as in adding.', times(term, commonDenominator([a, b]))],
      ['Adds the denominators.', over(times(m, n), p + q), 2],
      ['Adds the numerators.', over(plus(m, n), p * q), 2],
      ['Turns the first fraction upside down.', divided(b, a), 2],
      ['Finds the rest of the amount.', x.lt(1) && x.gt(0) && q === 1n && minus(b, term)],
      ['Divides by the denominator, and stops.', over(b, p), q === 1n ? 1 : compound],
    ];
  return [
    apart,
    ['Multiplies without turning the divisor upside down.', times(a, b)],
    ['Turns the first number upside down.', divided(b, a)],
    ['Turns both numbers upside down.', over(1, times(a, b)), 1.5],
    ['Divides only the numerators.', over(divided(m, n), p), 2],
    ['Multiplies by the denominator, and stops.', times(a, q), 2],
  ];
}

/** Column by column, with nothing carried or borrowed. */
function byColumns(x: Fraction, y: Fraction, digit: (top: number, bottom: number) => number): Term {
  const scale = tenTo(Math.max(placesOf(x) ?? 0, placesOf(y) ?? 0));
  const [top = '', bottom = ''] = [x, y].map((value) => String(value.mul(scale).n));
  const width = Math.max(top.length, bottom.length);
  const digits = [...top.padStart(width, '0')].map((own, index) =>
    digit(+own, Number(bottom.padStart(width, '0')[index])),
  );
  return termOf(new Fraction(BigInt(digits.join(''))).div(scale));
}

function columnSlips(term: Term, x: Fraction, y: Fraction, a: Term, b: Term): Wrong[] {
  const [p = 0, q = 0] = [placesOf(x), placesOf(y)];
  const unit = tenTo(-Math.max(p, q));
  const [isPositive, isLong] = [x.gt(0) && y.gt(0), x.abs().div(unit).gt(20)];
  const off = (rationale: string, by: Fraction | false, weakness = commonSlip): Wrong => [
    rationale,
    by && plus(term, termOf(by)),
    weakness,
  ];
  const shifted = (weakness: number): Wrong[] => [
    ['Puts the digits one place too far left.', times(term, 10), weakness],
    ['Puts the digits one place too far right.', over(term, 10), weakness],
    ['Puts the digits two places too far left.', p + q > 1 && times(term, 100), weakness + 1],
    ['Puts the digits two places too far right.', p + q > 1 && over(term, 100), weakness + 1],
  ];
  if (isSum(term)) {
    const aligned = call(nameOfCall(term), termOf(x.mul(tenTo(p)).mul(unit)), termOf(y.mul(tenTo(q)).mul(unit)));
    return [
      ['Lines up the last digits, whatever their places.', aligned],
      [
        'Forgets to carry.',
        isPositive && isLong && isCall(term, '+') && byColumns(x, y, (top, bottom) => (top + bottom) % 10),
        2,
      ],
      [
        'Takes the smaller digit from the larger in each column.',
        isPositive && x.gt(y) && isCall(term, '-') && byColumns(x, y, (top, bottom) => Math.abs(top - bottom)),
        1.5,
      ],
      [
        'Borrows without reducing the next column.',
        isPositive && x.gt(y) && isCall(term, '-') && byColumns(x, y, (top, bottom) => (top + 10 - bottom) % 10),
        2,
      ],
      ...[10, -10, 100, -100].map((by) =>
        off(
          `Has one too ${by > 0 ? 'many' : 'few'} in a column after regrouping.`,
          isLong && x.abs().div(unit).gt(Math.abs(by)) && unit.mul(by),
          compound,
        ),
      ),
      off('Counts one too far.', unit, noMethod),
      off('Counts one too few.', unit.neg(), noMethod),
    ];
  }
  if (isCall(term, '*')) {
    const digitSum = [...String(y.mul(tenTo(q)).n)].reduce((sum, digit) => sum + Number(digit), 0);
    const isShort = isPositive && p + q === 0 && y.lt(10) && x.gt(10);
    return [
      ['Adds the partial products without shifting them.', isPositive && q === 0 && times(a, digitSum), 2],
      ['Forgets to carry.', isShort && byColumns(x, x, (top) => (top * y.valueOf()) % 10), 2],
      ...shifted(p + q > 0 ? 1 : noMethod),
      off('Counts one group too many.', p + q === 0 && x.mul(y.s), compound),
      off('Counts one group too few.', p + q === 0 && x.mul(-y.s), compound),
    ];
  }
  const quotient = x.div(y.n === 0n ? 1 : y);
  const lessZeros =
    quotient.d === 1n &&
    /0[1-9]/.test(String(quotient.n)) &&
    new Fraction(BigInt(String(quotient.n).replace(/0(?=[1-9])/, '')) * quotient.s);
  return [
    ['Leaves a zero out of the quotient.', lessZeros && termOf(lessZeros)],
    ['Divides the wrong way round.', divided(b, a), commonSlip],
    ...shifted(p + q > 0 || quotient.d > 1n ? 1.5 : noMethod),
    off('Counts one group too many.', quotient.d === 1n && new Fraction(quotient.s), compound),
    off('Counts one group too few.', quotient.d === 1n && new Fraction(-quotient.s), compound),
  ];
}

function exponentSlips(term: Term): Wrong[] {
  const [m = term, n = term] = argumentsOf(term).map((part) => argument(argument(part, 1), 1));
  const numbers = call(nameOfCall(term), ...argumentsOf(term).map((part) => argument(part, 0)));
  const to = (exponent: Term): Term => times(numbers, raised(10, exponent));
  return [
    isCall(term, '*') ? ['Multiplies the exponents.', to(times(m, n))] : ['Adds the exponents.', to(plus(m, n))],
    isCall(term, '*')
      ? ['Subtracts the exponents.', to(minus(m, n))]
      : ['Subtracts the exponents the wrong way round.', to(minus(n, m))],
    ['Ends with an exponent that is one too large.', times(term, 10)],
    ['Ends with an exponent that is one too small.', over(term, 10)],
  ];
}

const VERBS: Record<string, [does: string, doing: string, instead: string[]]> = {
  '+': ['Adds', 'adding', ['-', '*']],
  '-': ['Subtracts', 'subtracting', ['+']],
  '*': ['Multiplies', 'multiplying', ['+', 'div']],
  div: ['Divides', 'dividing', ['*', '-']],
};

function slipsAt(term: Term, isStory: boolean, isAlone: boolean): Wrong[] {
  const measure = measured(term);
  if (measure || isLiteral(term)) return measure?.wrongs ?? [];
  const [a = term, b = a] = argumentsOf(term).map(expanded);
  const [x, y] = [valueIfAny(a), valueIfAny(b)];
  if (!x || !y || [x, y].some(({ n, d }) => n + d > 10n ** 30n)) return [];
  const order = isStory ? [] : orderSlips(term, a, b);
  if (isCall(term, 'abs'))
    return [...order, ['Ignores the absolute value bars.', a], ['Takes the bars to change the sign.', negative(a)]];
  if (isCall(term, 'neg')) return [...order, ['Drops a minus sign.', a]];
  if (isCall(term, 'percent'))
    return [
      ['Divides the percentage by 10.', over(a, 10)],
      ['Ignores the percent sign.', a],
    ];
  if (isCall(term, '^')) return [...order, ...powerSlips(x, y, a, b)];
  const verb = VERBS[isCall(term, '/') ? 'div' : nameOfCall(term)];
  if (!verb) return [];
  if (!isSum(term) && [a, b].every(isScientific)) return exponentSlips(term);
  const hasFraction = [a, b].some(
    (part) => (valueIfAny(part)?.d ?? 1n) > 1n && subterms(part).some((inner) => isCall(inner, '/')),
  );
  const isEndless = [x, y].some((value) => placesOf(value) === undefined);
  const hasTerms = !isLiteral(a) || !isLiteral(b);
  const own = (hasFraction || isEndless ? fractionSlips : columnSlips)(term, x, y, a, b);
  const left: Wrong[] =
    isStory && [a, b].some((part) => !isLiteral(part))
      ? [['Leaves out one of the steps.', isLiteral(a) ? b : a, WEAKNESS.stoppedEarly]]
      : [];
  return [
    ...order,
    ...signSlips(term, x, y, a, b),
    ...left,
    // Among several operations, the digits of one are the least of a student's troubles.
    ...own.map(
      ([why, wrong, weakness = 1]): Wrong => [why, wrong, weakness + (isAlone && !isStory && !hasTerms ? 0 : 1.2)],
    ),
    ...verb[2].map(
      (name): Wrong => [`${VERBS[name]?.[0]} instead of ${verb[1]}.`, call(name, a, b), isStory ? 1.5 : compound],
    ),
  ];
}

/** What the whole comes to with one operation done wrongly, or with that and a wrong sign too. */
export function slipsIn(whole: Term, isStory: boolean): Wrong<Fraction>[] {
  const parts = subterms(whole);
  const inside = new Set(
    parts.filter((part) => isCall(part, 'mixed') || isScientific(part)).flatMap((part) => subterms(part)),
  );
  const alone = [...new Set(parts)]
    .filter((part) => !inside.has(part) || part === whole)
    .flatMap((part) =>
      slipsAt(part, isStory, part === whole).map(
        ([rationale, by, weakness]): Wrong<Fraction> => [
          rationale,
          by && wrongValue(swapped(whole, part, by)),
          weakness,
        ],
      ),
    );
  const hasSigns = !isStory && parts.some((part) => isCall(part, 'neg') && !inside.has(part));
  const paired = alone.map(
    ([rationale, value, weakness = 1]): Wrong<Fraction> => [
      both(rationale, 'Gets the sign wrong.'),
      hasSigns && !/sign/.test(rationale) && value ? value.neg() : undefined,
      weakness + 1.6,
    ],
  );
  return [...alone, ...paired];
}

/** A slip may lead to givens that a measure refuses. */
function wrongValue(term: Term): Fraction | undefined {
  try {
    return valueIfAny(expanded(term));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
