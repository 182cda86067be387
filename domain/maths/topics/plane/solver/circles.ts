// Which circle a term means, and which points the facts put on a circle or a line.

import { printTerm } from '../../../expression/print-term.js';
import {
  argument,
  argumentsOf,
  call,
  isCall,
  nameOf,
  pointsIn,
  subterms,
  type Term,
} from '../../../expression/terms.js';
import { expandFact } from '../language/expand.js';
import { ARCS, LINES } from '../language/vocabulary.js';
import type { Figure } from '../types.js';

interface Survey {
  /** Every subterm of the figure. */
  terms: Term[];
  circles: Term[];
  basicFacts: Term[];
}

const surveys = new WeakMap<Figure, Survey>();

export function survey(figure: Figure): Survey {
  const known = surveys.get(figure);
  if (known) return known;
  const terms = [...figure.objects, ...figure.facts, figure.ask].flatMap(subterms);
  const circles = distinct(terms.filter((term) => isCall(term, 'circle')));
  const made = { terms, circles, basicFacts: figure.facts.flatMap(expandFact) };
  surveys.set(figure, made);
  return made;
}

export function distinct(terms: Term[]): Term[] {
  return [...new Map(terms.map((term) => [printTerm(term), term])).values()];
}

/** The circle of a circle, arc or sector, in the one form that the figure uses for it. */
export function canonicalCircle(figure: Figure, term: Term): Term {
  if (isCall(term, 'sector')) return canonicalCircle(figure, argument(term, 0));
  if (isCall(term, ...ARCS)) return call('circle', argument(term, 0), argument(term, 1));
  if (argumentsOf(term).length === 2) return term;
  const about = (circles: Term[]): Term[] => circles.filter((circle) => centreOf(circle) === centreOf(term));
  const drawn = about(figure.objects.filter((object) => isCall(object, 'circle')));
  const mentioned = about(survey(figure).circles);
  // A spec that draws only circle(O, A) means that one by circle(O).
  const [only, another] = drawn.length > 0 ? drawn : mentioned.filter((circle) => argumentsOf(circle).length === 2);
  if (only) return another ? term : only;
  const arc = survey(figure).terms.find((part) => isCall(part, ...ARCS) && centreOf(part) === centreOf(term));
  return mentioned.length === 0 && arc ? canonicalCircle(figure, arc) : term;
}

function centreOf(term: Term): string {
  return nameOf(argument(term, 0));
}

/** The one circle that the figure has about an arc's centre, which the arc is then part of. */
export function circleUnder(figure: Figure, arc: Term): Term | undefined {
  const circles = survey(figure).circles.filter((circle) => centreOf(circle) === centreOf(arc));
  const [only, another] = distinct(circles.map((circle) => canonicalCircle(figure, circle)));
  return another ? undefined : only;
}

export function pointsOnCircle(figure: Figure, circle: Term): Set<string> {
  const wanted = canonicalCircle(figure, circle);
  const isIt = (term: Term): boolean => {
    const owner = isCall(term, ...ARCS) ? circleUnder(figure, term) : isCall(term, 'circle') ? term : undefined;
    return owner !== undefined && printTerm(canonicalCircle(figure, owner)) === printTerm(wanted);
  };
  const { terms, basicFacts } = survey(figure);
  const arcs = terms.filter((term) => isCall(term, ...ARCS) && isIt(term));
  return new Set([
    ...[wanted, ...arcs].flatMap((term) => argumentsOf(term).slice(1).map(nameOf)),
    ...incidences(basicFacts).flatMap(([point, object]) => (isIt(object) ? [point] : [])),
  ]);
}

export function pointsOnLine(figure: Figure, line: Term): Set<string> {
  const found = new Set(pointsIn(line));
  const triples = incidences(survey(figure).basicFacts).flatMap(([point, object]) =>
    isCall(object, ...LINES) ? [[...new Set([point, ...pointsIn(object)])]] : [],
  );
  for (let before = 0; before < found.size; ) {
    before = found.size;
    for (const triple of triples) {
      if (triple.filter((point) => found.has(point)).length >= 2) for (const point of triple) found.add(point);
    }
  }
  return found;
}

function incidences(facts: Term[]): [point: string, object: Term][] {
  return facts.flatMap((fact): [string, Term][] => {
    if (isCall(fact, 'on')) return [[nameOf(argument(fact, 0)), argument(fact, 1)]];
    const contact = isCall(fact, 'tangent') ? fact.args[2] : undefined;
    return contact ? [0, 1].map((index) => [nameOf(contact), argument(fact, index)]) : [];
  });
}
