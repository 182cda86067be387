/** PostgreSQL refuses NUL, SQLite cuts the text there, and UTF-8 has no lone surrogates. JSON escapes both already. */
export function storable(value: unknown): unknown {
  return typeof value === 'string' ? value.replace(/[\0\p{Surrogate}]/gu, '\uFFFD') : value;
}
