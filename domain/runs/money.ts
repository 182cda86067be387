/** For a million tokens, in whatever currency the user counts in. */
export interface Price {
  input: number;
  output: number;
  /** Input read from, and written to, the vendor's cache. Both default to `input`. */
  cachedInput?: number;
  cacheWrite?: number;
}

interface Tokens {
  /** All input, cached or not. */
  input: number;
  cachedInput: number;
  output: number;
}

const MILLION = 1_000_000;

export function costOf({ input, cachedInput, output }: Tokens, price: Price, cacheWriteTokens = 0): number {
  const plain = Math.max(0, input - cachedInput - cacheWriteTokens);
  const cached =
    cachedInput * (price.cachedInput ?? price.input) + cacheWriteTokens * (price.cacheWrite ?? price.input);
  return (plain * price.input + cached + output * price.output) / MILLION;
}

/** The cost if every input token met the dearest rate. */
export function mostCostOf({ input, output }: Tokens, price: Price): number {
  const dearest = Math.max(price.input, price.cachedInput ?? 0, price.cacheWrite ?? 0);
  return (input * dearest + output * price.output) / MILLION;
}

/** Without the noise that sums of fractions leave. */
export function tidyCost(cost: number): number {
  return Number(cost.toFixed(8));
}
