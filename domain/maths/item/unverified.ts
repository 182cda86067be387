// Keys and options that are known only as text.
import type { Answer } from '../answers/answer.js';
import { parseAnswer } from '../answers/parse.js';
import { matchesAnswer } from '../answers/same.js';
import type { Option } from '../options/candidate.js';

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
): Option[] | undefined {
  const kept: Option[] = [];
  for (const { text, mistake } of distractors) {
    const repeats = [key, ...kept.map((option) => option.text)].some((other) => compareAnswers(text, other) === 'same');
    if (text.trim() && !repeats) kept.push({ text, isKey: false, rationale: mistake });
  }
  if (kept.length < count - 1) return undefined;
  return kept.slice(0, count - 1).toSpliced(keyPosition, 0, { text: key, isKey: true, rationale: '' });
}
