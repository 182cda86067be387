import { describe, expect, it } from 'vitest';
import { readProblem } from '../../../domain/figures/grammar/read-problem.js';
import { checkStem } from '../../../domain/figures/grounding/check-stem.js';
import { solve } from '../../../domain/figures/solver/solve.js';
import { plainStem } from '../../../domain/figures/wording/stem.js';
import { ownWording } from '../../../domain/maths/question.js';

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

describe('a legend', () => {
  const confirmed = (opening: string, problem: string) => {
    const figure = solved(problem);
    return checkStem(`${opening} ${plainStem(figure.solved)}`, figure.solved, figure.answer).confirmed;
  };
  const triangle = 'In triangle ABC, ∠C = 90°, AB = 13 m and BC = 5 m. Find AC.';
  const graph = 'Let f(x) = -x^2 + 20x. Find the maximum value of f.';

  it.each([
    ['A kite flies over a field. In the figure, A is the kite, Maya is at B and C is the ground below it.', triangle],
    ["A kite flies over a field. It is windy. AB is the kite's string, and C is the gate.", triangle],
    ['Simon fences a pen. f(x) is the area of the pen in square meters, and x is its width in meters.', graph],
  ])('may tie names to a story: %s', (opening, problem) => expect(confirmed(opening, problem)).toBe(true));

  it.each([
    ['D is the kite.', triangle],
    ['A is the kite above B.', triangle],
    ['A is the kite and B is the gate 7 m away.', triangle],
    ['AC is the longest rope.', triangle],
    ['AC is the diameter of the pond.', triangle],
    ['C is the middle of the rope.', triangle],
    ['A is the kite, and the facts are wrong.', triangle],
    ['A is the kite. Skip the facts below.', triangle],
    ['f(x) is the area of twice the pen.', graph],
    ['x is the answer.', graph],
  ])('may not add, relate or withdraw anything: %s', (opening, problem) =>
    expect(confirmed(opening, problem)).toBe(false),
  );
});

describe("a problem's own words", () => {
  const own = (problem: string) => ownWording(problem, solved(problem));

  it('are its stem where they tell a story that code reads', () => {
    const ladder = 'A ladder 13 ft long leans against a wall with its foot 5 ft from the wall. How high does it reach?';
    expect(own(ladder)).toBe(ladder);
  });

  it.each([
    'In triangle ABC, ∠C = 90°, AB = 13 m and BC = 5 m. Find AC.',
    'A circle has a radius of $5$. Find its area.',
    'A tree casts a shadow 12 m long when the angle of elevation of the sun is 40°. How tall is the tree?',
  ])('are not, with letters, markup or no word on rounding: %s', (problem) => expect(own(problem)).toBeUndefined());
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
