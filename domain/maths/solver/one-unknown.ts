// Every root of an equation in one letter.

import { variablesIn } from '../expression/arithmetic.js';
import { type Precise, preciseOf } from '../expression/precise.js';
import { argument, call, nameOf, SIGNS, type Term } from '../expression/terms.js';
import { type Formula, restricted } from './analysis/formula.js';
import { toFormula } from './analysis/from-term.js';
import { finitePart, whereSign, zerosOf } from './analysis/sets.js';
import { attempt, decline } from './decline.js';

/** Of its size, the error of a root that is no plain number. */
const FOUND_WITHIN = 1e-13;
const MOST_RANGES = 32;

/** The left side of a relation less its right. */
export const gapOf = (relation: Term): Term => call('-', argument(relation, 0), argument(relation, 1));

/**
 * Those that the inequalities in this letter allow. Where they repeat without end, a few cycles stand for all.
 * Throws InputError when the analysis cannot be sure of them.
 */
export function rootsOf(gap: Term, letter: string, inequalities: Term[]): { roots: Precise[]; repeats: boolean } {
  const formulaOf = (term: Term): Formula => toFormula(term, [letter], { isPrecise: true });
  let parts = [formulaOf(gap)];
  for (const bound of inequalities.filter((term) => variablesIn(term).join() === letter)) {
    const allowed = attempt(() => whereSign(formulaOf(gapOf(bound)), SIGNS[nameOf(bound)] ?? []));
    if (allowed) parts = parts.flatMap((part) => allowed.map((range) => restricted(part, [range])));
    if (parts.length > MOST_RANGES) decline(`The conditions on ${letter} are too many to combine.`);
  }
  const roots = parts.flatMap(zerosOf).map((root) => preciseOf(root, FOUND_WITHIN));
  return { roots, repeats: roots.length > 0 && parts.some((part) => finitePart(part) !== part) };
}
