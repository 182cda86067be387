// Numbers as arithmetic writes them, with ×, ÷, mixed numbers and percent signs, which algebra's notation has no use for.
import Fraction from 'fraction.js';
import { displayTerm } from '../../expression/display-term.js';
import { roundedFraction } from '../../expression/rounding.js';
import { argument, call, isCall, type Term } from '../../expression/terms.js';
import type { Step } from '../../steps/step.js';

export type Style = 'decimal' | 'fraction' | 'mixed';

export const numeral = (digits: string | number | bigint): Term => ({
  kind: 'number',
  value: Number(digits),
  text: String(digits),
  isGiven: true,
});

const operator =
  (name: string) =>
  (...operands: (Term | number | bigint)[]): Term =>
    call(name, ...operands.map((part) => (typeof part === 'object' ? part : termOf(new Fraction(part)))));
export const plus = operator('+');
export const minus = operator('-');
export const times = operator('*');
export const over = operator('/');
export const divided = operator('div');
export const raised = operator('^');
export const negative = operator('neg');
export const percent = operator('percent');

export const isWhole = (term: Term): boolean => term.kind === 'number' && /^\d+$/.test(term.text);
export const isDecimal = (term: Term): boolean => term.kind === 'number' && !isWhole(term);
export const isFraction = (term: Term): boolean => isCall(term, '/') && term.args.every(isWhole);
export const unsigned = (term: Term): Term => (isCall(term, 'neg') ? argument(term, 0) : term);

/** A number times a whole power of ten. */
export function isScientific(term: Term): boolean {
  const power = isCall(term, '*') && unsigned(argument(term, 0)).kind === 'number' ? argument(term, 1) : undefined;
  return isCall(power, '^') && show(argument(power, 0)) === '10' && isWhole(unsigned(argument(power, 1)));
}

/** Undefined for a decimal that never ends. */
export function placesOf({ d }: Fraction): number | undefined {
  let rest = d;
  const counts = [2n, 5n].map((prime) => {
    let count = 0;
    for (; rest % prime === 0n; count++) rest /= prime;
    return count;
  });
  return rest === 1n ? Math.max(...counts) : undefined;
}

/** A decimal that never ends stays a fraction. */
export function termOf(value: Fraction, style: Style = 'decimal'): Term {
  const { s, n, d } = value;
  if (s < 0n) return call('neg', termOf(value.abs(), style));
  const places = style === 'decimal' || d === 1n ? placesOf(value) : undefined;
  if (places !== undefined) return numeral(roundedFraction(value, places));
  const fraction = (top: bigint): Term => call('/', numeral(top), numeral(d));
  return style === 'mixed' && n > d ? call('mixed', numeral(n / d), fraction(n % d)) : fraction(n);
}

export const tenTo = (power: number): Fraction => new Fraction(10).pow(power);

/** The power of ten of its first digit. */
export function magnitudeOf(value: Fraction): number {
  const guess = String(value.n).length - String(value.d).length;
  return value.n !== 0n && value.abs().lt(tenTo(guess)) ? guess - 1 : guess;
}

/** Two turns of what repeats, and at least four places: 0.8333…. */
export function recurringText(value: Fraction): string {
  const [, start = '', period = ''] = /^(.*)\((\d+)\)$/.exec(value.abs().toString()) ?? [];
  return `${value.s < 0n ? '−' : ''}${start}${period.repeat(period.length === 1 ? 3 + Number(start.endsWith('.')) : 2)}…`;
}

const SIGNS: Record<string, string> = { '+': '+', '-': '−', '*': '×', div: '÷', '≈': '≈' };
const RANKS: Record<string, number> = { '≈': 0, '+': 1, '-': 1, '*': 2, div: 2, '/': 2, neg: 3, mixed: 3, '^': 4 };

/** How tightly it holds together as it is shown. */
export const rankOf = (term: Term): number =>
  isFraction(term) ? 3 : term.kind === 'call' ? (RANKS[term.name] ?? 5) : 5;

export function show(term: Term): string {
  if (term.kind === 'number') return term.text.replace(/^\d{5,}/, (whole) => BigInt(whole).toLocaleString('en-US'));
  if (term.kind === 'name') return term.name.replaceAll('"', '');
  const [a = term, b = term] = term.args;
  const rank = rankOf(term);
  const first = (part: Term, least: number): string =>
    rankOf(part) < least || (least === 2 && isScientific(part)) ? `(${show(part)})` : show(part);
  const later = (part: Term, least: number): string => first(part, least).replace(/^−.*/, '($&)');
  switch (term.name) {
    case 'neg':
      return `−${later(a, 3)}`;
    case 'abs':
      return `|${show(a)}|`;
    case 'mixed':
      return `${show(a)} ${show(b)}`;
    case 'percent':
      return `${first(a, 3)}%`;
    case 'recurring':
      return [...show(a)]
        .map((digit, index, all) => (all.length - index > +show(b) ? digit : `${digit}\u0305`))
        .join('');
    case '/':
      return `${first(a, isWhole(unsigned(a)) ? 3 : 4)}/${later(b, 4)}`;
    case '^':
      return displayTerm(term, (part) =>
        part === a ? later(a, 5) : part === b ? first(b, isWhole(unsigned(b)) ? 3 : 5) : undefined,
      );
    case '≈':
      return `${show(a)} ≈ ${show(b)}`;
    default:
      return SIGNS[term.name]
        ? `${first(a, rank)} ${SIGNS[term.name]} ${later(b, rank + 1)}`
        : displayTerm(term, (part) => (part === term ? undefined : show(part)));
  }
}

/** The word `calculate` is said in this notation, so it carries a term through a step. */
export const written = (term: Term): Term => call('calculate', term);

/** A step whose terms are all equal. */
export function chain(rule: string, ...terms: Term[]): Step {
  const [first, ...rest] = terms
    .filter((term, index) => show(term) !== show(terms[index - 1] ?? numeral('')))
    .map(written);
  const last = rest.pop();
  return { rule, claim: first && last ? call('=', first, last) : first, working: rest };
}
