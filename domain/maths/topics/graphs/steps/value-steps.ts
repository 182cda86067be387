// Evaluating a function, and solving for where it has a value.
import { exactForm } from '../../../answers/exact-form.js';
import { withSafeDigits } from '../../../answers/safe-digits.js';
import { displayTerm } from '../../../expression/display-term.js';
import { argumentsOf, call, callsIn, isCall, nameTerm, replaced, type Term } from '../../../expression/terms.js';
import { exactTerm } from '../../../expression/tidy.js';
import { coefficientsOf } from '../../../solver/analysis/from-term.js';
import { zerosOf } from '../../../solver/analysis/sets.js';
import { attempt } from '../../../solver/decline.js';
import type { Step } from '../../../steps/step.js';
import { digitsOf } from '../../../steps/up-to-key.js';
import { equating } from '../../../steps/write.js';
import { holds } from '../../plane/solver/inspect.js';
import type { SolvedFigure } from '../../plane/types.js';
import { measureIfNumeric } from '../../plane/wording/terms.js';
import { answersTo } from '../ask.js';
import { formulaOfTerm } from '../curves.js';
import { type FittedFunction, fitted, otherAnswers, planeOf } from '../fitted.js';
import { equationSteps } from './equation-steps.js';

/** `f(x)`, or `y` where the problem may never have named its function. */
export function outputOf(
  { figure }: SolvedFigure,
  { name, variable }: FittedFunction,
  input = nameTerm(variable),
): Term {
  const { objects, constraints, ask } = figure.spec;
  const isNamed = new RegExp(`\\b${name}\\(`).test([...objects, ...constraints.map(({ fact }) => fact), ask].join());
  return isNamed ? call(name, input) : nameTerm('y');
}

export function valueSteps(solved: SolvedFigure, curve: FittedFunction, input: Term, opening = 'Substitute'): Step[] {
  const value = measureIfNumeric(solved, input) ?? Number.NaN;
  const x = exactTerm(value);
  const filled = (term: Term) => replaced(term, { [curve.variable]: x });
  const piece = curve.pieces.find(({ where }) => !where || holds(solved, filled(where)));
  if (!piece) return [];
  const given = exactForm(value) === undefined ? 'that value' : `${curve.variable} = ${displayTerm(x)}`;
  const choice = piece.where && curve.pieces.length > 1 ? ` into the formula for ${displayTerm(piece.where)}` : '';
  const [found] =
    attempt(() => answersTo(call(curve.name, x), planeOf(solved)).map((each) => withSafeDigits(each, {}))) ?? [];
  const result = (found && digitsOf(found)) ?? curve.at(value);
  return [equating(`${opening} ${given}${choice}`, outputOf(solved, curve, x), filled(piece.formula), result)];
}

export const zerosIn = (solved: SolvedFigure, gap: Term, variable: string): number[] | undefined =>
  attempt(() => zerosOf(formulaOfTerm(gap, [variable], planeOf(solved))));

/** For an equation between curves and numbers, narrowed by `where`. */
export function solveSteps(
  solved: SolvedFigure,
  equation: Term,
  variable: string,
  where?: Term,
  rule = 'Write the equation',
): Step[] | undefined {
  const [left, right] = argumentsOf(equation).map((side) => fitted(solved, side, variable));
  if (!left || !right) return undefined;
  const isPeriodic = callsIn(left).some((part) => isCall(part, 'sin', 'cos', 'tan'));
  const roots = otherAnswers(solved, call('solution', equation, ...(isPeriodic && where ? [where] : []))).flatMap(
    (root) => (root.type === 'number' ? [root.value] : []),
  );
  const gap = call('-', left, right);
  const all = coefficientsOf(gap, variable);
  // A restricted domain drops roots that the algebra still finds.
  const ofQuadratic = all?.length === 3 ? zerosIn(solved, gap, variable) : [];
  const algebraic = ofQuadratic?.length === 2 ? ofQuadratic : roots;
  if (algebraic.length === 0 && !all) return undefined;
  const limit = where ? `satisfies ${displayTerm(where)}` : algebraic.length > roots.length && 'lies in the domain';
  const steps = equationSteps(rule, left, right, variable, algebraic);
  return limit && !isPeriodic ? [...steps, { rule: `Keep what ${limit}` }] : steps;
}
