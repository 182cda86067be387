import { seededRandom, shuffled } from '../random.js';

/**
 * Up to `perStratum` of each stratum, dealt a round at a time. So a run that is stopped early is still spread over the
 * strata, and a larger sample with the same seed begins with the smaller one.
 */
export function stratifiedSample<T>(
  rows: readonly T[],
  stratumOf: (row: T) => string,
  perStratum: number,
  seed: number,
): T[] {
  const decks = [...new Set(rows.map(stratumOf))].sort().map((stratum) =>
    shuffled(
      rows.filter((row) => stratumOf(row) === stratum),
      seededRandom(seed, stratum),
    ).slice(0, perStratum),
  );
  const rounds = Math.max(0, ...decks.map((deck) => deck.length));
  return Array.from({ length: rounds }, (_, round) => decks.flatMap((deck) => deck.slice(round, round + 1))).flat();
}
