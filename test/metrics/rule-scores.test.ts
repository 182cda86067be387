import { expect, it } from 'vitest';
import { ruleScores } from '../../domain/metrics/rule-scores.js';

const negative = { rule: 'avoid_negatives' };

it('scores only the labels of rules that code can judge', () => {
  const scores = ruleScores([
    { labels: { avoid_negatives: 1, clear_language: 1 }, flaws: [negative] },
    { labels: { avoid_negatives: 0, avoid_k_type: 1 }, flaws: [negative] },
    { labels: { avoid_negatives: 0 }, flaws: [negative] },
    { labels: { avoid_k_type: 0 }, flaws: [negative] },
  ]);
  expect(scores?.rules).toMatchObject({
    avoid_negatives: { labelled: 3, precision: 1 / 3, recall: 1 },
    avoid_k_type: { labelled: 2, precision: null, recall: 0 },
  });
  expect(scores?.micro).toMatchObject({ labelled: 5, precision: 1 / 3, recall: 1 / 2, f1: 0.4 });
});

it('gives nothing without labels', () => {
  expect(
    ruleScores([
      { labels: undefined, flaws: [negative] },
      { labels: [negative], flaws: [] },
    ]),
  ).toBeUndefined();
});
