// Simultaneous equations: one letter is removed at a time, by elimination or substitution, and then put back.
import { call, nameTerm, replaced, type Term } from '../../../expression/terms.js';
import { Board, shown } from '../board.js';
import { holds, numberAt, seededPoints, unconfirmed, type Values } from '../evaluate.js';
import { attempt, sumOf } from '../exact/ratio.js';
import {
  add,
  coefficientOf,
  constant,
  degreeIn,
  denominatorOf,
  isConstant,
  isPolynomial,
  multiply,
  rationalOf,
  type Sum,
  subtract,
  totalDegree,
} from '../exact/sum.js';
import { simplest, sumTerm } from '../exact/write.js';
import { dividesByLetter } from '../expressions/spread.js';
import { decline } from '../limits.js';
import { allOf, equation, has, lettersIn, mentions, sides } from '../shapes.js';
import { checkedRoots } from './checked.js';
import { isLinearIn, isolated, withNumbersWorked, withoutFractions } from './linear.js';
import { isRoot } from './roots.js';

/** Undefined for a radical of an unknown, since sums take such a letter to be positive. */
function gapOf(given: Term): Sum | undefined {
  if (has(given, (part) => isRoot(part) && lettersIn(part).length > 0)) return undefined;
  return attempt(() => sumOf(call('-', ...sides(given))));
}

const isLinear = (gap: Sum | undefined): boolean =>
  !!gap && isPolynomial(gap) && gap.every((part) => totalDegree(part) <= 1);

/** Each solution has a value for every letter that is fixed. A value may mention the letters that are free. */
export function solutionsOf(board: Board, equations: Term[]): Values[] {
  const found = search(board, equations);
  if (board.isFaulty) return found;
  const numbers = (values: Values) =>
    Object.entries(values).map(([letter, value]) => [letter, numberAt(value)] as const);
  board.tried.splice(0, Infinity, ...found.map((values) => Object.fromEntries(numbers(values))));
  return found.filter((values) => {
    const [free = {}] = seededPoints(lettersIn(...equations), 1);
    if (equations.every((given) => holds(replaced(given, values), free))) return true;
    if (!equations.some(dividesByLetter)) unconfirmed('that was found');
    board.write(`${shown(valuesClaim(values))} makes a denominator 0, so it is extraneous`);
    return false;
  });
}

export const valuesClaim = (values: Values): Term =>
  allOf(Object.entries(values).map(([letter, value]) => equation(nameTerm(letter), value)));

export function subjectOf(given: Term): string | undefined {
  const [left, right] = sides(given);
  return left.kind === 'name' && left.name !== 'pi' && !mentions(right, left.name) ? left.name : undefined;
}

function search(board: Board, equations: Term[]): Values[] {
  const without = (one: Term): Term[] => equations.filter((given) => given !== one);
  for (const given of equations) {
    const gap = gapOf(given);
    if (lettersIn(given).length > 0 && !(gap && isConstant(gap))) continue;
    const isTrue = gap ? gap.length === 0 : holds(given);
    board.write(`No unknown is left, and the statement is ${isTrue ? 'always true' : 'false'}`);
    return isTrue ? search(board, without(given)) : [];
  }
  if (equations.length === 0) return [{}];

  const single = equations.find((given) => lettersIn(given).length === 1);
  if (single) {
    const [letter = ''] = lettersIn(single);
    const roots = checkedRoots(board, single, letter);
    if (roots === 'any') return search(board, without(single));
    return roots.flatMap((root) =>
      substituting(board, without(single), letter, root).map((values) => ({ ...values, [letter]: root })),
    );
  }

  const allLinear = equations.map(gapOf).every(isLinear) && !equations.some(dividesByLetter);
  const eliminates = board.method === 'elimination' || (board.method !== 'substitution' && !equations.some(subjectOf));
  if (allLinear && eliminates && equations.length > 1) return byElimination(board, equations);

  const [choice] = equations.flatMap(waysToSolve).sort((a, b) => a.effort - b.effort);
  if (!choice) decline('No equation of the system can be solved for one letter in terms of the others.');
  const { given, letter } = choice;
  let [, value] = sides(given);
  if (subjectOf(given) !== letter) {
    board.write(`Solve ${shown(given)} for ${letter}`);
    board.startFrom(given);
    [, value] = sides(isolated(board, withoutFractions(board, given, letter), letter));
  }
  return substituting(board, without(given), letter, value).map((values) => {
    const known = replaced(value, values);
    const result = attempt(() => simplest(known, board.style)) ?? known;
    if (shown(known) !== shown(value)) board.write('Substitute back', equation(nameTerm(letter), result), [known]);
    return { ...values, [letter]: result };
  });
}

function waysToSolve(given: Term): { given: Term; letter: string; effort: number }[] {
  return lettersIn(given).flatMap((letter) => {
    if (subjectOf(given) === letter) return { given, letter, effort: isLinear(gapOf(given)) ? 0 : 0.5 };
    const whole = attempt(() => gapOf(withoutFractions(new Board(), given, letter)));
    if (!whole || degreeIn(whole, letter) !== 1 || !isLinearIn(whole, letter)) return [];
    const [factor, rest] = [coefficientOf(whole, letter, 1), coefficientOf(whole, letter, 0)];
    // Dividing by a letter loses no solution as long as the product is known not to be 0.
    if (!isConstant(factor) && !(rest.length > 0 && isConstant(rest))) return [];
    const size = rationalOf(factor)?.valueOf() ?? 1e9;
    return {
      given,
      letter,
      effort: 1 + Math.abs(Math.log(Math.abs(size))) + (size < 0 ? 0.1 : 0) + (isLinear(whole) ? 0 : 5),
    };
  });
}

function substituting(board: Board, equations: Term[], letter: string, value: Term): Values[] {
  const next = equations.map((given) => {
    if (!mentions(given, letter)) return given;
    const substituted = replaced(given, { [letter]: value });
    board.write(`Substitute ${shown(value)} for ${letter} in ${shown(given)}`, substituted);
    return substituted;
  });
  return search(board, next);
}

type Row = [letters: Sum, number: Sum];

function byElimination(board: Board, equations: Term[]): Values[] {
  const write = ([left, right]: Row): Term => equation(sumTerm(left, board.style), sumTerm(right, board.style));
  const rows = equations.map((given): Row => {
    const gap = gapOf(given) ?? [];
    const whole = board.style.decimals ? gap : multiply(gap, [denominatorOf(gap)]);
    const left = whole.filter((part) => totalDegree(part) > 0);
    const row: Row = [left, subtract(left, whole)];
    board.startFrom(given);
    board.write(`Write ${shown(given)} in standard form`, write(row));
    return row;
  });
  const choices = lettersIn(...equations).flatMap((letter) => {
    const [pivot, ...others] = rows.flatMap((row) => {
      const factor = rationalOf(coefficientOf(row[0], letter, 1));
      return factor && factor.n !== 0n ? { row, factor } : [];
    });
    if (!pivot) return [];
    const ratios = others.map(({ factor }) => factor.div(pivot.factor));
    return {
      letter,
      pivot,
      others,
      effort: ratios.reduce((all, { s, n, d }) => all + Number(2n * (n + d) + s), 0) || 1e9,
    };
  });
  const [best] = choices.sort((a, b) => a.effort - b.effort);
  if (!best) decline('The system has no letter with a rational coefficient.');
  const { letter, pivot, others } = best;
  const multiplied = (row: Row, by: bigint): Row => {
    if (by === 1n) return row;
    const next: Row = [
      multiply(row[0], constant(by)),
      multiply(row[1], constant(board.errs('Multiplies only the left side of an equation.') ? 1 : by)),
    ];
    board.startFrom(write(row));
    board.write(`Multiply ${shown(write(row))} by ${by}`, write(next));
    return next;
  };
  const rest = rows.flatMap((row) => {
    const other = others.find((one) => one.row === row);
    if (!other) return row === pivot.row ? [] : write(row);
    const { s, n, d } = other.factor.div(pivot.factor);
    const [first, second] = [multiplied(pivot.row, n), multiplied(row, d)];
    const isUpward = s > 0n && (subtract(first[0], second[0])[0]?.coefficient.lt(0) ?? false);
    const [top, bottom] = isUpward ? [second, first] : [first, second];
    const [right, wrong] = s < 0n ? [add, subtract] : [subtract, add];
    const onRight = board.errs('Adds on one side of the equations and subtracts on the other.') ? wrong : right;
    const combined = write([right(top[0], bottom[0]), onRight(top[1], bottom[1])]);
    const [upper, lower] = [top, bottom].map((one) => shown(write(one)));
    board.write(
      `${s < 0n ? `Add ${upper} and ${lower}` : `Subtract ${lower} from ${upper}`} to eliminate ${letter}`,
      combined,
    );
    return combined;
  });
  return search(board, rest).map((values) => {
    const substituted = replaced(write(pivot.row), values);
    const isFixed = lettersIn(substituted).length === 1;
    if (isFixed) board.write(`Substitute in ${shown(write(pivot.row))}`, substituted);
    const on = isFixed ? board : board.aside();
    const [, value] = sides(isolated(on, withNumbersWorked(on, substituted), letter));
    return { ...values, [letter]: value };
  });
}
