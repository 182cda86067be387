// A problem that is only algebra is decided by algebra, with no search and no tolerance.

import { isClose } from '../../../../answers/intervals.js';
import { nearestNumber } from '../../../../expression/precise.js';
import { tidiedNumber } from '../../../../solver/analysis/from-term.js';
import { decline } from '../../../../solver/decline.js';
import { type Assignment, solveSystem } from '../../../../solver/systems.js';
import { hasDefinitions } from '../../language/words.js';
import type { Key, Reading } from '../key.js';
import type { Model } from '../model.js';
import type { Algebra } from './statements.js';

/**
 * One reading for each solution, and none when there is no solution. No `readings` when the facts are not all algebra
 * or leave a letter open; `doubt` then says why a search could miss a root, if it could.
 */
export function readingsByAlgebra(model: Model, algebra: Algebra, key: Key): { readings?: Reading[]; doubt?: string } {
  const { figure, layout } = model;
  if (figure.points.length > 0 || algebra.facts.size < figure.facts.length) return {};
  const { assignments, doubt, repeats } = solveSystem(algebra.relations);
  if (assignments.some((values) => [...layout.scalars.keys()].some((name) => !values.has(name)))) return { doubt };
  if (repeats && assignments.length < 2)
    return { doubt: 'Its roots repeat without end; give the range that is meant.' };
  const isDefining = hasDefinitions(figure);
  // Where a and −a define one thing, the positive one is the one to explain.
  const readings = assignments.toReversed().flatMap((values): Reading[] => {
    const variables = variablesOf(model, values);
    // What is defined is drawn and explained with tidied parameters.
    if (isDefining && variables.some((value) => !isClose(tidiedNumber(value), value)))
      decline('A parameter is too small, or too near a simpler number, to work with safely.');
    if (isDefining && !isProper(model, variables)) return [];
    return [{ ...key.read(variables), exact: values }];
  });
  return { readings };
}

function variablesOf({ layout }: Model, values: Assignment): Float64Array {
  const variables = new Float64Array(layout.count);
  for (const [name, number] of values) {
    const slot = layout.scalars.get(name);
    if (slot !== undefined) variables[slot] = nearestNumber(number);
  }
  if (!variables.every(Number.isFinite)) decline('An unknown is too large to work with.');
  return variables;
}

/** The equations do not say that a base is positive, or that a leading coefficient is not zero. */
function isProper({ rows }: Model, variables: Float64Array): boolean {
  return rows.every(({ kind, fact, value, magnitude }) => {
    if (fact === undefined) return value(variables) > 0;
    return magnitude !== undefined || (kind === 'zero' ? Number.isFinite(value(variables)) : value(variables) > -1e-9);
  });
}
