import type { Layout } from '../chain/layout.js';
import type { Quantities } from '../chain/quantities.js';
import { equalClaim, type Rule, rule } from '../chain/rule.js';
import { isClose, triples } from '../terms.js';

/** Parts of one line. */
export function* segments(layout: Layout, { length }: Quantities): Iterable<Rule> {
  for (const line of layout.lines) {
    for (const [a, m, b] of triples(line)) {
      const bound = { w: length(a, b), p: length(a, m), q: length(m, b) };
      yield rule(`${m} lies between ${a} and ${b}`, 'w = p + q', bound, {
        mistakes: {
          'w = p - q': `Mixes up adding and subtracting the parts of ${a}${b}.`,
          'w = q - p': `Mixes up adding and subtracting the parts of ${a}${b}.`,
        },
      });
      if (!isClose(bound.p.value, bound.q.value)) continue;
      for (const half of [bound.p, bound.q]) {
        yield rule(
          `${m} is halfway along ${a}${b}`,
          'w = 2*p',
          { w: bound.w, p: half },
          {
            needs: [equalClaim(bound.p, bound.q)],
            cost: 0.9,
            mistakes: {
              'w = p': `Confuses ${a}${b} with its half.`,
              'p = 2*w': `Mixes up halving and doubling along ${a}${b}.`,
            },
          },
        );
      }
    }
  }
}
