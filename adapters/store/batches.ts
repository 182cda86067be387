/** SQLite binds at most 32,766 values in a statement. */
const BATCH_ROWS = 500;

export function* batches<T>(rows: readonly T[]): Generator<T[]> {
  for (let start = 0; start < rows.length; start += BATCH_ROWS) yield rows.slice(start, start + BATCH_ROWS);
}
