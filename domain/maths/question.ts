// Checks on a model's wording of a maths question.
import { parseAnswer } from '../figures/answers/parse.js';
import { matchesAnswer, sameAnswer } from '../figures/answers/same.js';
import { checkStem } from '../figures/grounding/check-stem.js';
import { solve } from '../figures/solver/solve.js';
import type { Answer } from '../figures/types.js';
import type { Measured } from './work.js';

export interface ProposedOption {
  text: string;
  isKey: boolean;
  rationale: string;
}

/** Empty only when code has established that the stem states the solved spec and asks for its key. */
export function stemFaults(stem: string, ask: string, { solved, answer }: Measured): string[] {
  const { spec } = solved.figure;
  const asked = ask.trim() === spec.ask ? undefined : solve({ ...spec, ask }, { seed: 0 });
  if (asked && !(asked.outcome === 'determined' && sameAnswer(asked.answer, answer))) {
    return [`Ask for ${spec.ask}, which the figure was drawn for.`];
  }
  const { faults, confirmed } = checkStem(stem, solved, answer);
  if (faults.length > 0 || confirmed) return faults;
  return [
    'Code could not read the whole stem. After an opening sentence of setting, if any, use the words of the facts as given.',
  ];
}

/** Code can tell that two values differ, but not that two sentences do. */
export function compareAnswers(text: string, answer: Answer | string): 'same' | 'different' | 'unknown' {
  const bare = (words: string): string => words.toLowerCase().replace(/\s|\.$/g, '');
  if (typeof answer === 'string' && bare(text) === bare(answer)) return 'same';
  const value = typeof answer === 'string' ? parseAnswer(answer) : answer;
  if (value && matchesAnswer(text, value)) return 'same';
  return value && parseAnswer(text) ? 'different' : 'unknown';
}

/** Options for a key that code did not measure. Undefined when too few distractors are distinct. */
export function unverifiedOptions(
  key: string,
  distractors: { text: string; mistake: string }[],
  count: number,
  keyPosition: number,
): ProposedOption[] | undefined {
  const kept: ProposedOption[] = [];
  for (const { text, mistake } of distractors) {
    const repeats = [key, ...kept.map((option) => option.text)].some((other) => compareAnswers(text, other) === 'same');
    if (text.trim() && !repeats) kept.push({ text, isKey: false, rationale: mistake });
  }
  if (kept.length < count - 1) return undefined;
  return kept.slice(0, count - 1).toSpliced(keyPosition, 0, { text: key, isKey: true, rationale: '' });
}
