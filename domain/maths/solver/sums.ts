// A term multiplied out. Whatever is no polynomial, such as sin(x) or 1/y, is a factor like any letter.
import { variablesIn } from '../expression/arithmetic.js';
import { add, evaluatePrecisely, multiply, negated, ONE, preciseTerm } from '../expression/operations.js';
import { type Precise, preciseSign } from '../expression/precise.js';
import { printTerm } from '../expression/print-term.js';
import { argument, call, isCall, nameOf, numberTerm, type Term } from '../expression/terms.js';

interface Summand {
  coefficient: Precise;
  /** With repeats: x²y has three. */
  factors: Term[];
}

/** Like terms are gathered, and none is zero. */
export type Sum = Summand[];

const MOST_SUMMANDS = 200;
const HIGHEST_DEGREE = 12;

export function gathered(summands: Summand[]): Sum {
  const byFactors = new Map<string, Summand>();
  for (const { coefficient, factors } of summands) {
    const key = factors.map(printTerm).sort().join();
    const earlier = byFactors.get(key)?.coefficient;
    byFactors.set(key, { factors, coefficient: earlier ? add(earlier, coefficient) : coefficient });
  }
  return [...byFactors.values()].filter(({ coefficient }) => preciseSign(coefficient) !== 0);
}

export function times(a: Sum, b: Sum): Sum {
  return gathered(
    a.flatMap((one) =>
      b.map((other) => ({
        coefficient: multiply(one.coefficient, other.coefficient),
        factors: [...one.factors, ...other.factors],
      })),
    ),
  );
}

export const opposite = (sum: Sum): Sum => sum.map((part) => ({ ...part, coefficient: negated(part.coefficient) }));

export function sumOf(term: Term): Sum {
  const whole = [{ coefficient: ONE, factors: [term] }];
  if (variablesIn(term).length === 0) {
    const coefficient = evaluatePrecisely(term);
    return coefficient ? gathered([{ coefficient, factors: [] }]) : whole;
  }
  if (!isCall(term, '+', '-', 'neg', '*', '/', '^')) return whole;
  const left = sumOf(argument(term, 0));
  if (term.name === 'neg') return opposite(left);
  const second = argument(term, 1);
  if (term.name === '^') {
    const power = second.kind === 'number' && Number.isInteger(second.value) ? second.value : -1;
    const degree = power * Math.max(1, ...left.map(({ factors }) => factors.length));
    const isSmall = power >= 0 && degree <= HIGHEST_DEGREE && left.length ** power <= MOST_SUMMANDS;
    return isSmall
      ? Array<Sum>(power)
          .fill(left)
          .reduce(times, sumOf(numberTerm(1)))
      : whole;
  }
  if (term.name === '/') {
    const inverse = call('/', numberTerm(1), second);
    return times(left, variablesIn(second).length === 0 ? sumOf(inverse) : [{ coefficient: ONE, factors: [inverse] }]);
  }
  const right = sumOf(second);
  if (term.name === '*') return left.length * right.length <= MOST_SUMMANDS ? times(left, right) : whole;
  return gathered([...left, ...(term.name === '+' ? right : opposite(right))]);
}

export function termOfSum(sum: Sum): Term {
  const [first = numberTerm(0), ...rest] = sum.map(({ coefficient, factors }) =>
    factors.reduce((product, factor) => call('*', product, factor), preciseTerm(coefficient)),
  );
  return rest.reduce((total, next) => call('+', total, next), first);
}

export const isPolynomial = (sum: Sum): boolean =>
  sum.every(({ factors }) => factors.every(({ kind }) => kind === 'name'));

export const isConstant = (sum: Sum): boolean => sum.every(({ factors }) => factors.length === 0);

export const isLinear = (sum: Sum): boolean => isPolynomial(sum) && sum.every(({ factors }) => factors.length < 2);

/** The coefficient of each power of the letter, from the constant up. Undefined if the letter is inside a factor. */
export function powersOf(sum: Sum, letter: string): Sum[] | undefined {
  const powers: Sum[] = [];
  for (const { coefficient, factors } of sum) {
    const others = factors.filter((factor) => nameOf(factor) !== letter);
    if (others.some((factor) => variablesIn(factor).includes(letter))) return undefined;
    const power = factors.length - others.length;
    powers[power] = [...(powers[power] ?? []), { coefficient, factors: others }];
  }
  return Array.from(powers, (part) => part ?? []);
}
