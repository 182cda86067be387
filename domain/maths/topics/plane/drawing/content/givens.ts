// The values that a problem gives for things in its figure.

import { OPERATIONS } from '../../../../expression/arithmetic.js';
import { displayTerm } from '../../../../expression/display-term.js';
import { printTerm } from '../../../../expression/print-term.js';
import type { Term } from '../../../../expression/terms.js';
import {
  argument,
  argumentsOf,
  call,
  isCall,
  nameOf,
  nameTerm,
  pointsIn,
  subterms,
} from '../../../../expression/terms.js';
import { expandFact } from '../../language/expand.js';
import { LINES } from '../../language/vocabulary.js';
import type { SolvedFigure } from '../../types.js';
import { hiddenPoints } from '../../wording/statements/naming.js';
import { capitalised } from '../../wording/terms.js';
import { heightsOf, isBetween, polygonsOf } from './heights.js';
import { heightEdge, isOnArc, segmentLine } from './outlines.js';
import { nameOfThing, sameSubject, subjectOf, toleranceOf } from './places.js';
import { freeSpoke } from './spokes.js';
import type { Given, Line, Outlines, Subject } from './types.js';

export const QUESTION_MARK = nameTerm('?');
const WHOLE_MEASURES = ['area', 'perimeter', 'circumference'];
const VULGAR: Record<string, string> = { '1/2': '½', '1/3': '⅓', '2/3': '⅔', '1/4': '¼', '3/4': '¾' };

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

/** The labels, and the radii and diameters that have to be drawn to carry some of them. */
export function givensOf(solved: SolvedFigure, outlines: Outlines): { givens: Given[]; spokes: Line[] } {
  const { objects, ask, spec } = solved.figure;
  const hidden = hiddenPoints(solved.figure);
  const asked = subjectOf(solved, ask);
  const givens: Given[] = [];
  const spokes: Line[] = [];
  const isChord = (subject: Subject): boolean =>
    subject.kind === 'length' &&
    polygonsOf(solved.figure).length === 0 &&
    outlines.arcs.some((arc) => subject.ends.every((end) => isOnArc(end, arc)));
  const give = (measure: Term, value: Term, subject: Subject | undefined, role: Given['role']): void => {
    if (!subject) return;
    const isInDegrees = isCall(measure, 'angle', 'measure');
    const isName = role === 'numbered' || value === QUESTION_MARK;
    const text = isName ? displayTerm(value) : withUnit(value, isInDegrees ? '°' : spec.unit);
    const [name, nameable] = [nameOfThing(measure), isNameable(measure, hidden)];
    givens.push({
      name,
      subject,
      value,
      text,
      nameable,
      role,
      noun: nounOf(solved, measure) ?? (isChord(subject) ? 'chord' : undefined),
    });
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
  const sizes = stated.filter(({ measure }) => printTerm(measure) !== printTerm(ask));
  const isBare =
    outlines.lines.length === 0 &&
    outlines.arcs.length === 1 &&
    !sizes.some(({ measure }) => isCall(measure, 'radius', 'diameter'));
  for (const { measure, value } of isBare ? spokeOfBareCircle(ask) : sizes) {
    const [circle] = argumentsOf(measure);
    if (!isCall(measure, 'radius', 'diameter') || !isCall(circle, 'circle')) continue;
    const kind = measure.name === 'radius' ? 'radius' : 'diameter';
    const taken = [asked, ...givens.map(({ subject }) => subject)];
    const spoke = freeSpoke(solved, circle, kind, { ...outlines, lines: [...outlines.lines, ...spokes] }, taken);
    if (spoke && !spoke.isDrawn) spokes.push({ ...segmentLine(spoke.ends), optional: true });
    give(measure, value, spoke && { kind: 'length', ends: spoke.ends }, kind);
  }
  // A stem cannot name a side whose ends have no names, and three letters are slow to find, so the figure points it out.
  const isLabelled = givens.some(({ subject }) => sameSubject(subject, asked, toleranceOf(solved)));
  if (!isLabelled && (asked?.kind === 'angle' || !isNameable(ask, hidden))) give(ask, QUESTION_MARK, asked, 'asked');
  return { givens, spokes };
}

/** A circle with nothing in it shows the radius or diameter that is asked, or the one that a student must find first. */
function spokeOfBareCircle(ask: Term): { measure: Term; value: Term }[] {
  if (isCall(ask, 'radius', 'diameter')) return [{ measure: ask, value: QUESTION_MARK }];
  return isCall(ask, 'area', 'circumference')
    ? [{ measure: call('radius', argument(ask, 0)), value: nameTerm('r') }]
    : [];
}

export function captionsOf(solved: SolvedFigure): string[] {
  const { objects, ask, spec } = solved.figure;
  const [shape, another] = objects.filter((object) => isCall(object, 'polygon', 'circle', 'sector'));
  if (!shape || another) return [];
  return statedValues(solved)
    .filter(
      ({ measure }) =>
        isCall(measure, ...WHOLE_MEASURES) &&
        nameOf(measure) !== nameOf(ask) &&
        printTerm(argument(measure, 0)) === printTerm(shape),
    )
    .map(({ measure, value }) => {
      const unit = spec.unit && `${spec.unit}${isCall(measure, 'area') ? '²' : ''}`;
      return `${capitalised(nameOf(measure))} = ${withUnit(value, unit)}`;
    });
}

function nounOf({ figure }: SolvedFigure, measure: Term): Given['noun'] {
  if (isCall(measure, 'distance') || heightsOf(figure).some((height) => isBetween(measure, height))) return 'height';
  const isAcross = (vertices: string[]): boolean => {
    const [first = -1, second = -1] = pointsIn(measure).map((name) => vertices.indexOf(name));
    return Math.min(first, second) >= 0 && ![1, vertices.length - 1].includes(Math.abs(first - second));
  };
  return isCall(measure, 'length') && polygonsOf(figure).some(isAcross) ? 'diagonal' : undefined;
}

function isNameable(measure: Term, hidden: string[]): boolean {
  // An arc's name leaves out its centre.
  const points = pointsIn(measure).slice(isCall(measure, 'measure', 'arcLength') ? 1 : 0);
  return !isCall(measure, 'distance', 'radius', 'diameter') && !points.some((point) => hidden.includes(point));
}

function withUnit(value: Term, unit: string | undefined): string {
  const text = displayTerm(value).replace(/^(\d+) \+ (\d\/\d)$/, (sum, whole, part) =>
    VULGAR[part] ? whole + VULGAR[part] : sum,
  );
  if (!unit) return text;
  if (unit === '°') return /[ /]/.test(text) ? `(${text})°` : `${text}°`;
  // "x m" would read as a product.
  const hasLetter = subterms(value).some((part) => part.kind === 'name' && part.name !== 'pi');
  return hasLetter ? text : `${isCall(value, '+', '-') && text.includes(' ') ? `(${text})` : text} ${unit}`;
}

/** The coordinates in `at(A, 2, -3)` or `through(f, 1, 4)`. */
export function coordinatesIn(fact: Term): [Term, Term] | undefined {
  const [, x, y] = argumentsOf(fact);
  return x && y && isPlainValue(x) && isPlainValue(y) ? [x, y] : undefined;
}

export function coordinatesText(coordinates: [Term, Term]): string {
  return `(${coordinates.map((term) => displayTerm(term)).join(', ')})`;
}
