// Numbers to look duplicates up by. Two near-duplicates always share one; other items seldom do.
import { seededRandom } from '../random.js';
import { contentStems } from '../text/words.js';
import { type Gist, SAME_KEY, SAME_WORDING } from './near-duplicate.js';

/** Pairs grow with the square of a text's length, so texts with more words than this meet on single words. */
const MOST_WORDS_PAIRED = 40;

/** Words that frame any question. They are ranked last, since a signature made of them would match the whole bank. */
const FRAME = contentStems(
  'according passage text author main idea central point statement following best most likely describes suggests ' +
    'inferred conclusion supported based reason purpose explains summarizes',
);

function hash(text: string): number {
  return Math.floor(seededRandom(text)() * 2 ** 31);
}

function ranked(text: string): string[] {
  return [...contentStems(text).keys()]
    .map((word) => ({ word, rank: hash(word) + (FRAME.has(word) ? 2 ** 31 : 0) }))
    .sort((a, b) => a.rank - b.rank || (a.word < b.word ? -1 : 1))
    .map(({ word }) => word);
}

/**
 * Prefix filtering. A text that overlaps another by `share` lacks at most `spare` of its words there. So, with all
 * words in one fixed order, the first two that the texts have in common are among the first `spare` + 2 of each.
 */
function prefixes(text: string, share: number): string[] {
  const words = ranked(text);
  if (words.length < 2) return [words[0] ?? text];
  const spare = Math.floor(words.length * (1 - share) + 1e-9);
  const first = words.length <= MOST_WORDS_PAIRED ? words.slice(0, spare + 2) : [];
  const pairs = first.flatMap((word, index) => first.slice(index + 1).map((other) => `${word} ${other}`));
  return words.length > MOST_WORDS_PAIRED * share ? [...pairs, ...words.slice(0, spare + 1)] : pairs;
}

/** One kind for each way in which `isNearDuplicate` can hold. */
export function readingSignatures(bank: string, { stem, key, passage }: Gist): number[] {
  const parts = [
    ...prefixes(`${stem} ${key}`, SAME_WORDING).map((part) => `wording ${part}`),
    ...prefixes(key, SAME_KEY).map((part) => `key ${part}`),
    `stem ${passage} ${ranked(stem).join(' ') || stem}`,
  ];
  return [...new Set(parts.map((part) => hash(`${bank}\n${part}`)))];
}

/** A maths problem without its spacing, case and LaTeX delimiters. Other numbers make another problem. */
export function bareProblem(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\\[()[\]]|[\s$]|[.?]\s*$/g, '');
}

export function problemSignature(bank: string, text: string): number {
  return hash(`${bank}\nproblem ${bareProblem(text)}`);
}
