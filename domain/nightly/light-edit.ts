// Finds what has become of a quoted sentence that someone has copy-edited. Whether the key still holds is for the
// Evaluator to say, but code already knows that another number or a new "not" makes another claim.
import { diffArrays } from 'diff';
import { splitWords } from '../text/words.js';

/** Of the quote's words, in their order. One may always go, so that a short sentence can have a typo mended. */
const KEPT_SHARE = 0.7;
/** The new wording may be this many times as long, as when a clause is added or two sentences are joined. */
const MOST_GROWTH = 2.5;

const FIGURE = /\p{N}+(?:[.,]\p{N}+)*|[\p{Sm}%]/gu;
const THOUSANDS_COMMA = /(?<=\d),(?=\d{3}(?!\d))/g;
const NEGATION =
  /^(?:no|not|never|none|nobody|nothing|neither|nor|cannot|without|.+n't|nunca|sin|ni|pas|jamais|sans|nicht|nie|kein\p{L}*|ohne|não|non)$/u;

function claimOf(text: string, words: string[]): string {
  const figures = text.replace(THOUSANDS_COMMA, '').match(FIGURE) ?? [];
  return `${figures.join(' ')} ${words.filter((word) => NEGATION.test(word)).length}`;
}

function wordsInCommon(first: string[], second: string[]): number {
  return diffArrays(first, second).reduce((sum, { added, removed, count }) => sum + (added || removed ? 0 : count), 0);
}

export interface Wording {
  text: string;
  words: string[];
}

export function wordingOf(text: string): Wording {
  return { text, words: splitWords(text.replace(THOUSANDS_COMMA, '')) };
}

/** The candidate that is nearest to the quote, if that is the quote with a light edit. */
export function lightEditOf<Candidate extends Wording>(quote: string, candidates: Candidate[]): Candidate | undefined {
  const { words } = wordingOf(quote);
  const vocabulary = new Set(words);
  const least = Math.max(2, Math.min(words.length - 1, Math.ceil(KEPT_SHARE * words.length)));
  let best: { candidate: Candidate; likeness: number } | undefined;
  for (const candidate of candidates) {
    if (candidate.words.length > MOST_GROWTH * words.length) continue;
    if (candidate.words.filter((word) => vocabulary.has(word)).length < least) continue;
    const common = wordsInCommon(words, candidate.words);
    const likeness = common / (words.length + candidate.words.length);
    if (common >= least && likeness > (best?.likeness ?? 0)) best = { candidate, likeness };
  }
  const found = best?.candidate;
  return found && claimOf(found.text, found.words) === claimOf(quote, words) ? found : undefined;
}
