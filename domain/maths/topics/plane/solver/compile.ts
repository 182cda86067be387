import { constantValue } from '../../../expression/arithmetic.js';
import { argument, call, isCall, subterms, type Term } from '../../../expression/terms.js';
import type { Point } from '../../../picture/vector.js';
import { type Row, read } from '../../../solver/rows.js';
import { expandFact } from '../language/expand.js';
import type { Figure, SolvedFigure } from '../types.js';
import { impliedRules } from './implied.js';
import { type GeometryScope, type Layout, type Model, type Requirement, toRow } from './model.js';
import { refreshScales } from './scales.js';

/** In row evaluations: a few seconds of one core. */
export const WORK_BUDGET = 20_000_000;

export function compileRows(scope: GeometryScope, compile: () => Requirement[], fact?: number): Row[] {
  const { result, slots } = scope.tracking(compile);
  return result.map((requirement) => toRow(requirement, slots, fact));
}

/** A rounded given is taken at its word until the givens are found to disagree. */
function asExact(fact: Term): Term {
  return isCall(fact, 'approx') ? call('=', ...fact.args) : fact;
}

const clamped = (factor: number, most: number): number => Math.min(most, Math.max(1, factor));

/**
 * How many times dearer than usual an evaluation is. Long facts and many-sided polygons make it so. A step's fixed
 * charge covers a few dear rows, but not many: an extension's, or the thousands of rows that keep sides apart.
 */
function effortOf(figure: Figure, rows: Row[]): number {
  const longest = Math.max(0, ...[...figure.objects, ...figure.facts].map((term) => subterms(term).length));
  return Math.max(figure.extension.solver?.effort(figure) ?? 1, longest / 20) * clamped(rows.length / 2500, 3);
}

export function compileModel(scope: GeometryScope): Model {
  const { figure, layout } = scope;
  const facts = figure.facts.map(asExact);
  const rows = [
    ...facts.flatMap((fact, index) => compileRows(scope, () => scope.conditions(fact), index)),
    ...figure.objects.flatMap((object) =>
      compileRows(scope, () => figure.extension.solver?.conditions(object, scope) ?? []),
    ),
    ...impliedRules(scope).flatMap((rule) => compileRows(scope, rule)),
  ];
  const givens = facts.flatMap(expandFact).flatMap((fact) =>
    (isCall(fact, '=') ? [0, 1] : []).flatMap((side) => {
      const amount = constantValue(argument(fact, side)) ?? 0;
      return amount > 0 ? [{ measure: scope.number(argument(fact, 1 - side)), amount }] : [];
    }),
  );
  let scales = new Float64Array();
  const scalesAt = (variables: Float64Array): Float64Array => {
    // What is compiled later can add variables.
    if (scales.length !== layout.count) scales = new Float64Array(layout.count);
    return refreshScales(layout, variables, scales);
  };
  return { figure, layout, rows, scalesAt, givens, allowance: WORK_BUDGET / effortOf(figure, rows) };
}

export function toSolved(figure: Figure, layout: Layout, variables: Float64Array): SolvedFigure {
  // Adding 0 turns -0 into 0, which JSON would do anyway.
  const at = (slot: number): number =>
    layout.radii.has(slot) ? Math.abs(read(variables, slot)) : read(variables, slot) + 0;
  return {
    figure,
    points: Object.fromEntries(
      [...layout.points].map(([name, slot]): [string, Point] => [name, [at(slot), at(slot + 1)]]),
    ),
    unknowns: Object.fromEntries([...layout.scalars].map(([name, slot]) => [name, at(slot)])),
  };
}

/** A variable that the placement lacks is NaN. */
export function toVariables(layout: Layout, solved: SolvedFigure): Float64Array {
  const variables = new Float64Array(layout.count).fill(Number.NaN);
  for (const [name, slot] of layout.points) variables.set(solved.points[name] ?? [], slot);
  for (const [name, slot] of layout.scalars) variables[slot] = solved.unknowns[name] ?? Number.NaN;
  return variables;
}
