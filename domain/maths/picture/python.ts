// Python literals and calls, as text.

export type Literal = string | number | boolean | Literal[] | { tuple: Literal[] };

function literal(value: Literal): string {
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'number') return String(value);
  // JSON's escapes are all Python's too.
  if (typeof value === 'string') return /^[^'\\\p{C}]*$/u.test(value) ? `'${value}'` : JSON.stringify(value);
  return Array.isArray(value) ? `[${value.map(literal).join(', ')}]` : `(${value.tuple.map(literal).join(', ')})`;
}

export function pythonCall(name: string, values: Literal[], options: Record<string, Literal> = {}): string {
  const keywords = Object.entries(options).map(([key, value]) => `${key}=${literal(value)}`);
  return `${name}(${[...values.map(literal), ...keywords].join(', ')})`;
}

/** Rounds to well under a pixel, given how many units a pixel spans. */
export function rounder(unitsPerPixel: number): (value: number) => number {
  const decimals = Math.min(100, Math.max(0, Math.ceil(-Math.log10(unitsPerPixel / 5))));
  return (value) => Number(value.toFixed(decimals)) + 0;
}
