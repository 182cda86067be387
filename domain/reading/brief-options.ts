// Makes options from what a small model offers: it copies long keys, and repeats or merely denies them.
import type { Sentence } from '../text/document.js';
import { countWords } from '../text/words.js';
import { ACCORDING, type Asked, addedWords, answersInKind, STATED, sharesWords, support } from './brief-checks.js';
import { lengthCue } from './option-length.js';

const NEGATION = /\b(?:not|no|none|never|cannot|nothing)\b|n['’]t\b/i;
/** Clauses that add to a statement without limiting it. "But" and "unless" would change its truth. */
const TAIL = /, (?:which|as|so|since|where|thereby|(?:possibly |likely )?\w+ing (?:to|for|in|the|them|an?))\b.*$/s;
const ASIDE = /(?:, (?:also|sometimes|often) (?:called|known as)\b.*| \([^()]*\))$/s;
const FEWEST_WORDS_KEPT = 4;

/** "They came by land, as the seas were lower" becomes "They came by land". */
export function withoutTail(answer: string): string {
  const named = answer.replace(ASIDE, '');
  const head = named.replace(TAIL, '');
  return countWords(head) >= FEWEST_WORDS_KEPT ? head : named;
}

/** Distractors are written without the passage and may hold in the world, so the stem asks what the passage says. */
export function tiedToPassage(question: string): string {
  if (/\b(?:passage|text|according to)\b/i.test(question)) return question;
  return question.replace(
    /^(?:wh(?:at|ich|o|y|en|ere)|how|in|for|to|on|at|by)\b/i,
    (word) => ACCORDING + word.toLowerCase(),
  );
}

/** Options that begin alike, so that none stands out. A word such as "pH" keeps its form. */
export function asOption(text: string): string {
  return text.trim().replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());
}

/** Drops repeats, bare denials, answers of another kind and what the evidence says. The nearest in length come first. */
export function usableWrongAnswers({ question, answer }: Asked, offered: string[], evidence: Sentence[]): string[] {
  const within = (part: string, whole: string): boolean => sharesWords(addedWords(part, question), whole) === 1;
  const kept: string[] = [];
  for (const text of offered.map(asOption)) {
    const repeats = [answer, ...kept].some((other) => other === text || within(text, other) || within(other, text));
    const denies = NEGATION.test(text) && !NEGATION.test(answer);
    const stated = support(text, question, evidence) >= STATED.distractor;
    const fits = addedWords(text, question) !== '' && answersInKind({ question, answer: text });
    if (fits && !repeats && !denies && !stated) kept.push(text);
  }
  const gap = (text: string): number => Math.abs(text.length - answer.length);
  return kept.sort((a, b) => gap(a) - gap(b));
}

/** The first `count`, unless a spare in the last place hides a key whose length would mark it. */
export function chooseWrongAnswers(answer: string, wrong: string[], count: number, lengthRank: number): string[] {
  const choices = wrong.slice(count - 1).map((last) => [...wrong.slice(0, count - 1), last]);
  return choices.find((chosen) => !lengthCue([answer, ...chosen], lengthRank)) ?? wrong.slice(0, count);
}

/** Enough of them, and the answer does not tower over them. */
export function enoughWrongAnswers(answer: string, chosen: string[], count: number, _?: number): boolean {
  return chosen.length === count && chosen.some((text) => text.length >= 0.7 * answer.length);
}
