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

/**
 * A small model's verdicts on single options are close to chance, so it only answers, and code gives the verdicts.
 * Such a model copies its keys from the text: a key in other words is invented, and a copied distractor is true.
 */
export function reviewByWords(draft: Draft, sentences: Sentence[], answer: string): BlindReview {
  const cited = sentences.filter(({ number }) => draft.evidence.includes(number));
  const evidence = cited.map(({ text }) => text).join(' ');
  const asked = contentStems(draft.stem);
  const options = optionTexts(draft).map((text): BlindReview['options'][number] => {
    const added = [...contentStems(text)].flatMap(([stem, word]) => (asked.has(stem) ? [] : [word]));
    const support = added.length === 0 ? 0 : sharesWords(added.join(' '), evidence);
    if (text === answer) {
      return support >= 0.6
        ? { text, verdict: 'correct', reason: '' }
        : { text, verdict: 'wrong', reason: 'The cited sentences do not say this.' };
    }
    return support >= 0.8
      ? { text, verdict: 'defensible', reason: 'The cited sentences say this too.' }
      : { text, verdict: 'wrong', reason: '' };
  });
  return { answer, options, evidence: undefined, type: undefined, flaws: [] };
}
