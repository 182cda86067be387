// Solutions that work in coordinates.
import type { Answer } from '../../../answers/answer.js';
import {
  argumentsOf,
  call,
  callsIn,
  isCall,
  nameOf,
  nameTerm,
  pointsIn,
  type Term,
} from '../../../expression/terms.js';
import { tidied } from '../../../expression/tidy.js';
import { directionDegrees, type Point, rotate, subtract } from '../../../picture/vector.js';
import type { Step } from '../../../steps/step.js';
import { deducing, equating, equation, formula } from '../../../steps/write.js';
import { listed } from '../../../text/prose.js';
import { circleOf } from '../solver/inspect.js';
import type { SolvedFigure } from '../types.js';
import { deriveChain } from './chain/derive.js';
import { narrate } from './chain/narrate.js';
import { inRoles, nameThePoints } from './hidden-names.js';
import { sayAsked } from './statements/describe.js';
import { hiddenPoints, namingOf } from './statements/naming.js';
import { measureIfNumeric, showPoint } from './terms.js';

/** Where no chain of theorems is found: the solved figure's own coordinates, said to be just that. */
export function coordinateSteps(solved: SolvedFigure, answer: Answer, hasAxes = false): Step[] {
  const { figure, unknowns } = solved;
  const isPlaced =
    hasAxes ||
    [...figure.objects, ...figure.facts, figure.ask]
      .flatMap(callsIn)
      .some(({ name }) => /^(at|axes|xOf|yOf|slope)$/.test(name));
  const points = isPlaced ? solved.points : inOwnFrame(solved);
  const [origin, onAxis] = figure.points;
  const places = listed(figure.points.map((point) => `${point}${showPoint(points[point] ?? [0, 0])}`));
  const letters = figure.unknowns.map((name) => equation(nameTerm(name), unknowns[name] ?? Number.NaN));
  const steps: Step[] = hiddenPoints(figure).length > 0 ? [nameThePoints(figure)] : [];
  if (!isPlaced && onAxis)
    steps.push({ rule: `Use coordinates, with ${origin} at the origin and ${onAxis} on the positive x-axis` });
  steps.push({
    rule: `Writing each given as an equation and solving them together gives${places && ` ${places}${isPlaced ? '' : ' as one placement that fits'}`}`,
    claim: letters.length > 1 ? call('both', ...letters) : letters[0],
  });
  if (answer.type !== 'number' || figure.ask.kind === 'name') return steps;
  const method =
    { length: 'By the distance formula', angle: 'From the directions of its two arms' }[nameOf(figure.ask)] ??
    'From these';
  const asked = nameTerm(sayAsked(namingOf(figure, { nameHidden: true })));
  return [
    ...steps,
    equating(method, asked, answer.unit === '°' ? formula('deg(v)', { v: answer.value }) : answer.value),
  ];
}

function inOwnFrame({ figure, points }: SolvedFigure): Record<string, Point> {
  const [origin = [0, 0], onAxis = [1, 0]] = figure.points.map((point) => points[point] ?? ([0, 0] as Point));
  const turn = -directionDegrees(subtract(onAxis, origin));
  const moved = Object.entries(points).map(([name, point]) => [name, rotate(subtract(point, origin), turn)] as const);
  const flip = Math.sign(moved.find(([, [, y]]) => Math.abs(y) > 1e-6)?.[1][1] ?? 1);
  const clean = (value: number) => (Math.abs(value) < 1e-7 ? 0 : value);
  return Object.fromEntries(moved.map(([name, [x, y]]) => [name, [clean(x), clean(y * flip)]]));
}

export function pointSlope([h, k]: Point, m: number): Step {
  const forms = [formula('y - k = m*(x - h)', { h, k, m }), formula('y = m*x + b', { m, b: k - m * h })];
  return deducing(`In point-slope form through ${showPoint([h, k])}`, ...forms.map(tidied));
}

/** For the equation of a line or circle whose points have given coordinates. */
export function objectEquationSteps(solved: SolvedFigure): Step[] | undefined {
  const [object] = argumentsOf(solved.figure.ask);
  if (!isCall(solved.figure.ask, 'equation') || object?.kind !== 'call') return undefined;
  const [first = '', second = ''] = pointsIn(object);
  const stepsFor = (ask: Term) => {
    const chain = deriveChain({ ...solved, figure: { ...solved.figure, ask } });
    return chain && (inRoles(solved, chain) ?? narrate(chain)).filter(({ rule }) => rule !== 'We are given');
  };
  const placed = (name: string) => stepsFor(call('point', nameTerm(name)));
  if (isCall(object, 'circle')) {
    const { center, radius } = circleOf(solved, object);
    const [place, size] = [placed(first), stepsFor(call('radius', object))];
    const claim = tidied(formula('(x - h)^2 + (y - k)^2 = s', { h: center[0], k: center[1], s: radius ** 2 }));
    const rule = `Put the center ${showPoint(center)} and the radius into (x − h)² + (y − k)² = r²`;
    return place && size && [...place, ...size, { rule, claim }];
  }
  const anchor = [first, second].find((name) => placed(name));
  const point = solved.points[anchor ?? ''];
  const slope = call('slope', nameTerm(first), nameTerm(second));
  const steepness = measureIfNumeric(solved, slope) ?? Number.POSITIVE_INFINITY;
  if (!anchor || !point) return undefined;
  if (Math.abs(steepness) > 1e6)
    return [equating('The line is vertical, and all its points have one x-coordinate', nameTerm('x'), point[0])];
  const slopeSteps = stepsFor(slope);
  return slopeSteps && [...(placed(anchor) ?? []), ...slopeSteps, pointSlope(point, steepness)];
}
