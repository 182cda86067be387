// Classical item analysis.
import type { Item, Option } from '../items/item.js';
import { type Flag, flagsOf } from './flags.js';
import { mean, pointBiserial } from './statistics.js';

export interface AnalysedItem extends Pick<Item, 'id' | 'version' | 'key'> {
  options: Pick<Option, 'id' | 'text'>[];
}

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

interface Total {
  right: number;
  shown: number;
}

/** A mark with its learner's score on the test that they sat. */
export interface ScoredMark extends Pick<Mark, 'right' | 'omitted' | 'choice'> {
  total: Total;
  /** Whether its file says which options were chosen. */
  showsChoices: boolean;
}

function correlation(
  marks: ScoredMark[],
  score: (mark: ScoredMark) => number,
): (test: (mark: ScoredMark) => boolean) => number | null {
  const compared = marks.filter(({ total }) => total.shown > 1);
  const scores = compared.map(score);
  return (test) => pointBiserial(compared.map(test), scores);
}

// Scores are shares, so that learners who were shown different numbers of items can be compared.
const wholeScore = ({ total }: ScoredMark): number => total.right / total.shown;
const restScore = ({ total, right }: ScoredMark): number => (total.right - Number(right)) / (total.shown - 1);

export function analyseItem(item: AnalysedItem, marks: ScoredMark[]): ItemAnalysis {
  const choosers = marks.filter(({ showsChoices }) => showsChoices);
  const ofChoosing = correlation(choosers, restScore);
  const options = (choosers.length > 0 ? item.options : []).map(({ id, text }): OptionUse => {
    const count = choosers.filter(({ choice }) => choice === id).length;
    const discrimination = ofChoosing(({ choice }) => choice === id);
    return { id, text, isKey: id === item.key, count, share: count / choosers.length, discrimination };
  });
  const figures = {
    learners: marks.length,
    omitted: marks.filter(({ omitted }) => omitted).length,
    difficulty: mean(marks.map(({ right }) => Number(right))),
    discrimination: correlation(marks, restScore)(({ right }) => right),
    pointBiserial: correlation(marks, wholeScore)(({ right }) => right),
    options,
  };
  return { id: item.id, version: item.version, ...figures, flags: flagsOf(figures) };
}
