// What answers say of each learner's ability, given the items' curves: the E-step of Bock and Aitkin's algorithm.

/** Learners who were shown the same items. */
export interface Booklet {
  items: number[];
  /** For each learner, the items that they answered rightly. */
  rights: number[][];
}

/** Item `j` is answered rightly with probability logistic(slopes[j] θ + intercepts[j]). */
export interface Curves {
  slopes: Float64Array;
  intercepts: Float64Array;
}

/** Each booklet's learners are normal about its own mean. */
export interface Population {
  means: number[];
  variance: number;
}

const STEP = 0.2;
export const NODES = Float64Array.from({ length: 61 }, (_, at) => STEP * (at - 30));

export const logistic = (value: number): number => 1 / (1 + Math.exp(-value));

/** For each item, `of` its logit at each node. */
export function atNodes({ slopes, intercepts }: Curves, of: (logit: number) => number): Float64Array[] {
  return Array.from(slopes, (slope, item) => NODES.map((node) => of(slope * node + (intercepts[item] as number))));
}

export function addTo(sums: Float64Array, values: Float64Array): void {
  for (let at = 0; at < sums.length; at++) sums[at] = (sums[at] as number) + (values[at] as number);
}

/**
 * Calls `visit` with each learner's posterior, in an array that is used again, and gives the log-likelihood. Logits are
 * linear in ability, so answers count only through their sum of slopes: a learner costs items + nodes, not their product.
 */
export function eachPosterior(
  booklets: Booklet[],
  curves: Curves,
  { means, variance }: Population,
  visit: (posterior: Float64Array, rights: number[], booklet: number) => void,
): number {
  const { slopes, intercepts } = curves;
  const wrong = atNodes(curves, (logit) => -Math.log1p(Math.exp(logit)));
  const posterior = new Float64Array(NODES.length);
  const scale = Math.log(STEP / Math.sqrt(2 * Math.PI * variance));
  let logLikelihood = 0;
  for (const [booklet, { items, rights: learners }] of booklets.entries()) {
    const allWrong = NODES.map((node) => scale - (node - (means[booklet] as number)) ** 2 / (2 * variance));
    for (const item of items) addTo(allWrong, wrong[item] as Float64Array);
    for (const rights of learners) {
      let score = 0;
      for (const item of rights) {
        score += slopes[item] as number;
        logLikelihood += intercepts[item] as number;
      }
      logLikelihood += fillPosterior(posterior, allWrong, score);
      visit(posterior, rights, booklet);
    }
  }
  return logLikelihood;
}

/** Below this share of the peak, in logs, a node adds nothing. */
const NEGLIGIBLE = -20;

/** Gives the logarithm of what it divided by. */
function fillPosterior(posterior: Float64Array, allWrong: Float64Array, score: number): number {
  let peak = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < NODES.length; at++) {
    const value = (allWrong[at] as number) + score * (NODES[at] as number);
    posterior[at] = value;
    if (value > peak) peak = value;
  }
  let total = 0;
  for (let at = 0; at < NODES.length; at++) {
    const below = (posterior[at] as number) - peak;
    const weight = below < NEGLIGIBLE ? 0 : Math.exp(below);
    posterior[at] = weight;
    total += weight;
  }
  for (let at = 0; at < NODES.length; at++) posterior[at] = (posterior[at] as number) / total;
  return peak + Math.log(total);
}

/** Σ weight × θ^power. */
export function moment(weights: Float64Array, power: 0 | 1 | 2): number {
  let sum = 0;
  for (let at = 0; at < NODES.length; at++) {
    const node = NODES[at] as number;
    sum += (weights[at] as number) * (power === 0 ? 1 : power === 1 ? node : node * node);
  }
  return sum;
}
