// Rounded givens that over-determine a figure disagree slightly: 17.85 is printed as 17.9.

import { argument, call, isCall, numberTerm, type Term } from '../../../expression/terms.js';
import { differentiate, type Row, read } from '../../../solver/rows.js';
import { compileRows } from './compile.js';
import type { GeometryScope, Model } from './model.js';
import { refreshScales } from './scales.js';
import { firstPlacement, type Search } from './search.js';

const STARTS = 30;

function replaced(model: Model, scope: GeometryScope, facts: Map<number, Term>): Model {
  const kept = model.rows.filter((row) => row.fact === undefined || !facts.has(row.fact));
  const added = [...facts].flatMap(([index, fact]) => compileRows(scope, () => scope.conditions(fact), index));
  return { ...model, rows: [...kept, ...added] };
}

/**
 * The model in which only as many rounded givens are exact as the figure needs, the earliest first; the rest need only
 * round to what is printed. Undefined where no figure fits even so.
 */
export function allowForRounding(search: Search, scope: GeometryScope, rounded: Map<number, Term>): Model | undefined {
  const { model } = search;
  const loose = replaced(model, scope, rounded);
  const fit = rounded.size > 0 && firstPlacement({ ...search, model: loose, nearestMiss: undefined }, STARTS);
  if (!fit) return undefined;
  const equations = model.rows.filter((row) => row.kind === 'zero');
  const isRounded = (row: Row): boolean => row.fact !== undefined && rounded.has(row.fact);
  const needed = independentRows(
    [...equations.filter((row) => !isRounded(row)), ...equations.filter(isRounded)],
    model,
    fit,
  );
  const isNeeded = (index: number): boolean => needed.some((row) => row.fact === index);
  const preferred = replaced(model, scope, new Map([...rounded].filter(([index]) => !isNeeded(index))));
  if (firstPlacement({ ...search, model: preferred, nearestMiss: undefined }, STARTS)) return preferred;
  // The errors add up, so the needed givens take the values that they have in the figure that fits them all.
  const adjusted = [...rounded].map(([index, fact]): [number, Term] => {
    const measure = argument(fact, 0);
    return [index, isNeeded(index) ? call('=', measure, numberTerm(scope.number(measure)(fit))) : fact];
  });
  return replaced(model, scope, new Map(adjusted));
}

export function roundedFacts({ figure }: Model): Map<number, Term> {
  return new Map([...figure.facts.entries()].filter(([, fact]) => isCall(fact, 'approx')));
}

/** The rows whose gradients are not combinations of earlier ones, by Gram and Schmidt. */
function independentRows(rows: Row[], { layout }: Model, variables: Float64Array): Row[] {
  const scales = refreshScales(layout, variables);
  const everySlot = Array.from({ length: layout.count }, (_, slot) => slot);
  scales[0] = 0;
  const basis: Float64Array[] = [];
  return rows.filter((row) => {
    let rest = new Float64Array(layout.count);
    const steepness = differentiate(row.value, everySlot, variables, scales, rest);
    for (const axis of basis) {
      const overlap = rest.reduce((sum, value, slot) => sum + value * read(axis, slot), 0);
      rest = rest.map((value, slot) => value - overlap * read(axis, slot));
    }
    const remaining = Math.hypot(...rest);
    if (remaining <= 1e-4 * steepness) return false;
    basis.push(rest.map((value) => value / remaining));
    return true;
  });
}
