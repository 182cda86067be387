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
  return ['Code could not confirm that the stem states every fact. Keep closer to the words of the facts.'];
}

/** Compares by value where both can be read, and otherwise by their words. */
export function sameWrittenAnswer(text: string, answer: Answer | string): boolean {
  if (typeof answer !== 'string') return matchesAnswer(text, answer);
  const value = parseAnswer(answer);
  const bare = (words: string): string => words.toLowerCase().replace(/[\s.]+$|\s/g, '');
  return bare(text) === bare(answer) || (value !== undefined && matchesAnswer(text, value));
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
    const repeats = [key, ...kept.map((option) => option.text)].some((other) => sameWrittenAnswer(text, other));
    if (text.trim() && !repeats) kept.push({ text, isKey: false, rationale: mistake });
  }
  if (kept.length < count - 1) return undefined;
  return kept.slice(0, count - 1).toSpliced(keyPosition, 0, { text: key, isKey: true, rationale: '' });
}
