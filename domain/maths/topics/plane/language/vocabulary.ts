// The kinds of argument that the words take.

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
  OBJECT: {
    calls: [...LINES, 'circle', ...ARCS],
    hint: 'a segment, ray, line, circle or arc, or the name of a defined object',
  },
};
