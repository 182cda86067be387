// Finds figures that satisfy a model, from enough different starts that a second branch would show.
import { type Random, seededRandom } from '../../../../random.js';
import { cyclic } from '../../../expression/terms.js';
import { type Budget, descend, project } from '../../../solver/least-squares.js';
import type { Model } from './model.js';
import { mirroredStart, nudged, randomStart, sketchStart } from './starts.js';

const WANTED_FINDS = 10;
const MIRRORED_STARTS = 16;
const MOST_STARTS = 150;
const SKETCH_STARTS = 4;
/** A small problem is cheap, so it gets more starts than it seems to need. */
const LEAST_WORK = 150_000;

export interface Search {
  model: Model;
  random: Random;
  budget: Budget;
  /** The failed placement that came nearest to a solution. */
  nearestMiss?: { variables: Float64Array; cost: number };
}

export function newSearch(model: Model, seed: number | string): Search {
  return { model, random: seededRandom('solve', seed), budget: { left: model.allowance } };
}

/** Runs one start to its end, in place, and says whether it became a sound figure. */
function settle(search: Search, variables: Float64Array, roomy: boolean): boolean {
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

function freshStart(search: Search, attempt: number, fromSketch: boolean): Float64Array {
  const { model, random, nearestMiss } = search;
  if (fromSketch && model.figure.spec.sketch) return sketchStart(model, random, attempt === 0 ? 0.002 : 0.3 * random());
  const retriesMiss = nearestMiss && attempt > 8 && attempt % 4 === 3;
  return retriesMiss ? mirroredStart(model, nearestMiss.variables, random) : randomStart(model, random);
}

export function firstPlacement(search: Search, starts: number): Float64Array | undefined {
  for (let attempt = 0; attempt < starts && search.budget.left > 0; attempt++) {
    const variables = freshStart(search, attempt, attempt % 2 === 0);
    if (settle(search, variables, attempt % 3 !== 2)) return variables;
  }
  return undefined;
}

/** The sketch comes last, after the same search as without it, so it can add a branch but never hide one. */
export function* placements(search: Search): Generator<Float64Array> {
  const found: Float64Array[] = [];
  const keep = function* (variables: Float64Array, roomy: boolean): Generator<Float64Array> {
    if (!settle(search, variables, roomy)) return;
    found.push(variables);
    yield variables;
  };
  const mirrorImages = function* (): Generator<Float64Array> {
    const { model, random } = search;
    const count = MIRRORED_STARTS + 3 * model.layout.points.size;
    for (let attempt = 0; attempt < count && found.length > 0 && search.budget.left > 0; attempt++) {
      const original = cyclic(found, Math.floor(random() * found.length));
      yield* keep(mirroredStart(model, original, random), attempt % 2 === 0);
    }
  };

  const { model, budget } = search;
  const enough = budget.left - Math.min(LEAST_WORK, model.allowance / 8);
  const wantsMore = (): boolean => budget.left > (found.length < WANTED_FINDS ? 0 : Math.max(0, enough));
  for (let attempt = 0; attempt < MOST_STARTS && wantsMore(); attempt++) {
    yield* keep(freshStart(search, attempt, false), attempt % 3 !== 2);
  }
  yield* mirrorImages();
  if (!model.figure.spec.sketch) return;
  const foundNone = found.length === 0;
  for (let attempt = 0; attempt < SKETCH_STARTS; attempt++) yield* keep(freshStart(search, attempt, true), true);
  if (foundNone) yield* mirrorImages();
}

/** A neighbouring solution: a random step, of which only the part along the Jacobian's null space survives. */
export function neighbour(search: Search, variables: Float64Array, step: number): Float64Array | undefined {
  for (const amount of [step, step / 3, step / 10]) {
    const moved = nudged(search.model, variables, amount, search.random);
    if (project(search.model, moved, search.budget) === 0) return moved;
  }
  return undefined;
}
