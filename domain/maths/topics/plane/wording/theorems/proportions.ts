import { isBetween, type Layout } from '../chain/layout.js';
import type { Quantities } from '../chain/quantities.js';
import { claim, equalClaim, parallelClaim, type Rule, rule } from '../chain/rule.js';
import { isClose, pairs, rotations, triples } from '../terms.js';
import { looksParallel } from './parallels.js';

/** Lines that cut sides in proportion: parallels, midsegments and angle bisectors. */
export function* proportions(layout: Layout, quantities: Quantities): Iterable<Rule> {
  for (const [first, second] of pairs(layout.lines.filter((line) => line.length > 2))) {
    for (const one of triples(first)) {
      for (const [d, e, f] of triples(second)) {
        for (const run of [one, one.toReversed()]) {
          yield* intercepts(layout, quantities, run, [d, e, f]);
          yield* intercepts(layout, quantities, run, [f, e, d]);
        }
      }
    }
  }
  const { length, angle } = quantities;
  for (const [a, b, c] of layout.triangles.flatMap(rotations)) {
    for (const d of cevianFeet(layout, a, b, c)) {
      const [left, right] = [angle(b, a, d), angle(d, a, c)];
      if (!isClose(left.value, right.value)) continue;
      const bound = { p: length(b, d), q: length(d, c), b: length(a, b), c: length(a, c) };
      yield rule(`by the angle bisector theorem in △${a}${b}${c}`, 'p/q = b/c', bound, {
        needs: [equalClaim(left, right)],
        mistakes: { 'p/q = c/b': UPSIDE_DOWN, 'p = q': `Assumes that the bisector cuts ${b}${c} in half.` },
      });
    }
  }
}

const PART_WITH_WHOLE = 'Sets a ratio of part to whole equal to a ratio of part to part.';
export const UPSIDE_DOWN = 'Writes one ratio of the proportion upside down.';

/** The points between `b` and `c` that are joined to `a`. */
export function cevianFeet(layout: Layout, a: string, b: string, c: string): string[] {
  return (layout.lineThrough(b, c) ?? []).filter((d) => isBetween(layout, b, d, c) && layout.lineThrough(a, d));
}

function* intercepts(layout: Layout, { length }: Quantities, one: string[], other: string[]): Iterable<Rule> {
  const [[a = '', b = '', c = ''], [d = '', e = '', f = '']] = [one, other];
  const isParallel = (p: string, q: string) => layout.lineThrough(p, q) && looksParallel(layout, [p, q], [c, f]);
  if (c === f || !layout.lineThrough(c, f) || !isParallel(b, e) || (a !== d && !isParallel(a, d))) return;
  const [middle, top] = [parallelClaim(layout, b, e, c, f), a === d ? [] : [parallelClaim(layout, a, d, c, f)]];
  const bound = { p: length(a, b), q: length(b, c), r: length(d, e), s: length(e, f) };
  const reason =
    a === d
      ? `${b}${e} ∥ ${c}${f} cuts two sides of △${a}${c}${f} in proportion`
      : 'parallel lines cut transversals in proportion';
  yield rule(reason, 'p/q = r/s', bound, {
    needs: [middle, ...top],
    mistakes: {
      'p/q = s/r': UPSIDE_DOWN,
      'p/(p + q) = r/s': PART_WITH_WHOLE,
      'p/q = r/(r + s)': PART_WITH_WHOLE,
      'p - q = r - s': 'Keeps the difference of the parts the same instead of their ratio.',
    },
  });
  if (!isClose(bound.p.value, bound.q.value)) return;
  const halves = [equalClaim(bound.p, bound.q), equalClaim(bound.r, bound.s)];
  const bisected = `the parallels cut ${a}${c} into equal parts and so do the same to ${d}${f}`;
  yield rule(bisected, 'r = s', bound, { needs: [middle, ...top, equalClaim(bound.p, bound.q)] });
  const whole = a === d ? `△${a}${c}${f}` : `trapezoid ${a}${d}${f}${c}`;
  yield claim(`${b}${e} is a midsegment of ${whole}, so ${b}${e} ∥ ${c}${f}`, middle, [...halves, ...top]);
  const sides = { m: length(b, e), b: length(c, f) };
  if (a === d) {
    yield rule(`${b}${e} is a midsegment of ${whole}`, 'm = b/2', sides, {
      needs: halves,
      mistakes: {
        'm = b': 'Takes the midsegment to be as long as the third side.',
        'm = 2*b': 'Mixes up halving and doubling for the midsegment.',
      },
    });
  } else {
    yield rule(
      `${b}${e} is the midsegment of ${whole}`,
      'm = (a + b)/2',
      { ...sides, a: length(a, d) },
      {
        needs: [...halves, ...top],
        mistakes: {
          'm = a + b': 'Leaves out the half in the midsegment formula.',
          'm = (b - a)/2': 'Uses the difference of the bases instead of their sum.',
        },
      },
    );
  }
}
