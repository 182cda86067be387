// What a spec says without stating it. Without these rules a collapsed figure satisfies almost any fact.

import { constantValue } from '../../../expression/arithmetic.js';
import { printTerm } from '../../../expression/print-term.js';
import {
  argument,
  argumentsOf,
  call,
  isCall,
  nameOf,
  sidesOf,
  subterms,
  type Term,
} from '../../../expression/terms.js';
import { read } from '../../../solver/rows.js';
import { ARCS } from '../language/vocabulary.js';
import type { Figure } from '../types.js';
import { circleUnder, distinct, survey } from './circles.js';
import { crossOf, enclosedArea, gapToSegment, length, SIZE_SLOT, type Slot, totalLength } from './coordinates.js';
import { sidesOfPolygon } from './measures.js';
import { type GeometryScope, positive, type Requirement } from './model.js';

const CENTRES = ['centroid', 'incenter', 'circumcenter', 'orthocenter'];
const COMFORTABLE_GAP = 0.15;

/** Each entry is compiled on its own, so that it depends on few variables. */
export function impliedRules(scope: GeometryScope): (() => Requirement[])[] {
  const { terms } = survey(scope.figure);
  const all = (...names: string[]): Term[] => distinct(terms.filter((term) => isCall(term, ...names)));
  return [
    ...all(...ARCS).map((arc) => () => arcOnCircle(arc, scope)),
    ...all('circle').map((circle) => () => [hasRadius(circle, scope)]),
    ...all('polygon').map((polygon) => () => properPolygon(polygon, scope)),
    ...all('area', 'shaded').map((region) => () => somethingLeft(argument(region, 0), scope)),
    () => distinctPoints(scope),
  ];
}

function arcOnCircle(arc: Term, scope: GeometryScope): Requirement[] {
  const circle = circleUnder(scope.figure, arc) ?? call('circle', argument(arc, 0), argument(arc, 1));
  return argumentsOf(arc)
    .slice(1)
    .flatMap((point) => scope.conditions(call('on', point, circle)))
    .map((rule) => ({ ...rule, failure: `the points of ${printTerm(arc)} would not lie on ${printTerm(circle)}` }));
}

function hasRadius(circle: Term, scope: GeometryScope): Requirement {
  const radius = scope.number(call('radius', circle));
  const rule = positive((variables) => radius(variables) / read(variables, SIZE_SLOT));
  return { ...rule, comfort: COMFORTABLE_GAP, failure: `${printTerm(circle)} would shrink to a point` };
}

function somethingLeft(region: Term, scope: GeometryScope): Requirement[] {
  if (!subterms(region).some((part) => isCall(part, '-'))) return [];
  const area = scope.number(call('area', region));
  const rule = positive((variables) => area(variables) / read(variables, SIZE_SLOT) ** 2);
  return [{ ...rule, failure: `nothing would be left of ${printTerm(region)}` }];
}

function properPolygon(polygon: Term, scope: GeometryScope): Requirement[] {
  const sides = sidesOfPolygon(polygon, scope);
  const plump = positive(
    (variables) => (8 * Math.abs(enclosedArea(variables, sides))) / totalLength(variables, sides) ** 2,
  );
  const apart = sides.flatMap((side, index) =>
    sides.slice(index + 2, index === 0 ? -1 : undefined).map((other) => sidesApart(side, other)),
  );
  return [
    { ...plump, failure: `${printTerm(polygon)} would be flat` },
    ...apart.map((rule) => ({ ...rule, failure: `the sides of ${printTerm(polygon)} would cross` })),
  ];
}

/** The gap between two sides, negative where they cross. */
function sidesApart([a, b]: [Slot, Slot], [c, d]: [Slot, Slot]): Requirement {
  return positive(
    (variables) => {
      const gap = Math.min(
        gapToSegment(variables, a, c, d),
        gapToSegment(variables, b, c, d),
        gapToSegment(variables, c, a, b),
        gapToSegment(variables, d, a, b),
      );
      // Sides along one line have products that are all noise, hence the floor.
      const floor = -1e-12 * length(variables, a, b) ** 2 * length(variables, c, d) ** 2;
      const crosses =
        crossOf(variables, a, b, a, c) * crossOf(variables, a, b, a, d) < floor &&
        crossOf(variables, c, d, c, a) * crossOf(variables, c, d, c, b) < floor;
      return (crosses ? -gap : gap) / read(variables, SIZE_SLOT);
    },
    [a, b, c, d],
  );
}

function distinctPoints(scope: GeometryScope): Requirement[] {
  const mayCoincide = coincidenceAllowed(scope.figure);
  const points = [...scope.layout.points];
  return points.flatMap(([name, slot], index) =>
    points
      .slice(index + 1)
      .filter(([otherName]) => !mayCoincide(name, otherName))
      .map(([otherName, other]) => ({
        ...positive((variables) => length(variables, slot, other) / read(variables, SIZE_SLOT), [slot, other]),
        comfort: COMFORTABLE_GAP,
        failure: `${name} and ${otherName} would be the same point`,
      })),
  );
}

/** A triangle's centres may fall on each other or on another point, and so may points that the spec pins down. */
function coincidenceAllowed(figure: Figure): (first: string, second: string) => boolean {
  const subjects = (...names: string[]): string[] =>
    figure.facts.flatMap((fact) => (isCall(fact, ...names) ? [nameOf(argument(fact, 0))] : []));
  const centres = subjects(...CENTRES);
  const pinned = figure.facts.flatMap((fact) =>
    isCall(fact, 'at') && fact.args.slice(1).every((part) => constantValue(part) !== undefined)
      ? [nameOf(argument(fact, 0))]
      : [],
  );
  const joined = new Set(
    survey(figure)
      .terms.filter((term) => isCall(term, 'segment', 'ray', 'line', 'angle', 'polygon'))
      .flatMap((term) => sidesOf(argumentsOf(term).map(nameOf)))
      .flatMap(([from, to]) => [`${from} ${to}`, `${to} ${from}`]),
  );
  return (first, second) =>
    !joined.has(`${first} ${second}`) &&
    (centres.includes(first) || centres.includes(second) || (pinned.includes(first) && pinned.includes(second)));
}
