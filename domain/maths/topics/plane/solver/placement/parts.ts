// What a reader will see of a figure: its strokes, and the parts that nothing ties together.
import { OPERATIONS } from '../../../../expression/arithmetic.js';
import { argumentsOf, isCall, nameOf, pointsIn, RELATIONS, sidesOf, type Term } from '../../../../expression/terms.js';
import { LINES } from '../../language/vocabulary.js';
import type { Figure } from '../../types.js';
import { survey } from '../circles.js';

export type Stroke = [from: string, to: string];

export function strokesOf(figure: Figure): Stroke[] {
  const strokes = survey(figure).terms.flatMap((term): Stroke[] => {
    const sides = sidesOf(argumentsOf(term).map(nameOf));
    if (isCall(term, 'polygon')) return sides;
    return sides.slice(0, isCall(term, 'angle') ? 2 : isCall(term, ...LINES, 'length') ? 1 : 0);
  });
  return [...new Map(strokes.map((stroke) => [stroke.toSorted().join(' '), stroke])).values()];
}

/** Comparing two things says nothing about where one lies from the other. */
function tiedGroups(term: Term): string[][] {
  const compares =
    OPERATIONS.has(nameOf(term)) || isCall(term, ...RELATIONS, 'equal', 'approx', 'similar', 'congruent', 'hidden');
  return compares ? argumentsOf(term).flatMap(tiedGroups) : [pointsIn(term)];
}

/** Each part can be moved, turned and mirrored without breaking a fact. */
export function partsOf(figure: Figure): string[][] {
  let parts: string[][] = [];
  for (const group of [...figure.objects, ...figure.facts, figure.ask].flatMap(tiedGroups)) {
    const touches = (part: string[]): boolean => part.some((point) => group.includes(point));
    parts = [...parts.filter((part) => !touches(part)), [...group, ...parts.filter(touches).flat()]];
  }
  const inOrder = (part: string[]): string[] => figure.points.filter((point) => part.includes(point));
  const rank = ([first = '']: string[]): number => figure.points.indexOf(first);
  return parts
    .filter((part) => part.length > 0)
    .map(inOrder)
    .sort((one, other) => rank(one) - rank(other));
}
