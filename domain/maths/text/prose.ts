// Labels, lists and numbers as they stand in a sentence.
import { InputError } from '../../input-error.js';
import { printTerm } from '../expression/print-term.js';
import type { Term } from '../expression/terms.js';

export const isLabel = (term: Term | undefined): boolean => term?.kind === 'name' && term.name.startsWith('"');

export function labelOf(term: Term): string {
  if (!isLabel(term)) throw new InputError(`Write ${printTerm(term)} as a label, in double quotes.`);
  return printTerm(term).slice(1, -1);
}

export const quoted = (label: string): string => `"${label.replaceAll('"', '')}"`;

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const withArticle = (noun: string): string =>
  `${/^(?:[aeio]|u(?!ni)|8|1[18]-)/.test(noun) ? 'an' : 'a'} ${noun}`;

export const listed = (parts: string[], conjunction = 'and'): string =>
  parts.length > 1 ? `${parts.slice(0, -1).join(', ')} ${conjunction} ${parts.at(-1)}` : (parts[0] ?? '');

/** The reverse of `listed`. */
export const itemsOf = (list: string): string[] => list.split(/,? and |, /).map((item) => item.trim());

export const COMPARISONS: Record<string, { words: string; holds: (value: number, bound: number) => boolean }> = {
  '>': { words: 'greater than', holds: (value, bound) => value > bound },
  '>=': { words: 'at least', holds: (value, bound) => value >= bound },
  '<': { words: 'less than', holds: (value, bound) => value < bound },
  '<=': { words: 'at most', holds: (value, bound) => value <= bound },
  '=': { words: 'equal to', holds: (value, bound) => value === bound },
};

const ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });

export const ordinal = (place: number): string => `${place}${ENDINGS[ORDINALS.select(place)] ?? 'th'}`;

export const NUMBER_WORDS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );
const NUMBER_WORD = new RegExp(`\\b(?:${NUMBER_WORDS.join('|')})\\b`, 'gi');

export const inDigits = (text: string): string =>
  text.replace(NUMBER_WORD, (word) => String(NUMBER_WORDS.indexOf(word.toLowerCase())));
export const inWords = (count: number): string => (count <= 10 && NUMBER_WORDS[count]) || String(count);

/** What is left of a text as a reader takes clauses off it, so that the reader can account for every word. */
export class Unread {
  constructor(public text: string) {}

  take(pattern: RegExp, mark = ' '): RegExpExecArray | undefined {
    const match = pattern.exec(this.text);
    if (match) this.text = this.text.slice(0, match.index) + mark + this.text.slice(match.index + match[0].length);
    return match ?? undefined;
  }

  takeAll(pattern: RegExp, mark = ' '): RegExpExecArray[] {
    const matches = [...this.text.matchAll(pattern)];
    this.text = this.text.replace(pattern, mark);
    return matches;
  }
}
