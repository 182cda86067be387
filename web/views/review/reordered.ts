type Listed = readonly { id: string }[];

/** Whether the options that both versions have stand in another order. Adding or removing one does not count. */
export function isReordered(before: Listed, after: Listed): boolean {
  const shared = (list: Listed, other: Listed): string =>
    list.flatMap(({ id }) => (other.some((option) => option.id === id) ? id : [])).join();
  return shared(before, after) !== shared(after, before);
}
