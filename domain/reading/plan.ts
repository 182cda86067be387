import type { Sentence } from '../text/document.js';
import { countWords } from '../text/words.js';
import type { QuestionType } from './question-types/question-type.js';

/** What one question is to test. */
export interface Idea {
  statement: string;
  sentences: number[];
}

export interface Plan {
  summaries: string[];
  /** By question type, best first. Those past the count asked are spares. */
  ideas: Record<string, Idea[]>;
}

/** Ideas to plan for `count` questions. The spares replace questions that run out of revisions. */
export function withSpares(count: number, small: boolean): number {
  // Code finds a small model's ideas, so they cost nothing.
  return small ? 3 * count : count + Math.ceil(count / 2);
}

const SHORTEST_USEFUL_SENTENCE_WORDS = 8;

/**
 * Drops repeats and ideas that cite nothing real, and makes up a shortfall from sentences that no idea uses. `taken`
 * is the evidence of the questions that there are already.
 */
export function completeIdeas(
  proposed: Idea[],
  type: QuestionType,
  count: number,
  sentences: Sentence[],
  taken: number[][] = [],
): Idea[] {
  const numbers = new Set(sentences.map(({ number }) => number));
  const ideas: Idea[] = [];
  for (const { statement, sentences: cited } of proposed) {
    const real = [...new Set(cited)].filter((number) => numbers.has(number)).slice(0, type.evidence.max);
    const repeated = ideas.some((idea) => idea.statement === statement || `${idea.sentences}` === `${real}`);
    const asked = taken.some((other) => other.length === real.length && other.every((number) => real.includes(number)));
    if (real.length >= type.evidence.min && !repeated && !asked) ideas.push({ statement, sentences: real });
  }
  const used = new Set([...ideas.flatMap((idea) => idea.sentences), ...taken.flat()]);
  const free = sentences.filter(
    ({ number, text }) => !used.has(number) && countWords(text) >= SHORTEST_USEFUL_SENTENCE_WORDS,
  );
  const size = type.evidence.min;
  const missing = Math.min(count - ideas.length, Math.floor(free.length / size));
  for (let index = 0; index < missing; index++) {
    const start = Math.floor((index * free.length) / missing);
    const chosen = free.slice(start, start + size);
    ideas.push({ statement: chosen.map(({ text }) => text).join(' '), sentences: chosen.map(({ number }) => number) });
  }
  return ideas.slice(0, count);
}
