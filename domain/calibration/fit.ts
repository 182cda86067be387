// Marginal maximum likelihood by EM. Abilities are standardised anew in each round (parameter expansion), without which
// a long test needs hundreds of rounds.
import { mean } from '../learners/statistics.js';
import {
  addTo,
  atNodes,
  type Booklet,
  type Curves,
  eachPosterior,
  logistic,
  moment,
  NODES,
  type Population,
} from './abilities.js';

export interface Fit {
  curves: Curves;
  population: Population;
  logLikelihood: number;
  /** The share of the abilities' variance that the answers show. */
  reliability: number;
  /** For each item, the information on its curve if abilities were known, with the priors'. */
  information: Information[];
}

/** A symmetric matrix, of the intercept `c` and the slope `a`. */
export interface Information {
  cc: number;
  ca: number;
  aa: number;
}

/** Priors too weak to move an estimate that the answers support. They keep finite those that the answers do not. */
const INTERCEPT_VARIANCE = 25;
const SLOPE_VARIANCE = 4;
/** Answers at random would give a shared slope of 0, and answers in perfect order an infinite one. */
const LEAST_SHARED_SLOPE = 0.25;
const MOST_SLOPE = 6;
const TOLERANCE = 1e-4;
const MOST_ROUNDS = 1000;
/** A smaller booklet's learners are taken to be of average ability. */
const LEAST_IN_GROUP = 10;
/** The least variance within a group that the nodes can follow. */
const NARROWEST = 0.05;

const within = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
const isNear = (values: Float64Array | number[], others: Float64Array | number[]): boolean =>
  values.every((value, at) => Math.abs(value - (others[at] as number)) < TOLERANCE);
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** `hasOwnSlope` is false for each item of a Rasch model. With `inGroups`, booklets' learners may differ in ability. */
function run(booklets: Booklet[], hasOwnSlope: boolean[], inGroups: boolean, start?: Curves): Fit {
  const size = hasOwnSlope.length;
  const learners = sum(booklets.map(({ rights }) => rights.length));
  let curves = start ?? { slopes: new Float64Array(size).fill(1), intercepts: new Float64Array(size) };
  let population: Population = { means: booklets.map(() => 0), variance: 1 };
  for (let round = 1; ; round++) {
    const inBooklet = booklets.map(() => new Float64Array(NODES.length));
    const [right, rightAbility] = [new Float64Array(size), new Float64Array(size)];
    let shownVariance = 0;
    const logLikelihood = eachPosterior(booklets, curves, population, (posterior, rights, booklet) => {
      addTo(inBooklet[booklet] as Float64Array, posterior);
      const ability = moment(posterior, 1);
      shownVariance += (ability * ability) / learners;
      for (const item of rights) {
        right[item] = (right[item] as number) + 1;
        rightAbility[item] = (rightAbility[item] as number) + ability;
      }
    });
    const shown = hasOwnSlope.map(() => new Float64Array(NODES.length));
    for (const [booklet, { items }] of booklets.entries())
      for (const item of items) addTo(shown[item] as Float64Array, inBooklet[booklet] as Float64Array);
    const step = newtonStep(curves, hasOwnSlope, shown, right, rightAbility);

    const centre = sum(inBooklet.map((weights) => moment(weights, 1))) / learners;
    const spread = Math.sqrt(sum(inBooklet.map((weights) => moment(weights, 2))) / learners - centre ** 2);
    const means = inBooklet.map((weights, booklet) =>
      inGroups && isGroup(booklets[booklet] as Booklet)
        ? (moment(weights, 1) / moment(weights, 0) - centre) / spread
        : 0,
    );
    const between = sum(means.map((own, booklet) => own * own * (booklets[booklet]?.rights.length ?? 0))) / learners;
    const next = {
      slopes: step.slopes.map((slope) => within(slope * spread, -MOST_SLOPE, MOST_SLOPE)),
      intercepts: step.intercepts.map((intercept, item) => intercept + centre * (step.slopes[item] as number)),
    };
    const isSettled =
      isNear(next.slopes, curves.slopes) &&
      isNear(next.intercepts, curves.intercepts) &&
      isNear(means, population.means);
    if (isSettled || round === MOST_ROUNDS)
      return { curves, population, logLikelihood, reliability: shownVariance, information: step.information };
    [curves, population] = [next, { means, variance: Math.max(NARROWEST, 1 - between) }];
  }
}

const isGroup = ({ rights }: Booklet): boolean => rights.length >= LEAST_IN_GROUP;

/** One step of each item's logistic regression on the expected counts. */
function newtonStep(
  curves: Curves,
  hasOwnSlope: boolean[],
  shown: Float64Array[],
  right: Float64Array,
  rightAbility: Float64Array,
): Curves & { information: Information[] } {
  const parts = atNodes(curves, logistic).map((chances, item) => {
    const [a, c] = [curves.slopes[item] as number, curves.intercepts[item] as number];
    const expected = chances.map((chance, at) => chance * ((shown[item] as Float64Array)[at] as number));
    const weights = expected.map((count, at) => count * (1 - (chances[at] as number)));
    const [cc, ca] = [moment(weights, 0) + 1 / INTERCEPT_VARIANCE, moment(weights, 1)];
    const aa = moment(weights, 2) + 1 / SLOPE_VARIANCE;
    const byC = (right[item] as number) - moment(expected, 0) - c / INTERCEPT_VARIANCE;
    const byA = (rightAbility[item] as number) - moment(expected, 1) - (a - 1) / SLOPE_VARIANCE;
    // `pull` and `firmness` are the slope's gradient and information once the intercept has followed it.
    return { a, c, cc, ca, aa, byC, pull: byA - (byC * ca) / cc, firmness: aa - (ca * ca) / cc };
  });
  const stepped = (some: typeof parts): number =>
    (some[0]?.a ?? 1) + within(sum(some.map(({ pull }) => pull)) / sum(some.map(({ firmness }) => firmness)), -1, 1);
  const own = parts.flatMap((part, item) => (hasOwnSlope[item] ? stepped([part]) : []));
  const shared = Math.max(LEAST_SHARED_SLOPE, own.length > 0 ? mean(own) : stepped(parts));
  const slopes = Float64Array.from(parts, (part, item) => (hasOwnSlope[item] ? stepped([part]) : shared));
  return {
    slopes,
    intercepts: Float64Array.from(
      parts,
      ({ a, c, cc, ca, byC }, item) => c + within((byC - ca * ((slopes[item] as number) - a)) / cc, -1, 1),
    ),
    information: parts,
  };
}

/**
 * Where a top set took one form and a lower set the other, one population would make the first form look easy. Groups get
 * their own means only when the shared items show a difference, since otherwise those means are noise.
 */
export function fitCurves(booklets: Booklet[], hasOwnSlope: boolean[]): Fit {
  const together = run(booklets, hasOwnSlope, false);
  const freedom = Math.min(booklets.filter(isGroup).length, booklets.length - 1);
  if (freedom === 0) return together;
  const apart = run(booklets, hasOwnSlope, true, together.curves);
  // Near the 99th percentile of chi-squared.
  const beyondChance = freedom + 2.33 * Math.sqrt(2 * freedom) + 2.5;
  return 2 * (apart.logLikelihood - together.logLikelihood) > beyondChance ? apart : together;
}
