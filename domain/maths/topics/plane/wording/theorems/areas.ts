import { argument, call, cyclic, isCall, nameTerm, pointsIn, type Term } from '../../../../expression/terms.js';
import { type Layout, neighbours } from '../chain/layout.js';
import type { Quantities, Quantity } from '../chain/quantities.js';
import { equalClaim, isRight, parallelClaim, type Rule, rule } from '../chain/rule.js';
import { kindOf } from '../statements/naming.js';
import { isClose, rotations, type Triangle } from '../terms.js';
import { inQuantities } from './givens.js';
import { looksParallel } from './parallels.js';

const NO_HALF = 'Leaves out the half in the area formula.';
const EXTRA_DOUBLE = 'Doubles the product, as the sum is doubled for a perimeter.';
const DOUBLED = 'Doubles the product instead of halving it.';
const EXTRA_HALF = 'Halves the product, as for a triangle.';

/** Formulas for the polygons whose area the problem mentions. */
export function* areas(layout: Layout, quantities: Quantities): Iterable<Rule> {
  for (const term of quantities.mentioned) {
    const [region] = term.args;
    const whole = quantities.of(term);
    if (whole && isCall(term, 'area') && isCall(region, '+', '-', 'shaded'))
      yield* composite(quantities, whole, region);
    if (isCall(term, 'area') && isCall(region, 'polygon'))
      yield* polygonArea(layout, quantities, pointsIn(region), kindOf(layout.solved.figure, region) ?? '');
  }
  for (const term of quantities.mentioned.filter(({ name }) => name === 'distance')) {
    const [point = '', a = '', b = ''] = pointsIn(term);
    const [d, foot] = [quantities.of(term), footOf(layout, quantities, point, a, b)];
    const reason = 'the distance to a line is measured along the perpendicular';
    if (d && foot) yield rule(reason, 'd = h', { d, h: foot.height }, { needs: foot.needs });
  }
}

function* composite(quantities: Quantities, whole: Quantity, region: Term): Iterable<Rule> {
  const sum = (part: Term): Term => {
    if (isCall(part, 'shaded')) return sum(argument(part, 0));
    return isCall(part, '+', '-')
      ? call(part.name, ...part.args.map(sum))
      : inQuantities(call('area', part), quantities);
  };
  const parts = sum(region);
  const flipped = isCall(parts, '+', '-') ? call(parts.name === '+' ? '-' : '+', ...parts.args) : parts;
  yield {
    reason: 'the region is made from simpler ones',
    needs: [],
    cost: 1,
    equation: call('=', nameTerm(whole.id), parts),
    mistakes: () => [
      { equation: call('=', nameTerm(whole.id), flipped), rationale: 'Mixes up adding and subtracting the areas.' },
    ],
  };
}

/** The perpendicular from `point` to line `ab`, where the figure has one. */
function footOf(
  layout: Layout,
  quantities: Quantities,
  point: string,
  a: string,
  b: string,
): { height: Quantity; needs: string[] } | undefined {
  const line = layout.lineThrough(a, b) ?? [];
  for (const foot of line.filter((end) => end !== point && layout.lineThrough(point, end))) {
    const square = quantities.angle(point, foot, neighbours(line, foot)[0] ?? a);
    if (isRight(square)) return { height: quantities.length(point, foot), needs: [square.id] };
  }
  return undefined;
}

/** Every measure that gives how far one of `tops` is from line `ab`. */
function heightsOf(
  layout: Layout,
  quantities: Quantities,
  tops: string[],
  a: string,
  b: string,
): { height: Quantity; needs: string[] }[] {
  const stated = quantities.mentioned.flatMap((term) => {
    const [point = '', from = '', to = ''] = pointsIn(term);
    const isHeight =
      term.name === 'distance' && tops.includes(point) && layout.lineThrough(from, to) === layout.lineThrough(a, b);
    const height = isHeight ? quantities.of(term) : undefined;
    return height ? [{ height, needs: [] }] : [];
  });
  return [...stated, ...tops.flatMap((top) => footOf(layout, quantities, top, a, b) ?? [])];
}

function* polygonArea(layout: Layout, quantities: Quantities, points: string[], kind: string): Iterable<Rule> {
  const s = quantities.area(points);
  const count = points.length;
  for (const [index, a] of points.entries()) {
    const [b, c, last] = [cyclic(points, index + 1), cyclic(points, index + 2), cyclic(points, index - 1)];
    const side = { s, a: quantities.length(a, b) };
    if (count === 3) yield* triangleArea(layout, quantities, [a, b, c], kind);
    else if (count === 4) yield* quadrilateralArea(layout, quantities, [a, b, c, last], kind);
    if (count > 4 && kind === 'regular') {
      const formula = (divisor: number) => `s = ${count}*a^2/(${divisor}*tand(180/${count}))`;
      const mistakes = { [formula(2)]: NO_HALF, [formula(8)]: 'Uses half of the perimeter and halves again.' };
      yield rule('a regular polygon has half its perimeter times its apothem for area', formula(4), side, {
        cost: 2,
        mistakes,
      });
    }
  }
}

function* triangleArea(layout: Layout, quantities: Quantities, [a, b, c]: Triangle, kind: string): Iterable<Rule> {
  const { length, angle } = quantities;
  const bound = { s: quantities.area([a, b, c]), b: length(a, b), a: length(a, c), c: length(b, c), t: angle(b, a, c) };
  for (const { height, needs } of heightsOf(layout, quantities, [c], a, b)) {
    const mistakes = {
      's = b*h': NO_HALF,
      's = (b + h)/2': 'Adds the base and height instead of multiplying them.',
      's = 2*b*h': DOUBLED,
      's = b*h/4': 'Halves both the base and the height.',
    };
    yield rule(
      'the area of a triangle is half its base times its height',
      's = b*h/2',
      { ...bound, h: height },
      { needs, mistakes },
    );
  }
  if (['equilateral', 'regular'].includes(kind)) {
    const mistakes = {
      's = b^2*sqrt(3)/2': NO_HALF,
      's = b^2/2': 'Uses a side as the height.',
      's = b^2/4': 'Uses half of a side as the height.',
    };
    yield rule('by the formula for the area of an equilateral triangle', 's = b^2*sqrt(3)/4', bound, { mistakes });
  }
  yield rule('from two sides and the angle between them', 's = 1/2*a*b*sind(t)', bound, {
    cost: 3,
    mistakes: {
      's = a*b*sind(t)': NO_HALF,
      's = a*b/2': 'Uses a slanted side as the height.',
      's = a*b*cosd(t)/2': 'Uses the cosine instead of the sine.',
    },
  });
  const sides = [a, b, c].sort().join('');
  const half = quantities.other(
    `semiperimeter of △${sides}`,
    'length',
    (bound.a.value + bound.b.value + bound.c.value) / 2,
  );
  const whole = { 'p = a + b + c': 'Uses the whole perimeter in Heron’s formula.' };
  yield rule(
    'Heron’s formula needs half of the perimeter',
    'p = (a + b + c)/2',
    { ...bound, p: half },
    { cost: 2, mistakes: whole },
  );
  yield rule(
    'by Heron’s formula',
    's = sqrt(p*(p - a)*(p - b)*(p - c))',
    { ...bound, p: half },
    {
      cost: 4,
      mistakes: {
        's = sqrt((p - a)*(p - b)*(p - c))': 'Leaves a factor out of Heron’s formula.',
        's = a*b/2': 'Uses a slanted side as the height.',
      },
    },
  );
}

function* quadrilateralArea(
  layout: Layout,
  quantities: Quantities,
  points: [string, string, string, string],
  kind: string,
): Iterable<Rule> {
  const [a, b, c, d] = points;
  const { length, angle, area } = quantities;
  const bound = {
    s: area(points),
    b: length(a, b),
    a: length(a, d),
    c: length(d, c),
    t: angle(d, a, b),
    p: length(a, c),
    q: length(b, d),
  };
  const perimeterMixUp = 'Mixes up area and perimeter.';
  if (['square', 'regular'].includes(kind)) {
    yield rule('the area of a square is its side squared', 's = b^2', bound, {
      mistakes: {
        's = 4*b': perimeterMixUp,
        's = 2*b': 'Doubles the side instead of squaring it.',
        's = b^2/2': EXTRA_HALF,
        's = 2*b^2': 'Squares the diagonal instead of the side.',
        's = b^3': 'Cubes the side, as for a volume.',
      },
    });
  } else if (kind === 'rectangle') {
    const mistakes = {
      's = 2*(a + b)': perimeterMixUp,
      's = a*b/2': EXTRA_HALF,
      's = a + b': 'Adds the sides instead of multiplying them.',
      's = 2*a*b': EXTRA_DOUBLE,
    };
    yield rule('the area of a rectangle is its length times its width', 's = a*b', bound, { mistakes });
  } else if (looksParallel(layout, [a, b], [c, d])) {
    const isParallelogram = ['parallelogram', 'rhombus'].includes(kind);
    for (const { height, needs } of [
      ...heightsOf(layout, quantities, layout.lineThrough(c, d) ?? [], a, b),
      ...heightsOf(layout, quantities, layout.lineThrough(a, b) ?? [], c, d),
    ]) {
      yield isParallelogram
        ? rule(
            `the area of a ${kind} is its base times its height`,
            's = b*h',
            { ...bound, h: height },
            {
              needs,
              mistakes: { 's = b*h/2': EXTRA_HALF, 's = 2*(b + h)': perimeterMixUp, 's = 2*b*h': EXTRA_DOUBLE },
            },
          )
        : rule(
            'the area of a trapezoid is the mean of its bases times its height',
            's = (b + c)*h/2',
            { ...bound, h: height },
            {
              needs: [...needs, parallelClaim(layout, a, b, c, d)],
              mistakes: {
                's = (b + c)*h': NO_HALF,
                's = b*h': 'Uses one base only.',
                's = c*h': 'Uses one base only.',
              },
            },
          );
    }
    const mistakes = { 's = a*b': 'Uses the slanted side as the height.', 's = a*b*sind(t)/2': EXTRA_HALF };
    if (isParallelogram)
      yield rule('from two sides and the angle between them', 's = a*b*sind(t)', bound, { cost: 3, mistakes });
  }
  if (['rhombus', 'kite', 'square'].includes(kind)) {
    const mistakes = { 's = p*q': NO_HALF, 's = 2*p*q': DOUBLED, 's = p*q/4': 'Halves both diagonals.' };
    yield rule(`the area of a ${kind} is half the product of its diagonals`, 's = p*q/2', bound, { mistakes });
  }
  const isKite = !kind && isClose(bound.a.value, bound.b.value) && isClose(bound.c.value, length(c, b).value);
  if (isKite) {
    const needs = [equalClaim(bound.a, bound.b), equalClaim(bound.c, length(c, b))];
    const mistakes = { 's = p*q': NO_HALF, 's = 2*p*q': DOUBLED, 's = p*q/4': 'Halves both diagonals.' };
    yield rule('the area of a kite is half the product of its diagonals', 's = p*q/2', bound, { needs, mistakes });
  }
  const halves = { s: bound.s, p: area([a, b, c]), q: area([a, c, d]) };
  if (!isClose(halves.s.value, halves.p.value + halves.q.value)) return;
  yield rule(`${a}${c} splits ${points.join('')} into two triangles`, 's = p + q', halves, { cost: 2 });
  for (const triangle of rotations([a, b, c])) yield* triangleArea(layout, quantities, triangle, '');
}
