// Quadratic and higher equations, with their brackets multiplied out.
import type Fraction from 'fraction.js';
import { call, nameTerm, numberTerm, type Term } from '../../../expression/terms.js';
import { type Board, shown } from '../board.js';
import { numberAt } from '../evaluate.js';
import { realFactors } from '../exact/complex-roots.js';
import { coefficientsOf, factored } from '../exact/factor.js';
import {
  add,
  constant,
  degreeIn,
  hasRadical,
  lettersOfSum,
  opposite,
  type Sum,
  scaled,
  subtract,
  variable,
} from '../exact/sum.js';
import { factoredTerm, fractionTerm, simplest, sumTerm } from '../exact/write.js';
import { decline, within } from '../limits.js';
import { anyOf, equation, minus, over, radical, raisedTo, times } from '../shapes.js';

/** Solves an equation that this one has come down to. */
type Solver = (simpler: Term) => Term[];

const ZERO = numberTerm(0);

export function polynomialRoots(board: Board, [left = [], right = []]: Sum[], letter: string, solve: Solver): Term[] {
  const isMoved = left.length > 0 && right.length > 0;
  const gap =
    isMoved && board.errs('Keeps the signs of the terms that change sides.') ? add(left, right) : subtract(left, right);
  const sum = gap[0]?.coefficient.lt(0) ? opposite(gap) : gap;
  if (lettersOfSum(sum).join() !== letter || hasRadical(sum))
    decline(`Beyond the first degree in ${letter}, an equation's coefficients must be rational numbers.`);
  const degree = degreeIn(sum, letter);
  within(degree, 'degree', 'The degree');
  const coefficients = coefficientsOf(sum, letter);
  const [a, b, c] = coefficients;
  const isQuadratic = degree === 2 && a && b && c;
  if (isQuadratic && b.n !== 0n && board.method === 'completing the square')
    return byCompleting(board, [a, b, c], letter, solve);
  const standard = equation(sumTerm(sum, board.style), ZERO);
  board.write('Write the equation with 0 on one side', standard);
  const found = factored(sum);
  const isPrime = found.factors.length === 1 && degreeIn([found.unit], letter) === 0;
  if (isQuadratic && (isPrime || board.method === 'the quadratic formula')) return byFormula(board, [a, b, c], letter);
  if (!isPrime) {
    const product = equation(factoredTerm(found, board.style), ZERO);
    board.write('Factor', product);
    return solve(product);
  }
  if (sum.length === 2) return solve(standard);
  if (realFactors(coefficients.map((coefficient) => coefficient.valueOf())).some(({ length }) => length === 2))
    decline(`${shown(sumTerm(sum))} has roots that factoring and the quadratic formula do not find.`);
  board.write(`${shown(sumTerm(sum))} is never 0 for a real number`);
  return [];
}

type Quadratic = [Fraction, Fraction, Fraction];

function byCompleting(board: Board, [a, b, c]: Quadratic, letter: string, solve: Solver): Term[] {
  const term = (part: Sum): Term => sumTerm(part, board.style);
  let left = add(scaled(variable(letter, 2), a), scaled(variable(letter), b));
  let right = constant(c.neg());
  board.write('Put the constant alone on the right', equation(term(left), term(right)));
  left = scaled(left, a.inverse());
  if (!board.errs('Divides only the left side by the leading coefficient.')) right = scaled(right, a.inverse());
  board.write(`Divide both sides by ${shown(term(constant(a)))}`, equation(term(left), term(right)));
  const half = b.div(a).div(2);
  const square = constant(half.mul(half));
  if (board.errs('Subtracts from the right side what was added to the left.')) right = subtract(right, square);
  else if (!board.errs('Adds the square to one side only.')) right = add(right, square);
  board.write(
    `Add ${shown(term(square))}, the square of half the coefficient of ${letter}, to both sides`,
    equation(term(add(left, square)), term(right)),
  );
  const shift = board.errs('Puts the whole middle coefficient in the bracket.') ? half.mul(2) : half;
  const completed = equation(raisedTo(term(add(variable(letter), constant(shift))), 2), term(right));
  board.write('Write the left side as a square', completed);
  return solve(completed);
}

export function discriminantOf(board: Board, a: Term, b: Term, c: Term): Term {
  const four = numberTerm(board.errs('Leaves the 4 out of the discriminant.') ? 1 : 4);
  const square = board.errs('Does not square b in the discriminant.') ? b : raisedTo(b, 2);
  const working = call(
    board.errs('Gets the sign of 4ac wrong in the discriminant.') ? '+' : '-',
    square,
    call('*', call('*', four, a), c),
  );
  const discriminant = simplest(working, board.style);
  board.write(
    `The coefficients are ${shown(a)}, ${shown(b)} and ${shown(c)}. Find the discriminant`,
    equation(working, discriminant),
  );
  return discriminant;
}

function byFormula(board: Board, coefficients: Quadratic, letter: string): Term[] {
  const [a = ZERO, b = ZERO, c = ZERO] = coefficients.map((value) => fractionTerm(value, board.style));
  const discriminant = discriminantOf(board, a, b, c);
  const sign = Math.sign(numberAt(discriminant));
  if (sign < 0 && !board.errs('Ignores the minus sign under the square root.')) {
    board.write('The discriminant is negative, so no real number is a root');
    return [];
  }
  const first = board.errs('Leaves out the minus sign before b in the formula.') ? b : simplest(minus(b), board.style);
  const below = board.errs('Divides by a alone in the formula.') ? a : simplest(times([numberTerm(2), a]), board.style);
  const root = radical(sign < 0 ? minus(discriminant) : discriminant, 2);
  const dividesRootOnly = board.errs('Divides only the square root by 2a.');
  const roots = (sign === 0 ? ['+'] : ['-', '+']).map((operator) =>
    dividesRootOnly ? call(operator, first, over(root, below)) : over(call(operator, first, root), below),
  );
  const claim = (values: Term[]): Term => anyOf(values.map((value) => equation(nameTerm(letter), value)));
  board.write('Use the quadratic formula', claim(roots));
  const simple = roots.map((value) => simplest(value, { oneFraction: true }));
  board.write('Simplify', claim(simple));
  return simple;
}
