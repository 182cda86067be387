import type { Layout } from '../chain/layout.js';
import { polygonName, type Quantities, type Quantity } from '../chain/quantities.js';
import { drawingCost, equalClaim, isRight, type Rule, rule } from '../chain/rule.js';
import { isClose, rotations } from '../terms.js';
import { cevianFeet } from './proportions.js';

export function* rightTriangles(layout: Layout, quantities: Quantities): Iterable<Rule> {
  const { length, angle } = quantities;
  for (const [c, a, b] of layout.triangles.flatMap(rotations)) {
    const square = angle(a, c, b);
    if (!isRight(square)) continue;
    const name = polygonName([a, b, c].sort());
    const cost = 1 + drawingCost(layout, a, b, c, a);
    const needs = [square.id];
    const sides = { c: length(a, b), a: length(a, c), b: length(b, c) };
    const wrongSide = 'Takes the wrong side as the hypotenuse.';
    yield rule(`by the Pythagorean theorem in ${name}`, 'c^2 = a^2 + b^2', sides, {
      needs,
      cost,
      mistakes: {
        'c = a + b': 'Uses the Pythagorean theorem without squaring the sides.',
        'a^2 = b^2 + c^2': wrongSide,
        'b^2 = a^2 + c^2': wrongSide,
        'c = a^2 + b^2': 'Leaves the hypotenuse unsquared in the Pythagorean theorem.',
      },
    });
    const [p, q, r] = [sides.a, sides.b, sides.c].map(({ name: side, value }) =>
      isClose(value, Math.round(value)) ? Math.round(value) : side,
    );
    const converse = `${p}² + ${q}² = ${r}² (the converse of the Pythagorean theorem)`;
    yield rule(
      converse,
      'a = 90',
      { a: square },
      { needs: Object.values(sides).map(({ id }) => id), cost: cost + 0.5 },
    );

    for (const [near, far] of [
      [a, b],
      [b, a],
    ] as const) {
      const [acute, adjacent, opposite] = [angle(c, near, far), length(c, near), length(c, far)];
      yield* specialTriangle(name, acute, { h: sides.c, a: adjacent, o: opposite }, { needs, cost });
    }
    for (const foot of cevianFeet(layout, c, a, b)) {
      const [p, q, h] = [length(a, foot), length(foot, b), length(c, foot)];
      if (isClose(p.value, q.value)) {
        const median = `the median to the hypotenuse of ${name} is half of it`;
        const mistakes = { 'h = c': 'Takes the median to be as long as the hypotenuse.' };
        yield rule(median, 'h = c/2', { h, c: sides.c }, { needs: [square.id, equalClaim(p, q)], cost, mistakes });
      }
      if (!isRight(angle(c, foot, a))) continue;
      const reason = `${c}${foot} is the altitude to the hypotenuse of ${name}`;
      const options = { needs: [square.id, angle(c, foot, a).id], cost: cost + 0.2 };
      const mistakes = {
        'h = (p + q)/2': 'Uses the arithmetic mean instead of the geometric mean.',
        'h = p*q': 'Leaves out the square in the geometric mean.',
      };
      yield rule(reason, 'h^2 = p*q', { h, p, q }, { ...options, mistakes });
      yield rule(reason, 'h^2 = p*q', { h: sides.a, p, q: sides.c }, { ...options, mistakes });
      yield rule(reason, 'h^2 = p*q', { h: sides.b, p: q, q: sides.c }, { ...options, mistakes });
      yield rule(`${reason} and both products are twice its area`, 'c*h = a*b', { ...sides, h }, options);
    }
  }
}

/** `h`, `a` and `o` are the hypotenuse and the sides adjacent and opposite to `acute`. */
function* specialTriangle(
  name: string,
  acute: Quantity,
  sides: Record<'h' | 'a' | 'o', Quantity>,
  right: { needs: string[]; cost: number },
): Iterable<Rule> {
  const { cost } = right;
  const needs = [...right.needs, acute.id];
  if (isClose(acute.value, 45)) {
    const reason = `${name} is a 45°–45°–90° triangle`;
    const mistakes = {
      'h = 2*a': 'Uses 2 for the ratio of hypotenuse to leg instead of √2.',
      'a = h*sqrt(2)': 'Mixes up multiplying and dividing by √2.',
      'h = a*sqrt(3)': 'Uses √3 instead of √2.',
    };
    yield rule(reason, 'a = o', sides, { needs, cost });
    for (const leg of [sides.a, sides.o]) {
      const bound = { h: sides.h, a: leg };
      yield rule(reason, 'h = a*sqrt(2)', bound, { needs, cost, mistakes });
      const equalLegs = [...right.needs, equalClaim(sides.a, sides.o)];
      yield rule(`${name} is an isosceles right triangle`, 'h = a*sqrt(2)', bound, {
        needs: equalLegs,
        cost,
        mistakes,
      });
    }
  }
  if (isClose(acute.value, 30) || isClose(acute.value, 60)) {
    const bound = acute.value < 45 ? { h: sides.h, s: sides.o, l: sides.a } : { h: sides.h, s: sides.a, l: sides.o };
    const reason = `${name} is a 30°–60°–90° triangle`;
    const [swapped, root] = ['Mixes up the shorter and longer legs.', 'Uses the ratio of a 45°–45°–90° triangle.'];
    yield rule(reason, 'h = 2*s', bound, {
      needs,
      cost,
      mistakes: { 's = h*sqrt(3)/2': swapped, 'h = s*sqrt(2)': root },
    });
    yield rule(reason, 'l = s*sqrt(3)', bound, {
      needs,
      cost,
      mistakes: { 's = l*sqrt(3)': swapped, 'l = s': root, 'l = 2*s': 'Treats the longer leg as the hypotenuse.' },
    });
    yield rule(reason, 'l = h*sqrt(3)/2', bound, {
      needs,
      cost: cost + 0.2,
      mistakes: { 'l = h/2': swapped, 'h = l*sqrt(2)': root },
    });
  }
}
