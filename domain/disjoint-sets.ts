/** Union-find. `root` is equal for names that have been joined, directly or through others. */
export function disjointSets(): { root(name: string): string; join(names: string[]): void } {
  const parents = new Map<string, string>();
  const root = (name: string): string => {
    let top = name;
    while (parents.has(top)) top = parents.get(top) as string;
    if (top !== name) parents.set(name, top);
    return top;
  };
  const join = ([first = '', ...others]: string[]): void => {
    const top = root(first);
    for (const other of others) if (root(other) !== top) parents.set(root(other), top);
  };
  return { root, join };
}
