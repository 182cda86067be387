// Finds figures that satisfy a model, from enough different starts that a second branch would show.
import type { Random } from '../../random.js';
import { type Budget, descend, project } from './least-squares.js';
import type { Model } from './model.js';
import { mirroredStart, nudged, randomStart, sketchStart } from './starts.js';

/** About two seconds of one core. */
export const WORK_BUDGET = 20_000_000;

const WANTED_FINDS = 10;
const MIRRORED_STARTS = 16;
const MOST_STARTS = 120;
/** A small problem is cheap, so it gets more starts than it seems to need. */
const LEAST_WORK = 150_000;

export interface Search {
  model: Model;
  random: Random;
  budget: Budget;
  /** The failed placement that came nearest to a solution. */
  nearestMiss?: { variables: Float64Array; cost: number };
}

/** Runs one start to its end, in place, and says whether it became a sound figure. */
export function settle(search: Search, variables: Float64Array, roomy: boolean): boolean {
  const { model, budget } = search;
  const firstFree = 1 + 2 * model.layout.points.size;
  if (roomy && model.layout.points.size > 0) {
    if (model.figure.unknowns.length > 0)
      descend(model, variables, { roomy, iterations: 4, firstFree, damping: 0.01 }, budget);
    descend(model, variables, { roomy, iterations: 25, damping: 0.3 }, budget);
  }
  const cost = project(model, variables, budget, roomy ? 0.01 : 0.1);
  if (cost > 0 && cost < (search.nearestMiss?.cost ?? Number.POSITIVE_INFINITY))
    search.nearestMiss = { variables, cost };
  return cost === 0;
}

/** The sketch, if there is one, gives half of the starts; the others know nothing of it. */
function freshStart(search: Search, attempt: number): Float64Array {
  const { model, random, nearestMiss } = search;
  if (model.figure.spec.sketch && attempt % 2 === 0)
    return sketchStart(model, random, attempt === 0 ? 0.002 : 0.3 * random());
  return nearestMiss && attempt % 4 === 3 && attempt > 8
    ? mirroredStart(model, nearestMiss.variables, random)
    : randomStart(model, random);
}

export function firstPlacement(search: Search, starts: number): Float64Array | undefined {
  for (let attempt = 0; attempt < starts && search.budget.left > 0; attempt++) {
    const variables = freshStart(search, attempt);
    if (settle(search, variables, attempt % 3 !== 2)) return variables;
  }
  return undefined;
}

export function* placements(search: Search): Generator<Float64Array> {
  const { model, random, budget } = search;
  const before = budget.left;
  const found: Float64Array[] = [];
  const wantsMore = (): boolean => found.length < WANTED_FINDS || before - budget.left < LEAST_WORK;
  for (let attempt = 0; attempt < MOST_STARTS && budget.left > 0 && wantsMore(); attempt++) {
    const variables = freshStart(search, attempt);
    if (!settle(search, variables, attempt % 3 !== 2)) continue;
    found.push(variables);
    yield variables;
  }
  for (let attempt = 0; attempt < MIRRORED_STARTS + 2 * model.layout.points.size && budget.left > 0; attempt++) {
    const original = found[Math.floor(random() * found.length)];
    if (!original) return;
    const variables = mirroredStart(model, original, random);
    if (!settle(search, variables, attempt % 2 === 0)) continue;
    found.push(variables);
    yield variables;
  }
}

/** A neighbouring solution: a random step, of which only the part along the Jacobian's null space survives. */
export function neighbour(search: Search, variables: Float64Array, step: number): Float64Array | undefined {
  for (const amount of [step, step / 3, step / 10]) {
    const moved = nudged(search.model, variables, amount, search.random);
    if (project(search.model, moved, search.budget) === 0) return moved;
  }
  return undefined;
}
