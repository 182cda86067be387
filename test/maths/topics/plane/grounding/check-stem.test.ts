import { describe, expect, it } from 'vitest';
import { measure, ownWording } from '../../../../../domain/maths/index.js';
import { checkStem } from '../../../../../domain/maths/topics/plane/grounding/check-stem.js';
import { plainStem } from '../../../../../domain/maths/topics/plane/wording/stem.js';
import { readProblem, solve } from '../with-curves.js';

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

  it.each([
    ['x is the time in seconds.', 'Find the zeros of f(x) = x^2 - x - 6.'],
    ['x is the width of the pen.', 'Find the domain of f(x) = 20x - x^2.'],
    ['x is the time in seconds.', 'Find the minimum value of f(x) = x^2 + 4x + 9.'],
    ['x is the angle in degrees.', 'Find the period of y = sin(2x).'],
    ['x is an odd integer.', graph],
    ['AC is the arc of the bridge.', triangle],
    ['The rope is measured in feet.', triangle],
  ])('may not change the answer for one who reads it: %s %s', (opening, problem) =>
    expect(confirmed(opening, problem)).toBe(false),
  );

  it.each([
    'Find the zeros of f(x) = 20x - x^2.',
    'Find the vertex of y = 2x^2 - 8x + 3.',
    'If f(x) = 3x + 5, find f(4).',
    'Find the slope of the line y = 3x + 5.',
  ])('may give x a meaning that leaves the key alone: %s', (problem) =>
    expect(confirmed('x is the time in seconds.', problem)).toBe(true),
  );
});

describe("a problem's own words", () => {
  const own = (problem: string) => ownWording(problem, measure(solved(problem).solved.figure.spec)!, true);

  it('are its stem where they tell a story that code reads', () => {
    const ladder = 'A ladder 13 ft long leans against a wall with its foot 5 ft from the wall. How high does it reach?';
    expect(own(ladder)).toBe(ladder);
  });

  it.each([
    'In triangle ABC, ∠C = 90°, AB = 13 m and BC = 5 m. Find AC.',
    'A circle has a radius of $5$. Find its area.',
    'A circle has a radius of 2.35 cm. Find its area in terms of π.',
    'A rectangle is 2.5 by 3.5. Find its area as a fraction.',
  ])('are not, with letters, markup or another form of key: %s', (problem) => expect(own(problem)).toBeUndefined());

  it('gain a sentence on rounding where the key needs one', () => {
    const tree = 'A tree casts a shadow 12 m long when the angle of elevation of the sun is 40°. How tall is the tree?';
    expect(own(tree)).toBe(`${tree} Round to the nearest hundredth.`);
  });

  it.each([
    ['A 13 ft ladder leans against a wall with its foot 5 ft from the wall. How high does it reach?', 5, 12],
    ['A 13 ft ladder leans against a wall with its foot 12 ft from the wall. How high does it reach?', 12, 5],
    ['Maya walks 3 km east and then 4 km north. How far is she from her starting point?', 3, 4],
    ['Maya walks 4 km south and then 3 km west. How far is she from her starting point?', 3, 4],
  ])('have a figure that stands as they say: %s', (problem, run, rise) => {
    const { A: far = [], B: top = [], C: corner = [] } = solved(problem).solved.points;
    const fromCorner = (point: readonly number[]) => point.map((value, axis) => value - (corner[axis] ?? 0));
    expect([...fromCorner(far), ...fromCorner(top)]).toEqual([-run, 0, 0, rise].map((value) => expect.closeTo(value)));
  });
});

describe('a stem whose key is rounded', () => {
  const check = (problem: string, stem: string) => {
    const figure = solved(problem);
    return checkStem(stem, figure.solved, figure.answer);
  };
  const radius = 'A circle has a circumference of 31.4 cm. Find its radius.';
  const area = 'A circle has a radius of 7 cm. Find its area';

  it('may say how, as the plain stem does', () => {
    expect(check(radius, plainStem(solved(radius).solved))).toEqual({ faults: [], confirmed: true });
  });

  it.each([
    [radius, radius, 'Add "Round to the nearest hundredth."'],
    [`${area} to the nearest tenth.`, `${area}.`, 'Add "Round to the nearest tenth."'],
    [`${area} to the nearest tenth.`, `${area} in terms of π.`, 'the key is 153.9 cm²'],
  ])('for "%s" is sent back as "%s"', (problem, stem, fault) => {
    expect(check(problem, stem).faults.join()).toContain(fault);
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
