// The same problem with other numbers, each solved afresh, and in its author's words wherever they can be kept.
import { seededRandom } from '../../random.js';
import { type Likeness, parallelTo } from '../item-models/parallel.js';
import { placesIn } from '../item-models/places.js';
import { type Retelling, retellingOf } from '../item-models/retell.js';
import { fingerprintOf, measure } from '../solving.js';
import type { FigureSpec } from '../spec.js';
import { sameNumber } from '../text/numbers.js';
import type { Fingerprint, VariantRequest } from '../topic.js';
import type { Worked } from '../worked.js';
import { numeralsOf } from './numerals.js';

export interface Variant {
  spec: FigureSpec;
  /** Its words, if the original's could be kept. */
  text?: string | undefined;
  problem: Fingerprint;
}

interface Draft extends Omit<Variant, 'problem'> {
  likeness: Likeness;
  /** It changes too few of the numbers to be a first choice. */
  isSlight?: boolean;
}
type Drafts = Iterable<Draft | undefined>;

/** A search ends after this many in a row that are of no use: drawn, and solved. A figure takes far longer to solve. */
const MOST_MISSES = { drawn: 4000, solved: 1200, withFigure: 160 };
/** With fewer variants than this, a story's numbers may move further than is usually believable. */
const TOO_FEW = 4;
/** Of more than this many, some must repeat a key. */
const MOST_CHOSEN = 20;

function* fromTopic(original: Worked, { seed, ...request }: VariantRequest): Generator<Draft> {
  // Some will repeat a key, or not fit the words.
  const count = Math.min(1000, request.count + Math.min(request.count + 8, 40));
  for (const spec of original.variedSpecs(seed, { ...request, count })) yield { spec, likeness: 'vetted' };
}

const numbersOf = (spec: FigureSpec): number[] => numeralsOf(spec).map(({ value }) => value);

function* followingTopic(original: Worked, retelling: Retelling, request: VariantRequest): Drafts {
  for (const { spec } of fromTopic(original, request)) {
    const fresh = retelling.following(spec);
    const story = fresh && retelling.told(fresh);
    yield story && { ...story, likeness: `${numbersOf(story.spec)}` === `${numbersOf(spec)}` ? 'vetted' : 'same' };
  }
}

function* drawn(retelling: Retelling, seed: string, likeness: Likeness, pace: number): Drafts {
  const random = seededRandom('story', seed, likeness);
  const seen = new Set<string>();
  for (let draws = 0; retelling.free > 0; draws++) {
    const fresh = retelling.draw(random, Math.min(1, draws / pace) * (likeness === 'as many' ? 2 : 1));
    const values = String([...(fresh?.values() ?? [])]);
    const story = fresh && !seen.has(values) ? retelling.told(fresh) : undefined;
    seen.add(values);
    const changed = [...(fresh ?? [])].filter(([old, next]) => old !== next).length;
    yield story && { ...story, likeness, isSlight: 2 * changed <= retelling.free };
  }
}

/** Few ladders of a believable size reach a whole number of feet, so the rest ask for a rounded length. */
function* rounded(original: Worked, words: string, drafts: Drafts): Drafts {
  const isMeasured = /^(?:length|extent)$/.test(placesIn(original.text)[0]?.kind ?? '') && original.figureUse();
  if (!isMeasured || /π/.test(original.text) || /\b(?:round|nearest|exact|decimal|signific|form)/i.test(words)) return;
  for (const draft of drafts)
    yield draft && {
      ...draft,
      spec: { ...draft.spec, decimals: 1 },
      text: `${draft.text} Round to the nearest tenth.`,
    };
}

/** Words with no number in them suit any figure that has the same names and the same question. */
function* inFigureOnly(original: Worked, request: VariantRequest, text: string): Drafts {
  const frameOf = ({ objects, ask, unit, decimals }: FigureSpec): string =>
    JSON.stringify([objects, ask, unit, decimals]).replace(/\s/g, '');
  for (const draft of fromTopic(original, request))
    yield frameOf(draft.spec) === frameOf(original.spec) ? { ...draft, text } : undefined;
}

/** Whether one is the other enlarged, as 10-24-26 is of 5-12-13. */
function isEnlarged(a: FigureSpec, b: FigureSpec): boolean {
  const others = numbersOf(b);
  const ratios = numbersOf(a).flatMap((value, index) => (value === others[index] ? [] : value / (others[index] ?? 0)));
  return ratios.length > 1 && ratios.every((ratio) => sameNumber(ratio, ratios[0] ?? 0));
}

/** Collects variants from one source after another. One that repeats a key or only enlarges another is a spare. */
class Search {
  readonly #best: Variant[] = [];
  readonly #spare: Variant[] = [];
  readonly #keys = new Set<string>();
  readonly #seen = new Set<string | undefined>();
  readonly #family: string | undefined;

  constructor(
    readonly original: Worked,
    readonly request: VariantRequest,
  ) {
    const own = fingerprintOf(original.spec);
    this.#family = own?.family;
    this.#seen.add(own?.givens);
  }

  get variants(): Variant[] {
    return [...this.#best, ...this.#spare].slice(0, this.request.count);
  }

  hasFewerThan(count: number): boolean {
    return this.#best.length + this.#spare.length < Math.min(count, this.request.count);
  }

  *through(drafts: Drafts, fits: (worked: Worked, draft: Draft) => boolean): Generator<void> {
    const { original, request } = this;
    const mostSolved = original.figureUse() ? MOST_MISSES.withFigure : MOST_MISSES.solved;
    let [misses, solved] = [0, 0];
    for (const draft of this.#best.length < request.count ? drafts : []) {
      const problem = fingerprintOf(draft?.spec);
      const isNew =
        problem && problem.family === this.#family && !this.#seen.has(problem.givens) && !request.isTaken?.(problem);
      const worked = draft && isNew ? measure(draft.spec, request.seed) : undefined;
      const isNeeded = this.hasFewerThan(request.count);
      // With enough in hand, a better one is not worth a long search.
      if (isNew) solved += isNeeded ? 1 : 4;
      const hasNewKey = worked && (worked.text !== original.text || !/\d/.test(worked.text));
      if (
        draft &&
        problem &&
        hasNewKey &&
        fits(worked, draft) &&
        ((this.#keep(draft, problem, worked.text) && request.count <= MOST_CHOSEN) || isNeeded)
      )
        [misses, solved] = [0, 0];
      if (this.#best.length >= request.count || ++misses > MOST_MISSES.drawn || solved > mostSolved) break;
      if (isNew) yield;
    }
  }

  #keep({ spec, text, isSlight }: Draft, problem: Fingerprint, key: string): boolean {
    const isTwin = [this.original, ...this.#best.slice(0, MOST_CHOSEN)].some((other) => isEnlarged(other.spec, spec));
    const isBest = !isSlight && !isTwin && !(this.#keys.has(key) && /\d/.test(key));
    (isBest ? this.#best : this.#spare).push({ spec, text, problem });
    if (isBest) this.#keys.add(key);
    this.#seen.add(problem.givens);
    return isBest;
  }
}

/** Returns whether the words tell a story. */
function* searchInWords(search: Search, words: string): Generator<void, boolean> {
  const { original, request } = search;
  const retelling = retellingOf(words, original);
  const isParallel = parallelTo({ worked: original, text: words }, retelling.isStory);
  const fits = (worked: Worked, { text = '', likeness }: Draft): boolean => isParallel({ worked, text }, likeness);
  const draws = (likeness: Likeness): Drafts =>
    drawn(retelling, `${request.seed} ${words}`, likeness, original.figureUse() ? 60 : 400);
  // A topic knows nothing of a story, but solving a figure is too slow for tidy numbers to turn up by chance.
  if (original.figureUse() ? !original.roundingNote() : !retelling.isStory)
    yield* search.through(followingTopic(original, retelling, request), fits);
  yield* search.through(draws('same'), fits);
  if (retelling.isStory && search.hasFewerThan(request.count))
    yield* search.through(rounded(original, words, draws('rounded')), fits);
  if (search.hasFewerThan(retelling.isStory ? TOO_FEW : request.count)) yield* search.through(draws('as many'), fits);
  return retelling.isStory;
}

/**
 * It pauses after each solve, since hundreds take many seconds. It ends with up to `count`, all different problems of the original's family with other keys, and none that `isTaken`. `words` are
 * the original's own. A story has no variant without them, while a bare exercise may go on in code's words.
 */
export function* searchVariants(original: Worked, request: VariantRequest, words?: string): Generator<void, Variant[]> {
  const search = new Search(original, request);
  const isOfTopic = (worked: Worked): boolean => worked.topic === original.topic;
  if (words !== undefined && placesIn(words).length === 0 && original.showsFigure('auto', words) && !/\d/.test(words))
    yield* search.through(inFigureOnly(original, request, words), isOfTopic);
  else if (words === undefined || (!(yield* searchInWords(search, words)) && search.hasFewerThan(request.count)))
    yield* search.through(fromTopic(original, request), isOfTopic);
  return search.variants;
}

export function variantsOf(original: Worked, request: VariantRequest, words?: string): Variant[] {
  const search = searchVariants(original, request, words);
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}
