// A topic with the least that the contract asks, to test what every topic is given.
import { describe, expect, it } from 'vitest';
import type { Answer } from '../../domain/maths/answers/answer.js';
import { asStem, checkStem } from '../../domain/maths/index.js';
import type { Candidate } from '../../domain/maths/options/candidate.js';
import { parseSpec } from '../../domain/maths/parse-spec.js';
import type { Topic } from '../../domain/maths/topic.js';
import { Worked } from '../../domain/maths/worked.js';

function worked(value: number, text: string, wrong: number[] = [], more: Partial<Topic> = {}): Worked {
  const answer: Answer = { type: 'number', value };
  const mistakes = wrong.map(
    (other): Candidate => ({ answer: { type: 'number', value: other }, rationale: 'A slip.', weakness: 1 }),
  );
  const topic = {
    id: 'least',
    stem: () => 'Work it out.',
    steps: () => [],
    mistakes: () => mistakes,
    ...more,
  } as Topic;
  return new Worked(topic, {
    parsed: parseSpec({ objects: [], constraints: [], ask: '1' }),
    model: undefined,
    answer,
    text,
  });
}

describe("an author's words", () => {
  it.each([
    ['In the diagram below, a tank holds 4 litres. How much is that?', 'A tank holds 4 litres. How much is that?'],
    ['In the figure, x and y are 2. Find x + y.', 'x and y are 2. Find x + y.'],
    ['A box is 4 cm wide, as shown. How wide is it?', 'A box is 4 cm wide. How wide is it?'],
    ['The diagram shows a box 4 cm wide. How wide is it?', undefined],
    ['The figures are 1 and 3. Add them.', 'The figures are 1 and 3. Add them.'],
  ])('point to no figure where there is none: %s', (words, alone) => {
    expect([asStem(words, worked(4, '4'), true), asStem(words, worked(4, '4'), false)]).toEqual([words, alone]);
  });

  it.each([
    [Math.log(7), '1.95', 'Find it', 'Find it. Round to the nearest hundredth.'],
    [Math.log(7), '1.95', 'Find it to 2 d.p.', 'Find it to 2 d.p.'],
    [1.25, '1.25', 'Find it', 'Find it'],
    [2.5 * Math.PI, '2.5π', 'Find it.', 'Find it.'],
  ])('say how to round %d, shown as %s', (value, text, words, stem) => {
    expect(asStem(words, worked(value, text), false)).toBe(stem);
  });

  it("carry a topic's convention once", () => {
    const one = worked(4, '4', [], { proviso: () => 'Leave out the middle value.' });
    const stem = asStem('Find the quartile.', one, false)!;
    expect([stem, asStem(stem, one, false)]).toEqual(Array(2).fill('Find the quartile. Leave out the middle value.'));
  });

  it('are not confirmed by another problem with the same key', () => {
    const other = 'In triangle ABC, ∠C = 90°, AC = 3 and AB = 5. Find BC.';
    expect(checkStem(other, worked(4, '4')).confirmed).toBe(false);
  });
});

describe('options from mistakes', () => {
  const request = { count: 4, keyRank: 2, seed: 0 };

  it("take a model's sound distractors first", () => {
    const proposed = [
      { text: '30', rationale: 'Forgot the fee.' },
      { text: '12.0', rationale: 'The key again.' },
      { text: '31', rationale: 'It should be 12.' },
      { text: '61/2', rationale: 'In another form.' },
    ];
    const options = worked(12, '12', [6, 8, 20]).options({ ...request, proposed });
    expect(options.map(({ text }) => text)).toEqual(['6', '8', '12', '30']);
  });

  it('offer no negative amount in a story, and make up the number with estimates', () => {
    const options = worked(12, '12', [-12, 24]).options({ ...request, isStory: true });
    expect(options.map(({ text }) => Number(text) > 0)).toEqual([true, true, true, true]);
    expect(options.filter(({ rationale }) => rationale.includes('estimate'))).toHaveLength(2);
  });
});
