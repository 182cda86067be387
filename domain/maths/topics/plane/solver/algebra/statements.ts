// A figure's facts as relations between letters. Each measure in them becomes a letter too.

import { OPERATIONS } from '../../../../expression/arithmetic.js';
import { printTerm } from '../../../../expression/print-term.js';
import type { Term } from '../../../../expression/terms.js';
import {
  argument,
  argumentsOf,
  call,
  isCall,
  nameOf,
  nameTerm,
  numberTerm,
  RELATIONS,
  replaced,
  subterms,
} from '../../../../expression/terms.js';
import { questionIn } from '../../../graphs/ask.js';
import { type CurveDefinition, curveDefinitions } from '../../../graphs/definitions.js';
import { expandFact } from '../../language/expand.js';
import type { Figure } from '../../types.js';
import { gapOf } from './one-unknown.js';
import { isLinear, lettersIn, sumOf } from './sums.js';

export interface Algebra {
  relations: Term[];
  /** The places in `figure.facts` of the facts that the relations stand for. */
  facts: Set<number>;
  /** By the letter that stands for each. */
  measures: Map<string, Term>;
}

export const areLinear = (relations: Term[]): boolean =>
  relations.every((relation) => isLinear(sumOf(gapOf(relation))));

/** The relations that a basic fact comes to, with curves not yet written out. Undefined for any other kind of fact. */
function asRelations(fact: Term, curves: CurveDefinition[]): Term[] | undefined {
  if (isCall(fact, ...RELATIONS)) return [fact];
  const [first = fact, second = fact, third = numberTerm(0)] = argumentsOf(fact);
  const [x, y] = [call('xOf', first), call('yOf', first)];
  if (isCall(fact, 'at')) return [call('=', x, second), call('=', y, third)];
  if (isCall(fact, 'on') && second.kind === 'name') return asRelations(call('through', second, x, y), curves);
  const curve = isCall(fact, 'through', 'root') ? curves.find(({ name }) => name === nameOf(first)) : undefined;
  if (!curve) return undefined;
  return [
    curve.kind === 'conic'
      ? replaced(curve.equation, { x: second, y: third })
      : call('=', call(curve.name, second), third),
  ];
}

/** Undefined where it asks about a curve, or uses one that is in pieces. A curve's range adds relations. */
export function writtenOut(relation: Term, curves: CurveDefinition[]): Term[] | undefined {
  const ranges: Term[] = [];
  let isPlain = true;
  const write = (term: Term): Term => {
    if (term.kind !== 'call') return term;
    const curve = curves.find(({ name }) => name === term.name);
    const [piece, other] = curve?.kind === 'function' ? curve.pieces : [];
    if (questionIn(term, curves) || other) isPlain = false;
    if (curve?.kind !== 'function' || !piece || !isPlain) return call(term.name, ...term.args.map(write));
    const input = { [curve.variable]: write(argument(term, 0)) };
    if (piece.where) ranges.push(...expandFact(replaced(piece.where, input)));
    return write(replaced(piece.formula, input));
  };
  const written = write(relation);
  return isPlain ? [written, ...ranges] : undefined;
}

/** The facts that are about unknowns or curves, or that put a measure into a formula which may have several roots. */
export function algebraOf(figure: Figure): Algebra {
  const curves = curveDefinitions(figure);
  const algebra: Algebra = { relations: [], facts: new Set(), measures: new Map() };
  for (const [index, fact] of figure.facts.entries()) {
    const parts = expandFact(fact).flatMap((part) => asRelations(part, curves) ?? [undefined]);
    const relations = parts.flatMap((part) => (part && writtenOut(part, curves)) ?? [undefined]);
    if (!relations.every((relation) => relation !== undefined)) continue;
    const measures = new Map<string, Term>();
    const lettered = relations.map((relation) => withLetters(relation, measures));
    const hasUnknown = lettered.some((relation) => lettersIn(relation).some((letter) => !measures.has(letter)));
    const isOfCurve = subterms(fact).some((part) => curves.some(({ name }) => name === nameOf(part)));
    const isGeometry = !hasUnknown && !isOfCurve && (measures.size > 1 || (measures.size === 1 && areLinear(lettered)));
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
