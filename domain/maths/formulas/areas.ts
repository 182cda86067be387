// The formulas of flat shapes that several topics use. A is the area.
import { formula } from './formula.js';

export const NO_PI = 'Leaves out π.';
export const NOT_SQUARED = 'Does not square the radius.';

export const CIRCLE = [
  formula('d = 2*r', 'The diameter is twice the radius', {
    r: 'Confuses the radius with the diameter.',
    'r/2': 'Changes between radius and diameter the wrong way.',
  }),
  formula('C = 2*pi*r', 'Use the formula for the circumference', {
    'pi*r': 'Confuses the radius with the diameter in the circumference.',
    'pi*r^2': 'Confuses the circumference with the area of the circle.',
  }),
  formula('A = pi*r^2', 'Use the formula for the area of a circle', {
    '2*pi*r': 'Confuses the area of the circle with its circumference.',
    'pi*(2*r)^2': 'Puts the diameter in place of the radius.',
    'pi*r': NOT_SQUARED,
    '2*pi*r^2': 'Mixes the formulas for the circumference and the area.',
  }),
];

export const SQUARE_AREA = formula('A = s^2', 'Find the area of the square', {
  '4*s': 'Confuses the area of the square with its perimeter.',
  '2*s': 'Doubles the side in place of squaring it.',
});

export const RECTANGLE_AREA = formula('A = l*w', 'Find the area of the rectangle', {
  '2*(l + w)': 'Confuses the area of the rectangle with its perimeter.',
  'l*w/2': 'Halves the rectangle, as if it were a triangle.',
});

export const TRIANGLE_AREA = formula('A = (1/2)*b*h', 'Find the area of the triangle', {
  'b*h': 'Leaves out the half in the area of the triangle.',
});

export const TRAPEZOID_AREA = formula('A = (1/2)*(a + b)*h', 'Find the area of the trapezoid', {
  '(a + b)*h': 'Leaves out the half in the area of the trapezoid.',
  'b*h': 'Treats the trapezoid as a rectangle on its longer side.',
  'a*h': 'Treats the trapezoid as a rectangle on its shorter side.',
});
