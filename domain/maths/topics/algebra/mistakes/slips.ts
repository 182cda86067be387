// Small changes to a term, one at a time.
import { argument, call, isCall, numberTerm, type Term } from '../../../expression/terms.js';
import type { Key } from '../board.js';
import { isRadical } from '../shapes.js';

export type Wrong = [rationale: string, weakness: number, make: () => Key];

export const ARITHMETIC = 'Makes a slip in the arithmetic.';

type Change = (part: Term, parent?: Term) => Term[];

/** The term with each part in turn changed, from the last to the first. */
export function eachChanged(term: Term, change: Change, parent?: Term): Term[] {
  if (term.kind !== 'call') return change(term, parent);
  const inside = term.args.map((part, index) =>
    eachChanged(part, change, term).map((changed) => call(term.name, ...term.args.with(index, changed))),
  );
  return [...change(term, parent), ...inside.reverse().flat()];
}

const isExponent = (part: Term, parent: Term | undefined): boolean =>
  isCall(parent, '^', 'nthroot') && argument(parent, 1) === part;

export const otherSign: Change = (part) =>
  isCall(part, '+', '-') ? [call(part.name === '+' ? '-' : '+', ...part.args)] : [];

export const otherExponent: Change = (part, parent) => {
  if (isCall(part, '^') && argument(part, 1).kind === 'number') {
    const exponent = argument(part, 1);
    const value = exponent.kind === 'number' ? exponent.value : 0;
    return [value + 1, value - 1].map((next) =>
      next === 1 ? argument(part, 0) : call('^', argument(part, 0), numberTerm(next)),
    );
  }
  return part.kind === 'name' && part.name !== 'pi' && !isCall(parent, '^') && !(parent && isRadical(parent))
    ? [call('^', part, numberTerm(2))]
    : [];
};

export const otherNumber: Change = (part, parent) => {
  if (part.kind !== 'number' || isExponent(part, parent)) return [];
  const step = 10 ** -(part.text.split('.')[1]?.length ?? 0);
  return [1, -1, 2, -2]
    .map((steps) => Number((part.value + steps * step).toPrecision(12)))
    .flatMap((value) => (value > 0 && (value !== 1 || isCall(parent, '+', '-')) ? numberTerm(value) : []));
};
