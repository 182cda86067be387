// The same problem with other numbers, each solved afresh.
import { seededRandom } from '../../random.js';
import { printTerm } from '../expression/print-term.js';
import { nameOf, nameTerm, replaced, subterms, type Term } from '../expression/terms.js';
import { fingerprintOf, measure } from '../solving.js';
import type { FigureSpec } from '../spec.js';
import type { Fingerprint, VariantRequest } from '../topic.js';
import type { Worked } from '../worked.js';
import { rankIn, retold } from './renumbered.js';

export interface Variant {
  spec: FigureSpec;
  /** Its story, if the original has one. */
  text?: string;
  problem: Fingerprint;
}

/** Specs may never end, so the search does after this many in a row that are of no use. */
const MOST_MISSES = 3000;

/** The key, and what the question would give for each of the story's other unknowns. */
function unknownsOf(worked: Worked): (Worked | undefined)[] {
  const { facts, ask } = worked.solved.parsed;
  const lettersIn = (terms: Term[]): string[] =>
    [
      ...new Set(
        terms
          .flatMap(subterms)
          .filter(({ kind }) => kind === 'name')
          .map(nameOf),
      ),
    ].filter((name) => /^[a-z]$/.test(name));
  const [asked] = lettersIn([ask]);
  const others = asked ? lettersIn(facts).filter((name) => name !== asked) : [];
  return [
    worked,
    ...others.map((name) =>
      measure({ ...worked.spec, ask: printTerm(replaced(ask, { [asked ?? '']: nameTerm(name) })) }),
    ),
  ];
}

/** A story makes sense only while each unknown keeps its form and its place: 220 of 100 tickets do not, nor 2½. */
function senseOf(worked: Worked, text: string): string {
  const sense = (one?: Worked): unknown[] => [
    one?.text.replace(/[1-9][\d,]*|(?<=\.)\d+/g, '9'),
    one?.roundingNote(),
    one?.answer.type === 'number' && rankIn(text, one.answer.value),
  ];
  return JSON.stringify(unknownsOf(worked).map(sense));
}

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
  const sense = text && senseOf(original, text);
  const seen = new Set([own?.givens]);
  const variants: Variant[] = [];
  let misses = 0;
  for (const draft of drafts) {
    const problem = fingerprintOf(draft?.spec);
    const isNew = problem && problem.family === own?.family && !seen.has(problem.givens) && !request.isTaken?.(problem);
    seen.add(problem?.givens);
    const worked = draft && isNew ? measure(draft.spec, request.seed) : undefined;
    const isAlike = worked?.topic === original.topic && sense === (draft?.text && senseOf(worked, draft.text));
    if (draft && problem && isAlike) {
      variants.push({ ...draft, problem });
      misses = 0;
    }
    if (variants.length >= request.count || ++misses > MOST_MISSES) break;
  }
  return variants;
}
