export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Of the population, as KR-20 defines it. */
function variance(values: number[]): number {
  const center = mean(values);
  return mean(values.map((value) => (value - center) ** 2));
}

/** Under this, a variance is rounding error. */
const NO_SPREAD = 1e-18;

/** Pearson's correlation of a yes-or-no with a score. Null when either is the same for everyone. */
export function pointBiserial(inGroup: boolean[], scores: number[]): number | null {
  const group = scores.filter((_, index) => inGroup[index]);
  const spread = variance(scores);
  if (group.length === 0 || group.length === scores.length || spread < NO_SPREAD) return null;
  return (mean(group) - mean(scores)) * Math.sqrt(group.length / (scores.length - group.length) / spread);
}

/** Kuder and Richardson's formula 20, from each item's share of right answers and each learner's total. */
export function kr20(difficulties: number[], totals: number[]): number | null {
  const count = difficulties.length;
  if (count < 2 || totals.length < 2 || variance(totals) < NO_SPREAD) return null;
  const itemVariances = difficulties.reduce((sum, share) => sum + share * (1 - share), 0);
  return (count / (count - 1)) * (1 - itemVariances / variance(totals));
}
