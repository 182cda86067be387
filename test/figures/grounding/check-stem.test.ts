import { describe, expect, it } from 'vitest';
import { readProblem } from '../../../domain/figures/grammar/read-problem.js';
import { checkStem } from '../../../domain/figures/grounding/check-stem.js';
import { solve } from '../../../domain/figures/solver/solve.js';
import { plainStem } from '../../../domain/figures/wording/stem.js';

function solved(problem: string) {
  const reading = readProblem(problem);
  const solution = reading.whole ? solve(reading.spec) : undefined;
  if (solution?.outcome !== 'determined') throw new Error(`Not solved: ${problem}`);
  return solution;
}

describe('a stem with letters', () => {
  const figure = solved('In triangle ABC, ∠C = 90°, AB = 13 cm and BC = 5 cm. Find AC.');
  const check = (stem: string) => checkStem(stem, figure.solved, figure.answer);

  it.each([
    'Triangle ABC has a right angle at C. If BC is 5 cm long and the hypotenuse AB is 13 cm, how long is AC?',
    'Maya is sketching a logo. In △ABC, AC ⊥ BC, AB = 13 cm and BC = 5 cm. What is the length of AC?',
    plainStem(figure.solved),
  ])('is confirmed: %s', (stem) => {
    expect(check(stem)).toEqual({ faults: [], confirmed: true });
  });

  it.each([
    ['In triangle ABC, ∠C = 90° and AB = 13 cm. Find AC.', 'leaves out'],
    ['In triangle ABC, AB = 13 cm and BC = 5 cm. Find AC.', 'underdetermined'],
    ['In triangle ABC, ∠C = 90°, AB = 14 cm and BC = 5 cm. Find AC.', 'the given is length(A, B) = 13'],
    ['In triangle ABC, ∠C = 90°, AB = 5 cm and BC = 13 cm. Find AC.', 'the given is'],
    ['In triangle ABC, ∠C = 90°, ∠A = 30°, AB = 13 cm and BC = 5 cm. Find AC.', 'not a given'],
    ['In triangle ABC, ∠C = 90°, AB = 13 cm and BC = 5 cm. Find ∠A.', 'asks for'],
    ['In triangle ABC, ∠C = 90°, AB = 13 cm, AC = 12 cm and BC = 5 cm. Find AC.', 'gives the answer'],
    ['In triangle ABC, ∠C = 90°, AB = 13 m and BC = 5 m. Find AC.', 'measures in m'],
  ])('is sent back: %s', (stem, fault) => {
    const { faults, confirmed } = check(stem);
    expect(confirmed).toBe(false);
    expect(faults.join('\n')).toContain(fault);
  });

  it('is not confirmed when its opening could change the meaning', () => {
    const stem = 'Every length here has been halved. In triangle ABC, ∠C = 90°, AB = 13 cm and BC = 5 cm. Find AC.';
    expect(check(stem).confirmed).toBe(false);
  });
});

describe('a stem without letters', () => {
  const figure = solved('A rectangle has a perimeter of 30 m and a length of 9 m. Find its area.');
  const check = (stem: string) => checkStem(stem, figure.solved, figure.answer);

  it('is confirmed as a story that the grammar reads', () => {
    expect(
      check(
        'A farmer has a rectangular field with a length of 9 m. Its perimeter is 30 m. What is the area of the field?',
      ).confirmed,
    ).toBe(true);
  });

  it('is sent back when it asks for another part', () => {
    expect(check('A rectangle has a perimeter of 30 m and a length of 9 m. Find its width.').faults.join()).toContain(
      "stem's answer is 6",
    );
  });

  it('is neither confirmed nor faulted as a story that the grammar cannot read', () => {
    expect(
      check('Ben bends 30 m of fencing round a rectangular run, 9 m from end to end. How much ground is inside?'),
    ).toEqual({ faults: [], confirmed: false });
  });
});
