// Every word of the geometry language, written as the usage that an error message shows.
// In a usage a single capital is a point and a final … repeats the argument before it.

export const SHAPE_KINDS = [
  'parallelogram',
  'rectangle',
  'rhombus',
  'square',
  'trapezoid',
  'kite',
  'equilateral',
  'regular',
  'convex',
];

export const OBJECTS = [
  'point(A)',
  'segment(A, B)',
  'ray(A, B)',
  'line(A, B)',
  'polygon(A, B, C, …)',
  'circle(O)',
  'circle(O, A)',
  'arc(O, A, B)',
  'arc(O, A, M, B)',
  'majorArc(O, A, B)',
  'sector(ARC)',
  'shaded(REGION)',
  'unknown(LETTER, …)',
  'hidden(P, …)',
  'label(ANGLE, LABEL)',
  'axes()',
];

export const MEASURES = [
  'length(A, B)',
  'angle(A, B, C)',
  'measure(ARC)',
  'arcLength(ARC)',
  'radius(CIRCLE)',
  'diameter(CIRCLE)',
  'circumference(CIRCLE)',
  'area(REGION)',
  'perimeter(OUTLINE)',
  'distance(P, LINE)',
  'xOf(A)',
  'yOf(A)',
  'slope(A, B)',
];

export const FACTS = [
  'equal(EXPR, EXPR)',
  'approx(EXPR, NUMBER)',
  'on(P, OBJECT)',
  'between(P, A, B)',
  'sameSide(P, Q, LINE)',
  'oppositeSides(P, Q, LINE)',
  'inside(P, OUTLINE)',
  'outside(P, OUTLINE)',
  'parallel(LINE, LINE)',
  'perpendicular(LINE, LINE)',
  'tangent(LINE, CIRCLE)',
  'tangent(LINE, CIRCLE, P)',
  'tangent(CIRCLE, CIRCLE)',
  'tangent(CIRCLE, CIRCLE, P)',
  'shape(KIND, POLYGON)',
  'similar(POLYGON, POLYGON)',
  'congruent(POLYGON, POLYGON)',
  'at(A, EXPR, EXPR)',
  'midpoint(M, SEGMENT)',
  'bisects(LINE, ANGLE)',
  'intersection(P, OBJECT, OBJECT)',
  'median(SEGMENT, TRIANGLE)',
  'altitude(SEGMENT, TRIANGLE)',
  'isDiameter(SEGMENT, CIRCLE)',
  'centroid(G, TRIANGLE)',
  'incenter(I, TRIANGLE)',
  'circumcenter(O, TRIANGLE)',
  'orthocenter(H, TRIANGLE)',
  'inscribed(POLYGON, CIRCLE)',
  'inscribed(CIRCLE, POLYGON)',
];

export const LINES = ['segment', 'ray', 'line'];
export const ARCS = ['arc', 'majorArc'];
const OUTLINES = ['polygon', 'circle', 'sector'];

/** The calls that may fill each kind of argument, and how to say so. */
export const ARGUMENT_KINDS: Record<string, { calls: string[]; hint: string }> = {
  LINE: { calls: LINES, hint: 'segment(A, B), ray(A, B) or line(A, B)' },
  SEGMENT: { calls: ['segment'], hint: 'segment(A, B)' },
  CIRCLE: { calls: ['circle'], hint: 'circle(O)' },
  ARC: { calls: ARCS, hint: 'arc(O, A, B) or majorArc(O, A, B), with the centre first' },
  ANGLE: { calls: ['angle'], hint: 'angle(A, B, C)' },
  POLYGON: { calls: ['polygon'], hint: 'polygon(A, B, C, …)' },
  TRIANGLE: { calls: ['polygon'], hint: 'polygon(A, B, C), a triangle' },
  OUTLINE: { calls: OUTLINES, hint: 'one polygon(A, B, C, …), circle(O) or sector(arc(O, A, B))' },
  REGION: {
    calls: [...OUTLINES, 'shaded', '+', '-'],
    hint: 'a polygon, circle or sector, or a sum or difference of them',
  },
  OBJECT: { calls: [...LINES, 'circle', ...ARCS], hint: 'a segment, ray, line, circle, arc or the name of a curve' },
};
