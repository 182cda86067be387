import { compute } from '../../../expression/arithmetic.js';
import { argument, isCall, namesIn, pointsIn, type Term } from '../../../expression/terms.js';
import { expandFact } from '../language/expand.js';
import type { SolvedFigure } from '../types.js';
import { dimensionOf } from '../wording/statements/phrases.js';

/** Whether the asked quantity could have a value at all: no negative length, no angle of 200°. */
export function possibilityTest(solved: SolvedFigure, key: number): (value: number) => boolean {
  const { ask, facts } = solved.figure;
  const within = (term: Term, actual: number) => {
    const [low, high] = boundsOf(term, actual);
    return (value: number) => value > low + 1e-9 && value < high - 1e-9;
  };
  if (isCall(ask, 'count')) return (value) => Number.isInteger(value) && value >= 0;
  if (ask.kind !== 'name') return within(ask, key);
  // A letter must leave possible every measure that is written with it.
  const tests = facts.flatMap(expandFact).flatMap((fact) => {
    const sides = isCall(fact, '=') ? fact.args : [];
    const [measured, formula] = pointsIn(sides[0]).length > 0 ? sides : sides.toReversed();
    if (
      !measured ||
      !formula ||
      !dimensionOf(measured) ||
      pointsIn(formula).length > 0 ||
      !namesIn(formula).includes(ask.name)
    )
      return [];
    const at = (value: number) => compute(formula, (name) => (name === ask.name ? value : solved.unknowns[name]));
    const test = within(measured, at(key));
    return [(value: number) => test(at(value))];
  });
  return (value) => tests.every((test) => test(value)) && (tests.length === 0 || key <= 0 || value > 0);
}

function boundsOf(term: Term, actual: number): [low: number, high: number] {
  const unbounded = Number.POSITIVE_INFINITY;
  if (isCall(term, 'angle')) return [0, actual > 179.9 ? 361 : 180];
  const whole = isCall(term, '-') && isCall(term.args[1], 'angle') ? compute(argument(term, 0)) : Number.NaN;
  if (actual > 0 && actual < whole) return [0, whole];
  if (isCall(term, 'max', 'min') && dimensionOf(term)) return boundsOf(argument(term, 0), actual);
  if (dimensionOf(term) === 'angle' && actual > 0 && actual < 360) return [0, 360];
  if (isCall(term, 'measure')) return [0, 360];
  if (isCall(term, 'sind', 'cosd')) return [actual > 0 ? 0 : -1, Math.abs(actual) > 0.999 ? unbounded : 1];
  const isPositive =
    dimensionOf(term) !== undefined ||
    isCall(term, 'period', 'amplitude', 'eccentricity', 'tand') ||
    (isCall(term, '/') && dimensionOf(argument(term, 0)) !== undefined);
  return [isPositive && actual > 0 ? 0 : -unbounded, unbounded];
}
