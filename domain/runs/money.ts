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

/** Of the usual price, what both vendors charge for a call in a batch. */
const BATCH_PRICE_SHARE = 0.5;

const MILLION = 1_000_000;

/** What the run pays for a model, which is less than its list price where its calls go in the vendor's batches. */
export function runPrice(
  settings: { prices?: Record<string, Price>; vendorBatch?: boolean },
  model: string,
): Price | undefined {
  const price = settings.prices?.[model];
  if (!price || !settings.vendorBatch) return price;
  const { input, output, cachedInput = input, cacheWrite = input } = price;
  const share = BATCH_PRICE_SHARE;
  return {
    input: share * input,
    output: share * output,
    cachedInput: share * cachedInput,
    cacheWrite: share * cacheWrite,
  };
}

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
