import { isCall, pointsIn, sidesOf } from '../../../../expression/terms.js';
import type { Layout } from '../chain/layout.js';
import type { Quantities } from '../chain/quantities.js';
import { lettered, type Rule, rule } from '../chain/rule.js';
import { kindOf } from '../statements/naming.js';

export function* perimeters(layout: Layout, quantities: Quantities): Iterable<Rule> {
  for (const term of quantities.mentioned) {
    const [region] = term.args;
    if (term.name === 'perimeter' && isCall(region, 'polygon'))
      yield* perimeter(quantities, pointsIn(region), kindOf(layout.solved.figure, region) ?? '');
  }
}

function* perimeter(quantities: Quantities, points: string[], kind: string): Iterable<Rule> {
  const p = quantities.perimeter(points);
  const sides = sidesOf(points).map((ends) => quantities.length(...ends));
  const count = sides.length;
  if (count <= 12) {
    const [bound, letters] = [{ ...lettered(sides), p }, Object.keys(lettered(sides))];
    const mistakes = {
      [`p = ${letters.slice(1).join(' + ')}`]: 'Leaves out one side.',
      [`p = ${letters.slice(0, -1).join(' + ')}`]: 'Leaves out one side.',
    };
    yield rule('a perimeter is the sum of the sides', `p = ${letters.join(' + ')}`, bound, { mistakes });
  }
  for (const [a, b] of sidesOf(sides)) {
    if (['square', 'rhombus', 'equilateral', 'regular'].includes(kind)) {
      const mistakes = {
        [`p = ${count - 1}*a`]: 'Counts one side too few.',
        [`p = ${count + 1}*a`]: 'Counts one side too many.',
      };
      yield rule(`all ${count} sides are equal`, `p = ${count}*a`, { p, a }, { mistakes });
    } else if (['rectangle', 'parallelogram'].includes(kind)) {
      const mistakes = {
        'p = a + b': 'Counts only two of the four sides.',
        'p = a*b': 'Mixes up perimeter and area.',
        'p = 2*a + b': 'Leaves out one side.',
      };
      yield rule(`opposite sides of a ${kind} are equal`, 'p = 2*(a + b)', { p, a, b }, { mistakes });
    }
  }
}
