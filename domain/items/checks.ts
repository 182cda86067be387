// What a reviewer is told of the checks on one version of an item.
import type { Finding, ItemContent, Origin, Provenance } from './item.js';

/** Content with its verification and warnings up to date, and the ids of the checks that ran on it. */
export interface Checked {
  content: ItemContent;
  checks: string[];
}

/** Each says what holds when the check passes, in the order shown. */
const TITLES: Record<string, string> = {
  determined: 'The givens allow exactly one answer',
  stem_from_spec: 'Code wrote the stem from the solved problem',
  stem_from_model: 'The stem and the solved problem were filled from one item model',
  stem_states_spec: 'The stem states what was solved',
  stated_twice: 'Two separate readings of the stem agree, with other numbers too',
  measured_key: 'The key is the value that code measured',
  figure_audit: 'The drawing matches the solved figure',
  worked_solution: "The solution's figures agree with the key",
  alt_text: 'The alt text does not give the key away',
  key: 'A solver that was not told the key chose it',
  single_best_answer: 'Every distractor was judged wrong',
  evidence: 'The evidence is in the passage',
  duplicate: 'It repeats no other question',
  type: 'It fits its question type',
  distinct_options: 'The options differ from each other',
  explanation: 'Every option is explained, and none by its letter',
  sentence_numbers: 'It names no sentence by number',
  language: 'It is in the right language',
  length_cue: "The key's length does not mark it",
  equal_length_options: 'The options are of similar length',
  avoid_negatives: 'The stem is worded positively',
  no_absolute_terms: 'No absolute words give a clue',
  no_vague_terms: 'No vague words',
  no_all_of_the_above: 'No "all of the above"',
  no_none_of_the_above: 'No "none of the above"',
  avoid_k_type: 'No option combines others',
  no_fill_in_blank: 'No blank inside the stem',
  ordered_options: 'Numbers are in order',
  avoid_repetition: 'The key does not echo the stem',
  no_convergence_cues: 'Shared words do not point to the key',
  clear_language: 'A second reader found the language clear',
  focused_stem: 'A second reader found the stem focused',
  no_extraneous_info: 'A second reader found nothing needless in the stem',
  grammatical_consistency: 'A second reader found that the options fit the stem',
  plausible_distractors: 'A second reader found the distractors plausible',
  no_logical_cues: 'A second reader found no logical clue to the key',
  closed_book: 'A model without the passage could only guess',
};

export function checksPassed(ran: string[], warnings: Finding[]): { rule: string; title: string }[] {
  const rules = new Set([...Object.keys(TITLES).filter((rule) => ran.includes(rule)), ...ran]);
  return [...rules]
    .filter((rule) => !warnings.some((warning) => warning.rule === rule))
    .map((rule) => ({ rule, title: TITLES[rule] ?? rule.replaceAll('_', ' ') }));
}

export function howVerified(
  { verification, kind, spec }: ItemContent,
  origin: Origin,
  { imported }: Provenance,
): string {
  if (verification === 'computed') return 'Code solved the problem that the stem states, and measured the key.';
  if (verification === 'cross-checked')
    return 'The question was turned into maths twice, each time with no sight of the other reading or of the key. Code solved both. They give the same answer, and still agree when the numbers are changed.';
  if (verification === 'solver-agreed') return 'A model that was shown the passage but not the key chose it.';
  if (imported) return 'It was imported, and nothing has confirmed its key.';
  if (origin === 'edited') return 'It was edited, and the checks have not confirmed the key of this version.';
  if (spec) return 'Code measured the key, but nothing has confirmed that the words ask for it.';
  return kind === 'math'
    ? 'The key is the word of a model: code could not confirm it.'
    : 'Nothing has confirmed its key.';
}
