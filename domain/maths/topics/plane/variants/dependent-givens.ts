// Givens that follow from the others, such as the third side of a right triangle, cannot be chosen freely.

import { exactForm } from '../../../answers/exact-form.js';
import { compute, variablesIn } from '../../../expression/arithmetic.js';
import { printTerm } from '../../../expression/print-term.js';
import { roundedText } from '../../../expression/rounding.js';
import { argument, call, isCall, nameOf, pointsIn, type Term } from '../../../expression/terms.js';
import { exactTerm } from '../../../expression/tidy.js';
import { solve } from '../solver/solve.js';
import type { Figure, SolvedFigure } from '../types.js';
import { measureIfNumeric } from '../wording/terms.js';
import { untidiness } from './likeness.js';

/** The indexes of the facts `measure = number` that the remaining facts already entail, last first. */
export function dependentFacts(figure: Figure): number[] {
  const dependent: number[] = [];
  for (const [index, fact] of [...figure.facts.entries()].reverse()) {
    const [measured, value] = isCall(fact, '=', 'equal', 'approx') ? fact.args : [];
    if (!measured || !value || pointsIn(measured).length === 0 || variablesIn(value).length > 0) continue;
    if (isCall(measured, 'angle') && compute(value) === 90) continue;
    const constraints = figure.spec.constraints.filter((_, other) => other !== index && !dependent.includes(other));
    const solution = solve({ ...figure.spec, constraints, ask: printTerm(measured) }, { extension: figure.extension });
    if (solution.outcome === 'determined') dependent.push(index);
  }
  return dependent;
}

/** The fact with the value that it has in this figure; undefined when that is less tidy than the one it had. */
export function restated(fact: Term, solved: SolvedFigure): Term | undefined {
  const [measured, written] = [argument(fact, 0), argument(fact, 1)];
  const value = measureIfNumeric(solved, measured);
  if (value === undefined) return undefined;
  if (isCall(fact, 'approx')) {
    const text = roundedText(value, nameOf(written).split('.')[1]?.length ?? 0);
    return call('approx', measured, { kind: 'number', value: Number(text), text });
  }
  return untidiness(value) <= untidiness(compute(written)) && exactForm(value)
    ? call(nameOf(fact), measured, exactTerm(value))
    : undefined;
}
