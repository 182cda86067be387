// Sampled figures can all agree by luck, so these go looking for one that does not.
import type { Row } from '../../../solver/rows.js';
import { firstPlacement, type Search } from './search.js';

const STARTS = 16;

export function canHold(search: Search, rows: Row[]): boolean {
  const model = { ...search.model, rows: [...search.model.rows, ...rows] };
  return firstPlacement({ ...search, model, nearestMiss: undefined }, STARTS) !== undefined || search.budget.left <= 0;
}

/** An equation that fails anywhere on a branch fails almost everywhere, but an inequality may fail only in a corner. */
export function canFail(search: Search, rows: Row[]): boolean {
  return rows.some((row) => {
    const value: Row['value'] = (variables) => -row.value(variables);
    return (
      row.kind !== 'zero' &&
      canHold(search, [{ ...row, value, kind: row.kind === 'positive' && !row.pure ? 'nonNegative' : 'positive' }])
    );
  });
}
