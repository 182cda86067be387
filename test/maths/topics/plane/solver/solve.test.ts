import { describe, expect, it } from 'vitest';
import { analyse } from '../../../../../domain/maths/topics/plane/solver/analyse.js';
import { parseFigure, solve } from '../with-curves.js';
import { ABC, ABCD, determined, spec } from './specs.js';

const SIDES_13_14_15 = 'length(A, B) = 13; length(B, C) = 14; length(A, C) = 15';
const RIGHT_6_8 = 'angle(A, C, B) = 90; length(A, C) = 6; length(B, C) = 8';
const reasonOf = (solution: ReturnType<typeof solve>): string => ('reason' in solution ? solution.reason : '');

describe('a determined key equals the value worked by hand', () => {
  it.each<[string, string, string, string, number]>([
    ['median to a hypotenuse', ABC, `${RIGHT_6_8}; midpoint(D, segment(A, B))`, 'length(C, D)', 5],
    ['altitude', ABC, `${SIDES_13_14_15}; altitude(segment(A, H), ${ABC})`, 'length(A, H)', 12],
    ['incircle', ABC, `${SIDES_13_14_15}; inscribed(circle(O), ${ABC})`, 'radius(circle(O))', 4],
    ['circumcircle', ABC, `${SIDES_13_14_15}; inscribed(${ABC}, circle(O))`, 'diameter(circle(O))', 16.25],
    ['incentre', ABC, `${SIDES_13_14_15}; incenter(I, ${ABC})`, 'distance(I, line(A, B))', 4],
    ['centroid', ABC, `centroid(G, ${ABC}); median(segment(A, M), ${ABC}); length(A, M) = 9`, 'length(A, G)', 6],
    [
      'an orthocentre that is a vertex',
      ABC,
      `${RIGHT_6_8}; orthocenter(H, ${ABC}); circumcenter(O, ${ABC})`,
      'length(O, H)',
      5,
    ],
    [
      'angle bisector',
      ABC,
      `${SIDES_13_14_15}; between(D, B, C); bisects(ray(A, D), angle(B, A, C))`,
      'length(B, D)',
      6.5,
    ],
    [
      'a length written 2x + 5, not its x',
      `${ABC}; unknown(x)`,
      'length(A, B) = 2x + 5; length(A, C) = 3x - 1; angle(A, B, C) = angle(A, C, B)',
      'length(A, B)',
      17,
    ],
    [
      'the root that keeps lengths positive',
      `${ABC}; unknown(x)`,
      'angle(A, C, B) = 90; length(A, C) = x; length(B, C) = x + 1; length(A, B) = 5',
      'x',
      3,
    ],
    [
      'a ring, whose radii stay free',
      'circle(O, A); circle(O, T)',
      'on(B, circle(O, A)); tangent(segment(A, B), circle(O, T), T); length(A, B) = 10',
      'area(circle(O, A) - circle(O, T))',
      25 * Math.PI,
    ],
    [
      'a tangent whose contact is known only by its distance',
      '',
      'radius(circle(O)) = 5; length(O, A) = 5; length(O, P) = 13; tangent(line(P, A), circle(O))',
      'length(P, A)',
      12,
    ],
    [
      'tangent and secant',
      '',
      'on(A, circle(O)); on(B, circle(O)); tangent(segment(P, T), circle(O), T); between(A, P, B); length(P, A) = 4; length(A, B) = 5',
      'length(P, T)',
      6,
    ],
    [
      'three lengths that force a straight line',
      '',
      'length(A, C) = 3; length(A, B) = 4; length(B, C) = 7',
      'angle(B, A, C)',
      180,
    ],
    [
      'an isosceles trapezoid, not the parallelogram',
      ABCD,
      `shape(trapezoid, ${ABCD}); parallel(segment(A, B), segment(C, D)); length(A, D) = length(B, C); angle(D, A, B) = 70`,
      'angle(A, B, C)',
      70,
    ],
    ['kite', ABCD, `shape(kite, ${ABCD}); length(A, C) = 10; length(B, D) = 6`, `area(${ABCD})`, 30],
    ['rhombus', ABCD, `shape(rhombus, ${ABCD}); length(A, C) = 16; length(B, D) = 12`, `perimeter(${ABCD})`, 40],
    ['regular octagon', '', 'shape(regular, polygon(A, B, C, D, E, F, G, H))', 'angle(A, B, C)', 135],
    [
      'similar areas',
      '',
      `similar(${ABC}, polygon(D, E, F)); length(A, B) = 2; length(D, E) = 6; area(${ABC}) = 5`,
      'area(polygon(D, E, F))',
      45,
    ],
    [
      'a square less its circle',
      '',
      `shape(square, ${ABCD}); inscribed(circle(O), ${ABCD}); length(A, B) = 4`,
      `area(${ABCD} - circle(O))`,
      16 - 4 * Math.PI,
    ],
    [
      'major sector',
      'circle(O)',
      'radius(circle(O)) = 6; angle(A, O, B) = 60',
      'area(sector(majorArc(O, A, B)))',
      30 * Math.PI,
    ],
    ['an arc through a third point', 'circle(O)', 'measure(arc(O, A, M, B)) = 250', 'angle(A, M, B)', 55],
    ['a semicircle', 'circle(O)', 'measure(arc(O, A, B)) = 180; on(C, circle(O))', 'angle(A, C, B)', 90],
    ['coordinates', '', 'at(A, 1, 2); at(B, 4, 6)', 'length(A, B) + slope(A, B)', 5 + 4 / 3],
    [
      'a figure a million long',
      ABC,
      'angle(A, C, B) = 90; length(A, C) = 3000000; length(B, C) = 4000000',
      'length(A, B)',
      5e6,
    ],
    [
      'a figure a thousandth long',
      ABC,
      'angle(A, C, B) = 90; length(A, C) = 0.003; length(B, C) = 0.004',
      'length(A, B)',
      0.005,
    ],
    [
      'an elevation of half a degree',
      ABC,
      'angle(A, C, B) = 90; angle(C, A, B) = 0.5; length(A, C) = 1000',
      'length(B, C)',
      1000 * Math.tan(Math.PI / 360),
    ],
    ['a double root', 'unknown(x)', 'x^2 - 6x + 9 = 0', 'x', 3],
  ])('%s', (_, objects, facts, ask, expected) => {
    expect(Number(determined(spec(objects, facts, ask)).answer.value) / expected).toBeCloseTo(1, 9);
  });
});

describe('keys', () => {
  it.each([
    ['length(A, B)', 'cm'],
    [`area(${ABC})`, 'cm²'],
    ['180 - angle(A, B, C)', '°'],
    ['length(A, C)/length(A, B)', undefined],
  ])('%s has the unit %s', (ask, unit) => {
    expect((determined(spec(ABC, RIGHT_6_8, ask, { unit: 'cm' })).answer as { unit?: string }).unit).toBe(unit);
  });

  it('may be a point', () => {
    const { answer } = determined(spec('', 'at(A, 1, 2); at(B, 5, 8); midpoint(M, segment(A, B))', 'point(M)'));
    expect(answer).toEqual({ type: 'point', value: [3, 5] });
  });

  it('may be yes or no, but only where every figure agrees', () => {
    const rhombus = `shape(rhombus, ${ABCD})`;
    expect(determined(spec('', rhombus, 'is(perpendicular(line(A, C), line(B, D)))')).answer.value).toBe(true);
    expect(determined(spec('', rhombus, 'is(parallel(line(A, B), line(B, C)))')).answer.value).toBe(false);
    expect(solve(spec('', rhombus, 'is(angle(A, B, C) = 90)')).outcome).toBe('underdetermined');
    expect(solve(spec('', rhombus, 'is(angle(A, B, C) > 2)')).outcome).not.toBe('determined');
  });

  it('are refused where the ask has no value', () => {
    expect(solve(spec('', 'at(A, 1, 2); at(B, 1, 5)', 'slope(A, B)')).outcome).toBe('unsupported');
  });
});

describe('two readings', () => {
  const sideSideAngle = 'angle(B, A, C) = 30; length(A, B) = 10; length(B, C) = 6';

  it.each<[string, string, string, string, number[]]>([
    [
      'side-side-angle',
      ABC,
      sideSideAngle,
      'length(A, C)',
      [Math.sqrt(75) - Math.sqrt(11), Math.sqrt(75) + Math.sqrt(11)],
    ],
    [
      'a triangle inside or outside a square',
      '',
      `shape(square, ${ABCD}); shape(equilateral, polygon(A, B, E))`,
      'angle(D, E, C)',
      [30, 150],
    ],
    [
      'circles that touch inside or outside',
      '',
      'tangent(circle(O), circle(P)); radius(circle(O)) = 3; radius(circle(P)) = 5',
      'length(O, P)',
      [2, 8],
    ],
    [
      'an inscribed angle on either arc',
      '',
      'on(A, circle(O)); on(B, circle(O)); on(C, circle(O)); angle(A, O, B) = 20',
      'angle(A, C, B)',
      [10, 170],
    ],
    [
      'chords on one side of the centre or both',
      '',
      'radius(circle(O)) = 5; on(A, circle(O)); on(B, circle(O)); on(C, circle(O)); on(D, circle(O)); length(A, B) = 6; length(C, D) = 8; parallel(line(A, B), line(C, D))',
      'distance(A, line(C, D))',
      [1, 7],
    ],
    ['roots far apart', 'unknown(x)', '(x - 1)(x + 400) = 0', 'x', [-400, 1]],
    ['a far root behind an inequality', 'unknown(x)', '(x - 2)(x - 3)(x - 1000) = 0; x > 2.5', 'x', [3, 1000]],
    ['roots close together', 'unknown(x)', '(x - 5)(x - 5.01) = 0', 'x', [5, 5.01]],
  ])('%s is ambiguous, with both values', (_, objects, facts, ask, values) => {
    const answers = values.map((value) => ({ value: expect.closeTo(value, 6) }));
    expect(solve(spec(objects, facts, ask))).toMatchObject({ outcome: 'ambiguous', answers });
  });

  it('the fact that the reason suggests settles it', () => {
    const [, suggested] = /For example, (.*) holds/.exec(reasonOf(solve(spec(ABC, sideSideAngle, 'length(A, C)'))))!;
    const { answer } = determined(spec(ABC, `${sideSideAngle}; ${suggested}`, 'length(A, C)'));
    expect(answer.value).toBeCloseTo(Math.sqrt(75) - Math.sqrt(11));
  });

  it('a sketch of one reading does not settle it', () => {
    const sketch = { A: [0, 0], B: [8.66, 5], C: [12, 0] } satisfies Record<string, [number, number]>;
    expect(solve(spec(ABC, sideSideAngle, 'length(A, C)', { sketch })).outcome).toBe('ambiguous');
  });
});

describe('missing facts', () => {
  it('are underdetermined, naming what is still free', () => {
    const solution = solve(spec(ABC, 'angle(A, C, B) = 90; length(A, C) = 6', `area(${ABC})`));
    expect(solution.outcome).toBe('underdetermined');
    expect(reasonOf(solution)).toContain('length(B, C)');
    expect(reasonOf(solution)).not.toContain('length(A, C)');
  });

  it('a shape without a length has no size', () => {
    expect(reasonOf(solve(spec('', `shape(square, ${ABCD})`, 'length(A, C)')))).toContain('No length is given');
  });

  it.each([
    ['a narrow range', 'length(A, B) = 5; 60 < angle(A, B, C) < 60.5; length(B, C) = 5', 'length(A, C)'],
    ['a faint dependence', 'length(A, B) = 1000; length(B, C) = 1', 'length(A, C)'],
    [
      'a key that is constant on only part of the range',
      'length(A, B) = 5; length(B, C) = 5',
      'max(angle(A, B, C), 150)',
    ],
  ])('%s is not a fixed key', (_, facts, ask) => {
    expect(solve(spec(ABC, facts, ask)).outcome).toBe('underdetermined');
  });
});

describe('impossible givens', () => {
  it.each([
    ['a leg as long as the hypotenuse', ABC, 'angle(A, C, B) = 90; length(A, C) = 6; length(A, B) = 6'],
    ['a flat triangle', ABC, 'length(A, C) = 3; length(A, B) = 4; length(B, C) = 7'],
    ['two right angles', ABC, 'angle(A, B, C) = 90; angle(B, C, A) = 90; length(A, B) = 1'],
    [
      'parallels that only coincident points satisfy',
      ABC,
      'between(D, A, C); parallel(line(B, D), line(B, C)); length(A, B) = 1',
    ],
    [
      'parallels that would be one line',
      '',
      'parallel(line(A, B), line(C, D)); distance(C, line(A, B)) = 0; length(A, B) = 1',
    ],
    ['a negative length', 'unknown(x)', 'length(A, B) = x - 5; 2x = 4'],
    [
      'a chord longer than the diameter',
      '',
      'radius(circle(O)) = 2; on(A, circle(O)); on(B, circle(O)); length(A, B) = 4.01',
    ],
    ['a hole larger than its region', 'shaded(circle(A) - circle(B))', 'radius(circle(A)) = 2; radius(circle(B)) = 3'],
    ['an equation that holds only in the limit', 'unknown(x)', 'length(A, B) = 1; 1/x = 0'],
  ])('%s is contradictory', (_, objects, facts) => {
    expect(solve(spec(objects, facts, 'length(A, B)')).outcome).toBe('contradictory');
  });

  it('the reason names the conflicting facts and no others', () => {
    const reason = reasonOf(
      solve(
        spec(
          ABC,
          'length(A, B) = 3; angle(A, B, C) = 100; midpoint(M, segment(A, B)); angle(B, C, A) = 90',
          'length(B, C)',
        ),
      ),
    );
    expect(reason).toContain('all of angle(A, B, C) = 100; angle(B, C, A) = 90');
    expect(reason).not.toMatch(/length|midpoint/);
  });
});

describe('rounded givens', () => {
  const legs = 'angle(A, C, B) = 90; length(A, C) = 8; length(B, C) = 16';

  it('may disagree within their rounding', () => {
    expect(determined(spec(ABC, `${legs}; approx(length(A, B), 17.9)`, `area(${ABC})`)).answer.value).toBe(64);
  });

  it('may not disagree by more', () => {
    expect(solve(spec(ABC, `${legs}; approx(length(A, B), 17.8)`, `area(${ABC})`)).outcome).toBe('contradictory');
  });

  it('fix the key where nothing else does', () => {
    const { answer } = determined(
      spec(ABC, 'angle(A, C, B) = 90; approx(length(A, C), 1.5); length(B, C) = 2', 'length(A, B)'),
    );
    expect(answer.value).toBe(2.5);
  });

  it('written as exact are told to use approx', () => {
    expect(reasonOf(solve(spec(ABC, `${legs}; length(A, B) = 17.9`, `area(${ABC})`)))).toContain('approx(');
  });
});

describe('limits', () => {
  it('a spec that cannot be read is unsupported, not an error', () => {
    expect(solve(spec('', 'collinear(A, B, C)', 'length(A, B)'))).toMatchObject({ outcome: 'unsupported' });
  });

  it('a search that is cut short gives no key, even one that it has found', () => {
    const figure = parseFigure(spec(ABC, RIGHT_6_8, 'length(A, B)'));
    expect(analyse(figure, 0, { budget: { left: 10_000 } }).finding.kind).toBe('exhausted');
  });

  it('a spec too hard to finish stops at its budget', () => {
    const polygon = `polygon(${Array.from({ length: 60 }, (_, index) => `P${index}`).join(', ')})`;
    const facts = `area(${polygon}) = 9; area(${polygon}) + perimeter(${polygon}) + area(${polygon}) = 5`;
    expect(solve(spec('', facts, 'length(P0, P30)'))).toMatchObject({
      outcome: 'unsupported',
      reason: expect.stringContaining('budget'),
    });
  });
});
