/** Each is null where it would divide by zero. */
interface LabelScores {
  precision: number | null;
  recall: number | null;
  f1: number | null;
  /** How often the reference gave this label. */
  support: number;
}

export interface Agreement {
  items: number;
  accuracy: number | null;
  /** Cohen's. Null when both sides gave one and the same label throughout. */
  kappa: number | null;
  labels: Record<string, LabelScores>;
  /** Counts by the predicted label, then by the reference's. */
  confusion: Record<string, Record<string, number>>;
}

export type LabelPair = readonly [predicted: string, reference: string];

function ratio(top: number, bottom: number): number | null {
  return bottom === 0 ? null : top / bottom;
}

/** Labels named in `order` come first. One that neither side gave is left out. */
export function agreement(pairs: readonly LabelPair[], order: readonly string[] = []): Agreement {
  const given = new Set(pairs.flat());
  const names = [...new Set([...order, ...[...given].sort()])].filter((name) => given.has(name));
  const cells = new Map(names.map((name) => [name, new Map(names.map((other) => [other, 0]))]));
  const count = (predicted: string, reference: string): number => cells.get(predicted)?.get(reference) ?? 0;
  for (const [predicted, reference] of pairs) cells.get(predicted)?.set(reference, count(predicted, reference) + 1);

  const margins = names.map((name) => ({
    name,
    both: count(name, name),
    predicted: names.reduce((sum, other) => sum + count(name, other), 0),
    support: names.reduce((sum, other) => sum + count(other, name), 0),
  }));
  const items = pairs.length;
  const agreed = margins.reduce((sum, { both }) => sum + both, 0);
  const byChance = margins.reduce((sum, { predicted, support }) => sum + predicted * support, 0);
  return {
    items,
    accuracy: ratio(agreed, items),
    kappa: ratio(items * agreed - byChance, items * items - byChance),
    labels: Object.fromEntries(
      margins.map(({ name, both, predicted, support }) => [
        name,
        {
          precision: ratio(both, predicted),
          recall: ratio(both, support),
          f1: ratio(2 * both, predicted + support),
          support,
        },
      ]),
    ),
    confusion: Object.fromEntries([...cells].map(([name, row]) => [name, Object.fromEntries(row)])),
  };
}
