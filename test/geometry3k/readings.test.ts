import { describe, expect, it } from 'vitest';
import { solveGeometry3k } from '../../adapters/geometry3k/evaluate.js';
import { BASES, CEVIAN, CIRCLE, type Drawing, LEGS, ON_CIRCLE, RIGHT, row, SIDES, SQUARE, TRAPEZOID } from './rows.js';

const onLine = (...triples: string[]): string =>
  triples.map(([from, middle, to]) => `PointLiesOnLine(${middle}, Line(${from}, ${to}))`).join(';');
const onCircle = (names: string): string =>
  [...names].map((name) => `PointLiesOnCircle(${name}, Circle(O, radius_0_0))`).join(';');

const AT_C = 'Perpendicular(Line(A, C), Line(B, C))';
const HEXAGON: Drawing = ['A 50 0, B 150 0, C 200 87, D 150 173, E 50 173, F 0 87', 'AB BC CD DE EF FA'];
const PENTAGON: Drawing = ['A 100 0, B 195 69, C 159 181, D 41 181, E 5 69', 'AB BC CD DE EA'];
const RADII: Drawing = ['O 100 100, A 200 100, B 150 13, C 50 13', 'OA OB OC'];
const TRANSVERSAL: Drawing = ['A 0 50, B 100 50, C 200 50, D 0 150, E 60 150, F 200 150, G 120 0', 'AC DF GE'];
const CROSSINGS = `${onLine('ABC', 'DEF', 'GBE')};Equals(<GBC, 70);Equals(<BEF, x)`;
const IN_SQUARE: Drawing = [`${SQUARE[0]}, E 50 0, F 100 50, G 50 100, H 0 50`, SQUARE[1]];
const SHADED = 'Square(A,B,C,D);Find(AreaOf(Shaded(Shape($))))';

describe('other spellings of the forms are read as annotated', () => {
  it.each<[Drawing, string, string, number]>([
    [RIGHT, 'Find(SinOf(B))', `${LEGS};${AT_C}`, 0.6],
    [RIGHT, 'Find(|AB|)', `Equals(|AC|, 1\\frac{1}{2});Equals(|BC|, 2 cm);${AT_C}`, 2.5],
    [RIGHT, 'Find(x)', `Equals(<BAC, X);Equals(<ABC, 30^\\circ);${AT_C}`, 60],
    [RIGHT, 'Find(MeasureOf(Angle(BAC)))', `Equals(<ABC, 30);${AT_C}`, 60],
    [RIGHT, 'Find(MeasureOf(Angle(1)))', `Equals(<BAC, 1);Equals(<ABC, 30);${AT_C}`, 60],
    [RIGHT, 'Equals(RatioOf(Line(A,C),Line(B,C)),3:4);Find(|AB|)', `Equals(|AC|, 6);${AT_C}`, 10],
    [RIGHT, 'Equals(RatioOf(|AC|,|BC|,|AB|),3:4:5);Equals(PerimeterOf(Triangle($)),24);Find(|AB|)', '', 10],
    [
      RIGHT,
      'Find(BaseOf(Isosceles(Triangle(A,B,C))))',
      'Equals(|AC|, |BC|);Equals(|AB|, x+1);Equals(|AC|, x+3);Equals(|BC|, 2x)',
      4,
    ],
    [CEVIAN, 'BisectsAngle(Line(A,D),Triangle(A,B,C));Find(|BD|)', `${SIDES};${onLine('BDC')}`, 6.5],
    [CEVIAN, 'BisectsAngle(Line(A,D),Angle($));Find(|BD|)', `${SIDES};${onLine('BDC')}`, 6.5],
    [CEVIAN, 'IsPerpendicularBisectorOf(Line(D,A),Triangle(A,B,C));Find(|BD|)', `Equals(|BC|, 8);${onLine('BDC')}`, 4],
    [TRAPEZOID, 'IsMidsegmentOf(Line(E,F),Trapezoid(A,B,C,D));Find(|EF|)', BASES, 8],
    [SQUARE, 'Rectangle(ABCD);Find(|AC|)', 'Equals(|AB|, 4);Equals(|BC|, 3)', 5],
    [HEXAGON, 'InscribedIn(Regular(Hexagon($)),Circle(O));Find(RadiusOf(Circle(O)))', 'Equals(|AB|, 2)', 2],
    [HEXAGON, 'Find(PerimeterOf(Regular(Polygon($))))', 'Equals(|AB|, 2)', 12],
    [PENTAGON, 'Regular(Pentagon($));Find(<ABC)', '', 108],
    [CIRCLE, 'Find(AreaOf(Sector(A,O,B)))', `${ON_CIRCLE};Equals(|OA|, 6);Equals(<AOB, 60)`, 6 * Math.PI],
    [CIRCLE, 'Find(DiameterOf(Circle(O)))', `${ON_CIRCLE};Equals(radius_0_0, 6)`, 12],
    [CIRCLE, 'Find(x)', `${onCircle('AB')};Equals(MeasureOf(Arc(A, B)), 100);Equals(MeasureOf(Arc(B, A)), x)`, 260],
    [RADII, 'Find(x)', `${onCircle('ABC')};Equals(<AOB, 50);Equals(<BOC, 60);Equals(<AOC, x)`, 250],
    [RADII, 'Find(<AOC)', `${onCircle('ABC')};Equals(<AOB, 50);Equals(<BOC, 60)`, 110],
    [TRANSVERSAL, 'Parallel(l,m);Find(x)', `${CROSSINGS};Equals(Line(A, C), l);Equals(Line(D, F), m)`, 70],
  ])('%#: %s %s', (drawing, text, diagram, expected) => {
    expect(solveGeometry3k(row(...drawing, text, diagram))).toEqual({
      id: 1,
      outcome: 'determined',
      value: expect.closeTo(expected, 6),
    });
  });
});

describe('a further reading says so', () => {
  it.each<[string, Drawing, string, string, number, string]>([
    [
      'lettered parallels are the only pair that can be meant',
      TRANSVERSAL,
      'Parallel(Line(m),Line(n));Find(x)',
      CROSSINGS,
      70,
      'without a mark',
    ],
    ['side c faces corner C', RIGHT, 'Triangle(A,B,C);Equals(a,8);Equals(b,6);Find(c)', AT_C, 10, 'without a mark'],
    [
      'a point drawn on a circle is on it',
      RADII,
      'Find(|OC|)',
      `${onCircle('A')};Equals(|OA|, 7)`,
      7,
      'without a mark',
    ],
    [
      'shading lies between a square and the circle that touches its sides',
      IN_SQUARE,
      SHADED,
      `${onCircle('EFGH')};${onLine('AEB', 'BFC', 'CGD', 'DHA')};Equals(|AB|, 2)`,
      4 - Math.PI,
      'without a mark',
    ],
    [
      'shading lies between a circle and its inscribed square',
      SQUARE,
      SHADED,
      `${onCircle('ABCD')};Equals(|OA|, 1)`,
      Math.PI - 2,
      'without a mark',
    ],
    [
      'a point that is not drawn is the one that fits',
      RIGHT,
      'Find(|AB|)',
      `${LEGS};Perpendicular(Line(A, C), Line(Q, C))`,
      10,
      'not drawn',
    ],
  ])('%s', (_, drawing, text, diagram, expected, reason) => {
    expect(solveGeometry3k(row(...drawing, text, diagram))).toMatchObject({
      value: expect.closeTo(expected, 6),
      reason: expect.stringContaining(reason),
    });
  });
});

describe('no key is given', () => {
  it.each<[string, Drawing, string, string]>([
    ['from lines that only look parallel', TRANSVERSAL, 'Find(x)', CROSSINGS],
    ['for a number that the diagram prints', RIGHT, 'Find(<BAC)', 'Equals(<CAB, 50)'],
    [
      'for shading where radii mark off a part',
      [SQUARE[0], `${SQUARE[1]} OA OB`],
      SHADED,
      `${onCircle('ABCD')};Equals(|OA|, 1)`,
    ],
    [
      'where a point that is not drawn could be either of two',
      RIGHT,
      'Find(AreaOf(Triangle(A,B,C)))',
      `Equals(|AC|, 6);Equals(|BQ|, 8);${AT_C}`,
    ],
  ])('%s', (_, drawing, text, diagram) => {
    expect(solveGeometry3k(row(...drawing, text, diagram)).value).toBeNull();
  });

  it('where the answer is an expression', () => {
    const problem = row(...SQUARE, 'Find(AreaOf(Square(A,B,C,D)))', 'Equals(|AB|, 2y);Equals(|BC|, y+1)');
    expect(solveGeometry3k(problem).value).toBe(4);
    expect(solveGeometry3k({ ...problem, problem_text: 'Which expression is the area?' }).value).toBeNull();
  });
});
