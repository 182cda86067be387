// The same problem with other numbers, each solved afresh.
import { seededRandom } from '../../random.js';
import { fingerprintOf, measure } from '../solving.js';
import type { FigureSpec } from '../spec.js';
import type { Fingerprint, VariantRequest } from '../topic.js';
import type { Worked } from '../worked.js';
import { retold } from './renumbered.js';

export interface Variant {
  spec: FigureSpec;
  /** Its story, if the original has one. */
  text?: string;
  problem: Fingerprint;
}

/** Specs may never end, so the search does after this many in a row that are of no use. */
const MOST_MISSES = 3000;

/** A whole, positive key stays so: it may count people. A chance stays a fraction. */
const formOf = ({ text }: Worked): string => text.replace(/[1-9][\d,]*|(?<=\.)\d+/g, '9');

function* specsOf(original: Worked, { seed, ...request }: VariantRequest): Generator<Pick<Variant, 'spec'>> {
  for (const spec of original.variedSpecs(seed, request)) yield { spec };
}

/**
 * Up to `count`, all different problems of the original's family, and none that `isTaken`. `story` is the words of an
 * original that was cross-checked. A figure makes a question without them, but a bare equation is another question.
 */
export function variantsOf(original: Worked, request: VariantRequest, story?: string): Variant[] {
  const own = fingerprintOf(original.spec);
  const text = original.topic.grounding && original.figureUse() ? undefined : story;
  const drafts: Iterable<Omit<Variant, 'problem'> | undefined> = text
    ? retold({ text, spec: original.spec }, seededRandom('story', request.seed, text))
    : specsOf(original, request);
  const seen = new Set([own?.givens]);
  const variants: Variant[] = [];
  let misses = 0;
  for (const draft of drafts) {
    const problem = fingerprintOf(draft?.spec);
    const isNew = problem && problem.family === own?.family && !seen.has(problem.givens) && !request.isTaken?.(problem);
    seen.add(problem?.givens);
    const worked = draft && isNew ? measure(draft.spec, request.seed) : undefined;
    const isAlike =
      worked?.topic === original.topic &&
      (!text || (formOf(worked) === formOf(original) && worked.roundingNote() === original.roundingNote()));
    if (draft && problem && isAlike) {
      variants.push({ ...draft, problem });
      misses = 0;
    }
    if (variants.length >= request.count || ++misses > MOST_MISSES) break;
  }
  return variants;
}
