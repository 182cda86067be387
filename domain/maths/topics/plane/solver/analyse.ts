// Decides the outcome. Wording the reason and tidying the placement are left to solve().
import type { Figure } from '../types.js';
import { figuresAtRoots } from './algebra/root-figures.js';
import { algebraOf } from './algebra/statements.js';
import { readingsByAlgebra } from './algebra/without-points.js';
import { compileModel } from './compile.js';
import { compileKey, type Key, type Reading } from './key.js';
import type { GeometryScope } from './model.js';
import { allowForRounding, roundedFacts } from './rounded.js';
import { createScope } from './scope.js';
import { neighbour, newSearch, placements, type Search } from './search.js';

/** Readings that agree with each other. */
export type Branch = [Reading, ...Reading[]];

export type Finding =
  /** `doubt` says why there may be another branch. */
  | { kind: 'fixed'; branches: Branch[]; doubt?: string }
  | { kind: 'drifts'; from: Reading; to: Reading }
  | { kind: 'impossible' }
  | { kind: 'exhausted' };

export interface Analysis {
  finding: Finding;
  scope: GeometryScope;
  key: Key;
  search: Search;
}

const MOST_BRANCHES = 12;
const STEP = 0.03;

export function analyse(figure: Figure, seed: number | string, options?: Pick<Search, 'budget'>): Analysis {
  const scope = createScope(figure);
  const model = compileModel(scope);
  const key = compileKey(scope);
  const search: Search = { ...newSearch(model, seed), ...options };
  const algebra = algebraOf(figure);
  const { readings, doubt } = readingsByAlgebra(model, algebra, key);
  if (readings) {
    const branches = readings.map((reading): Branch => [reading]);
    return { finding: branches.length > 0 ? { kind: 'fixed', branches } : { kind: 'impossible' }, scope, key, search };
  }
  const finding = examine(search, key, function* (found) {
    return (yield* figuresAtRoots(search, scope, algebra, found)) ?? doubt;
  });
  const relaxed = finding.kind === 'impossible' ? allowForRounding(search, scope, roundedFacts(model)) : undefined;
  if (!relaxed) return { finding, scope, key, search };
  const again = { ...search, model: relaxed, nearestMiss: undefined };
  return { finding: examine(again, key), scope, key, search: again };
}

/** `more` gives further figures once the search has ended, and then any doubt that they are all. */
function examine(
  search: Search,
  key: Key,
  more?: (found: Float64Array[]) => Generator<Float64Array, string | undefined>,
): Finding {
  const branches: Branch[] = [];
  let doubt: string | undefined;
  const figures = function* (): Generator<Float64Array> {
    yield* placements(search);
    if (more && search.budget.left > 0) doubt = yield* more(branches.map(([first]) => first.variables));
  };
  for (const variables of figures()) {
    const reading = key.read(variables);
    const branch = branches.find(([first]) => key.same(first, reading));
    if (branch) branch.push(reading);
    else {
      const { drifted, hopped } = walk(search, key, reading);
      if (drifted) return { kind: 'drifts', from: reading, to: drifted };
      for (const other of [reading, ...hopped]) {
        if (!branches.some(([first]) => key.same(first, other))) branches.push([other]);
      }
      if (branches.length >= MOST_BRANCHES) break;
    }
  }
  // An unfinished search can show that there are two answers, but not that there is only one.
  if (search.budget.left <= 0 && branches.length < 2) return { kind: 'exhausted' };
  return branches.length === 0 ? { kind: 'impossible' } : { kind: 'fixed', branches, doubt };
}

/** Steps along the freedom that is left. A change that a much smaller step shows too is drift, not another branch. */
function walk(search: Search, key: Key, from: Reading): { drifted?: Reading; hopped: Reading[] } {
  const changedBy = (step: number): Reading[] => {
    const variables = neighbour(search, from.variables, step);
    const reading = variables && key.read(variables);
    return reading && !key.same(from, reading) ? [reading] : [];
  };
  const hopped = [STEP, STEP, STEP].flatMap(changedBy);
  const [drifted] = hopped;
  if (!drifted) return { hopped };
  const nearby = [STEP / 10, STEP / 30, STEP / 30].flatMap(changedBy);
  const changed = [...hopped, ...nearby];
  const distinct = changed.filter((reading, index) => changed.findIndex((other) => key.same(other, reading)) >= index);
  return nearby.length >= 2 && distinct.length >= 3 ? { drifted, hopped } : { hopped };
}
