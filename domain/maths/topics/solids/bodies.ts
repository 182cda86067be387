// Each solid as a convex body in space: its edges, its outline from the viewer, and where each measure lies on it.
import { sidesOf } from '../../expression/terms.js';
import { centroid, type Point, polar, rotate } from '../../picture/vector.js';
import type { Kind } from './kind.js';
import type { MeasureName } from './measures.js';
import { between, dot, minus, normalTo, plus, type Vector } from './vector.js';

export interface Curve {
  at(share: number): Vector;
  isStraight?: boolean;
}

export interface Mark {
  ends: [Vector, Vector];
  /** Whether it needs a line of its own. */
  isInner?: boolean;
  /** A point that makes a right angle with it at its first end. */
  square?: Vector;
}

export interface Body {
  /** Negative inside. It is convex, so its least value along a line of sight is easily found. */
  depth(point: Vector): number;
  curves: Curve[];
  marks: Partial<Record<MeasureName, Mark>>;
  corners?: Vector[];
}

/** Where a body stands: the middle of its base, and 1 if it rises from there or -1 if it hangs. */
export interface Stand {
  origin: Vector;
  up: number;
  turnDegrees: number;
}
export type Sizes = (measure: MeasureName) => number;

/** Round solids are seen from this far above. */
export const PITCH = 0.3;

const straight = (from: Vector, to: Vector): Curve => ({ at: (share) => between(from, to, share), isStraight: true });
const onCircle = (center: Vector, radius: number, degrees: number): Vector =>
  plus(center, [...polar(radius, degrees), 0]);
const circle = (center: Vector, radius: number): Curve => ({
  at: (share) => onCircle(center, radius, 270 + 360 * share),
});
const spokes = (center: Vector, radius: number, degrees = 0): [Mark, Mark] => [
  { ends: [center, onCircle(center, radius, degrees)], isInner: true },
  { ends: [onCircle(center, radius, degrees + 180), onCircle(center, radius, degrees)], isInner: true },
];

/** A cylinder, a cone or a frustum. */
function turned({ origin, up }: Stand, baseRadius: number, farRadius: number, height: number): Body {
  const far = plus(origin, [0, 0, up * height]);
  const sine = Math.max(-1, Math.min(1, (up * (baseRadius - farRadius) * Math.tan(PITCH)) / height));
  const tangent = (Math.asin(sine) * 180) / Math.PI;
  const side = (degrees: number): [Vector, Vector] => [
    onCircle(origin, baseRadius, degrees),
    onCircle(far, farRadius, degrees),
  ];
  const isCylinder = baseRadius === farRadius;
  const [radius, diameter] = spokes(isCylinder && up > 0 ? far : origin, baseRadius);
  const [topRadius, topDiameter] = spokes(far, farRadius);
  return {
    depth(point) {
      const [x, y, z] = minus(point, origin);
      const along = up * z;
      return Math.max(
        -along,
        along - height,
        Math.hypot(x, y) - baseRadius - ((farRadius - baseRadius) * along) / height,
      );
    },
    curves: [
      circle(origin, baseRadius),
      ...(farRadius > 0 ? [circle(far, farRadius)] : []),
      straight(...side(tangent)),
      straight(...side(180 - tangent)),
    ],
    marks: {
      ...{ radius, diameter, topRadius, topDiameter, slant: { ends: side(tangent) } },
      height: isCylinder ? { ends: side(0) } : { ends: [origin, far], isInner: true, square: side(0)[0] },
      diagonal: { ends: [side(180)[0], side(0)[1]], isInner: true },
    },
  };
}

function ball({ origin, up }: Stand, size: number, isHalf: boolean): Body {
  const center = isHalf ? origin : plus(origin, [0, 0, up * size]);
  const [radius, diameter] = spokes(center, size);
  const rim = (share: number): Vector => {
    const [across, high] = polar(size, share * (isHalf ? 180 * up : 360));
    return plus(center, [across, high * Math.sin(PITCH), high * Math.cos(PITCH)]);
  };
  return {
    depth: (point) =>
      Math.max(Math.hypot(...minus(point, center)) - size, isHalf ? up * (center[2] - point[2]) : -Infinity),
    curves: [circle(center, size), { at: rim }],
    marks: { radius, diameter },
  };
}

function polyhedron(faces: Vector[][], edges: [Vector, Vector][], marks: Body['marks'], corners: Vector[]): Body {
  const middle = corners.reduce((sum, corner) => plus(sum, corner, 1 / corners.length), [0, 0, 0]);
  const planes = faces.map(([a = middle, b = middle, c = middle]) => {
    const normal = normalTo(minus(b, a), minus(c, b));
    return { a, normal: dot(normal, minus(a, middle)) < 0 ? minus([0, 0, 0], normal) : normal };
  });
  const depth = (point: Vector): number => Math.max(...planes.map(({ a, normal }) => dot(normal, minus(point, a))));
  return { depth, curves: edges.map((edge) => straight(...edge)), marks, corners };
}

type FlatMarks = Partial<Record<MeasureName, [from: Point, to: Point, square?: Point]>>;

/** Anticlockwise from the left end of its front or bottom side, which is centered on x = 0. */
function sectionOf(
  { section, sides = 4, isLying }: Kind,
  size: Sizes,
): { outline: Point[]; edges: FlatMarks; inner: FlatMarks } {
  if (section === 'square' || section === 'rectangle') {
    const [x, y] =
      section === 'square' ? [size('side') / 2, size('side') / 2] : [size('length') / 2, size('width') / 2];
    const [a, b, c]: [Point, Point, Point] = [
      [-x, -y],
      [x, -y],
      [x, y],
    ];
    return {
      outline: [a, b, c, [-x, y]],
      edges: { side: [a, b], length: [a, b], width: [b, c] },
      inner: { baseDiagonal: [a, c] },
    };
  }
  if (section === 'regular' || section === 'any') {
    const count = section === 'any' ? 5 : sides;
    const radius = section === 'any' ? 0.6 * size('base') : size('side') / (2 * Math.sin(Math.PI / count));
    const corner = (index: number): Point =>
      polar(radius * (section === 'any' && index === 3 ? 0.7 : 1), -90 + (360 * (index - 0.5)) / count);
    const outline = Array.from({ length: count }, (_, index) => corner(index));
    const side: [Point, Point] = isLying ? [corner(0), corner(1)] : [corner(1), corner(2)];
    return { outline, edges: { side: [corner(0), corner(1)] }, inner: { apothem: [centroid(side), [0, 0], side[0]] } };
  }
  const [base, high] = [size('base'), size('faceHeight')];
  const top = section.endsWith('rapezoid') ? size('top') : 0;
  const shift = (base - top) * (section.startsWith('right') ? 0 : section.startsWith('isosceles') ? 0.5 : 0.35);
  const [a, b]: [Point, Point] = [
    [-base / 2, -high / 2],
    [base / 2, -high / 2],
  ];
  const [c, d]: [Point, Point] = [
    [a[0] + shift + top, high / 2],
    [a[0] + shift, high / 2],
  ];
  const height: FlatMarks = { faceHeight: [[d[0], a[1]], d, b] };
  return {
    outline: top > 0 ? [a, b, c, d] : [a, b, d],
    edges: { base: [a, b], top: [d, c], slant: [b, c], otherSlant: [a, d], ...(shift === 0 && height) },
    inner: shift === 0 ? {} : height,
  };
}

function flatSided(kind: Kind, size: Sizes, { origin, up, turnDegrees }: Stand): Body {
  const { outline, edges, inner } = sectionOf(kind, size);
  const span = size(kind.isLying ? 'length' : kind.noun === 'cube' ? 'side' : 'height');
  const floor = Math.min(...outline.map(([, y]) => y));
  const place = ([x, y]: Point, along: number): Vector => {
    const [flat, z]: [Point, number] = kind.isLying ? [[x, along - span / 2], y - floor] : [[x, y], along];
    return plus(origin, [...rotate(flat, turnDegrees), up * z]);
  };
  const isPyramid = kind.form === 'pyramid';
  const [near, far] = [outline.map((at) => place(at, 0)), outline.map((at) => place(isPyramid ? [0, 0] : at, span))];
  const corner = (list: Vector[], index: number): Vector => list[index % list.length] ?? origin;
  const placed = (flat: FlatMarks, isInner: boolean): Body['marks'] =>
    Object.fromEntries(
      Object.entries(flat).map(([name, [from, to, square]]) => {
        // Each goes on the end where it is in sight and clear of the other edges.
        const along = !isPyramid && (kind.isLying ? name === 'slant' || name === 'top' : name === 'apothem') ? span : 0;
        return [
          name,
          { ends: [place(from, along), place(to, along)], isInner, square: square && place(square, along) },
        ];
      }),
    );
  const rightmost = near.indexOf(near.reduce((best, at) => (at[0] >= best[0] - 1e-9 ? at : best)));
  const [apex, foot] = [corner(far, 0), between(corner(near, 1), corner(near, 2), 0.5)];
  const along: Mark = {
    ends: kind.isLying ? [corner(near, 1), corner(far, 1)] : [corner(near, rightmost), corner(far, rightmost)],
  };
  const marks: Body['marks'] = isPyramid
    ? {
        height: { ends: [origin, apex], isInner: true, square: foot },
        slant: { ends: [foot, apex], isInner: true },
        edge: { ends: [corner(near, 0), apex] },
      }
    : {
        [kind.isLying ? 'length' : 'height']: along,
        diagonal: { ends: [corner(near, 0), corner(far, 2)], isInner: true },
      };
  const walls = near.map((at, index) => [at, corner(near, index + 1), corner(far, index + 1)]);
  const rails = near.map((at, index): [Vector, Vector] => [at, corner(far, index)]);
  const all = { ...marks, ...placed(edges, false), ...placed(inner, true) };
  return isPyramid
    ? polyhedron([near, ...walls], [...sidesOf(near), ...rails], all, [...near, apex, origin])
    : polyhedron([near, far, ...walls], [...sidesOf(near), ...sidesOf(far), ...rails], all, [...near, ...far]);
}

/** No more than half of a cylinder, with its cut toward the viewer. */
function wedge({ origin }: Stand, share: number, size: number, height: number): Body {
  const [start, sweep] = share === 0.5 ? [325, 180] : [290 - 180 * share, 360 * share];
  const top = plus(origin, [0, 0, height]);
  const rim = (center: Vector, part: number): Vector => onCircle(center, size, start + sweep * part);
  const sides = [start, start + sweep, ...[180, 360].filter((degrees) => degrees > start && degrees < start + sweep)];
  const whole = turned({ origin, up: 1, turnDegrees: 0 }, size, size, height);
  const cuts = [start - 90, start + sweep + 90].map((degrees) => onCircle([0, 0, 0], 1, degrees));
  const rightmost = Math.min(360, start + sweep);
  return {
    depth: (point) => Math.max(whole.depth(point), ...cuts.map((normal) => dot(normal, minus(point, origin)))),
    curves: [
      ...[origin, top].flatMap((center) => [
        { at: (part: number) => rim(center, part) },
        straight(center, rim(center, 0)),
        straight(center, rim(center, 1)),
      ]),
      ...sides.map((degrees) => straight(onCircle(origin, size, degrees), onCircle(top, size, degrees))),
      ...(share < 0.5 ? [straight(origin, top)] : []),
    ],
    marks: {
      radius: { ends: [top, rim(top, share < 0.5 ? 1 : 0)], isInner: share === 0.5 },
      ...(share === 0.5 && { diameter: { ends: [rim(top, 0), rim(top, 1)] } }),
      height: { ends: [onCircle(origin, size, rightmost), onCircle(top, size, rightmost)] },
    },
  };
}

export function bodyOf(kind: Kind, size: Sizes, stand: Stand): Body {
  const { form, section, share } = kind;
  if (section !== 'circle') return flatSided(kind, size, stand);
  const radius = size('radius');
  if (form === 'sphere' || form === 'hemisphere') return ball(stand, radius, form === 'hemisphere');
  if (share) return wedge(stand, share, radius, size('height'));
  const body = turned(
    stand,
    radius,
    form === 'pyramid' ? 0 : form === 'frustum' ? size('topRadius') : radius,
    size('height'),
  );
  if (form !== 'pipe') return body;
  const [bore, top] = [size('innerRadius'), plus(stand.origin, [0, 0, size('height')])];
  const [[innerRadius, innerDiameter], [outer, across]] = [spokes(top, bore), spokes(stand.origin, radius)];
  const thickness: Mark = { ends: [onCircle(top, bore, 180), onCircle(top, radius, 180)], isInner: true };
  return {
    ...body,
    curves: [...body.curves, ...turned(stand, bore, bore, size('height')).curves],
    marks: { ...body.marks, innerRadius, innerDiameter, thickness, radius: outer, diameter: across },
  };
}
