// No mark says something false, or says the answer.

import { evaluateArithmetic } from '../../../../expression/arithmetic.js';
import { parseTerm } from '../../../../expression/parse-term.js';
import { argumentsOf, call, isCall, pointsIn, subterms } from '../../../../expression/terms.js';
import { distanceToEdges, type Edge, lengthOf } from '../../../../picture/geometry.js';
import type { Corner } from '../../../../picture/marks.js';
import type { Point } from '../../../../picture/vector.js';
import { add, angleDegrees, distance, dot, lerp, subtract, unit } from '../../../../picture/vector.js';
import { armsAt } from '../../drawing/content/places.js';
import { cornerInPixels, edgeInPixels, SAME_PLACE_PX, subjectInPixels } from '../../drawing/sheet.js';
import { type Finding, type Inspection, placeText, SLACK_PX } from '../inspection.js';

const SQUARE_SIDES_PX = { least: 5, most: 45 };
const LONGEST_TICK_PX = 30;
const ASKED_LINES = [
  'axis',
  'midline',
  'directrix',
  'verticalAsymptote',
  'horizontalAsymptote',
  'slantAsymptote',
  'risingAsymptote',
];

export function marks(inspection: Inspection): Finding[] {
  return [squares, ticks, answerDots, answerLines].flatMap((check) => check(inspection));
}

const leak = (what: string): Finding => ({ rule: 'answer-leak', message: `${what} gives the answer away. Remove it.` });

function squares(inspection: Inspection): Finding[] {
  const { sheet, content, solved, toFigure } = inspection;
  const given = content.marks.rightAngles.map(({ shape }) => cornerInPixels(shape, sheet.toPixel));
  const asked = content.asked && subjectInPixels(content.asked, sheet.toPixel);
  const { ask } = solved.figure;
  const asksIfRight =
    isCall(ask, 'is') && subterms(ask).some((term) => isCall(term, 'perpendicular', 'angle', 'tangent'));
  return sheet.points.flatMap(({ name, at, hidden }) =>
    squaresAt(at, inspection).flatMap((corner) => {
      const where = `The right-angle mark at ${hidden ? placeText(toFigure(at)) : name}`;
      const arms = armsAt(at, sheet.lines, SAME_PLACE_PX);
      const isTrue =
        Math.abs(angleDegrees(...corner) - 90) < 4 && arms.some((arm) => angleDegrees(arm, at, corner[2]) < 4);
      if (given.some(([, vertex]) => distance(vertex, at) <= SLACK_PX) && isTrue) return [];
      if (!isTrue) return [{ rule: 'false-mark', message: `${where} is on an angle that is not right. Remove it.` }];
      const isAsked =
        asked?.kind === 'angle' &&
        distance(asked.corner[1], at) <= SLACK_PX &&
        Math.abs(angleDegrees(...asked.corner) - 90) < 0.5;
      return isAsked || (asksIfRight && pointsIn(ask).includes(name)) ? [leak(where)] : [];
    }),
  );
}

/** Small parallelograms in a corner of the vertex, each with one side along a line of the figure. */
function squaresAt(vertex: Point, { sheet, ink }: Inspection): Corner[] {
  const figure = sheet.lines.map(({ ends }) => ends);
  const arms = armsAt(vertex, sheet.lines, SAME_PLACE_PX);
  const isSide = (px: number): boolean => px >= SQUARE_SIDES_PX.least && px <= SQUARE_SIDES_PX.most;
  const small = ink.filter((edge) => isSide(distance(...edge)) && distance(edge[0], vertex) < 2 * SQUARE_SIDES_PX.most);
  const sides = small.flatMap(([from, to]): Edge[] => [
    [from, to],
    [to, from],
  ]);
  return sides.flatMap(([foot, tip]): Corner[] => {
    const otherFoot = add(vertex, subtract(tip, foot));
    const isSquare =
      Math.abs(distance(foot, vertex) - distance(foot, tip)) < 2 &&
      arms.some((arm) => angleDegrees(arm, vertex, foot) < 4) &&
      angleDegrees(foot, vertex, otherFoot) > 30 &&
      distanceToEdges(tip, figure) > 1 &&
      sides.some(([from, to]) => distance(from, otherFoot) < 1.5 && distance(to, tip) < 1.5);
    return isSquare ? [[foot, vertex, otherFoot]] : [];
  });
}

/** A tick says that the asked length equals another. */
function ticks({ content, sheet, strokes, solved }: Inspection): Finding[] {
  const isStatedEqual = solved.figure.facts.some((fact) => isCall(fact, 'shape', 'congruent'));
  if (content.asked?.kind !== 'length' || isStatedEqual) return [];
  const asked = edgeInPixels(content.asked.ends, sheet.toPixel);
  const given = content.marks.equalLengths.flat().map(({ shape }) => edgeInPixels(shape, sheet.toPixel));
  const isTicked = strokes.some(({ path: [from, to, more] }) => {
    if (!from || !to || more || distance(from, to) > LONGEST_TICK_PX) return false;
    const middle = lerp(from, to, 0.5);
    const isAcross = Math.abs(dot(unit(subtract(to, from)), unit(subtract(...asked)))) < 0.6;
    const isAtPoint = sheet.points.some(({ at }) => distance(at, middle) <= SLACK_PX);
    return isAcross && !isAtPoint && distanceToEdges(middle, [asked]) < 1.5 && distanceToEdges(middle, given) > 1.5;
  });
  return isTicked ? [leak('The tick mark on the asked segment')] : [];
}

/** A dot that the problem does not call for, at the place that is asked. */
function answerDots({ content, sheet, dots, answer, toFigure }: Inspection): Finding[] {
  const { plot } = content;
  if (!plot?.graph) return [];
  const expected = [...content.points, ...plot.spots, ...plot.graph.curves.flatMap(({ ends }) => ends)];
  const keys =
    answer.type === 'number'
      ? [answer.value]
      : answer.type === 'intervals'
        ? answer.value.flatMap(({ from, to }) => [from ?? [], to ?? []].flat())
        : [];
  return dots
    .filter((dot) => expected.every(({ at }) => distance(sheet.toPixel(at), dot.at) > SLACK_PX))
    .filter((dot) => {
      const [x, y] = toFigure(dot.at);
      const places =
        answer.type === 'point'
          ? [answer.value]
          : keys.flatMap((key): Point[] => [
              [key, y],
              [x, key],
            ]);
      return places.some((place) => distance(sheet.toPixel(place), dot.at) <= SLACK_PX);
    })
    .map(({ at }) => leak(`The dot at ${placeText(toFigure(at))}`));
}

/** The asked axis, asymptote or directrix, drawn. */
function answerLines({ solved, answer, strokes, sheet, toFigure }: Inspection): Finding[] {
  if (answer.type !== 'equation' || !isCall(solved.figure.ask, ...ASKED_LINES)) return [];
  const difference = call('-', ...argumentsOf(parseTerm(answer.value)));
  const residual = (at: Point): number => evaluateArithmetic(difference, (name) => toFigure(at)[name === 'y' ? 1 : 0]);
  const isOnAnswer = (at: Point): boolean => {
    const slope = Math.hypot(residual(add(at, [1, 0])) - residual(at), residual(add(at, [0, 1])) - residual(at));
    return Math.abs(residual(at)) <= slope;
  };
  const origin = sheet.toPixel([0, 0]);
  const isAxis = (path: Point[]): boolean =>
    ([0, 1] as const).some((axis) => path.every((at) => Math.abs(at[axis] - origin[axis]) < 1));
  const isDrawn = strokes.some(({ path }) => lengthOf(path) > 60 && path.every(isOnAnswer) && !isAxis(path));
  return isDrawn ? [leak('The straight line that is asked for')] : [];
}
