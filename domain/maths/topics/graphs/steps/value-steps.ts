// Evaluating a function, and solving for where it has a value.
import { exactForm } from '../../../answers/exact-form.js';
import { displayTerm } from '../../../expression/display-term.js';
import type { Term } from '../../../expression/terms.js';
import { call, nameTerm } from '../../../expression/terms.js';
import { holds } from '../../plane/solver/inspect.js';
import type { SolvedFigure } from '../../plane/types.js';
import { compute } from '../../plane/wording/chain/algebra.js';
import { equalsValue } from '../../plane/wording/chain/show-working.js';
import { argsOf, callsIn, measureIfNumeric, substitute } from '../../plane/wording/terms.js';
import { attempt } from '../analysis/formula.js';
import { zerosOf } from '../analysis/sets.js';
import { formulaOfTerm } from '../plane.js';
import { equationSteps } from './equation-steps.js';
import {
  coefficientsOf,
  equalsSafely,
  exactTerm,
  type FittedFunction,
  fitted,
  otherAnswers,
  planeOf,
  showAt,
} from './fitted.js';

export const valueAt = ({ name, variable }: FittedFunction): Term => call(name, nameTerm(variable));

export function valueSteps(solved: SolvedFigure, curve: FittedFunction, input: Term): string[] {
  const x = exactTerm(measureIfNumeric(solved, input) ?? Number.NaN);
  const piece = curve.pieces.find(
    ({ where }) =>
      !where ||
      holds(
        solved,
        substitute(where, (name) => (name === curve.variable ? x : undefined)),
      ),
  );
  if (!piece) return [];
  const choice =
    piece.where && curve.pieces.length > 1 ? `The formula for ${displayTerm(piece.where)} applies, so ` : '';
  // Working from the rounded input would give another result than the one shown.
  if (exactForm(compute(x)) === undefined)
    return [
      `${choice}${choice ? 'at' : 'At'} that value, before it is rounded, ${displayTerm(valueAt(curve))} ${equalsValue(curve.at(compute(x)))}.`,
    ];
  const sides = new Set([`= ${showAt(piece.formula, curve.variable, x)}`, equalsSafely(solved, call(curve.name, x))]);
  return [`${choice}${curve.name}(${displayTerm(x)}) ${[...sides].filter(Boolean).join(' ')}.`];
}

/** For an equation between curves and numbers, narrowed by `where`. */
export function solveSteps(solved: SolvedFigure, equation: Term, variable: string, where?: Term): string[] | undefined {
  const [left, right] = argsOf(equation).map((side) => fitted(solved, side, variable));
  const rootsOf = (...limits: Term[]) =>
    otherAnswers(solved, call('solution', equation, ...limits)).flatMap((root) =>
      root.type === 'number' ? [root.value] : [],
    );
  const isPeriodic = left && callsIn(left).some(({ name }) => ['sin', 'cos', 'tan'].includes(name));
  if (!left || !right) return undefined;
  const roots = isPeriodic && where ? rootsOf(where) : rootsOf();
  const gap = call('-', left, right);
  const all = coefficientsOf(gap, variable);
  // A restricted domain drops roots that the algebra still finds.
  const ofQuadratic = all?.length === 3 ? attempt(() => zerosOf(formulaOfTerm(gap, [variable], planeOf(solved)))) : [];
  const algebraic = ofQuadratic?.length === 2 ? ofQuadratic : roots;
  if (algebraic.length === 0 && !all) return undefined;
  const steps = equationSteps(left, right, variable, algebraic);
  const limit = where
    ? `satisfies ${displayTerm(where)}`
    : algebraic.length > roots.length
      ? 'lies in the domain'
      : undefined;
  const [first = '', ...rest] = steps;
  const opening = first.startsWith('Solving') ? first : `Set ${displayTerm(equation)}: ${first}`;
  return [opening, ...rest, ...(limit && !isPeriodic ? [`Keep what ${limit}.`] : [])];
}
