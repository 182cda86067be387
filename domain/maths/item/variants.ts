// The same problem with other numbers, each solved afresh.
import { fingerprintOf, measure } from '../solving.js';
import type { FigureSpec } from '../spec.js';
import type { Fingerprint, VariantRequest } from '../topic.js';
import type { Worked } from '../worked.js';

export interface Variant {
  spec: FigureSpec;
  problem: Fingerprint;
}

/** A topic's specs may never end, so the search does after this many in a row that are of no use. */
const MOST_MISSES = 3000;

/** Up to `count`, all different problems of the original's family, and none that `isTaken`. */
export function variantsOf(original: Worked, { seed, ...request }: VariantRequest): Variant[] {
  const own = fingerprintOf(original.spec);
  const seen = new Set([own?.givens]);
  const variants: Variant[] = [];
  let misses = 0;
  for (const spec of original.variedSpecs(seed, request)) {
    const problem = fingerprintOf(spec);
    const isNew = problem && problem.family === own?.family && !seen.has(problem.givens) && !request.isTaken?.(problem);
    seen.add(problem?.givens);
    if (isNew && measure(spec, seed)?.topic === original.topic) {
      variants.push({ spec, problem });
      misses = 0;
    }
    if (variants.length >= request.count || ++misses > MOST_MISSES) break;
  }
  return variants;
}
