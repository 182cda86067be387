// Makes options from what a small model offers: it copies long keys, and repeats or merely denies them.
import type { Sentence } from '../text/document.js';
import { countWords } from '../text/words.js';
import { lengthCue } from './option-length.js';
import { STATED, sharesWords, support } from './word-overlap.js';

const NEGATION = /\b(?:not|never|cannot)\b|n['’]t\b/i;
/** Clauses that add to a statement without limiting it. "But" and "unless" would change its truth. */
const TAIL = /, (?:which|as|so|since|where|thereby|(?:possibly |likely )?\w+ing (?:to|for|in|the|them|an?))\b.*$/s;
const FEWEST_WORDS_KEPT = 4;

/** "They came by land, as the seas were lower" becomes "They came by land". */
export function withoutTail(answer: string): string {
  const head = answer.replace(TAIL, '');
  return countWords(head) >= FEWEST_WORDS_KEPT ? head : answer;
}

/** Drops repeats, bare denials and what the evidence says. Those nearest the answer's length come first. */
export function usableWrongAnswers(
  { question, answer }: { question: string; answer: string },
  offered: string[],
  evidence: Sentence[],
): string[] {
  const kept: string[] = [];
  for (const text of offered) {
    const repeats = [answer, ...kept].some((other) => other === text || sharesWords(text, other) === 1);
    const denies = NEGATION.test(text) && !NEGATION.test(answer);
    if (!repeats && !denies && support(text, question, evidence) < STATED.distractor) kept.push(text);
  }
  const gap = (text: string): number => Math.abs(text.length - answer.length);
  return kept.sort((a, b) => gap(a) - gap(b));
}

/** The first `count`, unless a spare in the last place hides a key whose length would mark it. */
export function chooseWrongAnswers(answer: string, wrong: string[], count: number, lengthRank: number): string[] {
  const choices = wrong.slice(count - 1).map((last) => [...wrong.slice(0, count - 1), last]);
  return choices.find((chosen) => !lengthCue([answer, ...chosen], lengthRank)) ?? wrong.slice(0, count);
}

/** Enough of them, and the answer is not the longest unless it was dealt that rank. */
export function enoughWrongAnswers(answer: string, chosen: string[], count: number, lengthRank: number): boolean {
  // `lengthCue` lets options of a few words pass, since they cannot be shortened. Others can still be asked for.
  const matched = lengthRank === 0 || chosen.some((text) => countWords(text) >= countWords(answer));
  return chosen.length === count && matched && lengthCue([answer, ...chosen], lengthRank) !== 'longest';
}
