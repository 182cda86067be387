import { isBetween, type Layout, neighbours } from '../chain/layout.js';
import { polygonName, type Quantities } from '../chain/quantities.js';
import { drawingCost, equalClaim, lettered, type Rule, rule } from '../chain/rule.js';
import { isClose, rotations, type Triangle } from '../terms.js';
import { equalityMistakes } from './angles.js';
import { cevianFeet } from './proportions.js';

/** What holds in every triangle, and in isosceles ones. */
export function* triangles(layout: Layout, quantities: Quantities): Iterable<Rule> {
  const { angle } = quantities;
  for (const triangle of layout.triangles) {
    const name = polygonName(triangle);
    const cost = 1 + drawingCost(layout, ...triangle, triangle[0]);
    const corners = lettered(rotations(triangle).map(([a, b, c]) => angle(b, a, c)));
    yield rule(`the angles of ${name} add up to 180°`, 'a + b + c = 180', corners, {
      cost,
      mistakes: {
        'a + b + c = 360': `Makes the angles of ${name} add up to 360°.`,
        'a + b = 180': `Leaves one angle of ${name} out of the sum.`,
        'a + c = 180': `Leaves one angle of ${name} out of the sum.`,
        'b + c = 180': `Leaves one angle of ${name} out of the sum.`,
      },
    });
    for (const [a, b, c] of rotations(triangle)) {
      for (const [inner, other] of [
        [b, c],
        [c, b],
      ] as const) {
        const beyond = neighbours(layout.lineThrough(a, inner) ?? [], a).find((end) =>
          isBetween(layout, end, a, inner),
        );
        if (!beyond) continue;
        const bound = { x: angle(beyond, a, other), b: angle(a, b, c), c: angle(a, c, b) };
        yield rule(`by the exterior angle theorem in ${name}`, 'x = b + c', bound, {
          cost: cost + 0.1,
          mistakes: { 'x + b + c = 180': `Treats the exterior angle as an interior angle of ${name}.` },
        });
      }
      yield* isosceles(layout, quantities, [a, b, c], cost);
    }
  }
}

function* isosceles(layout: Layout, { length, angle }: Quantities, [a, b, c]: Triangle, cost: number): Iterable<Rule> {
  const [p, q] = [length(a, b), length(a, c)];
  if (!isClose(p.value, q.value)) return;
  const name = `△${a}${b}${c}`;
  const [apex, left, right] = [angle(b, a, c), angle(a, b, c), angle(a, c, b)];
  const needs = [equalClaim(p, q)];
  const reason = `${name} is isosceles with ${p.name} = ${q.name}`;
  yield rule(reason, 'b = c', { b: left, c: right }, { needs, cost, mistakes: equalityMistakes(left, right) });
  for (const base of [left, right]) {
    yield rule(
      reason,
      'a + 2*b = 180',
      { a: apex, b: base },
      {
        needs,
        cost: cost + 0.2,
        mistakes: {
          'a + b = 180': `Forgets that ${name} has two equal base angles.`,
          '2*a + b = 180': `Takes the wrong two angles of ${name} as the equal ones.`,
          'a = b': `Takes the wrong two angles of ${name} as the equal ones.`,
        },
      },
    );
  }
  const opposite = `${left.name} = ${right.name} and sides opposite equal angles are equal`;
  yield rule(opposite, 'p = q', { p, q }, { needs: [equalClaim(left, right)], cost });
  const base = length(b, c);
  if (isClose(base.value, p.value)) {
    yield rule(`${name} is equilateral`, 'a = 60', { a: apex }, { needs: [...needs, equalClaim(p, base)], cost });
  }
  for (const foot of cevianFeet(layout, a, b, c)) {
    const [r, s] = [length(b, foot), length(foot, c)];
    if (!isClose(r.value, s.value)) continue;
    const [u, v] = [angle(b, a, foot), angle(foot, a, c)];
    const squares = [angle(a, foot, b), angle(a, foot, c)];
    const roles = [
      ['altitude', angle(a, foot, b).id],
      ['median', equalClaim(r, s)],
      ['angle bisector', equalClaim(u, v)],
    ] as const;
    for (const [role, premise] of roles) {
      const axis = `the ${role} ${a}${foot} of isosceles ${name} is a line of symmetry`;
      const options = { needs: [...needs, premise], cost: cost + 0.2 };
      yield rule(axis, 'r = s', { r, s }, options);
      for (const half of [r, s])
        yield rule(
          axis,
          'w = 2*p',
          { w: base, p: half },
          { ...options, mistakes: { 'w = p': `Confuses ${base.name} with its half.` } },
        );
      yield rule(axis, 'u = v', { u, v }, options);
      for (const square of squares) yield rule(axis, 'a = 90', { a: square }, options);
    }
  }
}
