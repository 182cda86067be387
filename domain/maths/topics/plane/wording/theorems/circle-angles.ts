import { type Circle, isBetween, type Layout, neighbours, sine } from '../chain/layout.js';
import type { Quantities, Quantity } from '../chain/quantities.js';
import { drawingCost, type Rule, rule } from '../chain/rule.js';
import { pairs, rotations, type Triangle, triples } from '../terms.js';
import { equalityMistakes, supplementMistakes } from './angles.js';
import { crossingsOf, tangentsOf } from './circle-lines.js';

/** Arcs, and the angles that stand on them. */
export function* circleAngles(layout: Layout, quantities: Quantities): Iterable<Rule> {
  for (const circle of layout.circles) {
    yield* arcs(layout, quantities, circle);
    yield* inscribedAngles(layout, quantities, circle);
    yield* crossingLines(layout, quantities, circle);
  }
}

/** The arc from `a` to `b` that does not pass `avoided`. */
function arcAvoiding(layout: Layout, { arc }: Quantities, circle: Circle, [a, b, avoided]: Triangle): Quantity {
  return sine(layout.at(avoided), layout.at(a), layout.at(b)) > 0 ? arc(circle, a, b) : arc(circle, b, a);
}

function* arcs(layout: Layout, { arc, angle }: Quantities, circle: Circle): Iterable<Rule> {
  const { center, points } = circle;
  for (const [p, q] of pairs(points)) {
    const [a, b] = [arc(circle, p, q), arc(circle, q, p)];
    if (isBetween(layout, p, center, q)) {
      for (const half of [a, b]) yield rule(`${p}${q} is a diameter`, 'a = 180', { a: half }, { cost: 0.7 });
      continue;
    }
    const mistakes = {
      'a + b = 180': 'Uses 180° for the whole circle.',
      'a = b': 'Confuses the minor arc with the major arc.',
    };
    yield rule('a whole circle measures 360°', 'a + b = 360', { a, b }, { mistakes });
    yield rule(
      'an arc has the measure of its central angle',
      'a = c',
      { a: a.value < b.value ? a : b, c: angle(p, center, q) },
      {
        cost: 0.6,
        mistakes: {
          'a = 2*c': 'Treats the central angle as an inscribed angle.',
          'c = 2*a': 'Takes the central angle to be twice its arc.',
        },
      },
    );
  }
  for (const [a, m, b] of triples(points).flatMap(rotations)) {
    const bound = { w: arc(circle, a, b), p: arc(circle, a, m), q: arc(circle, m, b) };
    yield rule('adjacent arcs add', 'w = p + q', bound, { cost: 1.1 });
  }
}

function* inscribedAngles(layout: Layout, quantities: Quantities, circle: Circle): Iterable<Rule> {
  const { center, points } = circle;
  const mistakes = {
    'i = a': 'Leaves out the factor of 2 for an inscribed angle.',
    'i = 2*a': 'Mixes up halving and doubling for an inscribed angle.',
  };
  for (const [a, b] of pairs(points)) {
    const standing = points
      .filter(
        (vertex) => vertex !== a && vertex !== b && layout.lineThrough(vertex, a) && layout.lineThrough(vertex, b),
      )
      .map((vertex) => ({
        i: quantities.angle(a, vertex, b),
        a: arcAvoiding(layout, quantities, circle, [a, b, vertex]),
        cost: 1 + drawingCost(layout, a, vertex, b),
      }));
    for (const { cost, ...bound } of standing) {
      if (isBetween(layout, a, center, b)) {
        yield rule(`${bound.i.name} is inscribed in a semicircle`, 'i = 90', bound, { cost });
        continue;
      }
      yield rule('an inscribed angle is half of the arc that it intercepts', 'i = a/2', bound, { cost, mistakes });
      if (bound.a.value >= 180) continue;
      const central = { i: bound.i, a: quantities.angle(a, center, b) };
      yield rule('an inscribed angle is half of the central angle on the same arc', 'i = a/2', central, {
        cost,
        mistakes,
      });
    }
    for (const [first, second] of pairs(standing)) {
      const [bound, cost] = [{ a: first.i, b: second.i }, Math.max(first.cost, second.cost)];
      yield first.a === second.a
        ? rule('inscribed angles on the same arc are equal', 'a = b', bound, {
            cost,
            mistakes: equalityMistakes(bound.a, bound.b),
          })
        : rule('opposite angles of an inscribed quadrilateral are supplementary', 'a + b = 180', bound, {
            cost,
            mistakes: supplementMistakes(bound.a, bound.b),
          });
    }
  }
  for (const { line, point } of tangentsOf(layout, circle)) {
    for (const along of neighbours(line, point)) {
      for (const end of points.filter((other) => other !== point && layout.lineThrough(point, other))) {
        const isCounterClockwise = sine(layout.at(point), layout.at(along), layout.at(end)) > 0;
        const a = isCounterClockwise ? quantities.arc(circle, point, end) : quantities.arc(circle, end, point);
        yield rule(
          'the angle between a tangent and a chord is half of the arc inside it',
          'i = a/2',
          { i: quantities.angle(along, point, end), a },
          {
            cost: 1 + drawingCost(layout, point, end),
            mistakes: { 'i = a': 'Takes the angle between the tangent and the chord to equal its arc.' },
          },
        );
      }
    }
  }
}

function* crossingLines(layout: Layout, quantities: Quantities, circle: Circle): Iterable<Rule> {
  const avoiding = (...points: Triangle) => arcAvoiding(layout, quantities, circle, points);
  for (const { vertex, isInside, first, second } of crossingsOf(layout, circle)) {
    const [[a, b], [c, d]] = [first, second];
    if (isInside) {
      const mistakes = {
        'x = (p - q)/2': 'Uses the difference of the arcs instead of their sum.',
        'x = (q - p)/2': 'Uses the difference of the arcs instead of their sum.',
        'x = p + q': 'Forgets to halve the sum of the arcs.',
      };
      for (const [p, q, r, s] of [
        [a, c, b, d],
        [a, d, b, c],
      ] as const) {
        for (const x of [quantities.angle(p, vertex, q), quantities.angle(r, vertex, s)]) {
          const bound = { x, p: avoiding(p, q, r), q: avoiding(r, s, p) };
          yield rule(
            'an angle between two chords is half the sum of the arcs that it and its vertical angle cut off',
            'x = (p + q)/2',
            bound,
            { mistakes },
          );
        }
      }
      continue;
    }
    const isTurningLeft = sine(layout.at(vertex), layout.at(a), layout.at(c)) > 0;
    const [f, n] = isTurningLeft
      ? [quantities.arc(circle, b, d), quantities.arc(circle, c, a)]
      : [quantities.arc(circle, d, b), quantities.arc(circle, a, c)];
    yield rule(
      'an angle outside a circle is half the difference of the arcs that it cuts off',
      'x = (f - n)/2',
      { x: quantities.angle(a, vertex, c), f, n },
      {
        mistakes: {
          'x = (f + n)/2': 'Uses the sum of the arcs instead of their difference.',
          'x = f - n': 'Forgets to halve the difference of the arcs.',
          'x = f/2': 'Treats the angle as an inscribed angle.',
        },
      },
    );
  }
}
