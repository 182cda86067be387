import { describe, expect, it } from 'vitest';
import { nameHiddenPoints, plainStem } from '../../../../../domain/maths/topics/plane/wording/stem.js';
import { CURVES, GEOMETRY, read, solved, specOf } from './problems.js';

const stemOf = (spec: Parameters<typeof solved>[0]) => plainStem(solved(spec).solved);

describe('plainStem', () => {
  it('states the givens with their units and asks the question', () => {
    expect(stemOf(GEOMETRY.hypotenuse[0])).toBe('In △ABC, ∠ACB = 90°, AC = 6 cm and BC = 8 cm. Find the length of AB.');
  });

  it('states an assumed fact like any other', () => {
    const spec = structuredClone(GEOMETRY.median[0]);
    spec.constraints = spec.constraints.map((constraint) => ({ ...constraint, source: 'assumed' }));
    expect(stemOf(spec)).toContain('D is the midpoint of AB');
  });

  it('asks for rounding when the spec does, or when the key has no exact form', () => {
    expect(stemOf(GEOMETRY.tangentRatio[0])).toMatch(/Round to the nearest tenth\.$/);
    expect(stemOf(GEOMETRY.cosines[0])).toMatch(/Round to the nearest hundredth\.$/);
    expect(stemOf(GEOMETRY.special[0])).not.toContain('Round');
  });

  it.each([
    ['rectangle', 'A rectangle has a length of 8 cm and a width of 3 cm. Find its area.'],
    ['circle', 'A circle has a diameter of 14 cm. Find its area.'],
    ['legs', 'A right triangle has a hypotenuse of 13 and a leg of 5. Find the length of the other leg.'],
    ['trapezoid', 'A trapezoid has bases of 12 and 8 and a height of 5. Find its area.'],
  ] as const)('names no hidden point of a %s', (name, stem) => {
    const [spec] = GEOMETRY[name];
    expect(stemOf(spec)).toBe(stem);
    expect(nameHiddenPoints(spec)).toBe(spec);
  });

  it('describes a curve whose equation is asked instead of writing it out', () => {
    expect(stemOf(CURVES.lineShown[0])).toContain('passes through (1, −1) and (2, 1)');
    expect(stemOf(CURVES.lineShown[0])).not.toContain('2x');
    expect(stemOf(CURVES.lineFit[0])).toContain('The graph of f passes through (1, 5) and (3, 11).');
  });

  it.each([
    [
      'which arc a point is on',
      specOf('circle(O)', 'angle(A,O,B)=100; on(C, arc(O,A,B))', 'angle(A,C,B)'),
      'C lies on minor arc AB',
    ],
    [
      'that a number added to an angle is in degrees',
      specOf('segment(A,C)', 'between(A,B,D); angle(B,A,C) = angle(C,A,D) + 30', '360 - angle(C,A,D)'),
      '∠BAC = ∠CAD + 30°. Find the value of 360° − ∠CAD.',
    ],
    [
      'that lines whose slopes multiply to −1 are perpendicular',
      specOf('curve(f, 2x + 3); curve(g, m*x + b)', 'slope(g)*slope(f) = -1', 'slope(g)'),
      'The graphs of g and f are perpendicular lines.',
    ],
    [
      'that a sector on a diameter is a semicircle',
      specOf(
        'sector(arc(O,A,B,C)); hidden(O,A,B,C)',
        'isDiameter(segment(A,C), circle(O)); on(B, circle(O)); diameter(circle(O)) = 10',
        'perimeter(sector(arc(O,A,B,C)))',
      ),
      'A semicircle has a diameter of 10. Find its perimeter.',
    ],
  ])('says %s', (_, spec, words) => {
    expect(stemOf(spec)).toContain(words);
  });

  it.each([
    [
      'curve(f, 2^x + 1)',
      'f(x) = a·2ˣ + b, where a and b are constants. The graph of f passes through (0, 2) and (1, 3)',
    ],
    [
      'curve(f, 3*abs(x) + 1/2)',
      'a|x| + b, where a and b are constants. The graph of f passes through (−1, 3.5) and (0, 0.5)',
    ],
    ['conic(f, (x-1)^2 + (y-2)^2 = 9)', 'A circle has center (1, 2) and passes through (4, 2)'],
    ['conic(f, x^2/25 + y^2/9 = 1)', 'An ellipse has center (0, 0), a vertex at (5, 0) and a focus at (4, 0)'],
  ])('gives enough to fix the equation of %s', (curve, words) => {
    expect(stemOf(specOf(curve, '', 'equation(f)'))).toContain(words);
  });

  it.each([
    ['Find the point of intersection of y = 2^x and y = 5 - x.', 'Round to the nearest hundredth.'],
    ['Find the domain of f(x) = sqrt(2^x - 5).', 'Round to the nearest hundredth.'],
    ['Find the zeros of f(x) = x^3 - 3x - 1.', 'Round to at least 2 decimal places.'],
    ['Find the zeros of f(x) = x^2 + 4.', 'Find all real zeros of f.'],
    ['If f(x) = sin(x), find f(30).', 'with x in radians'],
    ['A regular hexagon has a side of 4. Find its apothem.', 'has a side length of 4. Find its apothem.'],
    ['ABCDEF is a regular hexagon. AB = 4. Find its apothem.', 'Find the apothem of regular hexagon ABCDEF.'],
  ])('leaves a student no other right answer: %s', (problem, words) => {
    expect(stemOf(read(problem))).toContain(words);
  });

  it.each([
    ['x^2/25 + y^2/9 = 1', '', 'An ellipse'],
    ['x^2 + y^2 - 6x = 16', '', 'A circle'],
    ['y^2 = 12x + 9', '', 'A parabola'],
    ['x^2/4 - y^2/9 = 1', '', 'A hyperbola'],
    ['2x + 3y = 6', '', 'A line'],
    ['x^2/25 + y^2/b^2 = 1', 'focus(c, 3, 0)', 'An ellipse'],
    ['x^2/25 + y^2/k = 1', 'focus(c, 3, 0)', 'A conic'],
  ])('calls the graph of %s by its kind, where the equation fixes that', (equation, facts, noun) => {
    const ask = noun === 'A parabola' ? 'vertex(c)' : 'xIntercept(c, x > 0)';
    expect(stemOf(specOf(`conic(c, ${equation})`, facts, ask))).toContain(`${noun} has the equation`);
  });

  it('gives each piece of a piecewise function', () => {
    expect(stemOf(CURVES.piecewise[0])).toContain('f(x) = 3 − x for x < 1, and f(x) = x² + 2 for x ≥ 1');
  });
});

describe('nameHiddenPoints', () => {
  it('shows the hidden points that a fact cannot be said without, and no others', () => {
    const spec = specOf(
      'segment(A,B); circle(O); hidden(M, O)',
      'midpoint(M, segment(A,B)); length(A,M)=3; on(A, circle(O))',
      'length(A,B)',
    );
    expect(nameHiddenPoints(spec).objects).toEqual(['segment(A,B)', 'circle(O)', 'hidden(O)']);
  });

  it('leaves a spec that does not parse for the solver to report', () => {
    const spec = specOf('polygon(A,', '', 'x');
    expect(nameHiddenPoints(spec)).toBe(spec);
  });
});
