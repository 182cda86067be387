import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseAnswer } from '../../../domain/figures/answers/parse.js';
import { matchesAnswer, sameAnswer } from '../../../domain/figures/answers/same.js';
import { chooseOptions } from '../../../domain/figures/distractors/choose.js';
import { pairs } from '../../../domain/figures/wording/terms.js';
import { CURVES, GEOMETRY, solved, specOf } from './problems.js';

const problems = Object.fromEntries(
  Object.entries({ ...GEOMETRY, ...CURVES }).map(([name, [spec]]) => [name, solved(spec)]),
);

function optionsOf(name: string, request: Partial<Parameters<typeof chooseOptions>[2]> = {}) {
  return chooseOptions(problems[name]!.solved, problems[name]!.answer, { count: 4, keyRank: 1, seed: 1, ...request });
}

describe('chooseOptions', () => {
  it('gives distinct options, numbers ascending, with the one key at the rank dealt', () => {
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
          const isDealt = options.map((_, index) => index === deal % count);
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

  it('finds values below a length of 1 by writing every option with a decimal', () => {
    const { solved: figure, answer } = solved(
      specOf('segment(A,B)', 'midpoint(M, segment(A,B)); length(A,B)=2', 'length(A,M)'),
    );
    const texts = chooseOptions(figure, answer, { count: 4, keyRank: 3, seed: 1 }).map(({ text }) => text);
    expect(texts).toEqual([...Array(3).fill(expect.stringMatching(/^0\.[1-9]$/)), '1.0']);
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
