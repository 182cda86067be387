// Items' parameters with their standard errors.
import { atNodes, type Booklet, eachPosterior, logistic, NODES } from './abilities.js';
import { type Fit, fitCurves, type Information } from './fit.js';
import type { Estimate } from './models.js';

/** A flat curve has no point at which it crosses one half. */
const LEAST_SLOPE = 0.05;

const rounded = (value: number): number => Math.round(value * 1e4) / 1e4;

/** Louis's identity, item by item: what known abilities would tell, less what is lost by not knowing them. */
function observedInformation(booklets: Booklet[], { curves, population, information }: Fit): Information[] {
  const left = information.map(({ cc, ca, aa }) => ({ cc, ca, aa }));
  const chances = atNodes(curves, logistic);
  const answers = new Uint8Array(left.length);
  eachPosterior(booklets, curves, population, (posterior, rights, booklet) => {
    const [first, last] = [posterior.findIndex(isWeighty), posterior.findLastIndex(isWeighty)];
    for (const item of rights) answers[item] = 1;
    for (const item of booklets[booklet]?.items ?? []) {
      takeLoss(
        left[item] as Information,
        posterior,
        chances[item] as Float64Array,
        answers[item] as number,
        first,
        last,
      );
      answers[item] = 0;
    }
  });
  return left;
}

const isWeighty = (weight: number): boolean => weight > 1e-5;

/** Takes away the posterior variance of one answer's gradient. */
function takeLoss(
  left: Information,
  posterior: Float64Array,
  chances: Float64Array,
  answer: number,
  first: number,
  last: number,
): void {
  let byC = 0;
  let byA = 0;
  for (let at = first; at <= last; at++) {
    const node = NODES[at] as number;
    const miss = answer - (chances[at] as number);
    const weighted = miss * (posterior[at] as number);
    byC += weighted;
    byA += weighted * node;
    left.cc -= weighted * miss;
    left.ca -= weighted * miss * node;
    left.aa -= weighted * miss * node * node;
  }
  left.cc += byC * byC;
  left.ca += byC * byA;
  left.aa += byA * byA;
}

const isDefinite = ({ cc, ca, aa }: Information): boolean => cc > 0 && cc * aa > ca * ca;

/**
 * On the scale where these learners have mean 0 and deviation 1. An error is the item's own, plus that of the scale's
 * origin and unit, which all items share. That stands in for inverting a matrix as large as the bank.
 */
export function estimates(booklets: Booklet[], hasOwnSlope: boolean[]): Estimate[] {
  const fitted = fitCurves(booklets, hasOwnSlope);
  const learners = booklets.reduce((count, { rights }) => count + rights.length, 0);
  const ofOrigin = 1 / (learners * Math.max(fitted.reliability, 0.01));
  const ofUnit = (learners * ofOrigin ** 2) / 2;
  const ofShared = 1 / fitted.information.reduce((sum, { cc, ca, aa }) => sum + aa - (ca * ca) / cc, 0);
  return observedInformation(booklets, fitted).map((observed, item): Estimate => {
    const slope = fitted.curves.slopes[item] as number;
    const a = Math.abs(slope) < LEAST_SLOPE ? LEAST_SLOPE : slope;
    const b = -(fitted.curves.intercepts[item] as number) / a;
    const { cc, ca, aa } = isDefinite(observed) ? observed : (fitted.information[item] as Information);
    const determinant = cc * aa - ca * ca;
    const [ofA, ofLogit] = hasOwnSlope[item]
      ? [cc / determinant, (aa - 2 * b * ca + b * b * cc) / determinant]
      : [ofShared, 1 / cc];
    return {
      model: hasOwnSlope[item] ? '2pl' : 'rasch',
      a: rounded(a),
      b: rounded(b),
      aError: rounded(Math.sqrt(ofA + a * a * ofUnit)),
      bError: rounded(Math.sqrt(ofLogit / (a * a) + ofOrigin + b * b * ofUnit)),
      logit: rounded(a * b),
    };
  });
}
