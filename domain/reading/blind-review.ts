import type { Finding } from '../items/item.js';
import type { Draft, Verdict } from './draft.js';
import type { QuestionType } from './question-types/question-type.js';
import { found } from './rule-checks.js';

/** What a model made of a question without being told its key or type. Options are named by their text. */
export interface BlindReview {
  answer: string | undefined;
  options: { text: string; verdict: 'correct' | 'defensible' | 'wrong'; reason: string }[];
  /** Undefined when the model was not asked. */
  evidence: number[] | undefined;
  type: string | undefined;
  flaws: Finding[];
}

/** Holds the draft to the review. A distractor that got no verdict counts as not shown to be wrong. */
export function compareWithReview(draft: Draft, type: QuestionType, review: BlindReview): Verdict {
  const judged = (text: string): BlindReview['options'][number] | undefined =>
    review.options.find((option) => option.text === text);
  const agreed = review.answer === draft.key.text && judged(draft.key.text)?.verdict === 'correct';
  const other = review.answer !== undefined && review.answer !== draft.key.text;
  const chose = other ? `chose "${review.answer}"` : 'found no right answer';
  const elsewhere = !type.wholeText && review.evidence?.every((number) => !draft.evidence.includes(number));
  const faults = found([
    [!agreed, 'key', `A reader who was not told the key ${chose}. ${judged(draft.key.text)?.reason ?? ''}`.trim()],
    ...draft.distractors.map(({ text }): [boolean, string, string] => [
      text !== review.answer && judged(text)?.verdict !== 'wrong',
      'single_best_answer',
      `The distractor "${text}" is not clearly wrong. ${judged(text)?.reason ?? ''}`.trim(),
    ]),
    [
      agreed && elsewhere === true,
      'evidence',
      `A second reader found the answer in other sentences (${review.evidence?.join(', ')}) than those cited.`,
    ],
  ]);
  const disputed = review.type !== undefined && review.type !== type.id;
  const typeWarning = `A second reader took this for a question of type ${review.type}, not ${type.id}.`;
  return { faults, warnings: [...found([[disputed, 'type', typeWarning]]), ...review.flaws] };
}

/** The option that a model means by "B", "(b)", a full-width letter or the option's own words. */
export function labelledOption(reply: string, options: string[]): string | undefined {
  const letter = reply.normalize('NFKC').match(/^\s*(?:option\s+)?\(?([a-e])(?:[.):].*)?\s*$/is)?.[1];
  return options.find((text) => text === reply.trim()) ?? options['abcde'.indexOf(letter?.toLowerCase() ?? '?')];
}
