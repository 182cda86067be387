import type { Sentence } from '../text/document.js';
import { contentStems } from '../text/words.js';
import type { BlindReview } from './blind-review.js';
import { type Draft, optionTexts } from './draft.js';

/** The share of a claim's content words that the text has too. */
export function sharesWords(claim: string, text: string): number {
  const [words, available] = [[...contentStems(claim).keys()], contentStems(text)];
  return words.length === 0 ? 0 : words.filter((word) => available.has(word)).length / words.length;
}

/** The `count` sentences that between them hold most of a question's words. A tie goes to one of the `preferred`. */
export function findEvidence(
  { question, answer }: { question: string; answer: string },
  sentences: Sentence[],
  count: number,
  preferred: number[],
): Sentence[] {
  const found: Sentence[] = [];
  // The answer's words count most: the question's are often all over the passage.
  let wanted = [question, answer, answer, answer].flatMap((text) => [...contentStems(text).keys()]);
  while (found.length < Math.min(count, sentences.length)) {
    const score = ({ number, text }: Sentence): number => {
      const stems = contentStems(text);
      return wanted.filter((stem) => stems.has(stem)).length + (preferred.includes(number) ? 0.5 : 0);
    };
    const best = sentences
      .filter((sentence) => !found.includes(sentence))
      .reduce((a, b) => (score(b) > score(a) ? b : a));
    const covered = contentStems(best.text);
    wanted = wanted.filter((stem) => !covered.has(stem));
    found.push(best);
  }
  return found.sort((a, b) => a.number - b.number);
}

/** From this share of its own words in the evidence, an answer counts as stated there. */
export const STATED = { key: 0.6, distractor: 0.8 };

/** The share of what an answer adds to its question that the evidence has too. */
export function support(answer: string, question: string, evidence: Sentence[]): number {
  const asked = contentStems(question);
  const added = [...contentStems(answer)].flatMap(([stem, word]) => (asked.has(stem) ? [] : [word]));
  return sharesWords(added.join(' '), evidence.map(({ text }) => text).join(' '));
}

/**
 * A small model's verdicts on single options are close to chance, so it only answers, and code gives the verdicts.
 * Such a model copies its keys from the text: a key in other words is invented, and a copied distractor is true.
 */
export function reviewByWords(draft: Draft, sentences: Sentence[], answer: string): BlindReview {
  const cited = sentences.filter(({ number }) => draft.evidence.includes(number));
  const options = optionTexts(draft).map((text): BlindReview['options'][number] => {
    const share = support(text, draft.stem, cited);
    if (text === answer) {
      return share >= STATED.key
        ? { text, verdict: 'correct', reason: '' }
        : { text, verdict: 'wrong', reason: 'The cited sentences do not say this.' };
    }
    return share >= STATED.distractor
      ? { text, verdict: 'defensible', reason: 'The cited sentences say this too.' }
      : { text, verdict: 'wrong', reason: '' };
  });
  return { answer, options, evidence: undefined, type: undefined, flaws: [] };
}
