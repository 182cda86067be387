// Connects terms about curves to the solver's variables.

import { OPERATIONS } from '../../expression/arithmetic.js';
import { printTerm } from '../../expression/print-term.js';
import { nameOf, nameTerm, RELATIONS, type Term } from '../../expression/terms.js';
import type { Value } from '../../solver/rows.js';
import type { Scope } from '../plane/types.js';
import { questionIn } from './ask.js';
import type { Plane } from './curves.js';
import { curveDefinitions, parametersOf } from './definitions.js';

interface Binding {
  /** The parameters of the curves that the terms name. */
  parameters: Value[];
  /** The unknowns and geometric measures that the terms use themselves. */
  others: Value[];
  planeAt(variables: Float64Array): Plane;
}

export function bind(terms: Term[], scope: Scope): Binding {
  const definitions = curveDefinitions(scope.figure);
  const [parameters, others] = [new Map<string, Value>(), new Map<string, Value>()];
  const visit = (term: Term): void => {
    const curve = definitions.find(({ name }) => name === nameOf(term));
    for (const name of curve ? parametersOf(curve, definitions) : [])
      parameters.set(name, scope.number(nameTerm(name)));
    if (term.kind !== 'call') {
      if (scope.figure.unknowns.includes(nameOf(term))) others.set(nameOf(term), scope.number(term));
    } else if (curve || OPERATIONS.has(term.name) || RELATIONS.includes(term.name) || questionIn(term, definitions)) {
      term.args.forEach(visit);
    } else others.set(printTerm(term), scope.number(term));
  };
  terms.forEach(visit);
  const values = new Map([...parameters, ...others]);
  return {
    parameters: [...parameters.values()],
    others: [...others.values()],
    planeAt: (variables) => ({
      definitions,
      isPrecise: scope.isPrecise,
      lookup: (term) => values.get(printTerm(term))?.(variables),
    }),
  };
}

/** Several Values from one calculation, which runs once for each set of inputs. One that is missing is `fallback`. */
export function shared(
  count: number,
  inputs: Value[],
  calculate: (variables: Float64Array) => number[] | undefined,
  fallback = Number.NaN,
): Value[] {
  const recent: { inputs: number[]; results: number[] | undefined }[] = [];
  return Array.from({ length: count }, (_, index) => (variables) => {
    const current = inputs.map((input) => input(variables));
    let known = recent.find((entry) => entry.inputs.every((value, place) => value === current[place]));
    if (!known) {
      known = { inputs: current, results: calculate(variables) };
      // The solver differentiates one Value at a time, stepping each input in turn.
      if (recent.unshift(known) > inputs.length + 1) recent.pop();
    }
    return known.results?.[index] ?? fallback;
  });
}
