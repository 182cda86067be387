import { argumentsOf, cyclic, isCall, pointsIn } from '../../../../expression/terms.js';
import { listed } from '../../../../text/prose.js';
import type { Layout } from '../chain/layout.js';
import { polygonName, type Quantities, type Quantity } from '../chain/quantities.js';
import { claim, drawingCost, equalClaim, isRight, parallelClaim, type Rule, rule } from '../chain/rule.js';
import { isClose, pairs, rotations, type Triangle } from '../terms.js';
import { equalityMistakes } from './angles.js';
import { looksParallel } from './parallels.js';
import { UPSIDE_DOWN } from './proportions.js';

/** A regular figure has hundreds of matching triangles; the first ones, which are the drawn ones, are enough. */
const MAX_MATCHES = 150;
const PART_FOR_WHOLE = 'Puts the difference of two matching sides in the proportion in place of the whole side.';

export function* similarity(layout: Layout, quantities: Quantities): Iterable<Rule> {
  for (const { fact } of layout.facts) {
    const [first = [], second = []] = argumentsOf(fact).map(pointsIn);
    if (isCall(fact, 'similar', 'congruent'))
      yield* matchingParts(quantities, first, second, fact.name === 'congruent', []);
  }
  const corners = (triangle: Triangle) => rotations(triangle).map(([a, b, c]) => quantities.angle(b, a, c).value);
  const effort = (triangle: Triangle) => drawingCost(layout, ...triangle, triangle[0]);
  const shapes = layout.triangles
    .toSorted((a, b) => effort(a) - effort(b))
    .map((triangle) => ({ triangle, largest: Math.max(...corners(triangle)) }));
  const matches = pairs(shapes)
    .filter(([a, b]) => isClose(a.largest, b.largest))
    .flatMap(([{ triangle }, other]) =>
      [...rotations(other.triangle), ...rotations([other.triangle[0], other.triangle[2], other.triangle[1]])]
        .filter((order) => corners(order).every((value, index) => isClose(value, cyclic(corners(triangle), index))))
        .map((order) => ({ triangle, order, cost: 1 + effort(triangle) + effort(order) })),
    );
  for (const { triangle, order, cost } of matches.sort((a, b) => a.cost - b.cost).slice(0, MAX_MATCHES)) {
    yield* criteria(layout, quantities, triangle, order, cost);
  }
}

function* criteria(
  layout: Layout,
  quantities: Quantities,
  first: Triangle,
  second: Triangle,
  cost: number,
): Iterable<Rule> {
  const parts = (index: number) => {
    const both = [first, second].map((triangle) => cyclic(rotations(triangle), index));
    const angles = both.map(([a, b, c]) => quantities.angle(b, a, c));
    const sides = both.map(([, b, c]) => quantities.length(b, c));
    return {
      angle: matchOf(cyclic(angles, 0), cyclic(angles, 1)),
      side: matchOf(cyclic(sides, 0), cyclic(sides, 1)),
      both,
    };
  };
  const [similar, congruent] = ['∼', '≅'].map((sign) => `${polygonName(first)} ${sign} ${polygonName(second)}`) as [
    string,
    string,
  ];
  const isSameSize = parts(0).side.isEqual;
  for (const [p, q, r] of rotations([parts(0), parts(1), parts(2)])) {
    const by = (test: string, statement: string, ...matched: Match[]) =>
      claim(
        `${listed(matched.map(({ text }) => text))}, so ${statement} (${test})`,
        statement,
        matched.map(({ need }) => need),
        cost,
      );
    yield by('AA', similar, p.angle, q.angle);
    const inProportion = `${p.angle.text} and the sides around it are in proportion, so ${similar} (SAS)`;
    yield claim(inProportion, similar, [p.angle.need, ...q.side.ids, ...r.side.ids], cost + 0.5);
    const [[a, b, c] = first, [d, e, f] = second] = p.both;
    if (a === d && layout.lineThrough(a, b) === layout.lineThrough(a, e) && looksParallel(layout, [b, c], [e, f])) {
      yield claim(`${b}${c} ∥ ${e}${f}, so ${similar} (AA)`, similar, [parallelClaim(layout, b, c, e, f)], cost);
    }
    if (!isSameSize) continue;
    yield by('SAS', congruent, q.side, p.angle, r.side);
    yield by('ASA', congruent, q.angle, p.side, r.angle);
    yield by('SSS', congruent, p.side, q.side, r.side);
    for (const other of [q, r]) {
      yield by('AAS', congruent, p.angle, other.angle, p.side);
      const hypotenuseLeg = by('hypotenuse and leg', congruent, p.side, other.side);
      if (isRight(quantities.angle(b, a, c)))
        yield { ...hypotenuseLeg, needs: [...hypotenuseLeg.needs, ...p.angle.ids] };
    }
  }
  const sides = [0, 1, 2].flatMap((index) => parts(index).side.ids);
  yield claim(`all three pairs of sides are in proportion, so ${similar} (SSS)`, similar, sides, cost + 0.5);
  yield* matchingParts(quantities, first, second, false, [similar]);
  if (isSameSize) yield* matchingParts(quantities, first, second, true, [congruent]);
}

interface Match {
  text: string;
  need: string;
  ids: string[];
  isEqual: boolean;
}

function matchOf(a: Quantity, b: Quantity): Match {
  const text = a === b ? `${a.name} is shared` : `${a.name} = ${b.name}`;
  return { text, need: equalClaim(a, b), ids: [a.id, b.id], isEqual: isClose(a.value, b.value) };
}

function* matchingParts(
  quantities: Quantities,
  first: string[],
  second: string[],
  isCongruent: boolean,
  needs: string[],
): Iterable<Rule> {
  const reason = `${polygonName(first)} ${isCongruent ? '≅' : '∼'} ${polygonName(second)}`;
  const corner = (points: string[], index: number) =>
    quantities.angle(cyclic(points, index - 1), cyclic(points, index), cyclic(points, index + 1));
  const side = (points: string[], index: number) => quantities.length(cyclic(points, index), cyclic(points, index + 1));
  const indices = [...first.keys()];
  for (const index of indices) {
    const [a, b] = [corner(first, index), corner(second, index)];
    yield rule(reason, 'a = b', { a, b }, { needs, mistakes: equalityMistakes(a, b) });
    if (isCongruent) yield rule(reason, 'a = b', { a: side(first, index), b: side(second, index) }, { needs });
  }
  if (isCongruent) return;
  const mistakes = {
    'a/b = d/c': UPSIDE_DOWN,
    'a - b = c - d': 'Adds the same amount to each side instead of scaling it.',
    '(a - b)/b = c/d': PART_FOR_WHOLE,
    'a/b = (c - d)/d': PART_FOR_WHOLE,
    '(b - a)/a = d/c': PART_FOR_WHOLE,
    'b/a = (d - c)/c': PART_FOR_WHOLE,
  };
  for (const [i, j] of pairs(indices)) {
    const bound = { a: side(first, i), b: side(second, i), c: side(first, j), d: side(second, j) };
    yield rule(reason, 'a/b = c/d', bound, { needs, mistakes });
  }
  for (const index of indices) {
    const sides = { c: side(first, index), d: side(second, index) };
    if ([first, second].some((points) => quantities.isMentioned('perimeter', points))) {
      const bound = { a: quantities.perimeter(first), b: quantities.perimeter(second), ...sides };
      yield rule(`${reason} and perimeters scale as sides do`, 'a/b = c/d', bound, { needs, mistakes });
    }
    if ([first, second].some((points) => quantities.isMentioned('area', points))) {
      const bound = { a: quantities.area(first), b: quantities.area(second), ...sides };
      yield rule(`${reason} and areas scale as the squares of sides`, 'a/b = (c/d)^2', bound, {
        needs,
        mistakes: {
          'a/b = c/d': 'Scales the area by the ratio of the sides instead of its square.',
          'a/b = (d/c)^2': UPSIDE_DOWN,
        },
      });
    }
  }
}
