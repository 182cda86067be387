// Every root of an equation in one letter, by the analysis that curves use.

import { type Precise, preciseOf } from '../../../../expression/precise.js';
import { argument, call, nameOf, SIGNS, type Term } from '../../../../expression/terms.js';
import { attempt, decline, type Formula, restricted } from '../../../graphs/analysis/formula.js';
import { finitePart, whereSign, zerosOf } from '../../../graphs/analysis/sets.js';
import { formulaOfTerm, NO_CURVES, precisely } from '../../../graphs/plane.js';
import { lettersIn } from './sums.js';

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
  const formulaOf = (term: Term): Formula => formulaOfTerm(term, [letter], precisely(NO_CURVES));
  let parts = [formulaOf(gap)];
  for (const bound of inequalities.filter((term) => lettersIn(term).join() === letter)) {
    const allowed = attempt(() => whereSign(formulaOf(gapOf(bound)), SIGNS[nameOf(bound)] ?? []));
    if (allowed) parts = parts.flatMap((part) => allowed.map((range) => restricted(part, [range])));
    if (parts.length > MOST_RANGES) decline(`The conditions on ${letter} are too many to combine.`);
  }
  const roots = parts.flatMap(zerosOf).map((root) => preciseOf(root, FOUND_WITHIN));
  return { roots, repeats: roots.length > 0 && parts.some((part) => finitePart(part) !== part) };
}
