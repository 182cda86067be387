import { describe, expect, it } from 'vitest';
import { agreement, type LabelPair } from '../../domain/metrics/agreement.js';
import { rateOf, spread } from '../../domain/metrics/summary.js';

const pairs = (...cells: [string, string, number][]): LabelPair[] =>
  cells.flatMap(([predicted, reference, count]) => Array<LabelPair>(count).fill([predicted, reference]));
const near = (value: number, digits = 7) => expect.closeTo(value, digits);

describe('agreement', () => {
  it("reproduces ReQUESTA's Table 1 from its counts", () => {
    const found = agreement(pairs(['t', 't', 36], ['t', 'i', 4], ['i', 't', 1], ['i', 'i', 39], ['m', 'm', 20]));
    expect(found).toMatchObject({ items: 100, accuracy: 0.95, confusion: { t: { i: 4 }, i: { t: 1 } } });
    expect(found.labels).toEqual({
      t: { precision: 0.9, recall: near(0.973, 3), f1: near(0.935, 3), support: 37 },
      i: { precision: 0.975, recall: near(0.907, 3), f1: near(0.94, 3), support: 43 },
      m: { precision: 1, recall: 1, f1: 1, support: 20 },
    });
    // The paper gives no kappa for this table. This is scikit-learn's.
    expect(found.kappa).toBeCloseTo(0.921875, 9);
  });

  it("gives scikit-learn 1.9's values where one side never uses a label", () => {
    const found = agreement(
      pairs(['a', 'a', 7], ['a', 'b', 3], ['a', 'c', 2], ['b', 'a', 5], ['b', 'b', 11], ['b', 'c', 1], ['d', 'b', 2]),
    );
    expect(found).toMatchObject({ accuracy: near(0.58064516), kappa: near(0.26055046) });
    expect(found.labels).toMatchObject({
      b: { precision: near(0.64705882), recall: 0.6875, f1: near(0.66666667), support: 16 },
      c: { precision: null, recall: 0, f1: 0 },
      d: { precision: 0, recall: null, f1: 0 },
    });
  });

  it('has no kappa for one label, and −1 for two that are always swapped', () => {
    expect(agreement(pairs(['a', 'a', 5]))).toMatchObject({ accuracy: 1, kappa: null });
    expect(agreement(pairs(['a', 'b', 3], ['b', 'a', 3])).kappa).toBe(-1);
  });
});

describe('summaries', () => {
  it("gives NumPy's mean and sample deviation, counting a zero and leaving out a missing grade", () => {
    expect(spread([5, 4, null, 0, 3, undefined, 5, 2])).toEqual({ n: 6, mean: near(3.16666667), sd: near(1.94079022) });
    expect(spread([null])).toEqual({ n: 0, mean: null, sd: null });
  });

  it("gives SciPy's Wilson intervals", () => {
    const interval = (count: number, of: number) => rateOf([...Array(of).keys()], (index) => index < count).interval;
    expect(interval(19, 27)).toEqual([near(0.51519317), near(0.8414696)]);
    expect(interval(0, 8)).toEqual([near(0), near(0.32440756)]);
    expect(interval(0, 0)).toBeNull();
  });
});
