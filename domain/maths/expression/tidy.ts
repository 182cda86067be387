// Terms as a teacher would write them.
import { exactForm } from '../answers/exact-form.js';
import { parseTerm } from './parse-term.js';
import { argument, call, isCall, nameTerm, numberTerm, type Term } from './terms.js';

/** A value as a term that displays exactly, such as `3/4` or `2*sqrt(3)`. */
export function exactTerm(value: number): Term {
  const exact = exactForm(value);
  return exact === undefined ? numberTerm(value) : parseTerm(exact);
}

/** Drops the ones, zeros and doubled signs that substituting leaves behind. */
function tidy(term: Term, worksOutSquares: boolean): Term {
  const tidied = (part: Term): Term => tidy(part, worksOutSquares);
  if (term.kind !== 'call') return term;
  const args = term.args.map(tidied);
  const [a, b] = args;
  const is = (part: Term | undefined, value: number) => part?.kind === 'number' && part.value === value;
  const { name } = term;
  if (name === 'neg' && a) return is(a, 0) ? a : isCall(a, 'neg') ? argument(a, 0) : call(name, a);
  if (!a || !b) return call(name, ...args);
  if (name === '*' && (is(a, 0) || is(b, 0))) return numberTerm(0);
  if (['*', '/', '^'].includes(name) && is(b, 1)) return a;
  if (name === '*' && is(a, 1)) return b;
  if (name === '*' && isCall(a, 'neg')) return call('neg', tidied(call('*', argument(a, 0), b)));
  if (name === '^' && !worksOutSquares) return call(name, a, b);
  if (name === '^' && isCall(a, 'neg') && is(b, 2)) return tidied(call('^', argument(a, 0), b));
  if (name === '^' && a.kind === 'number' && is(b, 2)) return exactTerm(a.value ** 2);
  if (name !== '+' && name !== '-') return call(name, ...args);
  if (is(b, 0)) return a;
  if (is(a, 0)) return name === '+' ? b : tidied(call('neg', b));
  return isCall(b, 'neg') ? call(name === '+' ? '-' : '+', a, argument(b, 0)) : call(name, a, b);
}

export const tidied = (term: Term): Term => tidy(term, true);

/** For a question, in which 10² must not become 100. */
export const tidiedOnly = (term: Term): Term => tidy(term, false);

export function polynomialTerm(polynomial: readonly number[], variable: string): Term {
  const parts = polynomial.map((value, power) =>
    power === 0 ? exactTerm(value) : call('*', exactTerm(value), call('^', nameTerm(variable), numberTerm(power))),
  );
  return tidied(parts.reduceRight<Term>((sum, part) => call('+', sum, part), numberTerm(0)));
}
