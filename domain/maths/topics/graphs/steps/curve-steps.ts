import type { Answer } from '../../../answers/answer.js';
import { formatAnswer, formatNumber } from '../../../answers/format.js';
import { OPERATIONS } from '../../../expression/arithmetic.js';
import { displayTerm } from '../../../expression/display-term.js';
import type { Term } from '../../../expression/terms.js';
import { call, isCall, nameOf, nameTerm } from '../../../expression/terms.js';
import { expandFact } from '../../plane/language/expand.js';
import { circleOf } from '../../plane/solver/inspect.js';
import type { SolvedFigure } from '../../plane/types.js';
import { deriveChain } from '../../plane/wording/chain/derive.js';
import { narrate } from '../../plane/wording/chain/narrate.js';
import { equalsValue } from '../../plane/wording/chain/show-working.js';
import { hasCurves } from '../../plane/wording/statements/curve-phrases.js';
import { sayAsked } from '../../plane/wording/statements/describe.js';
import { graphClues } from '../../plane/wording/statements/graph-clues.js';
import { namingOf } from '../../plane/wording/statements/naming.js';
import { sayExpression } from '../../plane/wording/statements/phrases.js';
import { argsOf, callsIn, measureIfNumeric, pointsOf, rewrite, showPoint } from '../../plane/wording/terms.js';
import { curveDefinitions } from '../definitions.js';
import { conicSteps } from './conic-steps.js';
import { fitSteps } from './fit-steps.js';
import { exactTerm, fittedConic, fittedFunction, otherAnswers } from './fitted.js';
import { functionSteps, pointSlope } from './function-steps.js';
import { solveSteps, valueSteps } from './value-steps.js';

/** The working for a question about curves, or for the equation of a line or circle. */
export function curveSteps(solved: SolvedFigure, answer: Answer): string[] | undefined {
  const { figure } = solved;
  const [subject] = argsOf(figure.ask);
  if (isCall(figure.ask, 'equation') && subject?.kind === 'call') return objectEquationSteps(solved, subject);
  if (!hasCurves(figure)) return undefined;
  const steps = askSteps(solved, figure.ask, answer);
  if (!steps && figure.points.length > 0) return undefined;
  const reading =
    answer.type === 'boolean'
      ? 'Check the statement against the graph.'
      : `Read ${sayAsked(namingOf(figure))} from the graph.`;
  return [...fitSteps(solved), ...(steps ?? [reading])];
}

function askSteps(solved: SolvedFigure, ask: Term, answer: Answer): string[] | undefined {
  if (ask.kind !== 'call') return [];
  const [first = ask, second] = ask.args;
  const called = fittedFunction(solved, ask.name);
  if (called) return [...partSteps(solved, first), ...valueSteps(solved, called, first)];
  if (isCall(ask, 'xOf', 'yOf', 'count')) {
    const [inner] = otherAnswers(solved, first);
    const steps = inner && askSteps(solved, first, inner);
    return steps && inner.type === 'point' ? [...steps, `The point is ${formatAnswer(inner)}.`] : steps;
  }
  if (isCall(ask, 'solution', 'where')) return relationSteps(solved, first, second);
  if (OPERATIONS.has(ask.name)) {
    const filled = rewrite(ask, (part) =>
      part.kind === 'number' || OPERATIONS.has(nameOf(part))
        ? undefined
        : exactTerm(measureIfNumeric(solved, part) ?? Number.NaN),
    );
    return answer.type === 'number' && !pointsOf(ask).length
      ? [
          ...partSteps(solved, ask),
          `So ${sayExpression(ask, namingOf(solved.figure))} = ${displayTerm(filled)} ${equalsValue(answer.value)}.`,
        ]
      : undefined;
  }
  const conic = fittedConic(solved, nameOf(first));
  if (isCall(ask, 'equation')) return equationOfCurve(solved, first);
  if (conic) return isCall(ask, 'intersection', 'xIntercept', 'yIntercept') ? undefined : conicSteps(conic, ask);
  const curve = fittedFunction(solved, nameOf(first));
  if (curve?.formula && curve.variable === 'x' && isCall(ask, 'focus', 'directrix'))
    return conicSteps(call('=', nameTerm('y'), curve.formula), ask);
  return curve && functionSteps({ solved, ask, curve, answer });
}

/** The working for each number that an expression is built from. */
function partSteps(solved: SolvedFigure, term: Term): string[] {
  if (OPERATIONS.has(nameOf(term))) return argsOf(term).flatMap((part) => partSteps(solved, part));
  const value = term.kind === 'call' ? measureIfNumeric(solved, term) : undefined;
  return value === undefined ? [] : (askSteps(solved, term, { type: 'number', value }) ?? []);
}

function relationSteps(solved: SolvedFigure, relation: Term, where: Term | undefined): string[] | undefined {
  const curve = callsIn(relation)
    .map(({ name }) => fittedFunction(solved, name))
    .find(Boolean);
  if (!curve || expandFact(relation).length > 1) return undefined;
  const steps = solveSteps(solved, call('=', ...argsOf(relation)), curve.variable, where);
  if (!steps || isCall(relation, '=')) return steps;
  return [
    ...steps,
    `Test a point in each interval that these values, and any breaks in the graph, mark off; keep those where ${displayTerm(relation)}.`,
  ];
}

/** With parameters, fitting them is the whole solution. */
function equationOfCurve(solved: SolvedFigure, name: Term): string[] | undefined {
  if (solved.figure.unknowns.length > 0) return [];
  const curve = fittedFunction(solved, nameOf(name));
  const equation = curve?.formula ?? fittedConic(solved, nameOf(name));
  if (!equation) return undefined;
  const result = `${curve ? `${curve.name}(${curve.variable}) = ` : ''}${displayTerm(equation)}`;
  if (curve && curveDefinitions(solved.figure).length > 1) return [`Substituting gives ${result}.`];
  const clues = graphClues(solved, nameOf(name));
  return clues && [`${clues.method}, which gives ${result}.`];
}

/** For a line or circle whose points have given coordinates. */
function objectEquationSteps(solved: SolvedFigure, object: Term): string[] | undefined {
  const [first = '', second = ''] = pointsOf(object);
  const stepsFor = (ask: Term) => {
    const chain = deriveChain({ ...solved, figure: { ...solved.figure, ask } });
    return chain && narrate(chain).filter((step) => !step.startsWith('We are given'));
  };
  const placed = (name: string) => stepsFor(call('point', nameTerm(name)));
  if (isCall(object, 'circle')) {
    const { center, radius } = circleOf(solved, object);
    const [place, size] = [placed(first), stepsFor(call('radius', object))];
    return (
      place &&
      size && [
        ...new Set([...place, ...size]),
        `A circle with center (h, k) and radius r is (x − h)² + (y − k)² = r²; here (h, k) = ${showPoint(center)} and r² = ${formatNumber(radius ** 2)}.`,
      ]
    );
  }
  const anchor = [first, second].find((name) => placed(name));
  const point = solved.points[anchor ?? ''];
  const slopeTerm = call('slope', nameTerm(first), nameTerm(second));
  const steepness = measureIfNumeric(solved, slopeTerm) ?? Number.POSITIVE_INFINITY;
  if (!anchor || !point) return undefined;
  if (Math.abs(steepness) > 1e6)
    return [`The line is vertical, and every point on it has the x-coordinate of ${anchor}.`];
  const slopeSteps = stepsFor(slopeTerm);
  return (
    slopeSteps && [
      ...new Set([...(placed(anchor) ?? []), ...slopeSteps]),
      `In point-slope form through ${anchor}, ${pointSlope(point, steepness)}.`,
    ]
  );
}
