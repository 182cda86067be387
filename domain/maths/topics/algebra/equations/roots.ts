// One equation in one unknown, brought down step by step to a linear one. Clearing denominators, squaring and taking
// cases can add roots but never lose one, so what is found here is still to be checked.
import { printTerm } from '../../../expression/print-term.js';
import {
  argument,
  call,
  isCall,
  nameOf,
  nameTerm,
  numberTerm,
  replaced,
  subterms,
  type Term,
} from '../../../expression/terms.js';
import { WEAKNESS } from '../../../options/candidate.js';
import { Board, shown } from '../board.js';
import { numberAt, type Values } from '../evaluate.js';
import { attempt, exponentOf, NoValue, sumOf } from '../exact/ratio.js';
import { add, coefficientOf, degreeIn, multiply, type Sum, subtract, variable } from '../exact/sum.js';
import { simplest, sumTerm } from '../exact/write.js';
import { dividesByLetter } from '../expressions/spread.js';
import { decline, within } from '../limits.js';
import {
  anyOf,
  equation,
  factorsIn,
  has,
  isNumber,
  isSum,
  lettersIn,
  mentions,
  minus,
  radical,
  raisedTo,
  rewritten,
  sides,
  summands,
  times,
} from '../shapes.js';
import { isolated, occurrences, tidied, withNumbersWorked, withoutFractions } from './linear.js';
import { polynomialRoots } from './polynomial.js';

/** `any`: the unknown dropped out and left something true. */
export type Roots = Term[] | 'any';

const MOST_STAGES = 12;
export const STAND_IN = 'ω0';

export const isRoot = (term: Term): boolean => (exponentOf(term)?.d ?? 1n) > 1n;
export const isBars = (term: Term): boolean => isCall(term, 'abs');
const isPower = (term: Term): boolean => exponentOf(term)?.gt(1) ?? false;

interface StandIns {
  plain: Term;
  standsFor: Values;
  /** What `STAND_IN` stands for. */
  first: Term;
}

/** With a letter in the place of each part that passes the test, if any does. */
export function withStandIns(term: Term, test: (part: Term) => boolean): StandIns | undefined {
  const standsFor: Values = {};
  const names = new Map<string, string>();
  const plain = rewritten(term, (part) => {
    if (!test(part)) return undefined;
    const name = names.get(printTerm(part)) ?? `ω${names.size}`;
    names.set(printTerm(part), name);
    standsFor[name] = part;
    return nameTerm(name);
  });
  const first = standsFor[STAND_IN];
  return first && { plain, standsFor, first };
}

/** One equation on the way. */
interface Stage {
  board: Board;
  letter: string;
  solve(simpler: Term, on?: Board): Term[];
}

export function possibleRoots(board: Board, written: Term, letter: string, depth = 0): Roots {
  if (depth > MOST_STAGES) decline('The equation takes more rearranging than school methods do.');
  board.startFrom(written);
  const given = depth === 0 ? withNumbersWorked(board, written) : written;
  const solve = (simpler: Term, on = board): Term[] => {
    const roots = possibleRoots(on, simpler, letter, depth + 1);
    return roots === 'any'
      ? decline('The equation holds on a whole interval, which this method does not find.')
      : roots;
  };
  const stage = { board, letter, solve };
  const around = (test: (part: Term) => boolean) => withStandIns(given, (part) => mentions(part, letter) && test(part));

  const radicals = around(isRoot);
  if (radicals) return withoutRadical(stage, radicals);
  const bars = around(isBars);
  if (bars) return withoutBars(stage, bars);
  const whole = withoutFractions(board, given, letter);
  if (whole !== given) return possibleRoots(board, whole, letter, depth + 1);

  const [left, right] = sides(given);
  const degree = degreeIn(sumOf(call('-', left, right)), letter);
  if (degree > 1) {
    const usesFormula = board.method === 'the quadratic formula' && degree === 2;
    const product = isNumber(right, 0) ? left : isNumber(left, 0) ? right : undefined;
    if (product && !isSum(product) && !usesFormula && lettersIn(product).length === 1)
      return zeroProduct(stage, product);
    const powers = occurrences(given, letter) === 1 ? around(isPower) : undefined;
    if (powers && !usesFormula && (board.method !== 'factoring' || depth > 0)) return withoutPower(stage, powers);
    return polynomialRoots(board, tidied(board, given), letter, solve);
  }
  if (degreeIn(sumOf(left), letter) > 1) {
    const sums = tidied(board, given);
    const high = (sums[0] ?? []).filter((part) => degreeIn([part], letter) > 1);
    const [first = left, second = right] = sums.map((sum) => sumTerm(subtract(sum, high), board.style));
    board.write(`Subtract ${shown(sumTerm(high, board.style))} from both sides`, equation(first, second));
    return possibleRoots(board, equation(first, second), letter, depth + 1);
  }
  const [alone, value] = sides(isolated(board, given, letter));
  if (nameOf(alone) === letter) return [has(value, isRoot) && !board.style.formula ? simplest(value) : value];
  const isTrue = sumOf(call('-', alone, value)).length === 0;
  board.write(`The unknown drops out, and what is left is ${isTrue ? 'always true' : 'false'}`);
  return isTrue ? 'any' : [];
}

function inCases({ board, letter, solve }: Stage, rule: string, cases: Term[]): Term[] {
  board.write(rule, anyOf(cases));
  const roots = cases.flatMap((one) => {
    const gap = attempt(() => sumOf(call('-', ...sides(one))));
    if (gap && degreeIn(gap, letter) < 2) return solve(one, board.aside());
    board.write(`Take ${shown(one)}`);
    return solve(one);
  });
  if (roots.length > 0)
    board.write(
      cases.length > 1 ? 'Solve each' : 'Solve',
      anyOf(roots.map((root) => equation(nameTerm(letter), root))),
    );
  return roots;
}

function zeroProduct(stage: Stage, product: Term): Term[] {
  const bases = factorsIn(product).flatMap((part) =>
    mentions(part, stage.letter) ? [isPower(part) ? argument(part, 0) : part] : [],
  );
  const dropsFirst =
    bases.length > 1 && bases[0]?.kind === 'name' && stage.board.errs('Divides by the unknown, and so loses a root.');
  return inCases(
    stage,
    'A product is 0 only when a factor is 0',
    bases.slice(dropsFirst ? 1 : 0).map((base) => equation(base, numberTerm(0))),
  );
}

function withoutBars(stage: Stage, bars: StandIns): Term[] {
  const { board } = stage;
  const [alone, value] = sides(isolated(board, bars.plain, STAND_IN, bars));
  const other = replaced(value, bars.standsFor);
  const size = isBars(other) ? argument(other, 0) : other;
  if (nameOf(alone) !== STAND_IN || dividesByLetter(value) || has(size, isBars))
    decline('Absolute values are solved for only where each can be put alone on one side.');
  if (lettersIn(size).length === 0 && numberAt(size) < 0 && !board.errs('Lets an absolute value be negative.')) {
    board.write('An absolute value is never negative');
    return [];
  }
  const values =
    isNumber(size, 0) || board.errs('Takes only the positive case.')
      ? [size]
      : [size, simplest(call('neg', size), board.style)];
  return inCases(
    stage,
    'What is inside the bars may have either sign',
    values.map((one) => equation(argument(bars.first, 0), one)),
  );
}

export const rootName = (index: number): string =>
  `${['square', 'cube', 'fourth', 'fifth'][index - 2] ?? `${index}th`} root`;

function withoutPower(stage: Stage, powers: StandIns): Term[] {
  const { board } = stage;
  const index = exponentOf(powers.first)?.valueOf() ?? 1;
  within(index, 'degree', 'The degree');
  const [, value] = sides(isolated(board, powers.plain, STAND_IN, powers));
  const isEven = index % 2 === 0;
  if (lettersIn(value).length > 0 && isEven)
    decline(`${shown(powers.first)} has two roots, and the problem does not say which is meant.`);
  const isNegative = isEven && numberAt(value) < 0;
  if (isNegative && !board.errs('Ignores the minus sign under the square root.')) {
    board.write(`No real number has a negative ${index === 2 ? 'square' : 'even power'}`);
    return [];
  }
  const size = isNegative ? minus(value) : value;
  let root =
    attempt(() => simplest(radical(size, index), board.style.decimals ? { decimals: true } : {})) ??
    radical(size, index);
  if (board.errs('Does not take the root.')) root = size;
  if (board.errs('Divides by the exponent to undo the power.')) root = simplest(call('/', size, numberTerm(index)));
  const values =
    isEven && !isNumber(root, 0) && !board.errs('Takes only the positive root.') ? [minus(root), root] : [root];
  return inCases(
    stage,
    `Take the ${rootName(index)} of both sides`,
    values.map((one) => equation(argument(powers.first, 0), one)),
  );
}

function withoutRadical({ board, solve }: Stage, { plain, standsFor }: StandIns): Term[] {
  const radicand = (name: string): [Term, number] => {
    const root = standsFor[name] ?? nameTerm(name);
    const exponent = exponentOf(root);
    if (!exponent || exponent.s < 0n) decline(`Cannot undo ${shown(root)}.`);
    within(Number(exponent.d), 'degree', 'The index of a root');
    return [raisedTo(argument(root, 0), Number(exponent.n)), Number(exponent.d)];
  };
  const whole = withoutFractions(board, plain, STAND_IN, standsFor);
  const [left, right] = sides(isolated(board, whole, STAND_IN, { standsFor, keepsFactor: true }));
  const [inside, index] = radicand(STAND_IN);
  const raise = (term: Term): Term => {
    let sum = sumOf(raisedTo(term, index));
    for (const name of lettersIn(term).filter((one) => one in standsFor)) {
      const [under, order] = radicand(name);
      const lowered = (degree: number): Sum =>
        multiply(
          coefficientOf(sum, name, degree),
          variable(name, degree % order),
          sumOf(raisedTo(under, Math.floor(degree / order))),
        );
      sum = add(...Array.from({ length: degreeIn(sum, name) + 1 }, (_, degree) => lowered(degree)));
    }
    return replaced(sumTerm(sum, board.style), standsFor);
  };
  const factor = sumTerm(coefficientOf(sumOf(left), STAND_IN, 1));
  if (isNumber(factor, 0)) decline('The radical drops out of the equation.');
  const isNegative = index % 2 === 0 && isNumber(factor, 1) && lettersIn(right).length === 0 && numberAt(right) < 0;
  if (isNegative && !board.errs('Lets an even root be negative.', WEAKNESS.proposed)) {
    board.write(`A ${rootName(index)} is never negative`);
    return [];
  }
  const isBracket = has(right, isSum) && !lettersIn(right).some((name) => name in standsFor);
  let other = isBracket ? raisedTo(right, index) : raise(right);
  if (board.errs('Removes the radical and leaves the other side as it was.')) other = replaced(right, standsFor);
  if (board.errs('Multiplies by the index to undo the root.'))
    other = replaced(times([numberTerm(index), right]), standsFor);
  if (isSum(right) && board.errs('Raises each term to the power separately.'))
    other = summands(right)
      .map(raise)
      .reduce((a, b) => call('+', a, b));
  const raised = equation(times([raise(factor), inside]), other);
  board.write(
    index > 3 ? `Raise both sides to the power ${index}` : `${index === 2 ? 'Square' : 'Cube'} both sides`,
    raised,
  );
  return solve(raised);
}

/** Where a denominator is zero, and, if asked, where a radicand is. */
export function specialValues(term: Term, letter: string, withRadicands = false): Term[] {
  return subterms(term).flatMap((part) => {
    const exponent = exponentOf(part);
    const isBelow = exponent && (exponent.lte(0) || (withRadicands && exponent.d > 1n));
    const zero = isBelow ? argument(part, 0) : isCall(part, '/') ? argument(part, 1) : undefined;
    if (!zero || !mentions(zero, letter)) return [];
    const roots = possibleRoots(new Board(), equation(zero, numberTerm(0)), letter);
    if (roots === 'any')
      throw new NoValue('Undefined', `${shown(zero)} is always 0, and nothing can be divided by it.`);
    return roots;
  });
}

/** Once each, from the least. */
export function inOrder(numbers: Term[]): Term[] {
  const sized = numbers.map((term) => ({ term, value: numberAt(term) })).sort((a, b) => a.value - b.value);
  return sized.filter(({ value }, index) => value !== sized[index - 1]?.value).map(({ term }) => term);
}
