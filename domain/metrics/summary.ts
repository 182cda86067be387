// Figures that carry their sample size.

export interface Spread {
  n: number;
  mean: number | null;
  /** The sample standard deviation. Null for fewer than two values. */
  sd: number | null;
}

export interface Rate {
  count: number;
  of: number;
  rate: number | null;
  /** Wilson's 95% interval, which holds for small samples too. */
  interval: [number, number] | null;
}

const Z_95 = 1.959963984540054;

/** A missing value is left out, not counted as zero. */
export function spread(values: (number | null | undefined)[]): Spread {
  const known = values.filter((value) => typeof value === 'number');
  const n = known.length;
  const mean = known.reduce((sum, value) => sum + value, 0) / n;
  const squares = known.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { n, mean: n > 0 ? mean : null, sd: n > 1 ? Math.sqrt(squares / (n - 1)) : null };
}

export function rateOf<T>(values: readonly T[], counts: (value: T) => unknown): Rate {
  const [count, of] = [values.filter(counts).length, values.length];
  if (of === 0) return { count, of, rate: null, interval: null };
  const centre = (count + Z_95 ** 2 / 2) / (of + Z_95 ** 2);
  const reach = (Z_95 * Math.sqrt((count * (of - count)) / of + Z_95 ** 2 / 4)) / (of + Z_95 ** 2);
  return { count, of, rate: count / of, interval: [Math.max(0, centre - reach), Math.min(1, centre + reach)] };
}

/** How often each name occurs, the commonest first. */
export function tally(names: string[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Object.fromEntries([...counts].sort(([, a], [, b]) => b - a));
}
