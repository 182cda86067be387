// Figures for the roots that no random start reached. With AM = x² + 50 and MB = 51x, the figure for x = 50 is fifty
// times the size of that for x = 1.
import { seededRandom } from '../../../../../random.js';
import { toNumber } from '../../../../expression/precise.js';
import { argument, call, isCall, nameTerm, numberTerm, type Term } from '../../../../expression/terms.js';
import { attempt } from '../../../../solver/decline.js';
import { project } from '../../../../solver/least-squares.js';
import { type Assignment, hasWave, solveSystem } from '../../../../solver/systems.js';
import { compileRows } from '../compile.js';
import { SIZES } from '../facts/relations.js';
import type { GeometryScope, Model } from '../model.js';
import { firstPlacement, neighbour, placements, type Search } from '../search.js';
import { fitToGivens } from '../starts.js';
import { relationsAmong, type Sample } from './measure-relations.js';
import { type Algebra, areLinear } from './statements.js';

const STARTS = 10;
const SAMPLING_STEP = 0.1;
const MOST_ROOTS = 24;
/** Where the equations cannot be reduced to one letter, each unknown is started at each of these. */
const LADDER = [0.03, 0.3, 3, 30, 300, 3000, 30_000].flatMap((size) => [size, -size]);

interface Hunt {
  scope: GeometryScope;
  algebra: Algebra;
  whole: Model;
  /** Of the figure without the facts that `algebra` stands for. */
  loose: Search;
}

/**
 * `found` has a figure for each key so far. The result says why a root may still be missing, if one may be.
 * This has its own random numbers and budget, so it never changes what the search before it finds.
 */
export function* figuresAtRoots(
  { model }: Search,
  scope: GeometryScope,
  algebra: Algebra,
  found: Float64Array[],
): Generator<Float64Array, string | undefined> {
  if (!algebra.relations.some((relation) => isCall(relation, '='))) return undefined;
  const rows = model.rows.filter(({ fact }) => fact === undefined || !algebra.facts.has(fact));
  const budget = { left: model.allowance / 8 };
  const loose = { model: { ...model, rows }, random: seededRandom('roots'), budget };
  const hunt = { scope, algebra, whole: model, loose };
  const seen = [...found];
  const bases = found.length > 0 ? found.slice(0, 3) : [firstPlacement(loose, STARTS) ?? []].flat();
  let doubt: string | undefined;
  for (const base of bases) {
    const roots = rootsNear(hunt, base);
    if (!roots.isComplete && algebra.relations.some(hasWave)) doubt ??= roots.doubt;
    for (const values of roots.assignments.slice(0, MOST_ROOTS)) {
      if (values.size === 0 || seen.some((variables) => isAt(hunt, values, variables))) continue;
      for (const variables of figuresAt(hunt, values)) {
        seen.push(variables);
        yield variables;
      }
    }
    if (!roots.isComplete && !attempt(() => areLinear(algebra.relations))) yield* ladder(hunt, base);
  }
  return doubt;
}

const termOf = ({ algebra }: Hunt, letter: string): Term => algebra.measures.get(letter) ?? nameTerm(letter);

/** The solutions of the algebra together with the geometry of figures like this one. */
function rootsNear(
  { scope, algebra, loose }: Hunt,
  base: Float64Array,
): { assignments: Assignment[]; isComplete: boolean; doubt?: string } {
  const measures = [...algebra.measures].map(([letter, term]) => ({ letter, term, value: scope.number(term) }));
  const samples: Sample[] = [];
  const samplesOf = (count: number): Sample[] | undefined => {
    for (let tries = 0; samples.length < count && tries < 2 * count; tries++) {
      const moved = measures.length > 0 ? neighbour(loose, base, SAMPLING_STEP) : base;
      if (moved) samples.push(new Map(measures.map(({ letter, value }) => [letter, value(moved)])));
    }
    const isUsable = samples.length >= count && samples.every((sample) => [...sample.values()].every(Number.isFinite));
    return isUsable ? samples : undefined;
  };
  const ranges = measures.flatMap(({ letter, term }) => rangeOf(nameTerm(letter), term));
  let best: ReturnType<typeof rootsNear> = { assignments: [], isComplete: false };
  for (const geometry of relationsAmong([...algebra.measures.keys()], samplesOf)) {
    const roots = attempt(() => solveSystem([...algebra.relations, ...geometry, ...ranges]));
    if (!roots) break;
    const letters = [...scope.figure.unknowns, ...algebra.measures.keys()];
    best = { ...roots, isComplete: roots.assignments.every((values) => letters.every((letter) => values.has(letter))) };
    if (best.isComplete) break;
  }
  return best;
}

function rangeOf(letter: Term, measure: Term): Term[] {
  if (isCall(measure, 'angle', 'measure'))
    return [call('>=', letter, numberTerm(0)), call('<=', letter, numberTerm(measure.name === 'angle' ? 180 : 360))];
  return isCall(measure, ...SIZES) ? [call('>', letter, numberTerm(0))] : [];
}

function isAt(hunt: Hunt, values: Assignment, variables: Float64Array): boolean {
  return [...values].every(([letter, { value }]) => {
    const [wanted, actual] = [toNumber(value), hunt.scope.number(termOf(hunt, letter))(variables)];
    return Math.abs(wanted - actual) <= 1e-7 * Math.max(1, Math.abs(wanted));
  });
}

/** The loose figure with these values given outright, which also tells the search how large to start. */
function pinned(hunt: Hunt, values: Assignment): Model {
  const { scope, loose } = hunt;
  const facts = [...values].map(([letter, { value }]) => call('=', termOf(hunt, letter), numberTerm(toNumber(value))));
  const givens = facts.flatMap((fact) => {
    const amount = argument(fact, 1);
    return amount.kind === 'number' ? { measure: scope.number(argument(fact, 0)), amount: amount.value } : [];
  });
  const rows = facts.flatMap((fact) => compileRows(scope, () => scope.conditions(fact), -1));
  return { ...loose.model, rows: [...loose.model.rows, ...rows], givens: [...loose.model.givens, ...givens] };
}

function* figuresAt(hunt: Hunt, values: Assignment): Generator<Float64Array> {
  const { whole, loose } = hunt;
  const search: Search = { ...loose, model: pinned(hunt, values), nearestMiss: undefined };
  const first = firstPlacement(search, STARTS);
  if (!first || project(whole, first, loose.budget) !== 0) return;
  yield first;
  for (const variables of placements(search)) if (project(whole, variables, loose.budget) === 0) yield variables;
}

function* ladder(hunt: Hunt, base: Float64Array): Generator<Float64Array> {
  const { whole, loose, algebra } = hunt;
  for (const name of whole.figure.unknowns.slice(0, 3)) {
    for (const size of LADDER) {
      const start = call('=', nameTerm(name), numberTerm(size));
      const labels = algebra.measures.size > 0 ? attempt(() => solveSystem([start, ...algebra.relations])) : undefined;
      const [values] = labels?.assignments ?? [];
      const variables = values ? fitToGivens(pinned(hunt, values), base) : base.slice();
      variables[whole.layout.scalars.get(name) ?? 0] = size;
      if (project(whole, variables, loose.budget, 0.1) === 0) yield variables;
    }
  }
}
