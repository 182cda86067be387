// ReQUESTA's evaluation: are the questions of the types that were asked for?
import { type Agreement, agreement, type LabelPair } from '../metrics/agreement.js';
import { type Rate, rateOf } from '../metrics/summary.js';
import { type ArmMeasures, entriesOf, measureArm, unscored } from './arm-measures.js';
import { RUBRIC_TYPES } from './labels.js';
import { type Arm, byArm, type Heading, type JudgedTrial } from './trial.js';

/** The paper's questions a chapter. */
export const CHAPTER_COUNTS = { 'text-based': 4, inferential: 4, 'main-idea': 2 };

export interface Rating {
  type: string;
  /** The index of the option that the rater chose without knowing the key, or -1 for none. */
  answer: number;
}

interface RequestaArm extends ArmMeasures {
  /** The blind model's ratings. Null without a judge. */
  modelLabelled: { types: Agreement; choseTheKey: Rate; unscored: Record<string, number> } | null;
}

export interface RequestaReport extends Heading {
  evaluation: 'requesta';
  arms: Record<Arm, RequestaArm>;
  trials: JudgedTrial<Rating>[];
}

export function requestaReport(heading: Heading, trials: JudgedTrial<Rating>[]): RequestaReport {
  const arms = byArm((arm): RequestaArm => {
    const delivered = entriesOf(trials, arm).filter(({ item }) => item);
    const rated = delivered.flatMap(({ type, item, judged }) =>
      judged?.value ? { asked: type, key: item?.key, ...judged.value } : [],
    );
    const modelLabelled = {
      types: agreement(
        rated.map(({ asked, type }): LabelPair => [asked, type]),
        RUBRIC_TYPES,
      ),
      choseTheKey: rateOf(rated, ({ key, answer }) => key === answer),
      unscored: unscored(delivered.map(({ judged }) => judged)),
    };
    return { ...measureArm(trials, arm), modelLabelled: heading.judge ? modelLabelled : null };
  });
  return { evaluation: 'requesta', ...heading, arms, trials };
}
