// A figure that is one shape with no named points: what the shape and each of its measures are called.

import { compute } from '../../../../expression/arithmetic.js';
import {
  argument,
  argumentsOf,
  type Call,
  call,
  callsIn,
  isCall,
  nameOf,
  nameTerm,
  pointsIn,
  type Term,
} from '../../../../expression/terms.js';
import { expandFact } from '../../language/expand.js';
import { ARCS, LINES } from '../../language/vocabulary.js';
import { hasDefinitions } from '../../language/words.js';
import type { Figure } from '../../types.js';
import { apothemOwner, hiddenPoints, kindOf, shapeNoun } from './naming.js';

interface LoneShape {
  noun: string;
  /** The facts that the noun does not already say. */
  facts: Term[];
  /** What a measure is to the shape: `hypotenuse`, `width`. */
  roleOf(term: Term): string | undefined;
}

export function loneShape(figure: Figure): LoneShape | undefined {
  const hidden = hiddenPoints(figure);
  if (figure.points.length === 0 || figure.points.some((point) => !hidden.includes(point)) || hasDefinitions(figure))
    return undefined;
  const calls = [...figure.objects, ...figure.facts, figure.ask].flatMap(callsIn);
  const distinct = (...names: string[]) => [
    ...new Map(
      calls.filter((term) => names.includes(term.name)).map((term) => [pointsIn(term).sort().join(), term]),
    ).values(),
  ];
  const [polygon, ...otherPolygons] = distinct('polygon');
  const round = distinct('circle', ...ARCS);
  if (polygon) return otherPolygons.length + round.length === 0 ? lonePolygon(figure, polygon) : undefined;
  const isOneCircle =
    new Set(round.map((term) => pointsIn(term)[0])).size === 1 &&
    distinct(...ARCS).length <= 1 &&
    distinct('circle').length <= 1;
  return isOneCircle ? (loneSemicircle(figure, calls) ?? loneCircle(figure, calls)) : undefined;
}

function loneSemicircle(figure: Figure, calls: Call[]): LoneShape | undefined {
  const [center, from, top, to] = pointsIn(calls.find(({ name }) => name === 'sector'));
  const joinsEnds = (term: Term | undefined) => pointsIn(term).sort().join() === [from, to].sort().join();
  const diameter = figure.facts.find((fact) => isCall(fact, 'isDiameter') && joinsEnds(fact.args[0]));
  if (!top || !diameter || figure.points.length > 4) return undefined;
  // The point between the ends is there only to say which half is meant.
  const placesTop = (fact: Term) => isCall(fact, 'on') && pointsIn(fact)[0] === top;
  return {
    noun: 'semicircle',
    facts: figure.facts.filter((fact) => fact !== diameter && !placesTop(fact)),
    roleOf: (term) => {
      if (isCall(term, 'radius', 'diameter')) return term.name;
      if (isCall(term, 'length'))
        return joinsEnds(term) ? 'diameter' : pointsIn(term).includes(center ?? '') ? 'radius' : undefined;
      if (isCall(term, 'arcLength')) return 'arc length';
      return isCall(term, 'area', 'perimeter') && isCall(term.args[0], 'sector') ? term.name : undefined;
    },
  };
}

function loneCircle(figure: Figure, calls: Call[]): LoneShape {
  const arc = calls.find((term) => isCall(term, ...ARCS));
  const isSector = calls.some(({ name }) => name === 'sector');
  const [center] = pointsIn(calls.find((term) => isCall(term, 'circle', ...ARCS)));
  const rim = figure.facts.filter((fact) => isCall(fact, 'on') && isCall(fact.args[1], 'circle'));
  const ends = arc ? pointsIn(arc).slice(1) : rim.map((fact) => pointsIn(fact)[0] ?? '');
  const isEnds = (points: string[]) => ends.length === 2 && points.toSorted().join() === ends.toSorted().join();
  const isMinor = !isCall(arc, 'majorArc');
  return {
    noun: isSector ? `${isMinor ? '' : 'major '}sector` : arc ? `${isMinor ? 'circular' : 'major'} arc` : 'circle',
    facts: figure.facts.filter(
      (fact) => !(rim.includes(fact) && ends.length === 2 && ends.includes(pointsIn(fact)[0] ?? '')),
    ),
    roleOf: (term) => {
      const [first = '', second = '', third = ''] = pointsIn(term);
      const [region] = argumentsOf(term);
      if (isCall(term, 'radius', 'diameter')) return term.name;
      if (isCall(term, 'length') && pointsIn(term).includes(center ?? ''))
        return pointsIn(term).some((point) => ends.includes(point)) ? 'radius' : undefined;
      if (isCall(term, 'length')) return isEnds([first, second]) ? 'chord' : undefined;
      if (isCall(term, 'distance'))
        return first === center && isEnds([second, third]) ? 'distance from the center to the chord' : undefined;
      if (isCall(term, 'angle'))
        return arc && isMinor && second === center && isEnds([first, third]) ? 'central angle' : undefined;
      if (isCall(term, 'measure')) return 'central angle';
      if (isCall(term, 'arcLength')) return isSector ? 'arc length' : 'length';
      if (!isCall(term, 'area', 'perimeter', 'circumference') || !isCall(region, arc ? 'sector' : 'circle'))
        return undefined;
      return term.name === 'perimeter' && !arc ? 'circumference' : term.name;
    },
  };
}

/** A measure by its place in the polygon. Side i runs from vertex i to the next. */
type Place = { kind: 'side' | 'corner' | 'diagonal' | 'height'; index: number };

function placeOf(term: Term, points: string[]): Place | undefined {
  const at = pointsIn(term).map((point) => points.indexOf(point));
  const [a = -1, b = -1, c = -1] = at;
  const side = (p: number, q: number) =>
    (p + 1) % points.length === q ? p : (q + 1) % points.length === p ? q : undefined;
  if (at.includes(-1)) return undefined;
  if (isCall(term, 'length', ...LINES)) {
    const index = side(a, b);
    if (index !== undefined) return { kind: 'side', index };
    return points.length === 4 ? { kind: 'diagonal', index: a % 2 } : undefined;
  }
  if (isCall(term, 'angle'))
    return side(a, b) !== undefined && side(b, c) !== undefined ? { kind: 'corner', index: b } : undefined;
  const base = isCall(term, 'distance') ? side(b, c) : undefined;
  return base === undefined ? undefined : { kind: 'height', index: base };
}

function lonePolygon(figure: Figure, polygon: Term): LoneShape {
  const points = pointsIn(polygon);
  const count = points.length;
  const places = (fact: Term) => argumentsOf(expandFact(fact)[0]).map((side) => placeOf(side, points));
  const rightAngleOf = (fact: Term): number | undefined => {
    const [p, q] = places(fact);
    if (isCall(fact, 'perpendicular') && p && q) return (p.index + 1) % count === q.index ? q.index : p.index;
    return isCall(fact, '=', 'equal') && p?.kind === 'corner' && compute(argument(fact, 1)) === 90
      ? p.index
      : undefined;
  };
  const joinsSides = (fact: Term, ...names: string[]) =>
    isCall(fact, ...names) && places(fact).every((place) => place?.kind === 'side');
  const kind = kindOf(figure, polygon);
  const right = count === 3 && !kind ? figure.facts.find((fact) => rightAngleOf(fact) !== undefined) : undefined;
  const equalSides = count === 3 && !kind ? figure.facts.find((fact) => joinsSides(fact, '=', 'equal')) : undefined;
  const bases =
    count === 4 && (kind ?? 'trapezoid') === 'trapezoid'
      ? figure.facts.find((fact) => joinsSides(fact, 'parallel'))
      : undefined;
  const height = drawnHeight(figure, points);
  const placed = (term: Term) => placeOf(height?.asDistance(term) ?? term, points);
  const facts = figure.facts.filter(
    (fact) =>
      ![right, equalSides, bases, ...(height?.facts ?? [])].includes(fact) &&
      !(isCall(fact, 'shape') && nameOf(argument(fact, 0)) === kind),
  );
  const used = [...facts, figure.ask].flatMap(callsIn).flatMap((term) => placed(term) ?? []);
  const traits: PolygonTraits = {
    count,
    kind: bases ? 'trapezoid' : kind,
    used,
    rightCorner: right && rightAngleOf(right),
    base: equalSides
      ? 3 - places(equalSides).reduce((sum, place) => sum + (place?.index ?? 0), 0)
      : kind === 'rectangle'
        ? longSide(facts, points)
        : bases && places(bases)[0]?.index,
  };
  const adjectives = `${equalSides ? 'isosceles ' : ''}${right ? 'right ' : ''}`;
  return {
    noun: `${adjectives}${shapeNoun(traits.kind, count)}`,
    facts,
    roleOf: (term) => {
      if (isCall(term, 'area', 'perimeter')) return term.name;
      if (apothemOwner(figure, term)) return 'apothem';
      if (
        kind === 'regular' &&
        isCall(term, '-') &&
        compute(argument(term, 0)) === 180 &&
        placed(argument(term, 1))?.kind === 'corner'
      )
        return 'exterior angle';
      const place = placed(term);
      return place && (count === 3 && !kind ? triangleRole : polygonRole)(place, traits);
    },
  };
}

/** A rectangle's length: the longer of two given sides, and otherwise its first side. */
function longSide(facts: Term[], points: string[]): number {
  const given = facts
    .flatMap((fact) => {
      const place = isCall(fact, '=', 'equal', 'approx') ? placeOf(argument(fact, 0), points) : undefined;
      const size = place?.kind === 'side' ? compute(argument(fact, 1)) : Number.NaN;
      return place && size > 0 ? { index: place.index, size } : [];
    })
    .sort((a, b) => b.size - a.size);
  return given.length > 1 ? (given[0]?.index ?? 0) : 0;
}

/** A perpendicular from a vertex to a side's line, whose foot is a point of its own. */
function drawnHeight(
  { facts }: Figure,
  points: string[],
): { facts: Term[]; asDistance(term: Term): Term | undefined } | undefined {
  const onBase = facts.find(
    (fact) => isCall(fact, 'on') && isCall(fact.args[1], 'line') && !points.includes(pointsIn(fact)[0] ?? ''),
  );
  const [foot = '', ...base] = pointsIn(onBase);
  const square = facts.find(
    (fact) =>
      isCall(fact, 'perpendicular') &&
      pointsIn(fact.args[0]).includes(foot) &&
      pointsIn(fact.args[1]).every((point) => base.includes(point)),
  );
  const apex = pointsIn(argumentsOf(square)[0]).find((point) => point !== foot);
  if (!onBase || !square || !apex) return undefined;
  const isHeight = (term: Term) =>
    isCall(term, 'length') && pointsIn(term).includes(apex) && pointsIn(term).includes(foot);
  return {
    facts: [onBase, square],
    asDistance: (term) => (isHeight(term) ? call('distance', nameTerm(apex), argument(onBase, 1)) : undefined),
  };
}

interface PolygonTraits {
  count: number;
  kind: string | undefined;
  /** The places that the facts and the question mention. */
  used: Place[];
  rightCorner: number | undefined;
  /** Of an isosceles triangle, one base of a trapezoid, or the length of a rectangle. */
  base: number | undefined;
}

const usedIndices = ({ used }: PolygonTraits, kind: Place['kind']): number[] => [
  ...new Set(used.filter((place) => place.kind === kind).map(({ index }) => index)),
];

function triangleRole({ kind, index }: Place, traits: PolygonTraits): string | undefined {
  const { rightCorner, base } = traits;
  const [sides, corners, heights] = [
    usedIndices(traits, 'side'),
    usedIndices(traits, 'corner'),
    usedIndices(traits, 'height'),
  ];
  const facing = (corner: number) => (corner + 1) % 3;
  if (rightCorner !== undefined) {
    if (base !== undefined && base !== facing(rightCorner)) return undefined;
    if (kind === 'height') return index === facing(rightCorner) ? 'altitude to the hypotenuse' : undefined;
    if (kind === 'corner') return 'acute angle';
    if (index === facing(rightCorner)) return 'hypotenuse';
    if (corners.length === 0 || base !== undefined) return 'leg';
    return corners.length === 1
      ? `leg ${facing(corners[0] ?? 0) === index ? 'opposite' : 'next to'} that angle`
      : undefined;
  }
  if (base !== undefined) {
    if (kind === 'corner') return facing(index) === base ? 'vertex angle' : 'base angle';
    if (kind === 'height') return index === base ? 'height' : undefined;
    return index === base ? 'base' : 'leg';
  }
  if (heights.length > 0)
    return [...sides, ...heights].every((other) => other === index) && corners.length === 0
      ? kind === 'side'
        ? 'base'
        : 'height'
      : undefined;
  return sides.length > 0 && corners.length > 0 ? undefined : kind === 'side' ? 'side' : 'angle';
}

function polygonRole({ kind, index }: Place, traits: PolygonTraits): string | undefined {
  const [sides, corners, heights] = [
    usedIndices(traits, 'side'),
    usedIndices(traits, 'corner'),
    usedIndices(traits, 'height'),
  ];
  const diagonals = usedIndices(traits, 'diagonal');
  const isAlongBase = (base: number | undefined) => base !== undefined && (index - base) % 2 === 0;
  if (['square', 'regular'].includes(traits.kind ?? '') || traits.count === 3) {
    return {
      side: 'side length',
      corner: 'interior angle',
      diagonal: 'diagonal',
      height: traits.count === 3 ? 'height' : undefined,
    }[kind];
  }
  if (traits.kind === 'rectangle')
    return { side: isAlongBase(traits.base) ? 'length' : 'width', diagonal: 'diagonal' }[kind as string];
  if (traits.kind === 'trapezoid')
    return isAlongBase(traits.base) ? { side: 'base', height: 'height' }[kind as string] : undefined;
  if (traits.kind === 'rhombus' && corners.length === 0)
    return { side: 'side length', diagonal: 'diagonal', height: 'height' }[kind as string];
  if (traits.kind === 'kite') return kind === 'diagonal' ? kind : undefined;
  if (traits.kind === 'parallelogram' && corners.length + diagonals.length === 0) {
    if (heights.length > 0) return isAlongBase(heights[0]) ? (kind === 'side' ? 'base' : 'height') : undefined;
    return new Set(sides.map((side) => side % 2)).size === sides.length ? 'adjacent side' : undefined;
  }
  return !traits.kind && (sides.length === 0 || corners.length === 0)
    ? { side: 'side', corner: 'angle' }[kind as string]
    : undefined;
}
