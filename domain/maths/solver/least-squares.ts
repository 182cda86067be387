// Damped least squares (Levenberg and Marquardt). An inequality is a row only while it is broken.
// The inner loops index their arrays directly, because `read` is not inlined there, and `fill` and `set` cost more
// than a loop on arrays this short.
import { differentiate, isMet, type Row, STRICT_MARGIN, type System, weightedValues, weightOf } from './rows.js';

/** Work is counted in row evaluations, so that the same spec always stops at the same place. */
export interface Budget {
  left: number;
}

interface Descent {
  /** Aim for comfortable margins, which steers a start away from degenerate solutions. */
  roomy: boolean;
  iterations: number;
  /** Only variables from this slot on may move. */
  firstFree?: number;
  damping?: number;
}

const SOLVED_WITHIN = 1e-11;
const POLISHED_COST = 1e-29;
const COMFORT_WEIGHT = 0.4;

/** Allocated once for a set of rows, because allocating in the inner loop costs as much as the arithmetic. */
interface Workspace {
  weights: Float64Array;
  gradient: Float64Array;
  /** The lower half of JᵀJ, and room for its Cholesky factor. */
  normal: Float64Array;
  factor: Float64Array;
  downhill: Float64Array;
  step: Float64Array;
}

const workspaces = new WeakMap<Row[], Workspace>();

function workspaceFor(rows: Row[], count: number): Workspace {
  const known = workspaces.get(rows);
  if (known?.step.length === count) return known;
  const made = {
    weights: new Float64Array(rows.length),
    gradient: new Float64Array(count),
    normal: new Float64Array(count * count),
    factor: new Float64Array(count * count),
    downhill: new Float64Array(count),
    step: new Float64Array(count),
  };
  workspaces.set(rows, made);
  return made;
}

function shortfall(row: Row, weighted: number, roomy: boolean): number {
  if (row.kind === 'zero') return weighted;
  const target = row.kind === 'nonNegative' ? 0 : roomy ? row.comfort : STRICT_MARGIN;
  return weighted >= target ? 0 : weighted - target;
}

const emphasis = (row: Row, roomy: boolean): number =>
  roomy && row.fact === undefined && row.kind === 'positive' ? COMFORT_WEIGHT : 1;

/** Fills the workspace with the normal equations at these variables, and returns the cost there. */
function linearise(
  rows: Row[],
  variables: Float64Array,
  scales: Float64Array,
  roomy: boolean,
  budget: Budget,
  { normal, downhill, weights, gradient }: Workspace,
): number {
  const count = scales.length;
  for (let slot = 0; slot < count; slot++) {
    downhill[slot] = 0;
    for (let other = 0; other <= slot; other++) normal[slot * count + other] = 0;
  }
  let cost = 0;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] as Row;
    const value = row.value(variables);
    weights[index] = 1;
    if (row.pure && row.kind !== 'zero' && shortfall(row, value, roomy) === 0) continue;
    const { slots } = row;
    budget.left -= 2 * slots.length;
    const weight = weightOf(row, differentiate(row.value, slots, variables, scales, gradient, value), variables);
    weights[index] = weight;
    const residual = emphasis(row, roomy) * shortfall(row, value * weight, roomy);
    if (row.kind !== 'zero' && residual === 0) continue;
    cost += residual ** 2;
    const factor = weight * emphasis(row, roomy);
    for (let first = 0; first < slots.length; first++) {
      const slot = slots[first] as number;
      const slope = (gradient[first] as number) * factor;
      if (slope === 0) continue;
      downhill[slot] = (downhill[slot] as number) - slope * residual;
      for (let second = 0; second < slots.length; second++) {
        const other = slots[second] as number;
        if (other > slot) continue;
        const cell = slot * count + other;
        normal[cell] = (normal[cell] as number) + slope * (gradient[second] as number) * factor;
      }
    }
  }
  return cost;
}

/** It stops adding once it has reached `enough`. */
function costAt(rows: Row[], variables: Float64Array, weights: Float64Array, roomy: boolean, enough: number): number {
  let cost = 0;
  for (let index = 0; index < rows.length && cost < enough; index++) {
    const row = rows[index] as Row;
    cost += (emphasis(row, roomy) * shortfall(row, row.value(variables) * (weights[index] as number), roomy)) ** 2;
  }
  return cost;
}

/** Solves (JᵀJ + damping) step = downhill by Cholesky factors. Rounding can leave NaN, which the caller rejects. */
function dampedStep({ normal, downhill, factor, step }: Workspace, damping: number): Float64Array {
  const count = downhill.length;
  for (let row = 0; row < count; row++) {
    const start = row * count;
    // A row's leading zeros stay zeros in the factor.
    let first = 0;
    for (; first < row && normal[start + first] === 0; first++) factor[start + first] = 0;
    for (let column = first; column <= row; column++) {
      const above = column * count;
      let sum = normal[start + column] as number;
      for (let inner = first; inner < column; inner++)
        sum -= (factor[start + inner] as number) * (factor[above + inner] as number);
      factor[start + column] = row === column ? Math.sqrt(sum + damping) : sum / (factor[above + column] as number);
    }
    let sum = downhill[row] as number;
    for (let inner = first; inner < row; inner++) sum -= (factor[start + inner] as number) * (step[inner] as number);
    step[row] = sum / (factor[row * count + row] as number);
  }
  for (let row = count - 1; row >= 0; row--) {
    let sum = step[row] as number;
    for (let inner = row + 1; inner < count; inner++)
      sum -= (factor[inner * count + row] as number) * (step[inner] as number);
    step[row] = sum / (factor[row * count + row] as number);
  }
  return step;
}

/** Moves the variables downhill, in place, and returns the cost that remains. */
export function descend({ rows, scalesAt }: System, variables: Float64Array, descent: Descent, budget: Budget): number {
  const { roomy, firstFree = 0 } = descent;
  const workspace = workspaceFor(rows, variables.length);
  let damping = descent.damping ?? 0.1;
  let cost = Number.POSITIVE_INFINITY;
  let slowSteps = 0;
  for (let iteration = 0; iteration < descent.iterations && budget.left > 0 && slowSteps < 3; iteration++) {
    const scales = scalesAt(variables);
    for (let slot = 0; slot < firstFree; slot++) scales[slot] = 0;
    const before = linearise(rows, variables, scales, roomy, budget, workspace);
    cost = before;
    if (!(cost > (roomy ? 1e-7 : POLISHED_COST))) break;
    for (let tries = 0; tries < (before < 1e-26 ? 1 : 8) && cost === before; tries++) {
      budget.left -= 20 + 2 * rows.length + (scales.length * scales.length * scales.length) / 100;
      const trial = dampedStep(workspace, damping);
      for (let slot = 0; slot < trial.length; slot++)
        trial[slot] = (variables[slot] as number) + (trial[slot] as number) * (scales[slot] as number);
      const trialCost = costAt(rows, trial, workspace.weights, roomy, before);
      if (trialCost < before) {
        for (let slot = 0; slot < trial.length; slot++) variables[slot] = trial[slot] as number;
        cost = trialCost;
        damping = Math.max(1e-14, Math.min(damping / 4, Math.sqrt(cost)));
      } else damping = Math.max(damping * 8, Math.min(1e-3, Math.sqrt(cost)) / 100);
    }
    if (cost === before) break;
    slowSteps = cost > (roomy ? 0.9 : 0.97) * before ? slowSteps + 1 : 0;
  }
  return cost;
}

/** Values that rest on a strict margin are a degenerate solution that the margin props open, so they fail too. */
export function brokenRows({ rows, scalesAt }: System, variables: Float64Array): Row[] {
  const scales = scalesAt(variables);
  const values = weightedValues(rows, scales, variables, workspaceFor(rows, scales.length).gradient);
  return rows.filter((row, index) => !isMet(row, values[index] ?? Number.NaN, SOLVED_WITHIN, 1.05 * STRICT_MARGIN));
}

/** Carries nearby values onto the solutions, in place. The remaining cost is 0 only for a sound solution. */
export function project(system: System, variables: Float64Array, budget: Budget, damping = 1e-3): number {
  const cost = descend(system, variables, { roomy: false, iterations: 80, damping }, budget);
  if (cost < 1e-18 && brokenRows(system, variables).length === 0) return 0;
  return Number.isNaN(cost) ? Number.POSITIVE_INFINITY : Math.max(cost, 1e-18);
}
