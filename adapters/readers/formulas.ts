import { lower, raise } from './scripts.js';

/** Writes the parts of a formula on one line, in the same way for Word's equations and for MathML. */
export function fraction(numerator: string, denominator: string): string {
  return `${grouped(numerator)}/${grouped(denominator)}`;
}

export function root(radicand: string, degree = ''): string {
  return `${raise(degree, '')}√${grouped(radicand)}`;
}

export function withScripts(base: string, below = '', above = ''): string {
  const isBareFraction = base.includes('/') && !/^[([].*[)\]]$/.test(base);
  const scripts = script(below, '_', lower) + script(above, '^', (text) => raise(text, ''));
  return (isBareFraction ? `(${base})` : base) + scripts;
}

/** A fraction stands apart from a number or a letter beside it, so that 2½ does not read 21/2. */
export function sideBySide(terms: string[]): string {
  return terms
    .filter(Boolean)
    .map((term, index, all) => {
      const previous = all[index - 1] ?? '';
      const touches = /[\p{L}\p{N}]$/u.test(previous) && /^[\p{L}\p{N}]/u.test(term);
      return touches && `${previous}${term}`.includes('/') ? ` ${term}` : term;
    })
    .join('');
}

export function grouped(text: string): string {
  return /^(?:[\d.]+|\p{L}|\([^()]*\))$/u.test(text) ? text : `(${text})`;
}

function script(text: string, mark: string, shift: (text: string) => string): string {
  if (/^[′″°*]*$/.test(text)) return text;
  return /^(?:[-−+]?\d+|\d*[-−+])$/.test(text) ? shift(text) : mark + grouped(text);
}
