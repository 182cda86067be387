import { describe, expect, test } from 'vitest';
import { PROBLEMS } from '../../../../../bench/drawing/problems.js';
import { auditPicture } from '../../../../../domain/maths/picture/audit.js';
import { pictureFindings } from '../../../../../domain/maths/picture/drawing.js';
import { boundsOf, encloses, grown } from '../../../../../domain/maths/picture/geometry.js';
import type { LineRole } from '../../../../../domain/maths/picture/picture.js';
import { extentOf } from '../../../../../domain/maths/picture/style.js';
import { angleDegrees, type Point, subtract } from '../../../../../domain/maths/picture/vector.js';
import type { Worked } from '../../../../../domain/maths/worked.js';
import { labelsOf, placed, read, solvedFrom, solvedOf } from './figures.js';

const labels = (worked: Worked): string[] => labelsOf(worked.picture()!);
const lines = (worked: Worked, role: LineRole): Point[][] =>
  worked.picture()!.shapes.flatMap((shape) => ('role' in shape && shape.role === role ? [extentOf(shape)] : []));

function expectSound(worked: Worked): void {
  const picture = worked.picture()!;
  expect([...pictureFindings(worked, picture), ...auditPicture(picture)]).toEqual([]);
}

describe('the built-in drawing', () => {
  test.each(Object.entries(PROBLEMS))('passes the audit for %s', (_, spec) => expectSound(solvedFrom(spec)));

  test.each([
    ['median', ['6 cm', '8 cm', 'A', 'B', 'C', 'D']],
    ['angleExpressions', ['(2x + 5)°', '(3x − 10)°', '(x + 5)°', 'A', 'B', 'C']],
    ['thirdAngle', ['47°', '68°', '?', 'A', 'B', 'C']],
    ['rhombus', ['A', 'AC = 16', 'B', 'BD = 12', 'C', 'D', 'E']],
    ['circumference', ['O', 'd = 12 ft']],
    ['ladder', ['13 ft', '72°', '?']],
    ['transversal', ['1', '2', 'A', 'B', 'C', 'D', 'E', 'F', 'G', 'H']],
    ['midpoint', ['A(−3, 2)', 'B(5, −4)', 'M', 'x', 'y']],
  ] as const)('writes the givens of %s and nothing else', (name, expected) => {
    expect(labels(solvedFrom(PROBLEMS[name]))).toEqual(expected);
  });

  test.each([
    ["A circle's circumference is 18π cm. What is the radius of the circle?", ['?', 'Circumference = 18π cm']],
    ['The area of a circle is 49π. What is its circumference?', ['Area = 49π', 'r']],
    [
      'Each side of a rhombus is 13 cm and one diagonal is 10 cm. Find the other diagonal.',
      ['13 cm', 'One diagonal = 10 cm'],
    ],
    ['What is the distance from the origin to the point (5, 12)?', ['(0, 0)', '(5, 12)', '?', 'x', 'y']],
    [
      'The diameter of a circle is 20 and a chord is 16 units long. How far is the chord from the center of the circle?',
      ['?', 'One chord = 16', 'd = 20'],
    ],
    ['Find the area of a triangle with base 10 and height 3 1/2.', ['10', '3½']],
    [
      'The exterior angle at vertex C of triangle ABC measures 115°, and angle A measures 45°. Find angle B.',
      ['115°', '45°', '?', 'A', 'B', 'C'],
    ],
  ])('shows every given of "%s"', (problem, expected) => {
    expect(labels(read(problem))).toEqual(expected);
    expectSound(read(problem));
  });

  test.each([
    'Work out the area of a trapezium with parallel sides 7 cm and 13 cm and perpendicular height 5 cm.',
    'A parallelogram has a base of 11 in and a height of 6 in. Determine its area.',
    'Find the area of a triangle with a base of 14 cm and a height of 9 cm.',
  ])('dashes the height, inside the shape, for "%s"', (problem) => {
    const worked = read(problem);
    const [height, ...extensions] = lines(worked, 'construction');
    const [whole, upright] = [boundsOf(lines(worked, 'outline').flat()), boundsOf(height!)];
    expect(extensions).toEqual([]);
    expect(encloses(grown(whole, 1), upright)).toBe(true);
    expect(Math.min(upright.left - whole.left, whole.right - upright.right)).toBeGreaterThan(30);
    expect(upright.top - upright.bottom).toBeCloseTo(whole.top - whole.bottom, 0);
    expectSound(worked);
  });

  test('leans a ladder on a wall, with the side that is on the ground level, however the spec was placed', () => {
    const worked = solvedFrom({
      objects: ['polygon(P, Q, R)'],
      constraints: [
        { fact: 'length(P, Q) = 17', quote: 'a 17 ft ladder' },
        { fact: 'length(P, R) = 8', quote: '8 ft from the wall' },
        { fact: 'angle(P, R, Q) = 90' },
      ],
      ask: 'length(Q, R)',
    });
    const { left, right, top, bottom } = boundsOf(lines(worked, 'outline').flat());
    expect((top - bottom) / (right - left)).toBeCloseTo(15 / 8);
    expect(worked.picture()!.shapes.filter(({ kind }) => kind === 'fill')).toHaveLength(2);
    expectSound(worked);
  });

  test.each(['y = 2x + 5', 'y = 7x - 30'])('draws a line perpendicular to %s at a right angle', (equation) => {
    const worked = read(`Find the equation of the line perpendicular to ${equation} passing through (4, 3).`);
    const [first, second] = lines(worked, 'curve').map((path) => subtract(path[0]!, path.at(-1)!));
    expect(angleDegrees(first!, [0, 0], second!)).toBeCloseTo(90, 0);
  });

  test('draws an applied graph in the first quadrant', () => {
    const axisTitles = { x: 'Time (s)', y: 'Height (m)' };
    const worked = solvedOf('curve(h(t), -5t^2 + 40t + 2)', '', 'maximum(h)', { axisTitles });
    expect(worked.picture()!.view!.window).toMatchObject({ left: 0, bottom: 0, right: expect.closeTo(8.85, 1) });
    expectSound(worked);
  });

  test('draws what the facts and the question mention, though the spec lists nothing', () => {
    const worked = solvedOf('', 'angle(A, B, C) = 90; length(A, B) = 3; length(B, C) = 4', 'length(A, C)');
    expect(lines(worked, 'outline')).toHaveLength(3);
  });

  test('passes the audit however large a figure with no given length is', () => {
    const worked = solvedOf('polygon(A, B, C)', 'angle(A, C, B) = 90; angle(B, A, C) = 45', 'angle(A, B, C)');
    expectSound(placed(worked, { A: [1e28, 3e28], B: [3e28, 1e28], C: [1e28, 1e28] }));
  });

  test('marks a right angle that is given, and not one that follows', () => {
    const hasSquare = (name: 'median' | 'tangent') =>
      lines(solvedFrom(PROBLEMS[name]), 'mark').some((path) => path.length === 3);
    expect([hasSquare('median'), hasSquare('tangent')]).toEqual([true, false]);
  });

  test('leaves off a given that is the very thing asked', () => {
    const worked = solvedOf('polygon(A, B, C)', 'length(A, B) = 7; length(B, C) = 6', 'length(B, A)');
    expect(labels(worked)).toEqual(['6', 'A', 'B', 'C']);
  });

  test('names an angle that another line divides', () => {
    const facts =
      'angle(A, O, C) = 110; angle(A, O, B) = 45; inside(B, polygon(A, O, C, D)); shape(convex, polygon(A, O, C, D))';
    expect(labels(solvedOf('hidden(D)', facts, 'angle(B, O, C)'))).toContain('∠AOC = 110°');
  });

  test('dashes asymptotes, except the one that is asked', () => {
    const dashes = [PROBLEMS.rational, PROBLEMS.askedAsymptote].map((spec) => lines(solvedFrom(spec), 'construction'));
    expect(dashes.map(({ length }) => length)).toEqual([2, 1]);
  });

  test.each([1e-4, 1e7])('draws a triangle with sides near %d as it does any other', (size) => {
    const sides = `length(A, C) = ${(3 * size).toFixed(4)}; length(B, C) = ${(4 * size).toFixed(4)}`;
    expectSound(solvedOf('polygon(A, B, C)', `angle(A, C, B) = 90; ${sides}`, 'length(A, B)'));
  });
});

describe('a figure never gives the key away', () => {
  test.each([
    'Find the zeros of f(x) = x^2 - 5x + 6.',
    'Find the vertex of the parabola y = x^2 - 4x + 1.',
    'Find the point of intersection of y = 2x - 1 and y = -x + 5.',
    'Find the slope of the line passing through the points (−2, 5) and (4, −7).',
    'Find the midpoint of the segment joining A(-3, 2) and B(5, -4).',
    'Find the distance between A(1, 2) and B(1, 9).',
  ])('"%s" has none, and on demand one with no numbers or grid', (problem) => {
    const worked = read(problem);
    expect(worked.showsFigure()).toBe(false);
    const { shapes } = worked.picture()!;
    expect(shapes.filter((shape) => 'role' in shape && ['tick', 'grid'].includes(shape.role))).toEqual([]);
  });

  test('one that would answer yes or no at a glance is left out, even where the words point at it', () => {
    const worked = solvedOf('curve(f, x^2 + 1)', '', 'isEven(f)');
    expect([worked.figureUse(), worked.showsFigure('auto', 'The graph shows f.')]).toEqual(['reveals', false]);
  });

  test('so is a triangle whose asked angle is plainly right', () => {
    expect(solvedOf('polygon(A, B, C)', 'angle(B, A, C) = 55; angle(A, B, C) = 35', 'angle(A, C, B)').figureUse()).toBe(
      'reveals',
    );
  });

  test('one that adds nothing is left out, unless the words point at it', () => {
    const worked = read('What is the perimeter of a square whose area is 144 cm²?');
    expect(worked.showsFigure()).toBe(false);
    expect(worked.showsFigure('auto', 'The diagram shows a square.')).toBe(true);
  });

  test('one that shows the givens is kept, with a grid where counting is not enough', () => {
    const uses = (['median', 'distance', 'projectile', 'transversal'] as const).map((name) =>
      solvedFrom(PROBLEMS[name]).figureUse(),
    );
    expect(uses).toEqual(['helps', 'helps', 'helps', 'read']);
    expect(solvedOf('curve(f, a*x^2 + b*x + c)', 'vertex(f, 2, -1); through(f, 0, 3)', 'equation(f)').figureUse()).toBe(
      'helps',
    );
    expect(lines(solvedFrom(PROBLEMS.distance), 'grid').length).toBeGreaterThan(10);
    expect(solvedFrom(PROBLEMS.median).showsFigure('none')).toBe(false);
  });
});
