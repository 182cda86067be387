// Code chooses a small model's sentences: the model's own choice is no better, and costs a reading of the passage.
import type { Sentence } from '../text/document.js';
import { termSimilarity } from '../text/term-similarity.js';
import { countWords } from '../text/words.js';
import type { Idea } from './plan.js';
import type { QuestionType } from './question-types/question-type.js';

const WORDS = { fewest: 12, most: 35 };
const MAIN_IDEA_SENTENCES = 3;

// The cues are English. In another language, length and likeness to the rest of the passage decide alone.
const DEFINES = /\b(?:called|known as|refer(?:s|red) to|defined as|the term|means|(?:is|are) (?:an?|any|the) )/i;
const EXPLAINS =
  /\b(?:because|so that|in order to|due to|le(?:ads?|d) to|result(?:s|ed)? in|caus(?:es?|ed)|allow(?:s|ed))\b/i;
const FOLLOWS = /\b(?:therefore|thus|hence|consequently|as a result|for this reason|because of this|instead)\b/i;
const LEANS_BACK =
  /^(?:\w+, )?(?:this|these|those|that|such|it|its|they|their|he|she|his|her|both|some|others?|another|many of|the (?:former|latter))\b/i;
/** It goes on about the same thing, where "another" or "some" turns to a new one. */
const CONTINUES = /^(?:\w+, )?(?:this|these|such|it|its|they|their|he|she|his|her)\b/i;
/** A name or a number gives a question something definite to ask about. */
const DEFINITE = /\p{Ll},? \p{Lu}|\d/u;
/** Its point is hard to put as a fact. */
const HEDGED = /[“"].{60}|^[“"(]|\b(?:may|might|perhaps|possib\w+|unclear|inconclusive|we|us|our|must|should)\b/i;
const POINTS_BACK = /\b(?:this|these|those|above|below|such (?!as)\w+|(?:at|in|on|of|to|during) that)\b/i;
/** Questions, lead-ins, captions, and the author's talk to the reader state nothing to ask about. */
const NO_STATEMENT =
  /[?:]["”]?$|^(?:figure|table|credit)\b|\b(?:you|your|this (?:chapter|section)|let['’]s)\b|https?:/i;

function worth({ text }: Sentence, likeness: number): number {
  const words = countWords(text);
  const unwieldy = Math.max(0, WORDS.fewest - words) / 4 + Math.max(0, words - WORDS.most) / 10;
  const cues =
    Number(DEFINES.test(text)) +
    Number(EXPLAINS.test(text)) +
    Number(DEFINITE.test(text)) / 2 -
    Number(HEDGED.test(text));
  return 2 * likeness + cues / 2 - unwieldy - 3 * Number(NO_STATEMENT.test(text));
}

/** What it costs a sentence to be shown without the one before it. */
function adrift({ text }: Sentence): number {
  return LEANS_BACK.test(text) ? 1.5 : Number(POINTS_BACK.test(text));
}

function ideaOf(sentences: Sentence[]): Idea {
  return { statement: sentences.map(({ text }) => text).join(' '), sentences: sentences.map(({ number }) => number) };
}

/** Best first, and no two share a sentence. */
function best(candidates: { sentences: Sentence[]; score: number }[]): Sentence[][] {
  const chosen: Sentence[][] = [];
  for (const { sentences } of candidates.toSorted((a, b) => b.score - a.score)) {
    if (!chosen.flat().some((taken) => sentences.includes(taken))) chosen.push(sentences);
  }
  return chosen;
}

/** Single sentences that stand alone, or pairs whose second goes on from the first. The best come first. */
export function briefIdeas(type: QuestionType, sentences: Sentence[], objectives: string[] = []): Idea[] {
  const texts = sentences.map(({ text }) => text);
  const wanted = termSimilarity(objectives.join(' '), texts);
  const scored = sentences.map((sentence, index) => {
    const [likeness = 0] = termSimilarity(texts.toSpliced(index, 1).join(' '), [sentence.text]);
    return { sentence, score: worth(sentence, likeness + 2 * (wanted[index] ?? 0)), likeness };
  });
  if (type.wholeText) {
    const central = scored.toSorted((a, b) => b.likeness - a.likeness).slice(0, MAIN_IDEA_SENTENCES);
    return [ideaOf(sentences.filter((sentence) => central.some((one) => one.sentence === sentence)))];
  }

  const pairs = best(
    scored.flatMap(({ sentence: second, score }, index) => {
      const first = scored[index - 1];
      if (first?.sentence.paragraph !== second.paragraph) return [];
      const [shared = 0] = termSimilarity(first.sentence.text, [second.text]);
      const link = Number(FOLLOWS.test(second.text)) + Number(CONTINUES.test(second.text)) + 3 * shared;
      return [
        { sentences: [first.sentence, second], score: (first.score + score) / 2 + link - adrift(first.sentence) },
      ];
    }),
  );
  if (type.evidence.min > 1) return pairs.map(ideaOf);
  // The best pair is left to a question of another type.
  const singles = scored.map(({ sentence, score }) => ({
    sentences: [sentence],
    score: score - adrift(sentence) - Number(pairs[0]?.includes(sentence) ?? false) / 2,
  }));
  return best(singles).map(ideaOf);
}
