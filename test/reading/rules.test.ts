import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isNearDuplicate } from '../../domain/items/near-duplicate.js';
import { deal } from '../../domain/items/options.js';
import { guessability } from '../../domain/metrics/guessability.js';
import { arrangeOptions } from '../../domain/reading/arrange.js';
import { type BlindReview, compareWithReview, labelledOption } from '../../domain/reading/blind-review.js';
import { type Draft, tidyDraft } from '../../domain/reading/draft.js';
import { eligibleRewrites, lengthTargets, worthEvening } from '../../domain/reading/option-length.js';
import { textBased } from '../../domain/reading/question-types/text-based.js';
import { checkDraft } from '../../domain/reading/rule-checks.js';
import { splitIntoSections, spreadOverSections, wordsIn } from '../../domain/reading/sections.js';

const SEEDED = { seed: 7, numRuns: 100 };
const sentences = ['Otters hunt urchins and crabs.', 'Urchins eat kelp.'].map((text, index) => ({
  number: index + 1,
  paragraph: 1,
  text,
}));

function draftOf([key, ...distractors]: string[], changes: Partial<Draft> = {}): Draft {
  const option = (text: string) => ({ text, why: 'Because.' });
  return {
    stem: 'What do otters hunt?',
    key: option(key!),
    distractors: distractors.map(option),
    evidence: [1],
    ...changes,
  };
}

describe('rule checks', () => {
  const check = (draft: Draft, language = 'English') => {
    const { faults, warnings } = checkDraft(draft, {
      type: textBased,
      sentences,
      optionCount: 3,
      lengthRank: 1,
      language,
      sourceLanguage: language,
    });
    return [faults, warnings].map((findings) => findings.map(({ rule }) => rule).join());
  };
  const sound = ['Urchins', 'Herring', 'Mussels'];

  it.each([
    ['a sound draft passes', draftOf(sound), ['', '']],
    ['options equal in value are a fault', draftOf(['7.2', '36/5', '9']), ['distinct_options', '']],
    ['a missing option is a fault', draftOf(sound.slice(1)), ['option_count', '']],
    ['a sentence that is not there is a fault', draftOf(sound, { evidence: [3] }), ['evidence', '']],
    [
      'a letter in an explanation is a fault',
      draftOf(sound, { key: { text: 'Urchins', why: 'Option B is right.' } }),
      ['explanation', ''],
    ],
    ['a text-based key on two sentences is a warning', draftOf(sound, { evidence: [1, 2] }), ['', 'type']],
  ])('%s', (_, draft, expected) => expect(check(draft)).toEqual(expected));

  it('English explanations for a Spanish source are a warning', () => {
    const why = 'The passage says that otters hunt urchins, which keeps their numbers low along the coast.';
    expect(check(draftOf(sound, { key: { text: 'Urchins', why } }), 'Spanish')).toEqual(['', 'language']);
  });

  it('labels come off options only when every option has one', () => {
    expect(tidyDraft(draftOf(['A. Cod [2]', 'B) Elk'])).key.text).toBe('Cod');
    expect(tidyDraft(draftOf(['C. elegans', 'Mice'])).key.text).toBe('C. elegans');
  });
});

describe('the blind review', () => {
  const draft = draftOf(['Urchins', 'Herring']);
  const right = { text: 'Urchins', verdict: 'correct', reason: '' } as const;
  const agreeing: BlindReview = {
    answer: 'Urchins',
    options: [right, { text: 'Herring', verdict: 'wrong', reason: '' }],
    evidence: [1],
    type: 'text-based',
    flaws: [],
  };
  const faults = (review: BlindReview, judged = draft) =>
    compareWithReview(judged, textBased, review).faults.map(({ rule }) => rule);

  it('must agree with the key, rule out each distractor and point to the same evidence', () => {
    expect(faults(agreeing)).toEqual([]);
    expect(faults({ ...agreeing, answer: undefined })).toEqual(['key']);
    expect(faults({ ...agreeing, options: [right] })).toEqual(['single_best_answer']);
    expect(faults({ ...agreeing, evidence: [2] })).toEqual(['evidence']);
  });

  it('reads an answer as a letter of any width, or as its words', () => {
    const replies = ['B', '(b)', 'Ｂ', 'B. Herring', 'Herring', 'none', 'E'];
    expect(replies.map((reply) => labelledOption(reply, ['Urchins', 'Herring']))).toEqual([
      ...Array(5).fill('Herring'),
      undefined,
      undefined,
    ]);
  });
});

describe('option length', () => {
  const words = (...lengths: number[]) => lengths.map((length, index) => Array(length).fill(`w${index}`).join(' '));

  it('flags a longest key only where another rank was dealt, and aims at that rank', () => {
    expect(lengthTargets(words(9, 8, 7, 5), 0)).toEqual([]);
    expect(lengthTargets(words(9, 8, 7, 5), 2)).toMatchObject([{ option: 0, minWords: 6, maxWords: 7 }]);
    expect(lengthTargets(words(7, 16, 7, 6), 2)).toMatchObject([{ option: 1, maxWords: 7 }]);
  });

  it('leaves longest and shortest at chance or under, whatever the distractors, when every key comes too long', () => {
    fc.assert(
      fc.property(
        fc.array(fc.integer({ min: 4, max: 9 }), { minLength: 2, maxLength: 4 }),
        fc.integer({ min: 1, max: 12 }),
        (lengths, excess) => {
          const long = words(Math.max(...lengths) + excess, ...lengths);
          const items = long.map((_, rank) => {
            const target = lengthTargets(long, rank).find(({ option }) => option === 0);
            return { question: '', key: 0, options: target ? long.with(0, words(target.maxWords)[0]!) : long };
          });
          const { strategies, chance } = guessability(items);
          expect(Math.max(strategies.longestInWords, strategies.shortestInWords)).toBeLessThanOrEqual(chance + 1e-9);
        },
      ),
      { ...SEEDED, numRuns: 500 },
    );
  });

  it('lets a lead of one word pass, until a set has more than its share of longest keys', () => {
    const [slight, plain, even] = [words(9, 8, 7, 6), words(11, 8, 7, 6), words(7, 8, 7, 6)];
    const evened = (...all: string[][]) => worthEvening(all.map((options) => ({ options, lengthRank: 2 })));
    expect(evened(slight)).toEqual([]);
    expect(evened(slight, plain, even, even)).toMatchObject([{ options: plain }]);
    expect(evened(slight, slight, slight, even)).toHaveLength(2);
  });

  it('refuses a rewrite that would make the key the shortest instead', () => {
    const options = words(9, 8, 7, 5);
    const candidates = [2, 6, 10].map((length) => words(length)[0]!);
    expect(eligibleRewrites(options, 2, lengthTargets(options, 2)[0]!, candidates)).toEqual(words(6));
  });
});

describe('order and coverage', () => {
  it('every block of a deal holds each position once', () => {
    fc.assert(
      fc.property(fc.integer({ min: 3, max: 5 }), fc.nat(50), fc.nat(), (count, block, seed) => {
        const dealt = Array.from({ length: count }, (_, index) => deal(block * count + index, count, seed));
        expect(dealt.toSorted()).toEqual(dealt.map((_, index) => index));
      }),
      SEEDED,
    );
  });

  it('the key follows its text to the dealt position, and numbers are sorted', () => {
    for (const position of [0, 1, 2]) {
      const { options, key } = arrangeOptions(draftOf(['Urchins', 'Herring', 'Mussels']), position, 1);
      expect(options[position]).toMatchObject({ id: key, text: 'Urchins' });
    }
    const { options, key } = arrangeOptions(draftOf(['30 km', '4 km', '100 km']), 0, 1);
    expect(options.map(({ id, text }) => `${text}${id === key ? '*' : ''}`)).toEqual(['4 km', '30 km*', '100 km']);
  });

  it('sections keep every sentence in order, and stay within twice the window', () => {
    fc.assert(
      fc.property(
        fc.array(fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 }), { minLength: 1 }),
        (paragraphs) => {
          let number = 0;
          const segments = paragraphs.map((lengths, paragraph) => ({
            sentences: lengths.map((length) => ({ number: ++number, paragraph, text: 'word '.repeat(length) })),
          }));
          const sections = splitIntoSections({ segments, warnings: [] }, 100);
          expect(sections.flat()).toEqual(segments.flatMap((segment) => segment.sentences));
          for (const section of sections) expect(wordsIn(section)).toBeLessThanOrEqual(200);
        },
      ),
      SEEDED,
    );
  });

  it('each type is spread over the whole text', () => {
    expect(spreadOverSections(['a', 'a', 'b', 'b'], 40)).toEqual([5, 25, 15, 35]);
  });

  it('a reworded question is a duplicate, and the main idea of another passage is not', () => {
    const first = { stem: 'Why did traders hunt the otters?', key: 'Their fur sold for high prices', passage: 'p' };
    expect(
      isNearDuplicate(first, {
        ...first,
        stem: 'Why were otters hunted by traders?',
        key: 'The fur was sold at high prices',
      }),
    ).toBe(true);
    const stem = 'What is the main idea of the passage?';
    expect(isNearDuplicate({ ...first, stem }, { stem, key: 'Glaciers carve deep valleys', passage: 'q' })).toBe(false);
  });
});
