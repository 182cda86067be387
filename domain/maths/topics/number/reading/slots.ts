// The numbers, amounts and lists that stand in a wording.
import { InputError } from '../../../../input-error.js';
import { call, nameTerm, type Term } from '../../../expression/terms.js';
import { numeral } from '../notation.js';
import { factorBetween, isUnit, symbolOf } from '../unit-sizes.js';
import { readNumberInWords, readSymbols } from './formula.js';

export interface Reading {
  ask: Term;
  unit?: string | undefined;
  /** The form that the wording itself asks for. */
  form?: string;
}

const NUMBER = String.raw`-?(?:\(\d+ \+ \d+/\d+\)|\(-?\d+/\d+\)|\d*\.?\d+(?:/\d+)?)`;
const AMOUNT = `(?:[$£€]${NUMBER}|${NUMBER}(?: ?[a-z¢]+)?)`;
const ORDINALS =
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth'.split(
    ' ',
  );
const SLOTS: Record<string, string> = {
  N: `(${NUMBER})`,
  AMOUNT: `(${AMOUNT})`,
  RATE: `(${NUMBER}) ?%`,
  LIST: `(${NUMBER}(?:(?:,? and |, ?)${NUMBER})+)`,
  RATIO: `(${AMOUNT}(?:(?: ?: ?| to )${AMOUNT})+)`,
  NTH: String.raw`(\d+ ?\^?\(?(?:st|nd|rd|th)\)?|${ORDINALS.join('|')})`,
  UNIT: '([a-z¢]+)',
  WHAT: '(?:what|which) (?:number|amount)',
  YEARLY: '(?: (?:per|a|each) (?:year|annum)| p a| annual(?:ly)?)?',
};

/** A wording that matches, with parts that cannot be read or do not fit it. */
export function decline(): never {
  throw new InputError('unread');
}

export const number = (text = ''): Term => readSymbols(text) ?? readNumberInWords(text) ?? decline();
export const list = (text = ''): Term[] => text.split(/,? and |[,;] ?/).map(number);
export const place = (text = ''): Term => numeral(Number.parseInt(text, 10) || ORDINALS.indexOf(text) + 1);

export function amount(text = ''): Reading {
  const [, before, digits, after] = new RegExp(`^([$£€])?(${NUMBER}) ?(.*)$`).exec(text) ?? [];
  const unit = before ?? after;
  return { ask: number(digits), unit: unit ? (isUnit(unit) ? symbolOf(unit) : decline()) : undefined };
}

/** In the smallest of their units. Either all have one, or none. */
export function alike(...texts: (string | undefined)[]): { terms: Term[]; unit: string | undefined } {
  const amounts = texts.map(amount);
  const units = amounts.flatMap(({ unit }) => unit ?? []);
  if (units.length > 0 && units.length < amounts.length) decline();
  const unit =
    units.length > 0 ? units.reduce((least, next) => (factorBetween(least, next).gt(1) ? next : least)) : undefined;
  const terms = amounts.map(({ ask, unit: own }) => (own === unit ? ask : converted(ask, own, unit)));
  return { terms, unit };
}

export const converted = (term: Term, from = '', to = ''): Term =>
  call('convert', term, nameTerm(`"${from}"`), nameTerm(`"${to}"`));

/** A word of one amount, which stands where `place` says among the other arguments. */
export function about(word: string, text: string | undefined, at: number, ...others: Term[]): Reading {
  const { ask, unit } = amount(text);
  return { ask: call(word, ...others.toSpliced(at, 0, ask)), unit };
}

export function between(word: string, ...texts: (string | undefined)[]): Reading {
  const { terms, unit } = alike(...texts);
  return { ask: call(word, ...terms), unit };
}

export function patternOf(wording: string): RegExp {
  return new RegExp(`^${wording.replace(/\b[A-Z]+\b/g, (slot) => SLOTS[slot] ?? slot)}$`);
}
