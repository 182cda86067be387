// The one account of what a figure shows. The drawing, its brief, its audit and its alt text all start from it.

import { lettersOf } from '../../../../expression/read-expression.js';
import { argument, isCall, nameOf } from '../../../../expression/terms.js';
import { type Edge, meetingFractions } from '../../../../picture/geometry.js';
import type { Point } from '../../../../picture/vector.js';
import { angleDegrees, distance } from '../../../../picture/vector.js';
import type { SolvedFigure } from '../../types.js';
import { hiddenPoints } from '../../wording/statements/naming.js';
import { captionsOf, coordinatesIn, coordinatesText, givensOf } from './givens.js';
import { isRightAngle, marksOf } from './marks.js';
import { isOnArc, outlinesOf } from './outlines.js';
import { armsAt, isCorner, sameSubject, subjectOf, toleranceOf } from './places.js';
import { plotOf } from './plot.js';
import type { Content, Drawable, Given, NamedPoint, Outlines } from './types.js';

export function figureContent(solved: Drawable): Content {
  const outlines = outlinesOf(solved);
  const { givens: all, spokes } = givensOf(solved, outlines);
  // Beside a divided diagonal or chord, a number would be read as the length of a part, and it has no name to go with it.
  const isDivided = (edge: Edge): boolean =>
    outlines.lines.some(({ ends }) => {
      const [along, other] = meetingFractions(edge, ends) ?? [0, 0];
      return Math.abs(along - 0.5) < 0.49 && Math.abs(other - 0.5) < 0.51;
    });
  const captioned = all.filter(
    ({ noun, nameable, subject, role }) =>
      (noun === 'diagonal' || (noun === 'chord' && role === 'measure')) &&
      !nameable &&
      subject.kind === 'length' &&
      isDivided(subject.ends),
  );
  const givens = all.filter((given) => !captioned.includes(given));
  const lines = [...outlines.lines, ...spokes];
  const points = pointsOf(solved, { ...outlines, lines });
  const plot = plotOf(solved);
  const nameless = points.flatMap(({ at, hidden, coordinates }) =>
    hidden && coordinates ? [{ at, coordinates }] : [],
  );
  const marks = marksOf(solved, lines, givens);
  const isMeasured = outlines.arcs.length + givens.length + marks.rightAngles.length + marks.equalAngles.length > 0;
  return {
    ...outlines,
    lines,
    points,
    givens,
    marks,
    asked: subjectOf(solved, solved.figure.ask),
    plot: plot && { ...plot, spots: [...plot.spots, ...nameless] },
    story: solved.story,
    captions: [
      ...captionsOf(solved),
      ...captioned.flatMap(({ role, text, noun }, index) =>
        role === 'asked' ? [] : `${index ? 'Other' : 'One'} ${noun} = ${text}`,
      ),
    ],
    equalScales: (plot?.graph?.equalScales ?? true) || isMeasured,
  };
}

/** One label for each thing, and none where a square says 90°. */
export function writtenGivens({ givens }: Content, solved: SolvedFigure): Given[] {
  const tolerance = toleranceOf(solved);
  return givens
    .filter((given) => !isRightAngle(given))
    .filter((given, index, all) => all.findIndex((to) => sameSubject(given.subject, to.subject, tolerance)) === index);
}

export function pointText({ name, coordinates }: Pick<NamedPoint, 'name' | 'coordinates'>): string {
  const subscripted = name.replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'.charAt(Number(digit))).replaceAll("'", '′');
  return subscripted + (coordinates ? coordinatesText(coordinates) : '');
}

function pointsOf(solved: SolvedFigure, { lines, arcs }: Outlines): NamedPoint[] {
  const { facts, ask } = solved.figure;
  const hidden = hiddenPoints(solved.figure);
  const tolerance = toleranceOf(solved);
  const isEvident = (at: Point): boolean => {
    const arms = armsAt(at, lines, tolerance);

    if (arcs.some(({ center }) => distance(center, at) <= tolerance)) return false;
    const [only, another] = arms;
    // Where a tangent touches is hard to see.
    const endsOnArc =
      only &&
      !another &&
      arcs.some((arc) => isOnArc(at, arc) && Math.abs(angleDegrees(only, at, arc.center) - 90) > 15);
    return endsOnArc || isCorner(at, lines, tolerance);
  };
  return Object.entries(solved.points).map(([name, at]) => {
    const placed = facts.find((fact) => isCall(fact, 'at') && nameOf(argument(fact, 0)) === name);
    const isAsked = isCall(ask, 'point') && nameOf(argument(ask, 0)) === name;
    const coordinates = placed && coordinatesIn(placed);
    const isTold = isAsked && coordinates?.every((term) => lettersOf(term)?.length === 0);
    const isHidden = hidden.includes(name);
    return {
      name,
      at,
      hidden: isHidden,
      needsDot: !isHidden && !isEvident(at),
      ...(coordinates && !isTold ? { coordinates } : {}),
    };
  });
}
