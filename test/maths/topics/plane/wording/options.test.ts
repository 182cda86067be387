import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseAnswer } from '../../../../../domain/maths/answers/parse.js';
import { matchesAnswer, sameAnswer } from '../../../../../domain/maths/answers/same.js';
import { chooseOptions } from '../../../../../domain/maths/topics/plane/distractors/choose.js';
import { pairs } from '../../../../../domain/maths/topics/plane/wording/terms.js';
import { CURVES, GEOMETRY, read, solved, specOf } from './problems.js';

const problems = Object.fromEntries(
  Object.entries({ ...GEOMETRY, ...CURVES }).map(([name, [spec]]) => [name, solved(spec)]),
);

function optionsOf(name: string, request: Partial<Parameters<typeof chooseOptions>[2]> = {}) {
  return chooseOptions(problems[name]!.solved, problems[name]!.answer, { count: 4, keyRank: 1, seed: 1, ...request });
}

describe('chooseOptions', () => {
  it('gives distinct options, numbers ascending, with the one key at the rank dealt or its mirror', () => {
    const names = Object.keys(problems).filter((name) => problems[name]!.answer.type !== 'boolean');
    fc.assert(
      fc.property(
        fc.constantFrom(...names),
        fc.integer({ min: 3, max: 5 }),
        fc.nat(59),
        fc.nat(),
        (name, count, deal, seed) => {
          const { answer, solved: figure } = problems[name]!;
          const options = optionsOf(name, { count, keyRank: deal % count, seed });
          const values = options.map(({ text }) => parseAnswer(text, answer.type)!);
          const rank = options[deal % count]?.isKey ? deal % count : count - 1 - (deal % count);
          const isDealt = options.map((_, index) => index === rank);
          expect(options).toHaveLength(count);
          expect(options.map(({ isKey }) => isKey)).toEqual(isDealt);
          expect(options.map(({ text }) => matchesAnswer(text, answer, figure.figure.spec))).toEqual(isDealt);
          expect(pairs(values).filter(([a, b]) => sameAnswer(a, b))).toEqual([]);
          if (answer.type === 'number')
            expect(values).toEqual(values.toSorted((a, b) => Number(a.value) - Number(b.value)));
        },
      ),
      { seed: 6, numRuns: 200 },
    );
  });

  it.each([
    ['hypotenuse', '14 cm', 'without squaring'],
    ['transversal', '64°', 'as equal'],
    ['circle', '196π cm²', 'diameter with the radius'],
    ['inscribed', '110°', 'factor of 2'],
    ['letterAngles', '25°', 'Stops at x'],
    ['domain', '[3, ∞)', 'wrong side'],
  ])('offers in %s the mistake that gives %s', (name, text, rationale) => {
    const offered = [0, 4].flatMap((keyRank) => optionsOf(name, { count: 5, keyRank }));
    expect(offered).toContainEqual({ text, isKey: false, rationale: expect.stringContaining(rationale) });
  });

  it('offers no impossible angle and no option of another form', () => {
    for (const keyRank of [0, 1, 2, 3, 4]) {
      for (const { text } of optionsOf('exterior', { count: 5, keyRank }))
        expect(text).toMatch(/^(1[0-7]\d|[1-9]\d?)°$/);
      for (const { text } of optionsOf('tangentRatio', { count: 5, keyRank })) expect(text).toMatch(/^\d+\.\d m$/);
    }
  });

  it('offers no negative value for the larger of two angles', () => {
    const { solved: figure, answer } = solved(
      specOf('segment(A,C)', 'between(A,B,D); angle(B,A,C) = angle(C,A,D) + 20', 'max(angle(B,A,C), angle(C,A,D))'),
    );
    for (const { text } of chooseOptions(figure, answer, { count: 5, keyRank: 4, seed: 1 }))
      expect(text).toMatch(/^\d+°$/);
  });

  it.each([
    [
      'an angle of a parallelogram',
      specOf('polygon(A,B,C,D)', 'shape(parallelogram, polygon(A,B,C,D)); angle(B,A,D)=65', 'angle(A,B,C)'),
      '130°',
    ],
    ['a value of a function', specOf('curve(f, 2x^2 - 3x + 1)', '', 'f(-2)'), '23'],
    [
      'a side of a similar triangle',
      specOf(
        'polygon(A,B,C); segment(D,E)',
        'between(D,A,B); between(E,A,C); parallel(segment(D,E), segment(B,C)); length(A,D)=4; length(D,B)=6; length(D,E)=6',
        'length(B,C)',
      ),
      '21',
    ],
  ])('fills the places above %s with mistakes, not estimates', (_, spec, text) => {
    const { solved: figure, answer } = solved(spec);
    const options = chooseOptions(figure, answer, { count: 4, keyRank: 0, seed: 1 });
    expect(options.map((option) => option.text)).toContain(text);
    expect(options.filter(({ rationale }) => rationale.includes('estimate'))).toEqual([]);
  });

  it('offers only positive lengths beside a length of 1', () => {
    const { solved: figure, answer } = solved(
      specOf('segment(A,B)', 'midpoint(M, segment(A,B)); length(A,B)=2', 'length(A,M)'),
    );
    const texts = chooseOptions(figure, answer, { count: 4, keyRank: 3, seed: 1 }).map(({ text }) => text);
    expect(texts.map((text) => Number(text) > 0)).toEqual([true, true, true, true]);
  });

  it('uses a proposed distractor only when it passes the checks', () => {
    const proposed = [
      { text: '20/2', rationale: 'The key in disguise.' },
      { text: '-4', rationale: 'Impossible.' },
      { text: 'ten-ish', rationale: 'Unreadable.' },
      { text: '11', rationale: 'Close to option B.' },
      { text: '24', rationale: 'Finds the area.' },
    ];
    const rationales = optionsOf('hypotenuse', { proposed }).map(({ rationale }) => rationale);
    expect(proposed.filter(({ rationale }) => rationales.includes(rationale))).toEqual([proposed[4]]);
  });

  it('has two options for a yes-or-no question', () => {
    expect(optionsOf('even')).toMatchObject([
      { text: 'Yes', isKey: false },
      { text: 'No', isKey: true },
    ]);
  });

  it('refuses a count outside 3 to 5', () => {
    expect(() => optionsOf('hypotenuse', { count: 6 })).toThrow('3 to 5 options');
  });
});

it('offers no supplement of 180° or more', () => {
  const problem = solved(read('Find the supplement of an angle of 35°.'));
  for (const seed of [0, 1, 2, 3]) {
    const options = chooseOptions(problem.solved, problem.answer, { count: 5, keyRank: 0, seed });
    expect(Math.max(...options.map(({ text }) => Number.parseFloat(text)))).toBeLessThan(180);
  }
});
