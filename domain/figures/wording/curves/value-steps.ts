// Evaluating a function, and solving for where it has a value.
import { exactForm } from '../../answers/exact-form.js';
import { displayTerm } from '../../answers/notation.js';
import { call, nameTerm } from '../../language/terms.js';
import { holds } from '../../solver/inspect.js';
import type { SolvedFigure, Term } from '../../types.js';
import { compute } from '../chain/algebra.js';
import { equalsValue } from '../chain/show-working.js';
import { argsOf, callsIn, measureIfNumeric, substitute } from '../terms.js';
import { equationSteps } from './equation-steps.js';
import { coefficientsOf, exactTerm, type FittedFunction, fitted, otherAnswers, showAt } from './fitted.js';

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
  const [filled, result] = [showAt(piece.formula, curve.variable, x), equalsValue(curve.at(compute(x)))];
  return [`${choice}${curve.name}(${displayTerm(x)}) ${result === `= ${filled}` ? '' : `= ${filled} `}${result}.`];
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
  const all = coefficientsOf(call('-', left, right), variable);
  // A restricted domain drops roots that the algebra still finds.
  const [c = 0, b = 0, a = 0] = all ?? [];
  const discriminant = b * b - 4 * a * c;
  const algebraic =
    all?.length === 3 && discriminant > 1e-9
      ? [-1, 1].map((sign) => (-b + sign * Math.sign(a) * Math.sqrt(discriminant)) / (2 * a))
      : roots;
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
