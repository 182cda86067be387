import { expect, test } from 'vitest';
import { PROBLEMS } from '../../../../../bench/drawing/problems.js';
import type { Worked } from '../../../../../domain/maths/worked.js';
import { labelsOf, placed, read, solvedFrom, solvedOf } from './figures.js';

const altText = (worked: Worked): string => worked.picture()!.alt;
const drawingBrief = ({ topic, solved }: Worked): string => topic.drawing!.brief(solved);

test('alt text tells the shapes, positions, labels and marks', () => {
  const text = altText(solvedFrom(PROBLEMS.median));
  expect(text).toBe(
    'A diagram showing triangle ABC and segment CD. D lies on AB. AC is labelled 6 cm and BC is labelled 8 cm. ' +
      '∠ACB is marked as a right angle. AD and DB are marked equal.',
  );
});

test('alt text tells only the labels that found a place', () => {
  const solved = solvedOf(
    'polygon(A, B, C, D); segment(A, C); segment(B, D)',
    'shape(rhombus, polygon(A, B, C, D)); length(A, C) = 10; length(B, D) = 24',
    'perimeter(polygon(A, B, C, D))',
  );
  const [text, labels] = [altText(solved), labelsOf(solved.picture()!).join()];
  for (const value of [10, 24]) expect(text.includes(`labelled ${value}`)).toBe(labels.includes(`${value}`));
});

test('alt text does not use the names of hidden points', () => {
  expect(altText(solvedFrom(PROBLEMS.ladder))).not.toMatch(/[ABC]{2}/);
});

test('alt text leaves out even a given that equals the answer', () => {
  const solved = solvedOf('polygon(A, B, C)', 'angle(B, A, C) = 47; angle(A, B, C) = 86', 'angle(A, C, B)');
  expect(altText(solved)).toContain('86°');
  expect(altText(solved)).not.toContain('47');
});

test('no alt text, and no label that a brief allows, holds its answer', () => {
  for (const spec of Object.values(PROBLEMS)) {
    const solved = solvedFrom(spec);
    const key = solved.text;
    // A one-digit key can be a coefficient of a given formula too.
    if (key.length > 1) expect(altText(solved)).not.toContain(key);
    expect(drawingBrief(solved)).not.toContain(`"${key}"`);
  }
});

test('a brief gives the coordinates, what to draw and the allowed labels', () => {
  const solved = placed(solvedFrom(PROBLEMS.median), { A: [0, 6], B: [8, 0], C: [0, 0], D: [4, 3] });
  const lines = drawingBrief(solved).split('\n');
  expect(lines).toContain('- D = (4, 3); label it "D"');
  expect(lines).toContain('- segment CD from (0, 0) to (4, 3)');
  expect(lines).toContain('- "6 cm" beside the middle of AC');
});

test('a brief gives a curve with its parameters solved, and its label without', () => {
  const brief = drawingBrief(solvedFrom(PROBLEMS.parabola));
  expect(brief).toContain('curve f(x) = x² − 4x + 3');
  expect(brief).toContain('"f(x) = ax² + bx + c" beside curve f');
});

test.each([
  [
    'A 13-foot ladder leans against a wall with its foot 5 feet from the wall. How high up the wall does it reach?',
    'The ladder is labelled 13 ft, the distance along the ground is labelled 5 ft and the height up the wall is labelled with a question mark.',
  ],
  [
    'Work out the area of a trapezium with parallel sides 7 cm and 13 cm and perpendicular height 5 cm.',
    'The top side is labelled 7 cm, the bottom side is labelled 13 cm and the height is labelled 5 cm.',
  ],
  [
    'The shorter leg of a 30-60-90 triangle is 7. Find the hypotenuse.',
    'the longest side is labelled with a question mark',
  ],
])('alt text says which part has which label in "%s"', (problem, words) => {
  expect(altText(read(problem))).toContain(words);
});
