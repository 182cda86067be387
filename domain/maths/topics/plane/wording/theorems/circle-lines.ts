import { argument, argumentsOf, isCall, sidesOf } from '../../../../expression/terms.js';
import { distance } from '../../../../picture/vector.js';
import { LINES } from '../../language/vocabulary.js';
import { type Circle, isBetween, type Layout, lineOf, neighbours } from '../chain/layout.js';
import type { Quantities } from '../chain/quantities.js';
import { equalClaim, isRight, type Rule, rule } from '../chain/rule.js';
import { isClose, pairs, rotations } from '../terms.js';
import { shapesOf } from './polygons.js';
import { cevianFeet } from './proportions.js';

/** Radii, chords, tangents and secants. */
export function* circleLines(layout: Layout, quantities: Quantities): Iterable<Rule> {
  for (const circle of layout.circles) {
    yield* radii(layout, quantities, circle);
    yield* chords(layout, quantities, circle);
    yield* withPolygons(layout, quantities, circle);
    for (const { line, point } of tangentsOf(layout, circle)) {
      for (const along of neighbours(line, point)) {
        const reason = 'a tangent is perpendicular to the radius at its point of contact';
        yield rule(reason, 'a = 90', { a: quantities.angle(circle.center, point, along) });
      }
    }
    for (const crossing of crossingsOf(layout, circle)) yield powerOfPoint(quantities, crossing);
  }
  for (const { fact } of layout.facts) {
    if (!isCall(fact, 'tangent') || !isCall(fact.args[0], 'circle')) continue;
    const [small, large] = fact.args
      .slice(0, 2)
      .flatMap((side) => layout.circleNamed(side) ?? [])
      .sort((a, b) => a.radius - b.radius);
    if (!small || !large) continue;
    const bound = {
      d: quantities.length(small.center, large.center),
      r: quantities.radius(small),
      s: quantities.radius(large),
    };
    const [right, wrong] = bound.d.value > large.radius ? ['d = s + r', 'd = s - r'] : ['d = s - r', 'd = s + r'];
    yield rule('the circles touch', right, bound, { mistakes: { [wrong]: 'Mixes up touching inside and outside.' } });
  }
}

/** The lines stated to touch the circle, where the point of contact has a name. */
export function tangentsOf(layout: Layout, circle: Circle): { line: string[]; point: string }[] {
  return layout.facts.flatMap(({ fact }) => {
    const [first, second] = argumentsOf(fact);
    if (!isCall(fact, 'tangent') || !isCall(first, ...LINES) || !second || layout.circleNamed(second) !== circle)
      return [];
    const line = lineOf(layout, first);
    return line.filter((point) => circle.points.includes(point)).map((point) => ({ line, point }));
  });
}

/** Two lines through a point off the circle. Each has its nearer and farther meeting; a tangent's are the same. */
interface Crossing {
  vertex: string;
  isInside: boolean;
  first: [string, string];
  second: [string, string];
}

export function crossingsOf(layout: Layout, circle: Circle): Crossing[] {
  const cuts = [
    ...pairs(circle.points).map((ends) => ({ line: layout.lineThrough(...ends) ?? [], ends })),
    ...tangentsOf(layout, circle).map(({ line, point }) => ({ line, ends: [point, point] as [string, string] })),
  ];
  return pairs(cuts).flatMap(([one, other]) => {
    const vertex = one.line.find((point) => other.line.includes(point));
    if (!vertex || one.line === other.line || vertex === circle.center || circle.points.includes(vertex)) return [];
    const away = (point: string) => distance(layout.at(vertex), layout.at(point));
    const outwards = ([a, b]: [string, string]): [string, string] => (away(a) <= away(b) ? [a, b] : [b, a]);
    return [
      {
        vertex,
        isInside: away(circle.center) < circle.radius,
        first: outwards(one.ends),
        second: outwards(other.ends),
      },
    ];
  });
}

function powerOfPoint({ length }: Quantities, { vertex, isInside, first, second }: Crossing): Rule {
  const [[p, q], [r, s]] = second[0] === second[1] ? [second, first] : [first, second];
  const bound = { a: length(vertex, p), b: length(vertex, q), c: length(vertex, r), d: length(vertex, s) };
  if (r === s) return rule(`the two tangents from ${vertex} are equal`, 'a = c', bound);
  if (p === q) {
    return rule('by the tangent–secant theorem', 'a^2 = c*d', bound, {
      mistakes: {
        'a^2 = c*(d - c)': 'Uses the part of the secant inside the circle instead of the whole secant.',
        'a = c*d': 'Leaves the tangent unsquared.',
        '2*a = c*d': 'Doubles the tangent instead of squaring it.',
      },
    });
  }
  const mistakes = {
    'a + b = c + d': 'Adds the lengths instead of multiplying them.',
    'a*c = b*d': 'Multiplies lengths from different lines.',
    'a*d = b*c': 'Multiplies lengths from different lines.',
  };
  return rule(`by the intersecting ${isInside ? 'chords' : 'secants'} theorem`, 'a*b = c*d', bound, { mistakes });
}

function* radii(layout: Layout, { length, radius }: Quantities, circle: Circle): Iterable<Rule> {
  const { center, points } = circle;
  const r = radius(circle);
  for (const point of points) {
    const mistakes = { 'a = 2*r': `Treats ${center}${point} as a diameter.` };
    yield rule(`${center}${point} is a radius`, 'a = r', { a: length(center, point), r }, { cost: 0.6, mistakes });
  }
  for (const [p, q] of pairs(points)) {
    yield rule('radii of a circle are equal', 'a = b', { a: length(center, p), b: length(center, q) }, { cost: 0.8 });
    if (!isBetween(layout, p, center, q)) continue;
    for (const half of [r, ...points.map((point) => length(center, point))]) {
      const mistakes = { 'd = r': 'Confuses the diameter with the radius.' };
      yield rule(`${p}${q} is a diameter`, 'd = 2*r', { d: length(p, q), r: half }, { mistakes });
    }
  }
}

function* chords(layout: Layout, quantities: Quantities, circle: Circle): Iterable<Rule> {
  const { length, angle, arc } = quantities;
  const { center } = circle;
  const all = pairs(circle.points)
    .filter(([a, b]) => layout.isDrawn(a, b) && !isBetween(layout, a, center, b))
    .map(([a, b]) => ({
      a,
      b,
      size: length(a, b),
      minor: arc(circle, a, b).value < 180 ? arc(circle, a, b) : arc(circle, b, a),
      middle: cevianFeet(layout, center, a, b).find((foot) => isRight(angle(center, foot, a))),
    }));
  for (const { a, b, size, middle } of all) {
    if (!middle) continue;
    const reason = 'a perpendicular from the center bisects a chord';
    const options = {
      needs: [angle(center, middle, a).id],
      mistakes: { 'w = p': `Confuses the chord ${a}${b} with its half.` },
    };
    yield rule(reason, 'p = q', { p: length(a, middle), q: length(middle, b) }, { needs: options.needs });
    for (const end of [a, b]) yield rule(reason, 'w = 2*p', { w: size, p: length(end, middle) }, options);
  }
  for (const [one, other] of pairs(all).filter(([p, q]) => isClose(p.size.value, q.size.value))) {
    const [sizes, arcs] = [
      { a: one.size, b: other.size },
      { a: one.minor, b: other.minor },
    ];
    yield rule('equal chords cut off equal arcs', 'a = b', arcs, { needs: [equalClaim(sizes.a, sizes.b)] });
    yield rule('equal arcs have equal chords', 'a = b', sizes, { needs: [equalClaim(arcs.a, arcs.b)] });
    if (!one.middle || !other.middle) continue;
    const squares = [angle(center, one.middle, one.a).id, angle(center, other.middle, other.a).id];
    const gaps = { a: length(center, one.middle), b: length(center, other.middle) };
    yield rule('chords equally far from the center are equal', 'a = b', sizes, {
      needs: [...squares, equalClaim(gaps.a, gaps.b)],
    });
    yield rule('equal chords are equally far from the center', 'a = b', gaps, {
      needs: [...squares, equalClaim(sizes.a, sizes.b)],
    });
  }
}

/** A circle round a right angle or a regular polygon, or inside a square or right triangle. */
function* withPolygons(layout: Layout, quantities: Quantities, circle: Circle): Iterable<Rule> {
  const { length, angle, arc } = quantities;
  const r = quantities.radius(circle);
  const mistakes = { 'd = r': 'Confuses the diameter with the radius.' };
  const isInscribed = (points: string[]) => points.every((point) => circle.points.includes(point));
  const isCircumscribed = (points: string[]) =>
    sidesOf(points).every((side) =>
      layout.facts.some(
        ({ fact }) =>
          isCall(fact, 'tangent') &&
          isCall(fact.args[0], ...LINES) &&
          lineOf(layout, fact.args[0]) === layout.lineThrough(...side) &&
          layout.circleNamed(argument(fact, 1)) === circle,
      ),
    );
  for (const [c, a, b] of layout.triangles.flatMap(rotations)) {
    const square = angle(a, c, b);
    if (!isRight(square)) continue;
    const options = { needs: [square.id], cost: 1.2, mistakes };
    if (isInscribed([a, b, c]))
      yield rule(
        `the right angle ${square.name} is inscribed and ${a}${b} must be a diameter`,
        'd = 2*r',
        { d: length(a, b), r },
        options,
      );
    if (!isCircumscribed([a, b, c])) continue;
    const bound = { r, a: length(c, a), b: length(c, b), c: length(a, b) };
    yield rule('the two tangents from each vertex of the right triangle are equal', 'r = (a + b - c)/2', bound, {
      ...options,
      mistakes: { 'r = a + b - c': mistakes['d = r'] },
    });
  }
  for (const { kind, points } of shapesOf(layout)) {
    const isRegular = ['regular', 'square'].includes(kind) || (kind === 'equilateral' && points.length === 3);
    for (const [p, q] of isRegular ? sidesOf(points) : []) {
      if (points.length === 4 && isCircumscribed(points))
        yield rule('the circle is as wide as the square', 'd = 2*r', { d: length(p, q), r }, { mistakes });
      if (!isInscribed(points)) continue;
      const a = arc(circle, p, q).value < 180 ? arc(circle, p, q) : arc(circle, q, p);
      yield rule(`the ${points.length} equal sides cut the circle into equal arcs`, `a = 360/${points.length}`, { a });
    }
  }
}
