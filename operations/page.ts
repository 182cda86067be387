/** `found` has more than `limit` only if another page follows, so read one more than that. */
export function pageOf<T>(
  found: T[],
  limit: number,
  cursorOf: (last: T) => string | number,
): [page: T[], nextCursor: string | null] {
  const page = found.slice(0, limit);
  const last = page.at(-1);
  return [page, found.length > limit && last !== undefined ? `${cursorOf(last)}` : null];
}
