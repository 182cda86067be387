// Word, coordinate and function problems of our own, written as figure specs.
import { type FigureSpec, figureSpecSchema } from '../../domain/maths/spec.js';

/** Objects and facts are separated by semicolons. */
export function specOf(objects: string, facts: string, ask: string, extra: object = {}): FigureSpec {
  const split = (text: string): string[] => (text ? text.split(';').map((part) => part.trim()) : []);
  return figureSpecSchema.parse({ objects: split(objects), constraints: split(facts), ask, ...extra });
}

const TRIANGLE = 'polygon(A, B, C)';
const QUADRILATERAL = 'polygon(A, B, C, D)';
const cm = { unit: 'cm' };

export const PROBLEMS = {
  median: specOf(
    `${TRIANGLE}; segment(C, D)`,
    'angle(A, C, B) = 90; length(A, C) = 6; length(B, C) = 8; midpoint(D, segment(A, B))',
    'length(C, D)',
    cm,
  ),
  thirdAngle: specOf(TRIANGLE, 'angle(B, A, C) = 47; angle(A, B, C) = 68', 'angle(A, C, B)'),
  angleExpressions: specOf(
    `${TRIANGLE}; unknown(x)`,
    'angle(B, A, C) = 2x + 5; angle(A, B, C) = 3x - 10; angle(A, C, B) = x + 5',
    'x',
  ),
  exterior: specOf(
    `${TRIANGLE}; ray(B, D)`,
    'between(C, B, D); length(A, B) = length(A, C); angle(B, A, C) = 40',
    'angle(A, C, D)',
  ),
  bisector: specOf(
    TRIANGLE,
    'length(A, B) = 8; length(A, C) = 6; length(B, C) = 7; on(D, segment(B, C)); bisects(segment(A, D), angle(B, A, C))',
    'length(B, D)',
  ),
  obtuseHeight: specOf(
    TRIANGLE,
    `length(B, C) = 6; angle(A, B, C) = 120; length(A, B) = 8; altitude(segment(A, H), ${TRIANGLE})`,
    'length(A, H)',
    cm,
  ),
  midsegment: specOf(
    TRIANGLE,
    'on(D, segment(A, B)); on(E, segment(A, C)); parallel(segment(D, E), segment(B, C)); length(A, D) = 4; length(D, B) = 6; length(D, E) = 5',
    'length(B, C)',
  ),
  transversal: specOf(
    'line(A, B); line(C, D); line(E, F); label(angle(E, G, B), 1); label(angle(G, H, C), 2)',
    'parallel(line(A, B), line(C, D)); between(G, A, B); between(H, C, D); between(G, E, H); between(H, G, F); sameSide(B, D, line(E, F)); angle(E, G, B) = 62',
    'angle(G, H, C)',
  ),
  parallelogram: specOf(
    `${QUADRILATERAL}; unknown(x)`,
    `shape(parallelogram, ${QUADRILATERAL}); length(A, B) = 3x + 2; length(C, D) = 5x - 6; length(B, C) = 9; angle(D, A, B) = 65`,
    'length(A, B)',
  ),
  rhombus: specOf(
    QUADRILATERAL,
    `shape(rhombus, ${QUADRILATERAL}); length(A, C) = 16; length(B, D) = 12; intersection(E, segment(A, C), segment(B, D))`,
    'length(A, B)',
  ),
  trapezoid: specOf(
    QUADRILATERAL,
    'parallel(segment(A, B), segment(D, C)); length(A, B) = 14; length(D, C) = 8; length(A, D) = length(B, C); distance(D, line(A, B)) = 5',
    `area(${QUADRILATERAL})`,
    { unit: 'm' },
  ),
  hexagon: specOf(
    'polygon(A, B, C, D, E, F)',
    'shape(regular, polygon(A, B, C, D, E, F)); length(A, B) = 4',
    'length(A, C)',
  ),
  similar: specOf(
    `${TRIANGLE}; polygon(D, E, F)`,
    `similar(${TRIANGLE}, polygon(D, E, F)); length(A, B) = 6; length(B, C) = 8; length(A, C) = 5; length(D, E) = 9`,
    'length(E, F)',
  ),
  inscribedAngle: specOf(
    'circle(O)',
    'on(A, circle(O)); on(B, circle(O)); on(C, majorArc(O, A, B)); angle(A, O, B) = 100',
    'angle(A, C, B)',
  ),
  arcMeasure: specOf(
    'circle(O)',
    'isDiameter(segment(A, B), circle(O)); on(C, circle(O)); measure(arc(O, A, C)) = 70',
    'angle(C, A, B)',
  ),
  tangent: specOf(
    'circle(O); segment(O, T)',
    'tangent(segment(P, T), circle(O), T); radius(circle(O)) = 5; length(O, P) = 13',
    'length(P, T)',
    cm,
  ),
  chords: specOf(
    'circle(O); hidden(O)',
    'on(A, circle(O)); on(B, circle(O)); on(C, circle(O)); on(D, circle(O)); intersection(E, segment(A, B), segment(C, D)); length(A, E) = 4; length(E, B) = 6; length(C, E) = 3',
    'length(E, D)',
  ),
  circleArea: specOf('circle(O)', 'radius(circle(O)) = 7', 'area(circle(O))', cm),
  circumference: specOf('circle(O)', 'diameter(circle(O)) = 12', 'circumference(circle(O))', { unit: 'ft' }),
  sector: specOf(
    'circle(O); shaded(sector(arc(O, A, B)))',
    'length(O, A) = 9; angle(A, O, B) = 80',
    'area(sector(arc(O, A, B)))',
    cm,
  ),
  squareLessCircle: specOf(
    `${QUADRILATERAL}; circle(O); shaded(${QUADRILATERAL} - circle(O))`,
    `shape(square, ${QUADRILATERAL}); length(A, B) = 10; inscribed(circle(O), ${QUADRILATERAL})`,
    `area(${QUADRILATERAL} - circle(O))`,
  ),
  leaf: specOf(
    `${QUADRILATERAL}; shaded(sector(arc(A, B, D)) + sector(arc(C, B, D)) - ${QUADRILATERAL})`,
    `shape(square, ${QUADRILATERAL}); length(A, B) = 4`,
    `area(sector(arc(A, B, D)) + sector(arc(C, B, D)) - ${QUADRILATERAL})`,
  ),
  ladder: specOf(
    `${TRIANGLE}; hidden(A, B, C)`,
    'angle(A, C, B) = 90; length(A, B) = 13; angle(B, A, C) = 72',
    'length(B, C)',
    { unit: 'ft', decimals: 1 },
  ),
  ramp: specOf(TRIANGLE, 'angle(A, C, B) = 90; length(A, C) = 120; angle(B, A, C) = 7', 'length(B, C)', { unit: 'm' }),
  twoElevations: specOf(
    'polygon(A, T, F)',
    'angle(A, F, T) = 90; between(B, A, F); length(A, B) = 50; angle(T, A, F) = 28; angle(T, B, F) = 43',
    'length(T, F)',
    { unit: 'm' },
  ),
  collinear: specOf(
    'segment(A, C); unknown(x)',
    'between(B, A, C); length(A, B) = 2x + 1; length(B, C) = x + 4; length(A, C) = 26',
    'length(A, B)',
  ),
  distance: specOf('segment(A, B)', 'at(A, -2, 1); at(B, 4, 9)', 'length(A, B)'),
  midpoint: specOf('segment(A, B)', 'at(A, -3, 2); at(B, 5, -4); midpoint(M, segment(A, B))', 'point(M)'),
  gridTriangle: specOf(TRIANGLE, 'at(A, 1, 1); at(B, 7, 2); at(C, 3, 6)', `area(${TRIANGLE})`),
  lineEquation: specOf('line(A, B)', 'at(A, -1, -2); at(B, 3, 4)', 'equation(line(A, B))'),
  parabola: specOf('curve(f, a*x^2 + b*x + c)', 'vertex(f, 2, -1); through(f, 0, 3)', 'where(f(x) > 0)'),
  vertex: specOf('curve(f, -x^2 + 4x + 1)', '', 'vertex(f)'),
  cubic: specOf('curve(f, x^3 - 3x^2 + 2)', '', 'decreasing(f)'),
  crossing: specOf('curve(f, 2x - 1); curve(g, -x + 5)', '', 'intersection(f, g)'),
  rational: specOf('curve(f, (2x + 1)/(x - 3))', '', 'f(5)'),
  askedAsymptote: specOf('curve(f, (x + 2)/(x - 1))', '', 'verticalAsymptote(f)'),
  hole: specOf('curve(f, (x^2 - 4)/(x - 2))', '', 'f(3)'),
  piecewise: specOf('curve(f, -x, x < 1, x^2 - 3, x >= 1)', '', 'f(2)'),
  root: specOf('curve(f, sqrt(x + 4) - 1)', '', 'xIntercept(f)'),
  absolute: specOf('curve(f, abs(x - 2) - 3)', '', 'range(f)'),
  exponential: specOf('curve(f, a*2^x + k)', 'through(f, 0, 4); asymptote(f, y = 1)', 'f(2)'),
  logarithm: specOf('curve(f, log(x - 1, 2))', '', 'f(9)'),
  sine: specOf('curve(f, 3*sin(2x) + 1)', '', 'period(f)'),
  tangentCurve: specOf('curve(f, tan(x))', '', 'period(f)'),
  projectile: specOf('curve(h(t), 64t - 16t^2, 0 <= t <= 4)', '', 'maximum(h)', {
    axisTitles: { x: 'Time (s)', y: 'Height (ft)' },
  }),
  cost: specOf('curve(c(n), 25 + 4n, 0 <= n <= 40)', '', 'c(18)', {
    axisTitles: { x: 'Tickets', y: 'Cost ($), from $25' },
  }),
  ellipse: specOf('conic(c, x^2/25 + y^2/9 = 1)', '', 'eccentricity(c)'),
  hyperbola: specOf('conic(c, x^2/a^2 - y^2/9 = 1)', 'vertex(c, 4, 0); a > 0', 'eccentricity(c)'),
};
