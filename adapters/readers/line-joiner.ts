import { readFileSync } from 'node:fs';
import wordListPath from 'word-list';
import { endsSentence } from '../../domain/text/sentences.js';
import { splitWords, UNSPACED_SCRIPT } from '../../domain/text/words.js';

/** Gives a line as it should read before the next one: with a space, with its hyphen, or with the word mended. */
export type LineJoiner = (line: string, next: string) => string;

const HEAD = /(?<![\p{L}\p{M}])([\p{L}\p{M}]+)[-‐]$/u;
const TAIL = /^[\p{L}\p{M}]+/u;
const UNSPACED_PUNCTUATION = /[\u3000-\u303F\uFF00-\uFFEFー]/;

const MIN_BREAKS_TO_JUDGE = 20;

let english: string[] | undefined;

/**
 * A hyphen at a line's end is the typesetter's ("infor-mation") or the author's ("well-known"). The document's own
 * spelling elsewhere decides, then an English word list, then whether the document breaks words at all.
 */
export function createLineJoiner(lines: string[]): LineJoiner {
  const breaks = lines.flatMap((line, index) => brokenWord(line, lines[index + 1] ?? '') ?? []);
  const whole =
    breaks.length > 0
      ? lines
          .join('\n')
          .replace(/(?<!\p{L})\p{L}+[-‐]\n\p{L}+/gu, ' ')
          .toLowerCase()
      : '';
  const words = new Set(splitWords(whole));
  const compounds = new Set(Array.from(whole.matchAll(/(?<!\p{L})(?=(\p{L}+-\p{L}+))/gu), (match) => match[1]));
  const isEnglish = ['the', 'and', 'is', 'of', 'that', 'with'].filter((word) => words.has(word)).length >= 2;
  const isWord = (word: string): boolean => words.has(word) || (isEnglish && isEnglishWord(word));

  function isOneWord({ head, tail }: BrokenWord): boolean {
    if (compounds.has(`${head}-${tail}`)) return false;
    if (words.has(head + tail)) return true;
    const leavesTwoWords = isWord(head) && isWord(tail) && head.length + tail.length > 5;
    if (isWord(head + tail)) return breaksWords || !leavesTwoWords;
    return breaksWords && !leavesTwoWords;
  }
  // A text editor wraps at the author's hyphens only, so nearly every break there leaves two whole words.
  const compoundBreaks = breaks.filter(
    ({ head, tail }) => compounds.has(`${head}-${tail}`) || (isWord(head) && isWord(tail)),
  );
  const breaksWords = breaks.length < MIN_BREAKS_TO_JUDGE || compoundBreaks.length < breaks.length * 0.85;

  return (line, next) => {
    if (line.endsWith('\u00AD')) return line.slice(0, -1);
    const broken = brokenWord(line, next);
    if (!broken) return joinsWithoutSpace(line, next) ? line : `${line} `;
    // "pre- and postwar"
    if (/^(?:and|or|to|und|oder) /.test(next) && !isWord(broken.head + broken.tail)) return `${line} `;
    const isLongCompound = /\p{L}-\p{L}+-$/u.test(line.slice(-40)) && isWord(broken.head) && isWord(broken.tail);
    if (isLongCompound && !words.has(broken.head + broken.tail)) return line;
    return isOneWord(broken) ? line.slice(0, -1) : line;
  };
}

interface BrokenWord {
  head: string;
  tail: string;
}

function brokenWord(line: string, next: string): BrokenWord | undefined {
  if (!/[-‐]/.test(line.slice(-1))) return undefined;
  const head = HEAD.exec(line.slice(-40))?.[1];
  const tail = TAIL.exec(next)?.[0];
  // "Indo-European" keeps its hyphen; a word in capitals may still be broken.
  if (!head || !tail || (/^\p{Lu}/u.test(tail) && /\p{Ll}/u.test(head + tail))) return undefined;
  return { head: head.toLowerCase(), tail: tail.toLowerCase() };
}

function joinsWithoutSpace(line: string, next: string): boolean {
  const isUnspaced = (character: string): boolean =>
    UNSPACED_SCRIPT.test(character) || UNSPACED_PUNCTUATION.test(character);
  if (isUnspaced(line.slice(-1)) && isUnspaced(next.charAt(0))) return true;
  return /\S[-‐–—/]$/.test(line.slice(-2)) || (/^—\S/.test(next) && !endsSentence(line));
}

/** A binary search: a set of the list's 274,000 words would take longer to build than to use. */
function isEnglishWord(word: string): boolean {
  english ??= readFileSync(wordListPath, 'utf8').split('\n').sort();
  let [low, high] = [0, english.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((english[middle] ?? '') < word) low = middle + 1;
    else high = middle;
  }
  return english[low] === word;
}
