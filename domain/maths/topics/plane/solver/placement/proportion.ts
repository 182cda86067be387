// Spends the figure's remaining freedom on looking like a textbook's.
import { cyclic } from '../../../../expression/terms.js';
import { project } from '../../../../solver/least-squares.js';
import { differentiate, read, type Value } from '../../../../solver/rows.js';
import type { Analysis } from '../analyse.js';
import type { Reading } from '../key.js';
import { refreshScales } from '../scales.js';
import { compileAwkwardness } from './awkwardness.js';
import { strokesOf } from './parts.js';

const CANDIDATES = 3;
const STEPS = 16;

interface Scored {
  reading: Reading;
  variables: Float64Array;
  score: number;
}

/** Of readings that all give the key, the best few are improved and the best of those is returned. */
export function bestProportioned(analysis: Analysis, readings: Reading[]): Float64Array {
  const { scope, search } = analysis;
  if (scope.layout.points.size === 0) return cyclic(readings, 0).variables;
  const { result: awkwardness, slots } = scope.tracking(() => compileAwkwardness(scope));
  const moving = [...new Set([...slots, ...[...scope.layout.points.values()].flatMap((slot) => [slot, slot + 1])])];
  const byScore = (one: Scored, other: Scored): number => one.score - other.score;
  const candidates = readings
    .map((reading) => ({ reading, variables: reading.variables, score: awkwardness(reading.variables) }))
    .sort(byScore);
  const isRigid = cyclic(candidates, -1).score - cyclic(candidates, 0).score < 1e-6 && candidates.length > 2;
  search.budget.left = search.model.allowance / 10;
  const improved = candidates
    .slice(0, isRigid ? 0 : CANDIDATES)
    .map((start) => improve(analysis, awkwardness, moving, start));
  return cyclic([...improved, ...candidates].sort(byScore), 0).variables;
}

/** Steps downhill, and is carried back onto the facts after each step. */
function improve({ search, key }: Analysis, awkwardness: Value, slots: number[], start: Scored): Scored {
  const { model, budget } = search;
  const gradient = new Float64Array(slots.length);
  // Awkwardness compares every pair of points and of strokes, once for each slot.
  const work = slots.length * (slots.length ** 2 + 3 * strokesOf(model.figure).length ** 2);
  let best = start;
  let stride = 0.3;
  for (let step = 0; step < STEPS && stride > 0.02 && budget.left > 0; step++) {
    const scales = refreshScales(model.layout, best.variables);
    const steepness = differentiate(awkwardness, slots, best.variables, scales, gradient);
    budget.left -= work;
    if (!(steepness > 1e-3)) break;
    const variables = best.variables.slice();
    for (const [index, slot] of slots.entries()) {
      variables[slot] = read(variables, slot) - (stride * read(gradient, index) * read(scales, slot)) / steepness;
    }
    const score = project(model, variables, budget) === 0 ? awkwardness(variables) : Number.POSITIVE_INFINITY;
    const isBetter = score < best.score - 1e-4 && key.same(start.reading, key.read(variables));
    if (isBetter) best = { ...start, variables, score };
    stride = Math.min(0.6, stride * (isBetter ? 1.3 : 0.4));
  }
  return best;
}
