// The parts of a formula on one line, with the brackets and spaces that keep its value.
import { subscript, superscript } from './scripts.js';

const ENDS_IN_SCRIPT = /[⁰¹²³⁴-⁹⁺⁻]$|\^(?:.|\([^()]*\))$/u;
const OPENS_WITH_FRACTION = /^(?:[\d.]+|\p{L}\p{M}*|\(.*\))\//u;
/** A denominator, a radicand or a script of one letter, which the next term would seem to prolong. */
const ENDS_OPEN = /\/(?:[\p{L}\p{M}\p{N}.]+|\(.*\))$|√[\p{L}\p{M}\d.]+$|[_^]\p{L}\p{M}*$/u;
const REACH = 200;

/** The combining mark for a sign above one letter, and the word for it above several. */
const ACCENTS: [signs: string, mark: string, word: string][] = [
  ['-−–—_¯‾―ˉ\u0304\u0305\u0332', '\u0304', 'bar'],
  ['→⟶⇀\u20D7\u20D1', '\u20D7', 'vec'],
  ['↔⟷\u20E1', '\u20E1', 'line'],
  ['^ˆ∧\u0302', '\u0302', 'hat'],
  ['~˜∼\u0303', '\u0303', 'tilde'],
  ['.˙·⋅\u0307', '\u0307', 'dot'],
  ['¨\u0308', '\u0308', 'ddot'],
  ['⌢⌒⏜◠\u0311\u0361', '\u0311', 'arc'],
];

export function fraction(numerator: string, denominator: string): string {
  return `${grouped(numerator)}/${grouped(denominator)}`;
}

export function root(radicand: string, degree = ''): string {
  if (!/^(?:\d*|n)$/.test(degree)) return `${grouped(radicand)}^(${fraction('1', degree)})`;
  return `${degree === 'n' ? 'ⁿ' : superscript(degree)}√${grouped(radicand)}`;
}

export function withScripts(base: string, below = '', above = ''): string {
  const isLoose = base.includes('/') || (above !== '' && ENDS_IN_SCRIPT.test(base.slice(-REACH)));
  return (isLoose && !isBracketed(base) ? `(${base})` : base) + subscript(below) + superscript(above);
}

/** A base under a bar, an arrow, a hat or a dot; undefined if `sign` is none of these. */
export function accented(base: string, sign: string): string | undefined {
  const [, mark, word] = ACCENTS.find(([signs]) => sign.length === 1 && signs.includes(sign)) ?? [];
  if (!mark) return /^\p{M}$/u.test(sign) ? base + sign : undefined;
  if (word === 'bar') return barred(base);
  return /^[\p{L}\p{N}]\p{M}*$/u.test(base) ? base + mark : `${word}(${base})`;
}

/** v̄, 0.1̅6̅, or bar(a+b). */
export function barred(base: string): string {
  if (/^\p{L}$/u.test(base)) return `${base}\u0304`;
  return /^[\p{L}\d]*$/u.test(base) ? withEach(base, '\u0305') : `bar(${base})`;
}

export function withEach(text: string, combiningMark: string): string {
  return text.replace(/\S/gu, `$&${combiningMark}`);
}

/** Terms in a row. A fraction stands apart from a number beside it, so that 2½ does not read 21/2. */
export function sideBySide(terms: string[]): string {
  return terms
    .filter(Boolean)
    .map((term, index, all) => beside(all[index - 1] ?? '', term))
    .join('');
}

/** A term as it is written after `before`. */
export function beside(before: string, term: string): string {
  const [end, start] = [before.slice(-REACH), term.slice(0, REACH)];
  const isFraction = OPENS_WITH_FRACTION.test(start);
  if (isFraction && /[÷/]\s*$/.test(end) && !/[+−=<> -]/.test(term.replace(/\([^()]*\)/g, ''))) return `(${term})`;
  const joinsLeft = (isFraction && /^[\p{L}\p{N}]/u.test(start)) || /^[⁰¹²³⁴-⁹ⁿ]+√/u.test(start);
  const joinsRight = /^[\p{L}\d(√]/u.test(start) && ENDS_OPEN.test(end) && !/[_^].\($/u.test(end + start.charAt(0));
  return joinsRight || (joinsLeft && /[\p{L}\p{M}\p{N})]$/u.test(end)) ? ` ${term}` : term;
}

export function grouped(text: string): string {
  return /^(?:[\d.]+|\p{L}\p{M}*)$/u.test(text) || isBracketed(text) ? text : `(${text})`;
}

/** Whether one pair of brackets holds all of it, as it does not in (a)/(b). */
function isBracketed(text: string): boolean {
  if (!/^[([]/.test(text)) return false;
  let depth = 0;
  for (const { 0: bracket, index } of text.matchAll(/[()[\]]/g)) {
    depth += '(['.includes(bracket) ? 1 : -1;
    if (depth === 0) return index === text.length - 1;
  }
  return false;
}
