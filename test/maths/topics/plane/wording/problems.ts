// Problems of our own, one for each kind of working, with keys worked out separately.

import type { Answer } from '../../../../../domain/maths/answers/answer.js';
import { type FigureSpec, figureSpecSchema } from '../../../../../domain/maths/spec.js';
import type { SolvedFigure } from '../../../../../domain/maths/topics/plane/types.js';
import { readProblem, solve } from '../with-curves.js';

/** Objects and facts are separated by semicolons. */
export function specOf(objects: string, facts: string, ask: string, more: Partial<FigureSpec> = {}): FigureSpec {
  const split = (text: string) =>
    text
      .split(';')
      .map((part) => part.trim())
      .filter(Boolean);
  return figureSpecSchema.parse({ objects: split(objects), constraints: split(facts), ask, ...more });
}

export function read(problem: string): FigureSpec {
  const reading = readProblem(problem);
  if (!reading.whole) throw new Error(reading.reason);
  return reading.spec;
}

export function solved(spec: FigureSpec): { solved: SolvedFigure; answer: Answer } {
  const solution = solve(spec);
  if (solution.outcome !== 'determined') throw new Error(`${solution.outcome}: ${solution.reason}`);
  return solution;
}

const cm = { unit: 'cm' };
const ABC = 'polygon(A, B, C)';
const ABCD = 'polygon(A, B, C, D)';
const onCircle = (points: string) => [...points].map((point) => `on(${point}, circle(O))`).join(';');

/** Each with words that its solution must contain, and its key. */
export const GEOMETRY = {
  hypotenuse: [
    specOf(ABC, 'angle(A,C,B)=90; length(A,C)=6; length(B,C)=8', 'length(A,B)', cm),
    'Pythagorean theorem',
    '10 cm',
  ],
  median: [
    specOf(
      `${ABC}; segment(C,D)`,
      'angle(A,C,B)=90; length(A,C)=5; length(B,C)=12; midpoint(D, segment(A,B))',
      'length(C,D)',
    ),
    'median to the hypotenuse',
    '6.5',
  ],
  thirdAngle: [specOf(ABC, 'angle(B,A,C)=47; angle(A,B,C)=68', 'angle(A,C,B)'), 'add up to 180°', '65°'],
  exterior: [
    specOf(`${ABC}; segment(B,D)`, 'between(C,B,D); angle(B,A,C)=52; angle(A,B,C)=61', 'angle(A,C,D)'),
    'exterior angle',
    '113°',
  ],
  isosceles: [specOf(ABC, 'length(A,B)=length(A,C); angle(B,A,C)=40', 'angle(A,B,C)'), 'isosceles', '70°'],
  letterAngles: [
    specOf(`${ABC}; unknown(x)`, 'angle(B,A,C)=2x+10; angle(A,B,C)=3x; angle(A,C,B)=x+20', 'angle(A,B,C)'),
    'x = 25',
    '75°',
  ],
  twoLetters: [
    specOf(
      `${ABCD}; unknown(x, y)`,
      `shape(parallelogram, ${ABCD}); length(A,B)=x+y; length(C,D)=14; length(A,D)=2x-y; length(B,C)=10`,
      'x',
    ),
    'Opposite sides',
    '8',
  ],
  transversal: [
    specOf(
      'segment(A,B); segment(C,D); segment(E,F)',
      'parallel(segment(A,B), segment(C,D)); between(E,A,B); between(F,C,D); sameSide(A,C,line(E,F)); angle(A,E,F)=64',
      'angle(C,F,E)',
    ),
    'same-side interior',
    '116°',
  ],
  bisector: [
    specOf(
      `${ABC}; segment(A,D)`,
      'on(D, segment(B,C)); bisects(segment(A,D), angle(B,A,C)); angle(A,B,C)=50; angle(A,C,B)=70',
      'angle(A,D,C)',
    ),
    'bisects',
    '80°',
  ],
  similar: [
    specOf(
      `${ABC}; segment(D,E)`,
      'between(D,A,B); between(E,A,C); parallel(segment(D,E), segment(B,C)); length(A,D)=4; length(D,B)=6; length(D,E)=6',
      'length(B,C)',
    ),
    '∼',
    '15',
  ],
  midsegment: [
    specOf(
      `${ABC}; segment(D,E)`,
      'midpoint(D, segment(A,B)); midpoint(E, segment(A,C)); length(B,C)=18',
      'length(D,E)',
    ),
    'midsegment',
    '9',
  ],
  altitude: [
    specOf(
      `${ABC}; segment(C,D)`,
      `angle(A,C,B)=90; altitude(segment(C,D), ${ABC}); length(A,D)=4; length(D,B)=9`,
      'length(C,D)',
    ),
    'altitude to the hypotenuse',
    '6',
  ],
  special: [specOf(ABC, 'angle(A,C,B)=90; angle(B,A,C)=30; length(A,B)=14', 'length(A,C)'), '30°–60°–90°', '7√3'],
  tangentRatio: [
    specOf(ABC, 'angle(A,C,B)=90; angle(B,A,C)=35; length(A,C)=20', 'length(B,C)', { unit: 'm', decimals: 1 }),
    'tan',
    '14.0 m',
  ],
  askedRatio: [specOf(ABC, 'angle(A,C,B)=90; length(A,C)=8; length(B,C)=15', 'sind(angle(B,A,C))'), 'BC/AB', '15/17'],
  cosines: [specOf(ABC, 'length(A,B)=7; length(A,C)=9; angle(B,A,C)=52', 'length(B,C)'), 'law of cosines', '7.24'],
  sines: [specOf(ABC, 'length(A,B)=10; angle(B,A,C)=40; angle(A,B,C)=65', 'length(B,C)'), 'law of sines', '6.65'],
  inscribed: [
    specOf(
      'circle(O); segment(A,C); segment(B,C)',
      `${onCircle('ABC')}; angle(A,O,B)=110; sameSide(C,O,line(A,B))`,
      'angle(A,C,B)',
    ),
    'inscribed angle',
    '55°',
  ],
  tangent: [
    specOf(
      'circle(O); segment(P,T); segment(O,P)',
      `tangent(segment(P,T), circle(O), T); ${onCircle('A')}; between(A,O,P); length(P,T)=12; length(A,P)=8`,
      'radius(circle(O))',
    ),
    'perpendicular to the radius',
    '5',
  ],
  chords: [
    specOf(
      'circle(O); segment(A,B); segment(C,D)',
      `${onCircle('ABCD')}; intersection(E, segment(A,B), segment(C,D)); length(A,E)=6; length(E,B)=4; length(C,E)=3`,
      'length(E,D)',
    ),
    'intersecting chords',
    '8',
  ],
  sector: [
    specOf('sector(arc(O,A,B))', 'length(O,A)=9; angle(A,O,B)=80', 'area(sector(arc(O,A,B)))', cm),
    'sector',
    '18π cm²',
  ],
  shaded: [
    specOf(
      `${ABCD}; circle(O); shaded(${ABCD} - circle(O))`,
      `shape(square, ${ABCD}); inscribed(circle(O), ${ABCD}); length(A,B)=10`,
      `area(${ABCD} - circle(O))`,
    ),
    'area of a circle',
    '100 − 25π',
  ],
  rhombus: [
    specOf(
      `${ABCD}; segment(A,C); segment(B,D)`,
      `shape(rhombus, ${ABCD}); length(A,C)=16; length(B,D)=12`,
      `perimeter(${ABCD})`,
    ),
    'Pythagorean',
    '40',
  ],
  hexagon: [specOf('polygon(A,B,C,D,E,F)', 'shape(regular, polygon(A,B,C,D,E,F))', 'angle(A,B,C)'), 'regular', '120°'],
  rectangle: [
    specOf(`${ABCD}; hidden(A,B,C,D)`, `shape(rectangle, ${ABCD}); length(A,B)=8; length(B,C)=3`, `area(${ABCD})`, cm),
    'length times its width',
    '24 cm²',
  ],
  circle: [
    specOf('circle(O); hidden(O)', 'diameter(circle(O))=14', 'area(circle(O))', cm),
    'area of a circle',
    '49π cm²',
  ],
  legs: [
    specOf(`${ABC}; hidden(A,B,C)`, 'angle(A,C,B)=90; length(A,B)=13; length(B,C)=5', 'length(A,C)'),
    'Pythagorean',
    '12',
  ],
  trapezoid: [
    specOf(
      `${ABCD}; hidden(A,B,C,D)`,
      'parallel(segment(A,B), segment(D,C)); length(A,B)=12; length(C,D)=8; distance(D, line(A,B))=5',
      `area(${ABCD})`,
    ),
    'trapezoid',
    '50',
  ],
  isoscelesArea: [specOf(ABC, 'length(A,B)=13; length(A,C)=13; length(B,C)=10', `area(${ABC})`), 'area', '60'],
  distance: [specOf('segment(A,B)', 'at(A,-1,2); at(B,5,-2)', 'length(A,B)'), 'distance formula', '2√13'],
  midpoint: [
    specOf('segment(A,B)', 'at(A,-3,2); at(B,5,8); midpoint(M, segment(A,B))', 'point(M)'),
    'midpoint formula',
    '(1, 5)',
  ],
  flatSlope: [specOf('line(A,B)', 'at(A,-3,2); at(B,5,2)', 'slope(A,B)'), 'rise over run', '0'],
  line: [specOf('line(A,B)', 'at(A,1,1); at(B,3,7)', 'equation(line(A,B))'), 'point-slope', 'y = 3x − 2'],
} satisfies Record<string, [FigureSpec, string, string]>;

export const CURVES = {
  value: [specOf('curve(f, 2x^2 - 3x + 1)', '', 'f(-2)'), '2(−2)²', '15'],
  fit: [
    specOf('curve(f, a*x^2 + b*x + c)', 'vertex(f,2,-1); through(f,0,3)', 'where(f(x) > 0)'),
    'Factor',
    '(−∞, 1) ∪ (3, ∞)',
  ],
  vertexForm: [specOf('curve(f, a*(x-h)^2 + k)', 'vertex(f,1,-4); through(f,3,4)', 'f(5)'), 'a = 2', '28'],
  lineFit: [
    specOf('curve(f, m*x + b)', 'through(f,1,5); through(f,3,11)', 'equation(f)'),
    'rise over run',
    'y = 3x + 2',
  ],
  lineShown: [specOf('curve(f, 2x - 3)', '', 'equation(f)'), '2x − 3', 'y = 2x − 3'],
  vertex: [specOf('curve(f, x^2 - 6x + 5)', '', 'vertex(f)'), '−b/(2a)', '(3, −4)'],
  roots: [specOf('curve(f, 2x^2 + 5x - 3)', '', 'roots(f)'), '(2x − 1)', '{−3, 0.5}'],
  surdRoot: [specOf('curve(f, x^2 - 2x - 4)', '', 'root(f, x > 0)'), 'quadratic formula', '1 + √5'],
  domain: [specOf('curve(f, sqrt(6 - 2x))', '', 'domain(f)'), 'x ≤ 3', '(−∞, 3]'],
  range: [specOf('curve(f, -2*abs(x + 1) + 5)', '', 'range(f)'), 'never negative', '(−∞, 5]'],
  increasing: [specOf('curve(f, x^3 - 12x)', '', 'decreasing(f)'), 'peaks', '(−2, 2)'],
  height: [
    specOf('curve(h(t), 64t - 16t^2, 0 <= t <= 4)', '', 'maximum(h)', {
      axisTitles: { x: 'Time (s)', y: 'Height (ft)' },
    }),
    'opens downward',
    '64',
  ],
  piecewise: [specOf('curve(f, 3 - x, x < 1, x^2 + 2, x >= 1)', '', 'f(4) + f(-2)'), 'into the formula for', '23'],
  exponential: [specOf('curve(f, 3*2^x - 4)', '', 'solution(f(x) = 20)'), '2ˣ = 8', '3'],
  period: [specOf('curve(f, 3*sin(4x) + 1)', '', 'period(f)'), '2π/|b|', 'π/2'],
  asymptote: [specOf('curve(f, (2x + 1)/(x - 3))', '', 'horizontalAsymptote(f)'), 'same degree', 'y = 2'],
  meeting: [specOf('curve(f, 2x + 1); curve(g, 7 - x)', '', 'intersection(f, g)'), '3x = 6', '(2, 5)'],
  even: [specOf('curve(f, x^2 + x)', '', 'isEven(f)'), 'f(−1) = 0', 'no'],
  focus: [specOf('conic(c, x^2/25 + y^2/9 = 1)', '', 'focus(c, x > 0)'), 'c = √(a² − b²)', '(4, 0)'],
  center: [specOf('conic(c, x^2 + y^2 - 4x + 6y - 12 = 0)', '', 'center(c)'), '(x − 2)² + (y + 3)² = 25', '(2, −3)'],
} satisfies Record<string, [FigureSpec, string, string]>;
