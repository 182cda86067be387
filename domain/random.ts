/** Uniform in [0, 1). */
export type Random = () => number;

/** The same parts always give the same stream (FNV-1a feeding a Weyl sequence with a 32-bit mixer). */
export function seededRandom(...parts: (string | number)[]): Random {
  let state = 0x811c9dc5;
  for (const character of parts.join('\u0000')) state = Math.imul(state ^ character.charCodeAt(0), 0x01000193);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}

export function shuffled<T>(values: readonly T[], random: Random): T[] {
  return values
    .map((value) => ({ value, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ value }) => value);
}
