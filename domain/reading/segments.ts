// The parts of a section that an agent needs, so that the whole of it is sent as seldom as may be.
import type { Sentence } from '../text/document.js';
import { contentStems } from '../text/words.js';
import { type Draft, optionTexts, type ReadingWork } from './draft.js';
import type { QuestionType } from './question-types/question-type.js';
import { wordsIn } from './sections.js';

/** Leaving out fewer words than this saves too little to be worth the gaps. */
const FEWEST_WORDS_SAVED = 300;
/** For each option, the sentences elsewhere that are most likely to bear it out. */
const MATCHES_PER_OPTION = 2;

function orWhole(sentences: Sentence[], part: Sentence[]): Sentence[] {
  return part.length === 0 || wordsIn(sentences) - wordsIn(part) < FEWEST_WORDS_SAVED ? sentences : part;
}

/** The numbered sentences, with `reach` more on each side within their paragraphs. */
function around(sentences: Sentence[], numbers: number[], reach: number): Sentence[] {
  const cited = sentences.filter(({ number }) => numbers.includes(number));
  return sentences.filter(({ number, paragraph }) =>
    cited.some((other) => other.paragraph === paragraph && Math.abs(other.number - number) <= reach),
  );
}

/** What the Controller gives a generator: each idea's sentences in their setting. A reviewer may ask for anything. */
export function writersSegments(sentences: Sentence[], type: QuestionType, works: ReadingWork[]): Sentence[] {
  if (works.some(({ request }) => request)) return sentences;
  const shown = new Set(
    works.flatMap(({ idea, draft, read = [] }) => {
      const cited = [...idea.sentences, ...(draft?.evidence ?? []), ...read];
      // The fewer sentences a question rests on, the more it needs around them for its distractors.
      const reach = type.wholeText ? 0 : idea.sentences.length === 1 ? 2 : 1;
      return around(sentences, cited, reach);
    }),
  );
  return orWhole(
    sentences,
    sentences.filter((sentence) => shown.has(sentence)),
  );
}

/**
 * For questions that were judged against the whole section and have been revised since: what surrounds the
 * sentences that their answers rest on, and those anywhere that share the rarest words with each option.
 */
export function judgesSegments(sentences: Sentence[], revised: { draft: Draft; read: number[] }[]): Sentence[] {
  const stems = sentences.map(({ text }) => contentStems(text));
  const matches = (claim: string): number[] => {
    const holders = [...contentStems(claim).keys()].map((stem) => stems.filter((held) => held.has(stem)));
    const scoreOf = (held: (typeof stems)[number]): number =>
      holders.reduce((score, all) => score + (all.includes(held) ? 1 / all.length : 0), 0);
    const scored = stems.map((held, index) => ({ number: sentences[index]?.number ?? 0, score: scoreOf(held) }));
    const best = scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
    return best.slice(0, MATCHES_PER_OPTION).map(({ number }) => number);
  };
  const cited = revised.flatMap(({ draft, read }) => [...draft.evidence, ...read]);
  const near = new Set(around(sentences, cited, 2));
  const matched = revised.flatMap(({ draft }) => optionTexts(draft).flatMap(matches));
  return orWhole(
    sentences,
    sentences.filter((sentence) => near.has(sentence) || matched.includes(sentence.number)),
  );
}
