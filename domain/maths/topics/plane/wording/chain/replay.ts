import { variablesIn } from '../../../../expression/arithmetic.js';
import { numeral, type Term } from '../../../../expression/terms.js';
import { solveFor } from '../../../../steps/algebra.js';
import { type Finding, filledIn } from '../../../../steps/search.js';
import type { Chain } from './derive.js';

/**
 * The goals' values when the chain is worked again with some equations changed: by a mistake, or by other givens.
 * Undefined when a step has no solution, or gives a length, area or angle that is not positive.
 */
export function replay(chain: Chain, equationOf: (step: Finding, written: Term) => Term): number[] | undefined {
  const values = new Map<Finding, Term>();
  const rework = (step: Finding): Term | undefined => {
    const quantity = chain.quantities.get(step.id);
    if (values.has(step) || !step.rule?.equation || !quantity) return values.get(step) ?? step.value;
    const inputs = step.inputs.map((input) => ({ id: input.id, value: rework(input) }));
    if (inputs.some(({ value }) => !value)) return undefined;
    const equation = equationOf(step, step.rule.equation);
    // A mistake may bring in a measure that the solution never needs, as the wrong side of a ratio does.
    const used = [...variablesIn(step.rule.equation), ...chain.steps.flatMap(({ id, rule }) => (rule ? [] : id))];
    const strays = variablesIn(equation)
      .filter((id) => !used.includes(id))
      .map((id) => ({ id, value: numeral(chain.quantities.get(id)?.value ?? Number.NaN) }));
    const value = solveFor(filledIn(equation, [...strays, ...inputs]), step.id, quantity.value);
    if (!value || (value.kind === 'number' && quantity.kind !== 'number' && value.value < 1e-9)) return undefined;
    values.set(step, value);
    return value;
  };
  const results = chain.goals.map(rework).map((value) => (value?.kind === 'number' ? value.value : Number.NaN));
  return results.every(Number.isFinite) ? results : undefined;
}
