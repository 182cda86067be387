// What sort of thing a fact says, and whether a spec already says it.

import type { Answer } from '../../../answers/answer.js';
import { sameAnswer } from '../../../answers/same.js';
import { constantValue } from '../../../expression/arithmetic.js';
import { parseTerm } from '../../../expression/parse-term.js';
import { printTerm } from '../../../expression/print-term.js';
import { argumentsOf, call, isCall, nameOf, type Term } from '../../../expression/terms.js';
import { definedNames } from '../../../parse-spec.js';
import type { FigureSpec } from '../../../spec.js';
import type { Extension } from '../extension.js';
import { entails } from '../solver/entails.js';
import { solve } from '../solver/solve.js';
import type { Figure, Solution } from '../types.js';
import { sayFact } from '../wording/statements/facts.js';
import { namingOf } from '../wording/statements/naming.js';

/** Order, side and betweenness, which may only choose among the figures that the other facts allow. */
export function isPositional(fact: Term): boolean {
  const [first, second] = argumentsOf(fact);
  if (isCall(fact, 'on')) return isCall(second, 'segment', 'ray', 'arc', 'majorArc');
  if (isCall(fact, 'shape')) return first !== undefined && nameOf(first) === 'convex';
  return isCall(fact, 'between', 'sameSide', 'oppositeSides', 'inside', 'outside', '<', '<=', '>', '>=', '!=');
}

/** The two sides of `length(A, B) = 8`, whichever way round and however it is spelled. */
export function givenValue(fact: Term): { measure: Term; value: number } | undefined {
  const [left, right] = isCall(fact, '=', 'equal', 'approx') ? argumentsOf(fact) : [];
  if (!left || !right) return undefined;
  const [leftValue, rightValue] = [constantValue(left), constantValue(right)];
  if (leftValue === undefined) return rightValue === undefined ? undefined : { measure: left, value: rightValue };
  return rightValue === undefined ? { measure: right, value: leftValue } : undefined;
}

const REVERSIBLE = ['length', 'segment', 'line', 'angle', '=', 'parallel', 'perpendicular'];

/** One spelling for `length(A, B)` and `length(B, A)`, and for both sides of an equation. */
export function spelling(term: Term): string {
  if (term.kind !== 'call') return term.kind === 'number' ? String(term.value) : printTerm(term);
  if (isCall(term, 'equal', 'approx')) return spelling(call('=', ...argumentsOf(term)));
  const parts = term.args.map(spelling);
  const orders = [parts.join(), ...(REVERSIBLE.includes(term.name) ? [parts.toReversed().join()] : [])];
  return `${term.name}(${orders.sort()[0]})`;
}

export function termIn(spec: Pick<FigureSpec, 'objects'>, text: string): Term {
  return parseTerm(text, definedNames(spec));
}

export function says(spec: FigureSpec, fact: Term, extension: Extension): boolean {
  return (
    spec.constraints.some((own) => spelling(termIn(spec, own.fact)) === spelling(fact)) ||
    entails(spec, fact, extension)
  );
}

/** A fact as a teacher would read it. */
export function inWords(figure: Figure): (fact: Term) => string {
  const naming = namingOf(figure, { nameHidden: true });
  return (fact) => sayFact(fact, naming);
}

export function without(spec: FigureSpec, indexes: number[]): FigureSpec {
  return { ...spec, constraints: spec.constraints.filter((_, index) => !indexes.includes(index)) };
}

export function hasKey(solution: Solution, key: Answer): boolean {
  return solution.outcome === 'determined' && sameAnswer(solution.answer, key);
}

export function solvesTo(spec: FigureSpec, key: Answer, extension: Extension): boolean {
  return hasKey(solve(spec, { extension }), key);
}
