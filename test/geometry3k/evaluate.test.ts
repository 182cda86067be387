import { describe, expect, it } from 'vitest';
import { gradeGeometry3k, solveGeometry3k } from '../../adapters/geometry3k/evaluate.js';
import {
  BASES,
  CEVIAN,
  CIRCLE,
  type Drawing,
  LEGS,
  ON_CIRCLE,
  RIGHT,
  row,
  SIDES,
  SQUARE,
  TRAPEZOID,
  TWO,
} from './rows.js';

describe('logic forms are translated and solved', () => {
  it.each<[Drawing, string, string, number]>([
    [RIGHT, 'Right(Triangle(A,B,C));Find(HypotenuseOf(Triangle(A,B,C)))', LEGS, 10],
    [RIGHT, 'RightAngle(Angle(C));Find(RatioOf(TanOf(Angle(B))))', LEGS, 0.75],
    [RIGHT, 'IsHypotenuseOf(Line(A,B),Triangle(A,B,C));Find(Add(SinOf(Angle(B)),CosOf(Angle(B))))', LEGS, 1.4],
    [
      RIGHT,
      'UseTheorem(Pythagorean_Theorem);Find(AreaOf(Shape($)))',
      `${LEGS};Perpendicular(Line(A, C), Line(B, C))`,
      24,
    ],
    [
      RIGHT,
      'Isosceles(Right(Triangle(A,B,C)));Find(LegOf(Triangle(A,B,C)))',
      'Equals(|AB|, 3\\sqrt{2});Equals(<CAB, <ABC)',
      3,
    ],
    [RIGHT, 'Equilateral(Triangle(A,B,C));Find(x)', 'Equals(|AB|, \\frac{1}{2}x+1);Equals(|BC|, 2e);Equals(e, 3)', 10],
    [
      RIGHT,
      'Find(MeasureOf(Angle(1)))',
      'Equals(<ABC, MeasureOf(angle 1));Equals(<BAC, Mul(<ABC, 2));Equals(HalfOf(<ACB), 45)',
      30,
    ],
    [CEVIAN, 'IsAltitudeOf(Line(A,D),Triangle(A,B,C));Find(|AD|)', SIDES, 12],
    [CEVIAN, 'Equals(Line(A,D),AltitudeOf(Triangle(A,B,C)));Find(|BD|)', SIDES, 5],
    [CEVIAN, 'Find(Mul(HeightOf(Triangle(A,B,C)),BaseOf(Triangle(A,B,C))))', SIDES, 168],
    [CEVIAN, 'IsMedianOf(Line(A,D),Triangle(A,B,C));Find(|BD|)', SIDES, 7],
    [CEVIAN, 'IsMidpointOf(Point(D),Line(B,C));Find(SumOf(|BD|,|AB|))', SIDES, 20],
    [CEVIAN, 'BisectsAngle(Line(A,D),Angle(A));Find(|BD|)', `${SIDES};PointLiesOnLine(D, Line(B, C))`, 6.5],
    [CEVIAN, 'IsPerpendicularBisectorOf(Line(A,D),Line(B,C));Find(|AC|)', 'Equals(|AB|, 9)', 9],
    [
      CEVIAN,
      'IsCentroidOf(Point(G),Triangle(A,B,C));IntersectAt(Line(A,G),Line(B,C),Point(D));Find(RatioOf(|AG|,|GD|))',
      '',
      2,
    ],
    [CEVIAN, 'IsOrthocenterOf(Point(H),Triangle(A,B,C));Find(|AH|)', SIDES, 8.25],
    [CEVIAN, 'IsIncenterOf(Point(I),Triangle(A,B,C));Find(<BIC)', 'Equals(<BAC, 60)', 120],
    [CEVIAN, 'CircumscribedTo(Triangle(A,B,C),Circle(O));Find(RadiusOf(Circle(O)))', SIDES, 4],
    [TRAPEZOID, 'IsMedianOf(Line(E,F),Trapezoid(A,B,C,D));Find(|EF|)', BASES, 8],
    [
      TRAPEZOID,
      'IsMidpointOf(Point(E),LegOf(Trapezoid(A,B,C,D)));IsMidpointOf(Point(F),LegOf(Trapezoid(A,B,C,D)));Find(|EF|)',
      BASES,
      8,
    ],
    [TRAPEZOID, 'Find(LengthOf(MedianOf(Trapezoid(A,B,D,C))))', BASES, 8],
    [TRAPEZOID, 'Equals(AreaOf(Trapezoid(A,B,C,D)),40);Find(HeightOf(Trapezoid(A,B,C,D)))', BASES, 5],
    [TRAPEZOID, 'Isosceles(Trapezoid(A,B,C,D));Find(MeasureOf(Angle(B)))', 'Equals(<ADC, 70)', 110],
    [
      SQUARE,
      'InscribedIn(Square(A,B,C,D),Circle(O));Find(AreaOf(Blue(Square(A,B,C,D))))',
      'Equals(DiameterOf(Cirle(O)), 4)',
      8,
    ],
    [SQUARE, 'Equals(PerimeterOf(Square($)),12);Find(SideOf(Square($)))', '', 3],
    [SQUARE, 'IsDiagonalOf(Line(A,C),Rhombus(A,B,C,D));Find(<BAC)', 'Equals(<ABC, 80)', 50],
    [SQUARE, 'Kite(A,B,C,D);Find(AreaOf(Quadrilateral(A,B,C,D)))', 'Equals(|AC|, 4);Equals(|BD|, 5)', 10],
    [SQUARE, 'Parallelogram(A,B,X,D);Find(PerimeterOf(Parallelogram(A,B,X,D)))', 'Equals(|AB|, 4);Equals(|BC|, 5)', 18],
    [
      CIRCLE,
      'IsDiameterOf(Line(A,C),Circle(O));Find(MeasureOf(Major(Arc(B,C))))',
      `${ON_CIRCLE};Equals(<AOB, 80)`,
      260,
    ],
    [
      CIRCLE,
      'IsRadiusOf(Line(O,A),Circle(O));Find(AreaOf(Red(Sectoe(O,A,B))))',
      'Equals(|OA|, 6);Equals(MeasureOf(Minor(Arc(A, B))), 60)',
      6 * Math.PI,
    ],
    [
      CIRCLE,
      'IsChordOf(Line(A,B),Circle(O));Find(LengthOf(Arc(A,C,B)))',
      'Equals(CircumferenceOf(Circle(O)), 36);Equals(<AOB, 80)',
      28,
    ],
    [CIRCLE, 'Tangent(Line(A,P),Circle(O));Find(|OP|)', `${ON_CIRCLE};Equals(|OA|, 5);Equals(|AP|, 12)`, 13],
    [
      TWO,
      'Similar(Triangle(A,B,C),Triangle(D,E,F));Find(ScaleFactorOf(Shape($),Shape($)))',
      'Equals(|AB|, 5);Equals(|DE|, 10)',
      0.5,
    ],
    [TWO, 'Congruent(Triangle(A,B,C),Triangle(D,E,F));Find(|EF|)', LEGS, 8],
    [RIGHT, 'Find(<ABC);Regular(Octagon(A,B,C,D,E,F,G,H))', '', 135],
  ])('%#: %s %s', (drawing, text, diagram, expected) => {
    expect(solveGeometry3k(row(...drawing, text, diagram))).toEqual({
      id: 1,
      outcome: 'determined',
      value: expect.closeTo(expected, 6),
    });
  });
});

describe('pixels', () => {
  it.each([
    ['C 260 100', Math.sqrt(75) + Math.sqrt(11)],
    ['C 100 100', Math.sqrt(75) - Math.sqrt(11)],
  ])('choose the branch: %s', (place, expected) => {
    const problem = row(
      `A 0 100, B 170 0, ${place}`,
      'AB BC AC',
      'Find(|AC|)',
      'Equals(<BAC, 30);Equals(|AB|, 10);Equals(|BC|, 6)',
    );
    expect(solveGeometry3k(problem).value).toBeCloseTo(expected);
  });

  it('show a tangent only where the problem says to trust them for it', () => {
    const problem = {
      ...row(...CIRCLE, 'Find(|OP|)', `${ON_CIRCLE};Equals(|OA|, 5);Equals(|AP|, 12)`),
      circle_instances: ['O'],
    };
    expect(solveGeometry3k(problem).value).toBeNull();
    expect(solveGeometry3k({ ...problem, problem_text: 'Segments that appear to be tangent are.' }).value).toBe(13);
  });

  it('never supply a right angle that is only drawn', () => {
    expect(solveGeometry3k(row(...RIGHT, 'Find(|AB|)', LEGS))).toMatchObject({
      outcome: 'underdetermined',
      value: null,
    });
  });
});

describe('conflicting forms', () => {
  const impossible = `${LEGS};Perpendicular(Line(A, C), Line(B, C));Equals(|AB|, 20)`;

  it('give no key where the consistent parts disagree', () => {
    expect(solveGeometry3k(row(...RIGHT, 'Find(AreaOf(Triangle(A,B,C)))', impossible))).toMatchObject({
      outcome: 'contradictory',
      value: null,
    });
  });

  it('give a key, and say so, where the conflict is elsewhere', () => {
    const problem = row(...TWO, 'Find(<DEF)', `${impossible};Equals(<EDF, 50);Equals(<DFE, 90)`);
    expect(solveGeometry3k(problem)).toMatchObject({ value: 40, reason: expect.stringContaining('conflict') });
  });
});

it.each([
  [null],
  ['text'],
  [{}],
  [{ id: 2, dissolved_text_logic_forms: 7, point_positions: { A: 'x' } }],
  [row(...RIGHT, 'Find(')],
  [row(...RIGHT, 'Find(AreaOf(Green(Shape($))))')],
  [row(...RIGHT, `Find(${'Add('.repeat(500)})`)],
])('an odd row is unsupported, not an error: %#', (odd) => {
  expect(solveGeometry3k(odd)).toMatchObject({ outcome: 'unsupported', value: null });
});

it.each<[number | null, string]>([
  [2.44, 'right'],
  [2.46, 'wrong'],
  [null, 'declined'],
])('against a printed 2.4, %s is %s', (value, grade) => {
  const answered = { answer: 'B', answer_value: 2.4, choices: ['1', '2.4', '3', '4'], precise_value: [1, 2.4, 3, 4] };
  expect(gradeGeometry3k(answered, value)).toBe(grade);
  expect(gradeGeometry3k({ id: 1 }, value)).toBe('ungraded');
});
