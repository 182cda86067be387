import type { Answer } from '../../../answers/answer.js';
import { exactForm } from '../../../answers/exact-form.js';
import { formatAnswer } from '../../../answers/format.js';
import { nameOf } from '../../../expression/terms.js';
import type { Point } from '../../../picture/vector.js';
import { directionDegrees, rotate, subtract } from '../../../picture/vector.js';
import type { SolvedFigure } from '../types.js';
import { equalsValue } from './chain/show-working.js';
import { nameThePoints } from './hidden-names.js';
import { hasCurves } from './statements/curve-phrases.js';
import { sayAsked } from './statements/describe.js';
import { hiddenPoints, namingOf } from './statements/naming.js';
import { callsIn, listed, showPoint } from './terms.js';

/** Where no chain of theorems is found: the solved figure's own coordinates, said to be just that. */
export function coordinateSteps(solved: SolvedFigure, answer: Answer): string[] {
  const { figure, unknowns } = solved;
  const naming = namingOf(figure, { nameHidden: true });
  const isPlaced =
    hasCurves(figure) ||
    [...figure.objects, ...figure.facts, figure.ask]
      .flatMap(callsIn)
      .some(({ name }) => /^(at|axes|xOf|yOf|slope)$/.test(name));
  const points = isPlaced ? solved.points : inOwnFrame(solved);
  const [origin, onAxis] = figure.points;
  const places = figure.points.map((point) => `${point}${showPoint(points[point] ?? [0, 0])}`);
  const letters = figure.unknowns.map((name) => `${name} ${equalsValue(unknowns[name] ?? Number.NaN)}`);
  const steps = [
    ...(hiddenPoints(figure).length > 0 ? [nameThePoints(figure)] : []),
    ...(isPlaced || !onAxis
      ? []
      : [`Use coordinates, with ${origin} at the origin and ${onAxis} on the positive x-axis.`]),
    `Writing each given as an equation and solving them together gives ${listed([...letters, ...places])}${isPlaced ? '' : ' as one placement that fits'}.`,
  ];
  if (answer.type !== 'number' || figure.ask.kind === 'name') return steps;
  const method =
    { length: 'By the distance formula', angle: 'From the directions of its two arms' }[nameOf(figure.ask)] ??
    'From these coordinates';
  return [
    ...steps,
    `${method}, ${sayAsked(naming)} is ${exactForm(answer.value) ? '' : 'about '}${formatAnswer(answer)}.`,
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
