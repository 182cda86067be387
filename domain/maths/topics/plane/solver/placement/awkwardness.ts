// How badly a placement would draw. What the facts force costs the same in every placement, so it needs no exception.

import {
  argument,
  argumentsOf,
  call,
  cyclic,
  isCall,
  nameOf,
  subterms,
  type Term,
} from '../../../../expression/terms.js';
import type { Point } from '../../../../picture/vector.js';
import { read, type Value } from '../../../../solver/rows.js';
import { survey } from '../circles.js';
import {
  angle,
  crossOf,
  enclosedArea,
  gapToSegment,
  length,
  offset,
  SIZE_SLOT,
  type Sides,
  type Slot,
  sine,
} from '../coordinates.js';
import { depthInside } from '../facts/positions.js';
import { compileCircle, sidesOfPolygon } from '../measures.js';
import type { GeometryScope } from '../model.js';
import { pointAt } from '../starts.js';
import { bestFit } from './fit.js';
import { partsOf, strokesOf } from './parts.js';

/** 1 at a coincidence, fading to nothing beyond `width`. */
const near = (difference: number, width: number): number => Math.max(0, 1 - (difference / width) ** 2) ** 2;
/** 0 at or above `least`, and 1 at zero. */
const below = (value: number, least: number): number => Math.max(0, 1 - value / least) ** 2;

function pairsOf<T>(items: T[]): [T, T][] {
  return items.flatMap((one, index) => items.slice(index + 1).map((other): [T, T] => [one, other]));
}

function sum(terms: Value[]): Value {
  return (variables) => terms.reduce((total, term) => total + term(variables), 0);
}

export function compileAwkwardness(scope: GeometryScope): Value {
  const { figure, layout } = scope;
  const slotOf = (name: string): Slot => layout.points.get(name) ?? 0;
  const parts = layout.anchored ? [figure.points] : partsOf(figure);
  const strokes = strokesOf(figure);
  const { terms, circles } = survey(figure);
  const sizes: Value[] = [];
  const partScores = parts.map((part) => {
    const slots = part.map(slotOf);
    const own = strokes
      .filter(([from]) => part.includes(from))
      .map(([from, to]): [Slot, Slot] => [slotOf(from), slotOf(to)]);
    const rounds = circles
      .filter((circle) => part.includes(nameOf(argument(circle, 0))))
      .map((circle) => compileCircle(circle, scope));
    const extent = extentOf(slots, rounds);
    if (slots.length > 1 || rounds.length > 0) sizes.push(extent);
    return sum([crowding(slots, own, rounds, extent), coincidences(own), unlikeSketch(scope, part)]);
  });
  return sum([
    ...partScores,
    ...pairsOf(sizes).map(
      ([one, other]): Value =>
        (variables) =>
          (Math.abs(Math.log(one(variables) / other(variables))) - 0.35) ** 2,
    ),
    ...terms.filter((term) => isCall(term, 'polygon')).map((polygon) => dents(sidesOfPolygon(polygon, scope))),
    ...terms
      .filter((term) => isCall(term, 'shaded', 'area'))
      .flatMap(subterms)
      .flatMap((region) => spills(region, scope)),
    ...(layout.anchored ? figure.points.map((name) => farFromOrigin(slotOf(name))) : []),
  ]);
}

type Round = ReturnType<typeof compileCircle>;

function extentOf(slots: Slot[], rounds: Round[]): Value {
  const pairs = pairsOf(slots);
  return (variables) => {
    let extent = 0;
    for (const [one, other] of pairs) extent = Math.max(extent, length(variables, one, other));
    for (const { radius } of rounds) extent = Math.max(extent, 2 * radius(variables));
    return extent || 1;
  };
}

/** Points near each other, or near a stroke or circle that they are not on. */
function crowding(slots: Slot[], strokes: Sides, rounds: Round[], extentAt: Value): Value {
  const pairs = pairsOf(slots);
  return (variables) => {
    const extent = extentAt(variables);
    let total = 0;
    for (const [one, other] of pairs) total += 6 * below(length(variables, one, other) / extent, 0.3);
    for (const slot of slots) {
      for (const [from, to] of strokes) total += near(gapToSegment(variables, slot, from, to) / extent, 0.12);
      for (const { centre, radius } of rounds)
        total += near((length(variables, centre, slot) - radius(variables)) / extent, 0.12);
    }
    for (const { radius } of rounds) total += 4 * below(radius(variables) / extent, 0.25);
    return total;
  };
}

/** Slivers, and strokes that look parallel, perpendicular or equal. */
function coincidences(strokes: Sides): Value {
  const pairs = pairsOf(strokes).map(([[a, b], [c, d]]) => {
    const vertex = [a, b].find((end) => end === c || end === d);
    return { a, b, c, d, vertex, from: vertex === a ? b : a, to: vertex === c ? d : c };
  });
  return (variables) => {
    let total = 0;
    for (const { a, b, c, d, vertex, from, to } of pairs) {
      const ratio = length(variables, a, b) / length(variables, c, d);
      total += 0.4 * near(ratio - 1 / ratio, 0.25);
      if (vertex === undefined)
        total += 0.8 * near(sine(variables, a, b, c, d), 0.35) + 1.2 * crossing(variables, a, b, c, d);
      else {
        const degrees = angle(variables, from, vertex, to);
        total +=
          1.5 * near(degrees, 42) +
          near(degrees - 90, 14) +
          near(degrees - 180, 40) +
          (degrees > 90 ? ((degrees - 90) / 200) ** 2 : 0);
      }
    }
    return total;
  };
}

/** 1 where two strokes clearly cross, and 0 where they at most touch. */
function crossing(variables: Float64Array, a: Slot, b: Slot, c: Slot, d: Slot): number {
  const across = Math.min(
    -offset(variables, c, a, b) * offset(variables, d, a, b),
    -offset(variables, a, c, d) * offset(variables, b, c, d),
  );
  return across > 0.01 ? 1 : 0;
}

/** A polygon that need not be concave should not be. */
function dents(sides: Sides): Value {
  return (variables) => {
    const sense = Math.sign(enclosedArea(variables, sides));
    return (
      3 *
      sides.filter(([a, b], index) => sense * crossOf(variables, a, b, b, cyclic(sides, index + 1)[1]) < -1e-9).length
    );
  };
}

/** A region that is taken away from another should lie inside it. */
function spills(region: Term, scope: GeometryScope): Value[] {
  if (!isCall(region, '-')) return [];
  const [whole, hole] = [subterms(region).find((part) => !isCall(part, '-')), argument(region, 1)];
  if (!isCall(whole, 'polygon', 'circle') || !isCall(hole, 'polygon', 'circle')) return [];
  const radius = isCall(hole, 'circle') ? scope.number(call('radius', hole)) : () => 0;
  const outer = isCall(whole, 'circle') ? compileCircle(whole, scope) : undefined;
  return argumentsOf(hole)
    .slice(0, isCall(hole, 'circle') ? 1 : undefined)
    .map((name): Value => {
      const point = scope.slot(name);
      const depth = depthInside(point, whole, scope);
      return (variables) => {
        const size = read(variables, SIZE_SLOT);
        const room = outer
          ? (outer.radius(variables) - length(variables, outer.centre, point)) / size
          : depth(variables);
        return 40 * Math.max(0, 0.1 + radius(variables) / size - room) ** 2;
      };
    });
}

function unlikeSketch({ figure, layout }: GeometryScope, part: string[]): Value {
  const sketched = part.flatMap((name) => {
    const [slot, place] = [layout.points.get(name), figure.spec.sketch?.[name]];
    return slot && place ? [{ slot, place }] : [];
  });
  if (sketched.length < 3) return () => 0;
  return (variables) =>
    12 *
    sketched.length *
    bestFit(sketched.map(({ slot, place }): [Point, Point] => [pointAt(variables, slot), place])).misfit;
}

function farFromOrigin(slot: Slot): Value {
  return (variables) => Math.log1p((Math.hypot(...pointAt(variables, slot)) / 10) ** 4);
}
