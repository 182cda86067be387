import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { signedArea } from '../../../domain/maths/picture/vector.js';
import { compositeAreas } from '../../../domain/maths/topics/composite-areas/topic.js';
import { expectSound, outcomeOf, workedOf } from './by-spec.js';

const size = fc.integer({ min: 2, max: 9 });

describe('composite areas', () => {
  it('gives the area that its picture shades', () => {
    const property = fc.property(size, size, size, (a, b, c) => {
      const [length, width] = [2 * (a + b) + c, a + b + 1];
      const cases: [string[], string[]][] = [
        [['flat(B, semicircle)', 'attached(T, A, B, B)'], ['diameter(B) = width(A)']],
        [
          ['flat(B, trapezoid)', 'attached(T, A, B)'],
          ['base(B) = length(A)', `top(B) = ${a}`, `height(B) = ${c}`],
        ],
        [
          ['flat(B, rectangle)', 'notched(T, A, B)'],
          [`length(B) = ${a + c}`, `width(B) = ${b}`],
        ],
        [['flat(B, circle)', 'cutOut(T, A, B)'], [`diameter(B) = ${a + b}`]],
        [['innerBorder(T, A)'], ['width(T) = 1']],
      ];
      for (const [objects, facts] of cases) {
        const worked = workedOf(
          ['flat(A, rectangle)', ...objects],
          [`length(A) = ${length}`, `width(A) = ${width}`, ...facts],
          'area(T)',
          { unit: 'm' },
        );
        const fills =
          worked
            .picture()
            ?.shapes.flatMap((shape) =>
              shape.kind === 'fill' ? Math.abs(signedArea(shape.points)) * (shape.tone ? 1 : -1) : [],
            ) ?? [];
        const shaded = (fills.reduce((sum, area) => sum + area) / (fills[0] ?? 0)) * length * width;
        expect(Math.abs(shaded - Number(worked.answer.value)) / (length * width), `${objects}`).toBeLessThan(0.02);
        expectSound(worked);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 5 });
  });

  it.each([
    ['Find the area of a ring with outer radius 3 cm and inner radius 5 cm.', 'contradictory'],
    ['A circle of radius 3 cm is cut from a rectangle 20 cm by 4 cm. Find the remaining area.', 'contradictory'],
    [
      'A path 6 m wide runs around the inside of a rectangular field 30 m by 10 m. Find the area of the path.',
      'contradictory',
    ],
    ['A rectangular lawn 8 m by 5 m is surrounded by a path 1 m wide. Find the total area.', 'declined'],
    [
      'A shape is made of a rectangle 9 cm by 4 cm and a rectangle 3 cm by 5 cm. Find the perimeter of the shape.',
      'declined',
    ],
    ['A rectangle 10 cm by 6 cm has a semicircle on one side. Find the total area.', 'declined'],
  ])('%s is %s', (problem, outcome) => expect(outcomeOf(problem)).toBe(outcome));

  it.each([
    'Find the area of a circle inscribed in a square with area 16.',
    'Find the area of a circle of radius 2 cm cut from a square of side 5 cm.',
    'Find the area of a semicircle attached to one side of a square of side 5 cm.',
  ])('does not take a part for the whole: %s', (problem) => expect(compositeAreas.read?.(problem)).toBeUndefined());
});

describe('the picture of a composite area', () => {
  const pathsOf = (objects: string[], facts: string[]) =>
    (workedOf(objects, facts, 'area(T)').picture()?.shapes ?? []).filter((shape) => shape.kind === 'path');

  it('points at a narrow border from both sides', () => {
    const paths = pathsOf(['flat(A, rectangle)', 'border(T, A)'], ['length(A) = 25', 'width(A) = 10', 'width(T) = 1']);
    expect(paths.filter(({ arrows }) => arrows === 'end')).toHaveLength(2);
  });

  it.each([
    ['B', 2, 0],
    ['B, B, B, B', 8, 1],
  ])('dashes both radii of the quarter circles %s, and spans a side that they cut', (cuts, radii, spans) => {
    const objects = ['flat(A, square)', 'flat(B, quarterCircle)', `notched(T, A, ${cuts})`];
    const paths = pathsOf(objects, ['side(A) = 10', 'radius(B) = 4']);
    expect(paths.filter(({ role }) => role === 'construction')).toHaveLength(radii);
    expect(paths.filter(({ arrows }) => arrows === 'both')).toHaveLength(spans);
  });
});
