/** A longer reply is slow, and less careful towards its end. */
export const QUESTIONS_PER_CALL = { written: 6, checked: 12 };

/** As few batches as will do, of even size. */
export function inBatches<T>(all: T[], most: number): T[][] {
  const count = Math.ceil(all.length / most);
  const startOf = (index: number): number => Math.ceil((index * all.length) / count);
  return Array.from({ length: count }, (_, index) => all.slice(startOf(index), startOf(index + 1)));
}
