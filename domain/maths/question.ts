// Checks on a model's wording of a maths question.

import type { Answer } from './answers/answer.js';
import { parseAnswer } from './answers/parse.js';
import { matchesAnswer, sameAnswer } from './answers/same.js';
import { checkStem } from './topics/plane/grounding/check-stem.js';
import { withoutScenery } from './topics/plane/grounding/scenery.js';
import { solve } from './topics/plane/solver/solve.js';
import type { SolvedFigure } from './topics/plane/types.js';
import { roundingNote } from './topics/plane/wording/key-rounding.js';
import { describeUnnamed } from './topics/plane/wording/statements/unnamed.js';
import { plainStem } from './topics/plane/wording/stem.js';
import type { Measured } from './work.js';

export interface ProposedOption {
  text: string;
  isKey: boolean;
  rationale: string;
}

/** A stem is confirmed when code has established that it states the solved spec and asks for its key. */
export function judgeStem(
  stem: string,
  ask: string,
  { solved, answer }: Measured,
): { faults: string[]; confirmed: boolean } {
  const { spec } = solved.figure;
  const asked = ask.trim() === spec.ask ? undefined : solve({ ...spec, ask }, { seed: 0 });
  if (asked && !(asked.outcome === 'determined' && sameAnswer(asked.answer, answer))) {
    return { faults: [`Ask for ${spec.ask}, which the figure was drawn for.`], confirmed: false };
  }
  return checkStem(stem, solved, answer);
}

/** A model's opening sentences that only set a scene, followed by the facts as code states them. */
export function plainStemInSetting(modelStem: string, solved: SolvedFigure): string {
  const stem = modelStem.replace(/\s+/g, ' ').trim();
  return stem.slice(0, stem.length - withoutScenery(stem, solved.figure).length) + plainStem(solved);
}

/**
 * A problem's own words, where they name no point and can stand as its stem. Code would say the same of a bare shape,
 * and so lose the ladder or the garden.
 */
export function ownWording(problemText: string, figure: Measured): string | undefined {
  const stem = problemText.replace(/\s+/g, ' ').trim();
  const isProse = /^\p{Lu}[^\\$^_*()]+[.?]$/u.test(stem);
  return isProse && describeUnnamed(figure.solved.figure) ? confirmedStem(stem, figure) : undefined;
}

/** A person's stem, with how to round added if it lacks only that. Undefined when code cannot confirm it. */
export function confirmedStem(stem: string, { solved, answer }: Measured): string | undefined {
  return [stem, ...roundingNote(solved).map((note) => `${stem} ${note}`)].find(
    (wording) => checkStem(wording, solved, answer).confirmed,
  );
}

/** Code can tell that two values differ, but not that two sentences do. */
export function compareAnswers(text: string, answer: Answer | string): 'same' | 'different' | 'unknown' {
  const bare = (words: string): string => words.toLowerCase().replace(/\s|\.$/g, '');
  if (typeof answer === 'string' && bare(text) === bare(answer)) return 'same';
  const value = typeof answer === 'string' ? parseAnswer(answer) : answer;
  // A spreadsheet may have saved a number with a decimal comma.
  const spellings = [text, text.replace(/^(-?\d+),(\d+)$/, '$1.$2')];
  if (value && spellings.some((spelling) => matchesAnswer(spelling, value))) return 'same';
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
