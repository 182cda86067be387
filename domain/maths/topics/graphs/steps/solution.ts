// The worked solution of a question about curves.
import type { Answer } from '../../../answers/answer.js';
import { formatAnswer } from '../../../answers/format.js';
import { OPERATIONS } from '../../../expression/arithmetic.js';
import { displayTerm } from '../../../expression/display-term.js';
import {
  argumentsOf,
  call,
  callsIn,
  isCall,
  nameOf,
  namesIn,
  nameTerm,
  numberTerm,
  pointsIn,
  rewrite,
  type Term,
} from '../../../expression/terms.js';
import { exactTerm } from '../../../expression/tidy.js';
import type { Known, Step } from '../../../steps/step.js';
import { upToKey } from '../../../steps/up-to-key.js';
import { equating, formula } from '../../../steps/write.js';
import { expandFact } from '../../plane/language/expand.js';
import type { SolvedFigure } from '../../plane/types.js';
import { coordinateSteps, objectEquationSteps } from '../../plane/wording/coordinate-solution.js';
import { fixedValue, planeKnown } from '../../plane/wording/solution-known.js';
import { sayAsked } from '../../plane/wording/statements/describe.js';
import { namingOf } from '../../plane/wording/statements/naming.js';
import { measureIfNumeric } from '../../plane/wording/terms.js';
import { curveDefinitions } from '../definitions.js';
import { fittedConic, fittedFunction, otherAnswers } from '../fitted.js';
import { graphClues } from '../wording/graph-clues.js';
import { conicCrossing, conicSteps } from './conic-steps.js';
import { fitSteps } from './fit-steps.js';
import { functionSteps } from './function-steps.js';
import { outputOf, solveSteps, valueSteps } from './value-steps.js';
import { withoutPoints } from './without-points.js';

export function graphSteps(original: SolvedFigure, answer: Answer): Step[] {
  const solved = withoutPoints(original);
  const { figure } = solved;
  const { steps: fitting, isEnough } = fitSteps(solved);
  const steps = isEnough ? [] : askSteps(solved, figure.ask, answer);
  if (!steps && figure.points.length > 0)
    return objectEquationSteps(original) ?? coordinateSteps(original, answer, true);
  const sought = answer.type === 'boolean' ? 'test the statement' : `find ${sayAsked(namingOf(figure))}`;
  const last = steps ?? [{ rule: `Work out a table of values, sketch the curve, and ${sought}` }];
  return upToKey([...fitting, ...last], answer, figure.spec);
}

/** A solver may use letters of its own for a curve's parameters, so only those that the problem names are held. */
export function graphKnown(solved: SolvedFigure): Known {
  const { figure } = solved;
  const named = [...figure.objects.filter((object) => isCall(object, 'unknown')), figure.ask].flatMap(namesIn);
  const functions = curveDefinitions(figure).map(({ name }) => [
    name,
    (input: number) => fixedValue(solved, call(name, numberTerm(input))) ?? Number.NaN,
  ]);
  return {
    ...planeKnown(
      solved,
      figure.unknowns.filter((letter) => named.includes(letter)),
    ),
    functions: Object.fromEntries(functions),
  };
}

function askSteps(solved: SolvedFigure, ask: Term, answer: Answer): Step[] | undefined {
  if (ask.kind !== 'call') return [];
  const [first = ask, second] = ask.args;
  const called = fittedFunction(solved, ask.name);
  if (called) return [...partSteps(solved, first), ...valueSteps(solved, called, first)];
  if (isCall(ask, 'xOf', 'yOf', 'count')) {
    const [inner] = otherAnswers(solved, first);
    const steps = inner && askSteps(solved, first, inner);
    const isSaid = steps?.at(-1)?.rule.includes(inner ? formatAnswer(inner) : '') || isCall(first, 'yIntercept');
    return steps && inner?.type === 'point' && !isSaid
      ? [...steps, { rule: `The point is ${formatAnswer(inner)}` }]
      : steps;
  }
  if (isCall(ask, 'solution', 'where')) return relationSteps(solved, first, second);
  if (OPERATIONS.has(ask.name)) {
    if (answer.type !== 'number' || pointsIn(ask).length > 0) return undefined;
    const filled = rewrite(ask, (part) =>
      part.kind === 'number' || OPERATIONS.has(nameOf(part))
        ? undefined
        : exactTerm(measureIfNumeric(solved, part) ?? Number.NaN),
    );
    return [...partSteps(solved, ask), equating('Put these together', filled, answer.value)];
  }
  if (isCall(ask, 'equation')) return equationOfCurve(solved, first);
  const conic = fittedConic(solved, nameOf(first));
  const meetsConic = isCall(ask, 'intersection') && second && fittedConic(solved, nameOf(second));
  if (meetsConic || (conic && isCall(ask, 'intersection', 'xIntercept', 'yIntercept')))
    return conicCrossing(solved, ask, answer);
  if (conic) return conicSteps(conic, ask);
  const curve = fittedFunction(solved, nameOf(first));
  if (curve?.formula && curve.variable === 'x' && isCall(ask, 'focus', 'directrix'))
    return conicSteps(call('=', nameTerm('y'), curve.formula), ask);
  return curve && functionSteps({ solved, ask, curve, answer });
}

/** The working for each number that an expression is built from. */
function partSteps(solved: SolvedFigure, term: Term): Step[] {
  if (OPERATIONS.has(nameOf(term))) return argumentsOf(term).flatMap((part) => partSteps(solved, part));
  const value = term.kind === 'call' ? measureIfNumeric(solved, term) : undefined;
  return value === undefined ? [] : (askSteps(solved, term, { type: 'number', value }) ?? []);
}

function relationSteps(solved: SolvedFigure, relation: Term, where: Term | undefined): Step[] | undefined {
  const curve = callsIn(relation)
    .map(({ name }) => fittedFunction(solved, name))
    .find(Boolean);
  if (!curve || expandFact(relation).length > 1) return undefined;
  const steps = solveSteps(solved, call('=', ...argumentsOf(relation)), curve.variable, where);
  if (!steps || isCall(relation, '=')) return steps;
  const breaks = curve.polynomial ? '' : ', and any breaks in the graph,';
  const rule = `Test a value in each interval that these${breaks} mark off, and keep those where ${displayTerm(relation)}`;
  return [...steps, { rule }];
}

/** With parameters, fitting them is the whole solution. */
function equationOfCurve(solved: SolvedFigure, name: Term): Step[] | undefined {
  if (name.kind !== 'name') return undefined;
  if (solved.figure.unknowns.length > 0) return [];
  const curve = fittedFunction(solved, name.name);
  const claim = curve?.formula ? call('=', outputOf(solved, curve), curve.formula) : fittedConic(solved, name.name);
  const isComposed = curve && curveDefinitions(solved.figure).length > 1;
  const clues = isComposed ? undefined : graphClues(solved, name.name);
  const letters = { 2: 'bm', 3: 'cba' }[curve?.polynomial?.length ?? 0];
  if (clues?.points && letters && curve?.variable === 'x') {
    // It is fitted to the points that its stem gives.
    const general = formula(letters.length === 2 ? 'm*x + b' : 'a*x^2 + b*x + c');
    const unknowns = Object.fromEntries([...letters].map((letter, power) => [letter, curve.polynomial?.[power] ?? 0]));
    const facts = clues.points.map((point) => call('through', name, ...point.map(exactTerm)));
    const figure = {
      ...solved.figure,
      objects: [call('curve', name, general)],
      facts,
      unknowns: [...letters].reverse(),
    };
    return [
      equating('Start from the general form', nameTerm('y'), general),
      ...fitSteps({ ...solved, figure, unknowns }).steps,
    ];
  }
  const rule = isComposed ? 'Substitute' : clues?.method;
  return claim && rule ? [{ rule, claim }] : undefined;
}
