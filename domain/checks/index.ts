import { avoidKType } from './avoid-k-type.js';
import { avoidNegatives } from './avoid-negatives.js';
import { avoidRepetition } from './avoid-repetition.js';
import { distinctOptions } from './distinct-options.js';
import { equalLengthOptions } from './equal-length-options.js';
import { noAbsoluteTerms } from './no-absolute-terms.js';
import { noAllOfTheAbove } from './no-all-of-the-above.js';
import { noConvergenceCues } from './no-convergence-cues.js';
import { noFillInBlank } from './no-fill-in-blank.js';
import { noNoneOfTheAbove } from './no-none-of-the-above.js';
import { noVagueTerms } from './no-vague-terms.js';
import { orderedOptions } from './ordered-options.js';
import type { ChoiceItem, Finding, Rule } from './rule.js';

const RULES: Rule[] = [
  distinctOptions,
  equalLengthOptions,
  avoidNegatives,
  noAbsoluteTerms,
  noVagueTerms,
  noAllOfTheAbove,
  noNoneOfTheAbove,
  avoidKType,
  noFillInBlank,
  orderedOptions,
  avoidRepetition,
  noConvergenceCues,
];

export const RULE_IDS: string[] = RULES.map((rule) => rule.id);

export type Flaw = Finding & { rule: string };

/** Runs every item-writing rule that code can judge. Each rule reports at most once. */
export function lintItem(item: ChoiceItem): Flaw[] {
  return RULES.flatMap((rule) => {
    const finding = rule.check(item);
    return finding ? [{ rule: rule.id, ...finding }] : [];
  });
}
