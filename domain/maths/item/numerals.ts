// The numbers of a problem's words, and the numerals of its spec.
import type { FigureSpec } from '../spec.js';
import { plainNotation } from '../text/plain-notation.js';

/** Not a power of a letter, part of a name, or a count of decimal places or marks. */
export const NUMBER_IN_WORDS =
  /(?<![\w.]|[a-z)]\^\(?)(?:(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+)(?![.,]?\d(?<!,\d)| ?(?:decimal|d\.? ?p\b|sig|s\.? ?f\b|marks?[)\]]))/g;
const NUMERAL_IN_SPEC = /"[^"]*"|(?<![\w.])\d*\.?\d+(?:e[+-]?\d+)?/g;

const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';
const SPELT = new Map([
  ...UNITS.split(' ').map((word, value) => [word, value] as const),
  ...TENS.split(' ').map((word, index) => [word, 20 + 10 * index] as const),
  ...Object.entries({ twice: 2, double: 2, half: 2, triple: 3, dozen: 12 }),
]);

export const numberOf = (written: string): number => Number(written.replaceAll(',', ''));

export const numbersInDigits = (text: string): number[] =>
  (plainNotation(text).match(NUMBER_IN_WORDS) ?? []).map(numberOf);

export function numbersInLetters(text: string): number[] {
  return (text.toLowerCase().match(/(?:[a-z]+ty-)?[a-z]+/g) ?? []).flatMap((word) => {
    const parts = word.split('-').map((part) => SPELT.get(part) ?? Number.NaN);
    return parts.some(Number.isNaN) ? [] : parts.reduce((sum, part) => sum + part);
  });
}

const ORDINALS = 'second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ');

/** The counts that other words lean on, as "the fifth test" does on "4 tests". */
export function countsBehindOrdinals(text: string): number[] {
  const words = text.toLowerCase().split(/[^a-z]+/);
  return ORDINALS.flatMap((ordinal, index) => (words.includes(ordinal) ? [index + 1, index + 2] : []));
}

export interface Numeral {
  value: number;
  /** Among all the spec's numerals. */
  index: number;
  isExponent: boolean;
}

/** Quotes are dropped, since they hold the old numbers. */
export function withNumerals(spec: FigureSpec, change: (numeral: Numeral) => number | string | undefined): FigureSpec {
  let index = 0;
  const changed = (text: string): string =>
    text.replace(NUMERAL_IN_SPEC, (written, at: number) => {
      if (written.startsWith('"')) return written;
      const value = change({ value: Number(written), index: index++, isExponent: text[at - 1] === '^' });
      return typeof value === 'number' ? String(Number(value.toPrecision(12))) : (value ?? written);
    });
  return {
    ...spec,
    objects: spec.objects.map(changed),
    constraints: spec.constraints.map(({ fact }) => ({ fact: changed(fact) })),
    ask: changed(spec.ask),
  };
}

export function numeralsOf(spec: FigureSpec): Numeral[] {
  const numerals: Numeral[] = [];
  withNumerals(spec, (numeral) => void numerals.push(numeral));
  return numerals;
}

/** One in the last place that is written: 0.01 for 2.75. */
export const lastPlace = (value: number): number => 10 ** -(String(value).split('.')[1]?.length ?? 0);
