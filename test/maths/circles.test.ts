import { expect, it } from 'vitest';
import { solveProblem } from '../../domain/maths/solve-problem.js';

const CIRCLE = 'x² + y² − 6x + 8y = 11';

it.each([
  [`The equation of a circle is ${CIRCLE}. What is the radius of the circle?`, '6'],
  [`The equation of a circle is ${CIRCLE}. Find the center of the circle.`, '(3, −4)'],
  [`The equation of a circle is ${CIRCLE}. What is the x-coordinate of its center?`, '3'],
  [`A circle has equation ${CIRCLE}. Find its circumference.`, '12π'],
  [`Circle C has equation ${CIRCLE}. Find the diameter of circle C.`, '12'],
  [`The graph of ${CIRCLE} is a circle. Find the area.`, '36π'],
  [`${CIRCLE}. Find the radius of the circle.`, '6'],
  ['Find the area of the circle whose equation is 2x² + 2y² − 8x + 12y − 6 = 0.', '16π'],
])('%s is %s', (text, key) => {
  expect(solveProblem({ text }, 0).text).toBe(key);
});

it.each([
  ['The equation of a circle is x² + y² = 25. Point P(3, k) lies on the circle. Find k.', 'ambiguous'],
  ['The equation of a circle is x² + 4y² = 25. What is the radius of the circle?', 'unsupported'],
  [
    'The equation of a circle is x² + y² = 25. A square is inscribed in the circle. Find the area of the square.',
    'unsupported',
  ],
  ['The equation of a line is y = 2x + 3. Find the slope of AB.', 'unsupported'],
  ['A rectangle has a length of 8. Find its area.', 'underdetermined'],
])('%s is %s', (text, outcome) => {
  expect(solveProblem({ text }, 0).outcome).toBe(outcome);
});
