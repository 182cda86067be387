import { excess, type Row } from './programme.js';

const FORBIDDEN = 1e8;

/** What a programme's rows cost, kept up to date as choices leave and come. It is the inner loop of a search. */
export class Tally {
  cost = 0;
  private readonly sums: Float64Array;
  private readonly changes: Float64Array;
  /** Each row's lower bound, upper bound and weight. */
  private readonly limits: Float64Array;
  /** For each variable, its rows and its coefficients in them. */
  private readonly entries: { rows: number[]; coefficients: number[] }[];
  private readonly unionOf: ({ variable: number; taken: number } | undefined)[];
  private readonly touched: Int32Array;
  private readonly isTouched: Uint8Array;
  private touches = 0;

  constructor(rows: Row[], choices: number, unions: number[][], taken: number[]) {
    this.sums = new Float64Array(rows.length);
    this.changes = new Float64Array(rows.length);
    this.touched = new Int32Array(rows.length);
    this.isTouched = new Uint8Array(rows.length);
    this.limits = Float64Array.from(rows.flatMap(({ lower, upper, weight = FORBIDDEN }) => [lower, upper, weight]));
    this.entries = Array.from({ length: choices + unions.length }, () => ({ rows: [], coefficients: [] }));
    for (const [row, { terms }] of rows.entries()) {
      for (const [variable, coefficient] of terms) {
        this.entries[variable]?.rows.push(row);
        this.entries[variable]?.coefficients.push(coefficient);
      }
      this.cost += this.costOf(row, 0);
    }
    this.unionOf = new Array(choices).fill(undefined);
    for (const [place, members] of unions.entries()) {
      const union = { variable: choices + place, taken: 0 };
      for (const member of members) this.unionOf[member] = union;
    }
    this.change([], taken);
  }

  private costOf(row: number, sum: number): number {
    const { limits } = this;
    return (limits[3 * row + 2] as number) * excess(limits[3 * row] as number, limits[3 * row + 1] as number, sum);
  }

  private shift(variable: number, by: number): void {
    const { rows, coefficients } = this.entries[variable] as Tally['entries'][number];
    const { changes, isTouched } = this;
    for (let entry = 0; entry < rows.length; entry++) {
      const row = rows[entry] as number;
      if (!isTouched[row]) this.touched[this.touches++] = row;
      isTouched[row] = 1;
      changes[row] = (changes[row] as number) + by * (coefficients[entry] as number);
    }
  }

  private count(variables: number[], by: number, isTried: boolean): void {
    for (const variable of variables) {
      const union = this.unionOf[variable];
      if (isTried) this.shift(variable, by);
      if (!union) continue;
      union.taken += by;
      if (isTried && union.taken === Number(by > 0)) this.shift(union.variable, by);
    }
  }

  /** Makes the change unless the cost would rise by more than `allowed`. */
  change(leaving: number[], coming: number[], allowed = Infinity): boolean {
    const { sums, changes, touched } = this;
    this.count(leaving, -1, true);
    this.count(coming, 1, true);
    let rise = 0;
    for (let touch = 0; touch < this.touches; touch++) {
      const row = touched[touch] as number;
      const [sum, change] = [sums[row] as number, changes[row] as number];
      if (change !== 0) rise += this.costOf(row, sum + change) - this.costOf(row, sum);
    }
    const isKept = rise <= allowed;
    while (this.touches > 0) {
      const row = touched[--this.touches] as number;
      if (isKept) sums[row] = (sums[row] as number) + (changes[row] as number);
      changes[row] = this.isTouched[row] = 0;
    }
    if (isKept) this.cost += rise;
    else {
      this.count(coming, -1, false);
      this.count(leaving, 1, false);
    }
    return isKept;
  }
}
