import { stemmer } from 'stemmer';
import { stopWordsFor } from './stop-words.js';

/** Scripts that are written without spaces between words. */
export const UNSPACED_SCRIPT =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:(?:'|(?<=\d)[.,](?=\d))[\p{L}\p{M}\p{N}]+)*/gu;
const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

/** Words as a word processor counts them; by dictionary in scripts without spaces. */
export function countWords(text: string): number {
  const tokens = text.match(/\S+/g) ?? [];
  if (!UNSPACED_SCRIPT.test(text)) return tokens.length;
  return tokens.reduce((count, token) => count + (UNSPACED_SCRIPT.test(token) ? dictionaryWords(token).length : 1), 0);
}

/** Every word and number, in order and in lower case, without punctuation. */
export function splitWords(text: string): string[] {
  const words =
    text
      .toLowerCase()
      .replace(/<\/?u>/g, '')
      .replaceAll('’', "'")
      .match(WORD) ?? [];
  if (!UNSPACED_SCRIPT.test(text)) return words;
  return words.flatMap((word) => (UNSPACED_SCRIPT.test(word) ? dictionaryWords(word) : word));
}

/** The words that carry meaning, in order and in lower case. */
export function contentWords(text: string): string[] {
  const words = splitWords(text).map((word) => word.replace(/'s$/, ''));
  const stopWords = stopWordsFor(words);
  return words.filter((word) => !stopWords.has(word));
}

/** The distinct content words by their stems, so that "migrates" meets "migration". Each maps to its first spelling. */
export function contentStems(text: string): Map<string, string> {
  return new Map(
    contentWords(text)
      .reverse()
      .map((word) => [stemmer(word), word]),
  );
}

function dictionaryWords(text: string): string[] {
  // The segmenter's time grows with the square of its input on Node 20, so it gets short pieces.
  const pieces = text.match(/[^。、，！？]{1,200}/gu) ?? [];
  return pieces.flatMap((piece) =>
    Array.from(segmenter.segment(piece))
      .filter((part) => part.isWordLike)
      .map((part) => part.segment),
  );
}
