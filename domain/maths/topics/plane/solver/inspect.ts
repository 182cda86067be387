// Questions about one solved placement.
import { InputError } from '../../../../input-error.js';
import { printTerm } from '../../../expression/print-term.js';
import { argument, argumentsOf, call, cyclic, isCall, nameOf, subterms, type Term } from '../../../expression/terms.js';
import { directionDegrees, type Point, subtract, turnDegrees } from '../../../picture/vector.js';
import { ARCS } from '../language/vocabulary.js';
import type { SolvedFigure } from '../types.js';
import { survey } from './circles.js';
import { toVariables } from './compile.js';
import { createScope } from './scope.js';

/** Throws InputError for a name that the figure lacks. */
export function measure(solved: SolvedFigure, term: Term): number {
  const scope = createScope(solved.figure, { isPrecise: true });
  return scope.number(term)(toVariables(scope.layout, solved));
}

/** True of this placement, perhaps by luck; `entails` asks about every placement. False if it names what the figure lacks. */
export function holds(solved: SolvedFigure, fact: Term): boolean {
  const scope = createScope(solved.figure);
  try {
    const checks = [fact, ...arcFacts(fact)].map(scope.truth);
    const variables = toVariables(scope.layout, solved);
    return checks.every((check) => check(variables));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** To speak of an arc is to say that its points are equally far from its centre. */
export function arcFacts(term: Term): Term[] {
  return subterms(term)
    .filter((part) => isCall(part, ...ARCS))
    .flatMap(({ args }) => args.slice(2).map((point) => call('on', point, call('circle', ...args.slice(0, 2)))));
}

function pointOf(solved: SolvedFigure, term: Term): Point {
  const point = solved.points[nameOf(term)];
  if (!point) throw new InputError(`${printTerm(term)} is not a point of the figure.`);
  return point;
}

/** Of a circle, arc or sector. */
export function circleOf(solved: SolvedFigure, term: Term): { center: Point; radius: number } {
  const round = isCall(term, 'sector') ? argument(term, 0) : term;
  return { center: pointOf(solved, argument(round, 0)), radius: measure(solved, call('radius', round)) };
}

/** Of an arc or sector. The sweep is counter-clockwise, so it may start at either named end. */
export function arcOf(
  solved: SolvedFigure,
  term: Term,
): { center: Point; radius: number; startDegrees: number; sweepDegrees: number } {
  const arc = isCall(term, 'sector') ? argument(term, 0) : term;
  const circle = circleOf(solved, arc);
  const points = argumentsOf(arc).map((point) => pointOf(solved, point));
  const [from, to] = [cyclic(points, 1), cyclic(points, -1)];
  const turnTo = (point: Point): number => (turnDegrees(from, circle.center, point) + 360) % 360;
  const isHalf = Math.abs(turnTo(to) - 180) < 1e-4;
  const through = points.length === 4 ? points[2] : isHalf ? pointSaidToBeOn(solved, arc) : undefined;
  const isForward = through ? turnTo(through) < turnTo(to) : (isHalf || turnTo(to) < 180) !== isCall(arc, 'majorArc');
  return {
    ...circle,
    startDegrees: (directionDegrees(subtract(isForward ? from : to, circle.center)) + 360) % 360,
    sweepDegrees: isForward ? turnTo(to) : 360 - turnTo(to),
  };
}

function pointSaidToBeOn(solved: SolvedFigure, arc: Term): Point | undefined {
  const fact = survey(solved.figure).basicFacts.find(
    (term) => isCall(term, 'on') && printTerm(argument(term, 1)) === printTerm(arc),
  );
  return fact && pointOf(solved, argument(fact, 0));
}
