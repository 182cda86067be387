// Which points a stem may name, and what it calls a polygon.

import { parseTerm } from '../../../../expression/parse-term.js';
import { printTerm } from '../../../../expression/print-term.js';
import { argument, isCall, nameOf, pointsIn, type Term } from '../../../../expression/terms.js';
import { withArticle } from '../../../../text/prose.js';
import type { Figure, Naming } from '../../types.js';

export function hiddenPoints(figure: Figure): string[] {
  return figure.objects.flatMap((object) => (isCall(object, 'hidden') ? pointsIn(object) : []));
}

export function namingOf(figure: Figure, { nameHidden = false, withFigure = true } = {}): Naming {
  const hidden = new Set(nameHidden ? [] : hiddenPoints(figure));
  const exposed = new Set<string>();
  return {
    figure,
    withFigure,
    exposed,
    isHidden: (point) => hidden.has(point),
    points: (term) => {
      for (const point of pointsIn(term)) if (hidden.has(point)) exposed.add(point);
      return pointsIn(term).join('');
    },
  };
}

/** A sentence for a thing of which nothing more is given. */
export const presented = (thing: string, { withFigure }: Naming): string =>
  `${withFigure ? 'The figure shows' : 'Consider'} ${thing}.`;

const POLYGON_WORDS =
  'triangle quadrilateral pentagon hexagon heptagon octagon nonagon decagon hendecagon dodecagon'.split(' ');

export const polygonWord = (sides: number): string => POLYGON_WORDS[sides - 3] ?? `${sides}-gon`;

/** `the ellipse` as it is first mentioned: `an ellipse`. */
export const introduced = (phrase: string): string =>
  phrase.replace(/^the (.*)/, (_, noun: string) => withArticle(noun));

/** The kind that a `shape` fact gives this polygon. */
export function kindOf(figure: Figure, polygon: Term): string | undefined {
  const same = (other: Term) => pointsIn(other).sort().join() === pointsIn(polygon).sort().join();
  const kinds = figure.facts.flatMap((fact) =>
    isCall(fact, 'shape') && same(fact) ? [nameOf(argument(fact, 0))] : [],
  );
  return kinds.find((kind) => kind !== 'convex');
}

export function shapeNoun(kind: string | undefined, sides: number): string {
  if (kind === undefined) return polygonWord(sides);
  if (kind === 'regular' && sides < 5) return sides === 3 ? 'equilateral triangle' : 'square';
  return ['regular', 'equilateral', 'convex'].includes(kind) ? `${kind} ${polygonWord(sides)}` : kind;
}

/** The regular polygon whose apothem this is, in the formula that the grammar writes for one. */
export function apothemOwner(figure: Figure, term: Term): Term | undefined {
  if (!isCall(term, '/')) return undefined;
  return figure.objects.find((object) => {
    const points = isCall(object, 'polygon') && kindOf(figure, object) === 'regular' ? pointsIn(object) : [];
    if (points.length === 0) return false;
    const formula = `length(${points[0]}, ${points[1]}) / (2 * tand(180 / ${points.length}))`;
    return printTerm(term) === printTerm(parseTerm(formula));
  });
}
