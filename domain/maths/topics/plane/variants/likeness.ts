// Whether a re-solved figure is the same problem with other numbers, and fit to print.

import type { Answer } from '../../../answers/answer.js';
import { exactForm, fractionOf } from '../../../answers/exact-form.js';
import { plainNumbersIn } from '../../../answers/safe-digits.js';
import { compute, variablesIn } from '../../../expression/arithmetic.js';
import { parseTerm } from '../../../expression/parse-term.js';
import { argumentsOf, call, isCall, sidesOf, type Term } from '../../../expression/terms.js';
import { angleDegrees, distance, type Point } from '../../../picture/vector.js';
import type { SolvedFigure } from '../types.js';
import { readLayout, sine } from '../wording/chain/layout.js';
import { loneShape } from '../wording/statements/lone-shape.js';
import { isClose, measureIfNumeric, pairs, rotations, triples } from '../wording/terms.js';

/** Shares of the figure's width, and degrees. An original that is tighter than this lowers the bar. */
const LEAST_GAP = 0.12;
const LEAST_ANGLE = 15;
const LEEWAY = 0.75;
/** The sine of a turn that is plainly to one side. */
const CLEAR_TURN = 0.1;

export function likenessTest(original: SolvedFigure): (variant: SolvedFigure) => boolean {
  const { points } = original.figure;
  const layout = readLayout(original);
  const drawn = layout.triangles.filter((triangle) => sidesOf(triangle).every((side) => layout.isDrawn(...side)));
  const gapOf = (solved: SolvedFigure) => {
    const gaps = pairs(points).map(([a, b]) => distance(placeOf(solved, a), placeOf(solved, b)));
    return gaps.length === 0 ? 1 : Math.min(...gaps) / Math.max(...gaps);
  };
  const sharpestOf = (solved: SolvedFigure) =>
    Math.min(
      60,
      ...drawn
        .flatMap(rotations)
        .map(([a, b, c]) => angleDegrees(placeOf(solved, a), placeOf(solved, b), placeOf(solved, c))),
    );
  const leastGap = Math.min(LEAST_GAP, LEEWAY * gapOf(original));
  const leastAngle = Math.min(LEAST_ANGLE, LEEWAY * sharpestOf(original));
  const runs = layout.lines.flatMap(triples);
  const turnsOf = (solved: SolvedFigure) =>
    drawn.map(([a, b, c]) => sine(placeOf(solved, a), placeOf(solved, b), placeOf(solved, c)));
  const turns = turnsOf(original);

  const isAlikeOtherwise = original.figure.extension.variants?.likeness(original);

  return (variant) => {
    if (widerThanLong(variant) && !widerThanLong(original)) return false;
    if (isAlikeOtherwise?.(variant) === false) return false;
    if (gapOf(variant) < leastGap || sharpestOf(variant) < leastAngle) return false;
    const keepsOrder = runs.every(
      ([a, m, b]) => angleDegrees(placeOf(variant, a), placeOf(variant, m), placeOf(variant, b)) > 90,
    );
    const agreements = turnsOf(variant)
      .map((turn, index) => turn * (turns[index] ?? 0))
      .filter((product) => Math.abs(product) > CLEAR_TURN ** 2);
    // A mirror image is the same configuration.
    return keepsOrder && new Set(agreements.map(Math.sign)).size <= 1;
  };
}

/** Of a lone rectangle, whose stem speaks of its length and width. */
function widerThanLong(solved: SolvedFigure): boolean {
  const shape = loneShape(solved.figure);
  if (shape?.noun !== 'rectangle') return false;
  const sides = sidesOf(argumentsOf(solved.figure.objects.find((object) => isCall(object, 'polygon'))));
  const [length = 0, width = 0] = ['length', 'width'].map((role) => {
    const side = sides.map((ends) => call('length', ...ends)).find((term) => shape.roleOf(term) === role);
    return side && measureIfNumeric(solved, side);
  });
  return width > length - 1e-9;
}

const placeOf = (solved: SolvedFigure, point: string): Point => solved.points[point] ?? [0, 0];

/** Whole numbers; short decimals and fractions; whole multiples of a root or π; other exact forms; anything. */
const TIDINESS: ((value: number) => boolean)[] = [
  (value) => isClose(value, Math.round(value), 1e-9),
  (value) => fractionOf(value, 10) !== undefined,
  (value) => /^[^/.]+$/.test(exactForm(value)?.replace(/sqrt\(\d{3,}/, '/') ?? ''),
  (value) => exactForm(value) !== undefined,
  () => true,
];

export const UNTIDIEST = TIDINESS.length - 1;

export const untidiness = (value: number): number => TIDINESS.findIndex((test) => test(value));

export const isAsTidy = (value: number, level: number): boolean =>
  level === UNTIDIEST || TIDINESS.slice(0, level + 1).some((test) => test(value));

export function numbersIn(answer: Answer): number[] {
  const constants = (term: Term): number[] =>
    variablesIn(term).length === 0 ? [compute(term)] : argumentsOf(term).flatMap(constants);
  return answer.type === 'equation' ? constants(parseTerm(answer.value)) : plainNumbersIn(answer);
}

/** Keys of one type, and for sets the same pattern of intervals. */
export function isSameKind(a: Answer, b: Answer): boolean {
  const pattern = (answer: Answer) =>
    answer.type === 'intervals'
      ? answer.value.map(({ from, to }) => [from === null, to === null, from === to]).join()
      : answer.type;
  return pattern(a) === pattern(b);
}
