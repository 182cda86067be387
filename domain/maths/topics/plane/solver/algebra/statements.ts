// A figure's facts as relations between letters. Each measure in them becomes a letter too.

import { OPERATIONS, variablesIn } from '../../../../expression/arithmetic.js';
import { printTerm } from '../../../../expression/print-term.js';
import {
  argument,
  call,
  isCall,
  nameOf,
  nameTerm,
  RELATIONS,
  subterms,
  type Term,
} from '../../../../expression/terms.js';
import { definedNames } from '../../../../parse-spec.js';
import { gapOf } from '../../../../solver/one-unknown.js';
import { isLinear, sumOf } from '../../../../solver/sums.js';
import { expandFact } from '../../language/expand.js';
import type { Figure } from '../../types.js';

export interface Algebra {
  relations: Term[];
  /** The places in `figure.facts` of the facts that the relations stand for. */
  facts: Set<number>;
  /** By the letter that stands for each. */
  measures: Map<string, Term>;
}

export const areLinear = (relations: Term[]): boolean =>
  relations.every((relation) => isLinear(sumOf(gapOf(relation))));

/** The relations that a basic fact comes to. Undefined for any other kind of fact. */
export function relationsOf(fact: Term, figure: Figure): Term[] | undefined {
  const { solver } = figure.extension;
  if (!isCall(fact, 'at'))
    return solver ? solver.relations(fact, figure) : isCall(fact, ...RELATIONS) ? [fact] : undefined;
  const parts = ['xOf', 'yOf'].map((axis, index) =>
    relationsOf(call('=', call(axis, argument(fact, 0)), argument(fact, index + 1)), figure),
  );
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

/** The facts that are about unknowns or defined objects, or that put a measure into a formula which may have several roots. */
export function algebraOf(figure: Figure): Algebra {
  const defined = definedNames(figure.spec);
  const algebra: Algebra = { relations: [], facts: new Set(), measures: new Map() };
  for (const [index, fact] of figure.facts.entries()) {
    const relations = expandFact(fact).flatMap((part) => relationsOf(part, figure) ?? [undefined]);
    if (!relations.every((relation) => relation !== undefined)) continue;
    const measures = new Map<string, Term>();
    const lettered = relations.map((relation) => withLetters(relation, measures));
    const hasUnknown = lettered.some((relation) => variablesIn(relation).some((letter) => !measures.has(letter)));
    const isOfDefined = subterms(fact).some((part) => defined.includes(nameOf(part)));
    const isGeometry =
      !hasUnknown && !isOfDefined && (measures.size > 1 || (measures.size === 1 && areLinear(lettered)));
    if (isGeometry) continue;
    algebra.relations.push(...lettered);
    algebra.facts.add(index);
    for (const [letter, measure] of measures) algebra.measures.set(letter, measure);
  }
  return algebra;
}

function withLetters(term: Term, measures: Map<string, Term>): Term {
  if (term.kind !== 'call') return term;
  if (OPERATIONS.has(term.name) || RELATIONS.includes(term.name))
    return call(term.name, ...term.args.map((part) => withLetters(part, measures)));
  measures.set(printTerm(term), term);
  return nameTerm(printTerm(term));
}
