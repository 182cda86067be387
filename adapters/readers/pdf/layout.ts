/** A run of text as the PDF draws it. Lengths are in points, and `y` is the baseline, measured down from the top. */
export interface Fragment {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  font: string;
  /** A fraction or a root that was put on one line. */
  isFormula?: boolean;
}

/** A thin level line, such as a fraction's. */
export type Rule = Pick<Fragment, 'left' | 'right' | 'y'>;

/** Fragments on one baseline. The size and font are those of most of its text. */
export interface Line extends Fragment {
  fragments: Fragment[];
}

export interface Page {
  number: number;
  height: number;
  lines: Line[];
}

/** The value that has the most weight. */
export function commonest<Entry, Value>(
  entries: Entry[],
  valueFor: (entry: Entry) => Value,
  weightFor: (entry: Entry) => number = () => 1,
): Value | undefined {
  const weights = new Map<Value, number>();
  for (const entry of entries) weights.set(valueFor(entry), (weights.get(valueFor(entry)) ?? 0) + weightFor(entry));
  return [...weights].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export const textLength = ({ text }: { text: string }): number => text.length;

export function sameBaseline(a: Fragment, b: Fragment): boolean {
  return Math.abs(a.y - b.y) < Math.max(a.size, b.size) * 0.55;
}

/** Lines grouped by baseline, from the top down and from left to right. */
export function toRows(lines: Line[]): Line[][] {
  const rows: Line[][] = [];
  for (const line of lines.toSorted((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    if (row?.[0] && sameBaseline(row[0], line)) row.push(line);
    else rows.push([line]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}

export function extent(fragments: Fragment[]): { left: number; right: number } {
  return {
    left: fragments.reduce((left, fragment) => Math.min(left, fragment.left), Number.POSITIVE_INFINITY),
    right: fragments.reduce((right, fragment) => Math.max(right, fragment.right), Number.NEGATIVE_INFINITY),
  };
}
