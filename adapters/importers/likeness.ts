// How alike two questions are. Only `isSameQuestion` is evidence that they are one question; the rest is for a person.
import { type ItemContent, keyText } from '../../domain/items/item.js';
import { contentWords } from '../../domain/text/words.js';
import { contentHash } from '../store/files.js';
import { comparable } from './fingerprint.js';

/** Enough of a question to compare it, small enough to hold for a whole bank. */
export interface Outline {
  stem: string;
  options: string[];
  key: string;
  /** Hashes, or empty. */
  passage: string;
  figure: string;
}

const LONGEST_SLIP = 3;
const SAME_WORDING = 0.6;
const LOST_PART = /\[(?:image|audio|video|iframe|object|embed|svg)\b/;
const POINTS_ELSEWHERE =
  /\b(?:above|below|shown|this|these|diagram|figure|picture|image|graph|table|map|passage|text|story|poem|chapter|today|hear)\b|^\W*(?:q|question|problem|item)?\W*\d+\W*$/i;

export function outlineOf(content: ItemContent): Outline {
  return {
    stem: comparable(content.stem),
    options: content.options.map(({ text }) => comparable(text)),
    key: comparable(keyText(content)),
    passage: content.passage ? contentHash(comparable(content.passage)).slice(0, 20) : '',
    figure: content.figure?.file ?? '',
  };
}

/** Equal for the same question, whatever its key and the order of its options. */
export function questionName({ stem, options, passage, figure }: Outline): string {
  return contentHash([passage, figure, stem, ...options.toSorted()].join('\n')).slice(0, 20);
}

/** "Question 3" and "What is shown above?" can be asked twice in the same words, with two right keys. */
export function isSameQuestion(first: Outline, second: Outline): boolean {
  const { stem, passage, figure } = first;
  const standsAlone = !LOST_PART.test(stem) && (!!passage || !!figure || !POINTS_ELSEWHERE.test(stem));
  return questionName(first) === questionName(second) && (standsAlone || first.key === second.key);
}

/** Without what typing, or a better reading of the same HTML, may change. Signs stay, since sums differ by them. */
export function bare(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/<\/?u>|[^\p{L}\p{N}+\-−×÷*/<>=]/gu, '');
}

interface Wording {
  stem: string;
  options: Set<string>;
  words: Set<string>;
  digits: string;
}

/** Worked out once, since an item is compared with many rows. */
const wordings = new WeakMap<Outline, Wording>();

function wordingOf(outline: Outline): Wording {
  const wording = wordings.get(outline) ?? {
    stem: bare(outline.stem),
    options: new Set(outline.options.map(bare)),
    words: new Set(contentWords(outline.stem)),
    digits: outline.stem.normalize('NFKC').replace(/\D/g, ''),
  };
  wordings.set(outline, wording);
  return wording;
}

const countShared = (first: Set<string>, second: Set<string>): number =>
  [...first].filter((one) => second.has(one)).length;

function isSlip(first: string, second: string): boolean {
  const shorter = Math.min(first.length, second.length);
  let [start, end] = [0, 0];
  while (start < shorter && first[start] === second[start]) start++;
  while (start + end < shorter && first.at(-1 - end) === second.at(-1 - end)) end++;
  const rests = [first, second].map((text) => text.slice(start, text.length - end));
  return shorter > 5 * LONGEST_SLIP && rests.every((rest) => rest.length <= LONGEST_SLIP && /^\p{L}*$/u.test(rest));
}

/** `close` reads like a correction by itself. `loose` does only in a file that is otherwise in the bank already. */
export function likeness(first: Outline, second: Outline): 'close' | 'loose' | undefined {
  const [a, b] = [wordingOf(first), wordingOf(second)];
  const mostOptions = Math.max(a.options.size, b.options.size);
  const options = mostOptions === 0 ? 1 : countShared(a.options, b.options) / mostOptions;
  const words = countShared(a.words, b.words);
  const isReworded = words / (a.words.size + b.words.size - words || 1) >= SAME_WORDING;
  const hasTellingOptions = mostOptions > 2 && options >= 0.75;

  const isRetyped = a.stem === b.stem ? options >= 0.5 : options >= 0.75 && isSlip(a.stem, b.stem);
  const isRewritten =
    isReworded && hasTellingOptions && a.digits === b.digits && (options === 1 || first.key === second.key);
  const differ = (part: 'passage' | 'figure'): boolean =>
    !!first[part] && !!second[part] && first[part] !== second[part];
  if ((isRetyped || isRewritten) && !differ('passage') && !differ('figure')) return 'close';
  return a.stem === b.stem || isReworded || hasTellingOptions ? 'loose' : undefined;
}
