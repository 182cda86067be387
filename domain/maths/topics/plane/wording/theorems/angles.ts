import { isCall } from '../../../../expression/terms.js';
import { type Layout, lineOf, neighbours, raysFrom, sine } from '../chain/layout.js';
import type { Quantities, Quantity } from '../chain/quantities.js';
import { drawingCost, equalClaim, type Rule, rule } from '../chain/rule.js';
import { sayFact } from '../statements/facts.js';
import { namingOf } from '../statements/naming.js';
import { isClose, pairs, triples } from '../terms.js';

/** Angles that share a vertex. */
export function* angles(layout: Layout, quantities: Quantities): Iterable<Rule> {
  for (const vertex of layout.solved.figure.points) {
    const rays = raysFrom(layout, vertex);
    yield* onStraightLines(layout, quantities, vertex, rays);
    for (const three of triples(rays)) {
      if (pairs(three).some(([a, b]) => Math.abs(sine(layout.at(vertex), layout.at(a), layout.at(b))) < 1e-5)) continue;
      const cost = 1 + Math.max(...three.map((end) => drawingCost(layout, vertex, end)));
      const [p, q, w] = pairs(three)
        .map(([a, b]) => quantities.angle(a, vertex, b))
        .sort((a, b) => a.value - b.value);
      if (p && q && w) yield* adjacent(vertex, { p, q, w }, cost);
    }
  }
  for (const { fact, source } of layout.facts) {
    if (!isCall(fact, 'perpendicular')) continue;
    const [first = [], second = []] = fact.args.map((side) => lineOf(layout, side));
    const foot = first.find((point) => second.includes(point)) ?? '';
    const reason = sayFact(source, namingOf(layout.solved.figure, { nameHidden: true }));
    for (const a of neighbours(first, foot)) {
      for (const b of neighbours(second, foot)) {
        yield rule(reason, 'a = 90', { a: quantities.angle(a, foot, b) }, { cost: 0.3 });
      }
    }
  }
}

function* adjacent(vertex: string, bound: Record<'p' | 'q' | 'w', Quantity>, cost: number): Iterable<Rule> {
  const { p, q, w } = bound;
  if (!isClose(p.value + q.value, w.value)) {
    yield rule(`the angles around ${vertex} add up to 360°`, 'p + q + w = 360', bound, {
      cost,
      mistakes: { 'p + q = w': `Adds two of the angles around ${vertex} to get the third.` },
    });
    return;
  }
  const mixUp = `Mixes up adding and subtracting the parts of ${w.name}.`;
  yield rule(`${p.name} and ${q.name} make up ${w.name}`, 'w = p + q', bound, {
    cost,
    mistakes: { 'w = q - p': mixUp, 'w = p - q': mixUp },
  });
  for (const half of isClose(p.value, q.value) ? [p, q] : []) {
    yield rule(
      `${w.name} is split into two equal angles`,
      'w = 2*p',
      { w, p: half },
      {
        needs: [equalClaim(p, q)],
        cost: cost - 0.1,
        mistakes: {
          'w = p': `Confuses ${w.name} with its half.`,
          'p = 2*w': `Mixes up halving and doubling ${w.name}.`,
        },
      },
    );
  }
}

function* onStraightLines(layout: Layout, { angle }: Quantities, vertex: string, rays: string[]): Iterable<Rule> {
  const through = layout.lines.map((line) => neighbours(line, vertex)).filter((ends) => ends.length === 2);
  for (const [left = '', right = ''] of through) {
    for (const ray of rays.filter((end) => end !== left && end !== right)) {
      const [a, b] = [angle(left, vertex, ray), angle(ray, vertex, right)];
      yield rule(
        `${a.name} and ${b.name} form a linear pair`,
        'a + b = 180',
        { a, b },
        {
          cost: 1 + drawingCost(layout, vertex, ray),
          mistakes: supplementMistakes(a, b),
        },
      );
    }
  }
  for (const [[p = '', q = ''], [r = '', s = '']] of pairs(through)) {
    for (const [near, far] of [
      [r, s],
      [s, r],
    ] as const) {
      const [a, b] = [angle(p, vertex, near), angle(q, vertex, far)];
      yield rule('vertical angles are equal', 'a = b', { a, b }, { mistakes: equalityMistakes(a, b) });
    }
  }
}

/** For a rule `a + b = 180`. */
export function supplementMistakes(a: Quantity, b: Quantity): Record<string, string> {
  return {
    'a = b': `Treats ${a.name} and ${b.name} as equal, though they add up to 180°.`,
    'a + b = 90': `Makes ${a.name} and ${b.name} add up to 90° instead of 180°.`,
    'a + b = 360': `Makes ${a.name} and ${b.name} add up to 360° instead of 180°.`,
  };
}

/** For a rule `a = b` between angles. */
export function equalityMistakes(a: Quantity, b: Quantity): Record<string, string> {
  return {
    'a + b = 180': `Treats ${a.name} and ${b.name} as supplementary, though they are equal.`,
    'a + b = 90': `Treats ${a.name} and ${b.name} as complementary, though they are equal.`,
  };
}
