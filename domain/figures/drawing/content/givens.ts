// The values that a problem gives for things in its figure.
import { displayTerm } from '../../answers/notation.js';
import { OPERATIONS } from '../../language/arithmetic.js';
import { expandFact } from '../../language/expand.js';
import { argument, argumentsOf, isCall, nameOf, pointsIn, subterms } from '../../language/terms.js';
import { ARCS, LINES } from '../../language/vocabulary.js';
import { circleOf } from '../../solver/inspect.js';
import { add, distance, distanceToSegment, lerp, polar } from '../../solver/vector.js';
import type { Point, SolvedFigure, Term } from '../../types.js';
import { type Edge, crosses, distanceToEdges } from '../plane.js';
import { heightEdge, isOnArc, segmentLine } from './outlines.js';
import { hiddenPoints, nameOfThing, sameSubject, subjectOf, toleranceOf } from './places.js';
import type { Given, Line, Outlines, Subject } from './types.js';

/** Numbers and unknowns only, with no measure of the figure. */
export function isPlainValue(term: Term): boolean {
  return subterms(term).every((part) => part.kind !== 'call' || OPERATIONS.has(part.name));
}

/** The facts that give one measure a value, such as `length(A, B) = 2x + 5`. */
export function statedValues(solved: SolvedFigure): { measure: Term; value: Term }[] {
  return solved.figure.facts.flatMap(expandFact).flatMap((fact) => {
    if (!isCall(fact, '=', 'approx')) return [];
    const [left, right] = [argument(fact, 0), argument(fact, 1)];
    if (isPlainValue(right)) return [{ measure: left, value: right }];
    return isPlainValue(left) ? [{ measure: right, value: left }] : [];
  });
}

/** The labels, and the radii that have to be drawn to carry some of them. */
export function givensOf(solved: SolvedFigure, outlines: Outlines): { givens: Given[]; radii: Line[] } {
  const { objects, ask, spec } = solved.figure;
  const hidden = hiddenPoints(solved);
  const asked = subjectOf(solved, ask);
  const givens: Given[] = [];
  const radii: Line[] = [];
  const give = (measure: Term, value: Term, subject: Subject | undefined, role: Given['role']): void => {
    if (!subject) return;
    const isInDegrees = isCall(measure, 'angle', 'measure');
    const text = role === 'numbered' ? displayTerm(value) : withUnit(value, isInDegrees ? '°' : spec.unit);
    const shownPoints = isCall(measure, 'measure', 'arcLength') ? pointsIn(measure).slice(1) : pointsIn(measure);
    const nameable = !shownPoints.some((point) => hidden.includes(point)) && !isCall(measure, 'distance', 'radius');
    givens.push({ name: nameOfThing(measure), subject, value, text, nameable, role });
  };

  for (const label of objects.filter((object) => isCall(object, 'label'))) {
    give(argument(label, 0), argument(label, 1), subjectOf(solved, argument(label, 0)), 'numbered');
  }
  const stated = statedValues(solved);
  for (const { measure, value } of stated) {
    const isHeight = isCall(measure, 'distance') && isCall(argument(measure, 1), ...LINES);
    const subject: Subject | undefined = isHeight
      ? { kind: 'length', ends: heightEdge(solved, measure) }
      : subjectOf(solved, measure);
    const isNumber = !subterms(value).some((part) => solved.figure.unknowns.includes(nameOf(part)));
    const isAsked = subject && nameOf(measure) === nameOf(ask) && sameSubject(subject, asked, toleranceOf(solved));
    if (!(isAsked && isNumber)) give(measure, value, subject, 'measure');
  }
  for (const { measure, value } of stated) {
    if (!isCall(measure, 'radius') || !isCall(argument(measure, 0), 'circle', ...ARCS)) continue;
    const taken = [asked, ...givens.map(({ subject }) => subject)];
    const radius = freeRadius(
      solved,
      argument(measure, 0),
      { ...outlines, lines: [...outlines.lines, ...radii] },
      taken,
    );
    if (radius && !radius.isDrawn) radii.push({ ...segmentLine(radius.ends), optional: true });
    give(measure, value, radius && { kind: 'length', ends: radius.ends }, 'radius');
  }
  return { givens, radii };
}

function withUnit(value: Term, unit: string | undefined): string {
  const text = displayTerm(value);
  if (!unit) return text;
  if (unit === '°') return /[ /]/.test(text) ? `(${text})°` : `${text}°`;
  // "x m" would read as a product.
  const hasLetter = subterms(value).some((part) => part.kind === 'name' && part.name !== 'pi');
  return hasLetter ? text : `${isCall(value, '+', '-') ? `(${text})` : text} ${unit}`;
}

/** A radius that is drawn already and has no other job, or else a new one through the emptiest part of the circle. */
function freeRadius(
  solved: SolvedFigure,
  circle: Term,
  { lines, arcs }: Outlines,
  taken: (Subject | undefined)[],
): { ends: Edge; isDrawn: boolean } | undefined {
  const tolerance = toleranceOf(solved);
  const { center, radius } = circleOf(solved, circle);
  const edges = lines.map(({ ends }) => ends);
  const places = Object.values(solved.points).filter((at) => distance(at, center) > tolerance);
  const isClear = (end: Point): boolean =>
    !edges.some((edge) => crosses(edge, [center, end])) &&
    !places.some((at) => distance(at, end) > tolerance && distanceToSegment(at, center, end) <= tolerance);
  const drawn = places.find(
    (end) =>
      Math.abs(distance(end, center) - radius) <= tolerance &&
      edges.some((edge) => [center, end].every((at) => distanceToSegment(at, ...edge) <= tolerance)) &&
      !taken.some((subject) => sameSubject({ kind: 'length', ends: [center, end] }, subject, tolerance)) &&
      isClear(end),
  );
  if (drawn) return { ends: [center, drawn], isDrawn: true };
  const room = (end: Point): number =>
    Math.min(radius / 3, distanceToEdges(lerp(center, end, 0.6), edges), ...places.map((at) => distance(at, end)));
  const [end] = Array.from({ length: 24 }, (_, index) => add(center, polar(radius, index * 15)))
    .filter((rim) => isClear(rim) && room(rim) > radius / 6 && arcs.some((arc) => isOnArc(rim, arc)))
    .sort((a, b) => Math.round((room(b) - room(a)) / tolerance));
  return end && { ends: [center, end], isDrawn: false };
}

/** The coordinates in `at(A, 2, -3)` or `through(f, 1, 4)`. */
export function coordinatesIn(fact: Term): [Term, Term] | undefined {
  const [, x, y] = argumentsOf(fact);
  return x && y && isPlainValue(x) && isPlainValue(y) ? [x, y] : undefined;
}

export function coordinatesText(coordinates: [Term, Term]): string {
  return `(${coordinates.map((term) => displayTerm(term)).join(', ')})`;
}
