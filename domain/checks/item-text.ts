import { cleanText } from '../text/clean-text.js';
import { splitSentences } from '../text/sentences.js';
import { countWords } from '../text/words.js';
import type { ChoiceItem } from './rule.js';

const MAX_QUOTE_CHARACTERS = 70;

export function keyText({ options, key }: ChoiceItem): string {
  return options[key] ?? '';
}

export function distractors({ options, key }: ChoiceItem): string[] {
  return options.filter((_, index) => index !== key);
}

/** The sentence of the stem that asks, without the scenario before it. */
export function leadIn({ question }: ChoiceItem): string {
  const sentences = splitSentences(cleanText(question));
  return sentences.findLast((sentence) => /[?？]/.test(sentence)) ?? sentences.at(-1) ?? '';
}

/** Quoted words are someone else's, and are not held against the item's writer. */
function withoutQuotations(text: string): string {
  return text.replace(/"[^"]{1,200}"|“[^”]{1,200}”|«[^»]{1,200}»|(?<!\S)['‘].{1,200}?['’](?!\p{L})/gu, '…');
}

export function quote(text: string): string {
  const characters = [...cleanText(text).slice(0, MAX_QUOTE_CHARACTERS * 2)];
  const isLong = characters.length > MAX_QUOTE_CHARACTERS;
  return `"${characters.slice(0, MAX_QUOTE_CHARACTERS).join('').trimEnd()}${isLong ? '…' : ''}"`;
}

/** Matches any of the alternatives as whole words, in any case. Unlike `\b`, it knows accented letters. */
export function wholeWords(alternatives: string): RegExp {
  return new RegExp(`(?<![\\p{L}\\p{N}-])(?:${alternatives.replace(/\s*\n\s*/g, '')})(?![\\p{L}\\p{N}-])`, 'iu');
}

/** The first of the texts in which the pattern is found, and the words that matched. */
export function findIn(
  texts: string[],
  pattern: RegExp,
  withinWords = Number.POSITIVE_INFINITY,
): { text: string; words: string } | undefined {
  for (const text of texts) {
    const own = withoutQuotations(cleanText(text));
    const match = pattern.exec(own);
    if (match && countWords(own.slice(0, match.index)) < withinWords) return { text, words: match[0] };
  }
  return undefined;
}
