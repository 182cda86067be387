// Classical item analysis of one test.
import type { Item } from '../items/item.js';
import { type Flag, flagsOf } from './flags.js';
import { kr20, mean, pointBiserial } from './statistics.js';

export type AnalysedItem = Pick<Item, 'id' | 'version' | 'options' | 'key'>;

/** One learner's answer to an item that they were shown. */
export interface Mark {
  learner: string;
  item: AnalysedItem;
  right: boolean;
  omitted?: boolean;
  /** The option's id. Absent for typed answers and for files that hold only scores. */
  choice?: string;
}

export interface OptionUse {
  id: string;
  text: string;
  isKey: boolean;
  count: number;
  share: number;
  /** Of choosing it with the score on the other items. A working distractor's is negative. */
  discrimination: number | null;
}

export interface ItemAnalysis {
  id: string;
  version: number;
  learners: number;
  omitted: number;
  /** The share who answered rightly, so high is easy. */
  difficulty: number;
  /** Point-biserial with the score on the other items. */
  discrimination: number | null;
  /** Point-biserial with the whole score, which the item itself inflates. */
  pointBiserial: number | null;
  options: OptionUse[];
  flags: Flag[];
}

export interface TestAnalysis {
  learners: number;
  /** Those who were shown every item. KR-20 is theirs alone. */
  completeLearners: number;
  kr20: number | null;
  items: ItemAnalysis[];
}

interface Total {
  right: number;
  shown: number;
}

export function analyseTest(marks: Mark[]): TestAnalysis {
  const totals = new Map<string, Total>();
  const byItem = new Map<AnalysedItem, Mark[]>();
  for (const mark of marks) {
    const { right, shown } = totals.get(mark.learner) ?? { right: 0, shown: 0 };
    totals.set(mark.learner, { right: right + Number(mark.right), shown: shown + 1 });
    if (!byItem.has(mark.item)) byItem.set(mark.item, []);
    byItem.get(mark.item)?.push(mark);
  }
  const totalOf = ({ learner }: Mark): Total => totals.get(learner) ?? { right: 0, shown: 0 };
  const completeTotals = [...totals.values()].filter(({ shown }) => shown === byItem.size).map(({ right }) => right);
  const completeDifficulties = [...byItem.values()].map((own) =>
    mean(own.filter((mark) => totalOf(mark).shown === byItem.size).map(({ right }) => Number(right))),
  );
  return {
    learners: totals.size,
    completeLearners: completeTotals.length,
    kr20: kr20(completeDifficulties, completeTotals),
    items: [...byItem].map(([item, own]) => analyseItem(item, own, totalOf)),
  };
}

function analyseItem(item: AnalysedItem, marks: Mark[], totalOf: (mark: Mark) => Total): ItemAnalysis {
  // Scores are shares, so that learners who were shown different numbers of items can be compared.
  const compared = marks.filter((mark) => totalOf(mark).shown > 1);
  const wholeScores = compared.map((mark) => totalOf(mark).right / totalOf(mark).shown);
  const restScores = compared.map((mark) => (totalOf(mark).right - Number(mark.right)) / (totalOf(mark).shown - 1));
  const correlation = (test: (mark: Mark) => boolean, scores = restScores): number | null =>
    pointBiserial(compared.map(test), scores);

  const options = (marks.some(({ choice }) => choice) ? item.options : []).map(({ id, text }): OptionUse => {
    const count = marks.filter(({ choice }) => choice === id).length;
    const discrimination = correlation(({ choice }) => choice === id);
    return { id, text, isKey: id === item.key, count, share: count / marks.length, discrimination };
  });
  const figures = {
    learners: marks.length,
    omitted: marks.filter(({ omitted }) => omitted).length,
    difficulty: mean(marks.map(({ right }) => Number(right))),
    discrimination: correlation(({ right }) => right),
    pointBiserial: correlation(({ right }) => right, wholeScores),
    options,
  };
  return { id: item.id, version: item.version, ...figures, flags: flagsOf(figures) };
}
