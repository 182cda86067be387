import { argument, callsIn, cyclic, isCall, nameOf, pointsIn, sidesOf } from '../../../../expression/terms.js';
import { type Layout, sine } from '../chain/layout.js';
import { polygonName, type Quantities, type Quantity } from '../chain/quantities.js';
import { claim, equalClaim, lettered, parallelClaim, type Rule, rule } from '../chain/rule.js';
import { polygonWord } from '../statements/naming.js';
import { isClose, pairs } from '../terms.js';
import { equalityMistakes, supplementMistakes } from './angles.js';
import { looksParallel } from './parallels.js';

/** Angle sums, and the properties of named shapes. */
export function* polygons(layout: Layout, quantities: Quantities): Iterable<Rule> {
  for (const points of [...polygonsOf(layout), ...drawnQuadrilaterals(layout)]) {
    if (points.length < 4 || points.length > 20) continue;
    const corners = lettered(cornersOf(quantities, points));
    const [sum, total] = [Object.keys(corners).join(' + '), (points.length - 2) * 180];
    const reason = `the angles of ${polygonWord(points.length)} ${points.join('')} add up to ${total}°`;
    const wrong = [total - 180, total + 180].map((other) => [
      `${sum} = ${other}`,
      `Makes the angles add up to ${other}° instead of ${total}°.`,
    ]);
    yield rule(reason, `${sum} = ${total}`, corners, { cost: 1.2, mistakes: Object.fromEntries(wrong) });
  }
  for (const points of drawnQuadrilaterals(layout)) {
    const [a = '', b = '', c = '', d = ''] = points;
    if (!looksParallel(layout, [a, b], [c, d]) || !looksParallel(layout, [a, d], [b, c])) continue;
    const needs = [parallelClaim(layout, a, b, c, d), parallelClaim(layout, a, d, b, c)];
    const reason = `${points.join('')} is a parallelogram and has equal opposite sides`;
    yield rule(reason, 'a = b', { a: quantities.length(a, b), b: quantities.length(c, d) }, { needs });
    yield rule(reason, 'a = b', { a: quantities.length(a, d), b: quantities.length(b, c) }, { needs });
  }
  for (const { kind, points } of shapesOf(layout)) {
    if (['equilateral', 'regular'].includes(kind)) yield* regular(quantities, kind, points);
    if (points.length !== 4) continue;
    for (const start of points.keys()) {
      const [a = '', b = '', c = '', d = ''] = [...points.slice(start), ...points];
      yield* fromCorner(layout, quantities, kind, [a, b, c, d]);
    }
  }
}

export function shapesOf(layout: Layout): { kind: string; points: string[] }[] {
  return layout.facts.flatMap(({ fact }) =>
    isCall(fact, 'shape') ? [{ kind: nameOf(argument(fact, 0)), points: pointsIn(fact) }] : [],
  );
}

function polygonsOf(layout: Layout): string[][] {
  const { objects, facts, ask } = layout.solved.figure;
  const all = [...objects, ...facts, ask].flatMap(callsIn).filter(({ name }) => name === 'polygon');
  return [...new Map(all.map((polygon) => [pointsIn(polygon).sort().join(), pointsIn(polygon)])).values()];
}

/** Convex four-sided outlines that the problem draws but does not name, such as two tangents with their radii. */
function drawnQuadrilaterals(layout: Layout): string[][] {
  const { at, isDrawn, solved } = layout;
  return pairs(solved.figure.points).flatMap(([a, c]) =>
    pairs(solved.figure.points.filter((point) => (point > a || point > c) && isDrawn(a, point) && isDrawn(c, point)))
      .filter(
        ([b, d]) =>
          sine(at(a), at(c), at(b)) * sine(at(a), at(c), at(d)) < -1e-6 &&
          sine(at(b), at(d), at(a)) * sine(at(b), at(d), at(c)) < -1e-6,
      )
      .map(([b, d]) => [a, b, c, d]),
  );
}

function cornersOf({ angle }: Quantities, points: string[]): Quantity[] {
  return points.map((point, index) => angle(cyclic(points, index - 1), point, cyclic(points, index + 1)));
}

function* regular(quantities: Quantities, kind: string, points: string[]): Iterable<Rule> {
  const count = points.length;
  const reason = count === 3 ? `${polygonName(points)} is equilateral` : `${points.join('')} is ${kind}`;
  const sides = sidesOf(points).map((ends) => quantities.length(...ends));
  for (const [a, b] of pairs(sides)) yield rule(reason, 'a = b', { a, b }, { cost: 0.8 });
  for (const a of kind === 'regular' || count === 3 ? cornersOf(quantities, points) : []) {
    yield rule(
      reason,
      count === 3 ? 'a = 60' : `a = (${count} - 2)*180/${count}`,
      { a },
      {
        mistakes:
          count === 3
            ? {}
            : {
                [`a = 360/${count}`]: 'Uses the exterior angle instead of the interior angle.',
                [`a = (${count} - 1)*180/${count}`]: 'Uses n − 1 instead of n − 2 in the angle sum.',
                [`a = (${count} - 3)*180/${count - 1}`]: 'Counts one side too few.',
              },
      },
    );
  }
}

/** Each property is stated once from corner `a`; going round the corners gives the rest. */
function* fromCorner(
  layout: Layout,
  { length, angle }: Quantities,
  kind: string,
  [a, b, c, d]: [string, string, string, string],
): Iterable<Rule> {
  const is = (...kinds: string[]) => kinds.includes(kind === 'regular' ? 'square' : kind);
  const equal = (reason: string, p: Quantity, q: Quantity, needs: string[] = []) =>
    rule(
      reason,
      'a = b',
      { a: p, b: q },
      { needs, cost: 0.9, mistakes: p.kind === 'angle' ? equalityMistakes(p, q) : {} },
    );
  const middle = layout.lineThrough(a, c)?.find((point) => layout.lineThrough(b, d)?.includes(point));
  const [here, next] = [angle(d, a, b), angle(a, b, c)];
  const parallel = parallelClaim(layout, a, b, c, d);
  const bases = `${a}${b} and ${d}${c} are the parallel sides of the trapezoid`;
  if (is('trapezoid') && looksParallel(layout, [a, b], [c, d])) yield claim(bases, parallel, [], 0.2);
  if (is('trapezoid') && looksParallel(layout, [a, b], [c, d]) && isClose(here.value, next.value)) {
    const legs = [equalClaim(length(a, d), length(b, c))];
    yield equal('base angles of an isosceles trapezoid are equal', here, next, legs);
    yield equal('the diagonals of an isosceles trapezoid are equal', length(a, c), length(b, d), legs);
  }
  if (is('parallelogram', 'rectangle', 'rhombus', 'square')) {
    yield claim('', parallel, [], 0.2);
    yield equal(`opposite sides of a ${kind} are equal`, length(a, b), length(c, d));
    yield equal(`opposite angles of a ${kind} are equal`, here, angle(b, c, d));
    const countedOnce = 'Counts only one of two equal angles in the sum of 360°.';
    const mistakes = { ...supplementMistakes(here, next), 'a + 2*b = 360': countedOnce, '2*a + b = 360': countedOnce };
    yield rule(`consecutive angles of a ${kind} are supplementary`, 'a + b = 180', { a: here, b: next }, { mistakes });
  }
  if (is('parallelogram', 'rectangle', 'rhombus', 'square') && middle) {
    const reason = `the diagonals of a ${kind} bisect each other`;
    yield equal(reason, length(a, middle), length(middle, c));
    yield rule(
      reason,
      'w = 2*p',
      { w: length(a, c), p: length(a, middle) },
      { mistakes: { 'w = p': 'Confuses the diagonal with its half.' } },
    );
  }
  if (is('rectangle', 'square')) {
    yield rule(`the corners of a ${kind} are right angles`, 'a = 90', { a: here }, { cost: 0.4 });
    yield equal(`the diagonals of a ${kind} are equal`, length(a, c), length(b, d));
    if (middle)
      yield equal(`the diagonals of a ${kind} are equal and bisect each other`, length(a, middle), length(b, middle));
  }
  if (is('rhombus', 'square')) yield equal(`the sides of a ${kind} are equal`, length(a, b), length(b, c));
  const isAxis =
    is('kite') && isClose(length(a, b).value, length(a, d).value) && isClose(length(c, b).value, length(c, d).value);
  if (isAxis) {
    const reason = `kite ${a}${b}${c}${d} is symmetric about ${a}${c}`;
    yield equal(reason, length(a, b), length(a, d));
    yield equal(reason, next, angle(a, d, c));
    if (middle) yield equal(reason, length(b, middle), length(middle, d));
  }
  if (is('rhombus', 'square') || isAxis) {
    const reason = `diagonal ${a}${c} bisects the angles of the ${kind}`;
    yield equal(reason, angle(b, a, c), angle(c, a, d));
    for (const p of [angle(b, a, c), angle(c, a, d)]) {
      yield rule(reason, 'w = 2*p', { w: here, p }, { mistakes: { 'w = p': `Confuses ${here.name} with its half.` } });
    }
  }
  if (is('rhombus', 'square', 'kite') && middle) {
    yield rule(`the diagonals of a ${kind} are perpendicular`, 'a = 90', { a: angle(a, middle, b) }, { cost: 0.8 });
  }
}
