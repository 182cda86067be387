// "Triangle ABC", "a rectangle with sides 3 and 4", "the circle", "a square inscribed in circle O".

import { decline } from '../../../../text/phrases.js';
import {
  either,
  maybe,
  nothingMore,
  oneOf,
  optional,
  type Phrase,
  phrase,
  saidBefore,
  where,
  words,
} from '../phrase.js';
import { call, type Scene, type Shape, state, theOnly } from '../scene.js';
import {
  bringIn,
  centerOf,
  circleOf,
  definiteShape,
  isPolygon,
  knownShapes,
  namedShape,
  plainPolygon,
  polygonKindNamed,
  polygonOf,
  unnamedShape,
} from '../shapes/declare.js';
import { ARC, CHORD, CIRCLE, major, QUARTER_CIRCLE, SECTOR, SEMICIRCLE } from '../shapes/round-shapes.js';
import type { ShapeKind } from '../shapes/shape-kind.js';
import { value } from './arithmetic.js';
import { names, point } from './points.js';
import { properties, size, stateCenter, stateSides } from './properties.js';

/** Everyday things that are flat, or whose face is meant. A word outside this list could be a solid. */
export const FLAT_THINGS = `(gardens?|field|park|lawn|yard|backyard|plot [of land]|lot|parking lot|playground|court|
  courtyard|patio|deck|floor|room|
  ceiling|rug|carpet|mat|table|tabletop|table top|tablecloth|tile|window|door|gate|mirror|[tv|television|computer]
    screen|poster|picture|painting|photo|photograph|frame|picture frame|
  sign|flag|banner|sail|card|[swimming] pool|pond|fountain|flower bed|flowerbed|garden bed|pizza|plate|clock|clock
    face|track|region|pen|paddock|
  (sheet|piece) of (paper|land|cardboard|fabric|metal)|sheet|board|panel|plaza|stage|platform|logo|pennant|coin|wheel|
    disk|disc)`;

const MANY_SIDED = ['pentagon', 'hexagon', 'heptagon', 'octagon', 'nonagon', 'decagon', 'dodecagon'];
const RIGHT = '(right|right-angled|right angled|right-angle|rt)';
const TRIANGLE = `(triangle|△|triangular ${FLAT_THINGS})`;

export const polygonKind: Phrase<ShapeKind> = phrase`${oneOf({
  'isosceles right triangle': `(isosceles ${RIGHT}|${RIGHT} isosceles|45 [°] - 45 [°] - 90 [°] [right]) ${TRIANGLE}`,
  '30-60-90 triangle': '30 [°] - 60 [°] - 90 [°] [right] triangle',
  'right triangle': `${RIGHT} ${TRIANGLE}`,
  'isosceles triangle': `isosceles ${TRIANGLE}`,
  'equilateral triangle': `equilateral ${TRIANGLE}`,
  triangle: TRIANGLE,
  'isosceles trapezoid': 'isosceles trapezoid',
  trapezoid: `(trapezoid|trapezoidal ${FLAT_THINGS})`,
  parallelogram: '(parallelogram|▱)',
  rectangle: `(rectangle|rectangular ${FLAT_THINGS})`,
  square: `square [${FLAT_THINGS}]`,
  rhombus: 'rhombus|diamond',
  kite: 'kite',
  quadrilateral: '[convex] quadrilateral',
  ...Object.fromEntries(
    MANY_SIDED.flatMap((name) => [
      [name, `[convex] ${name}`],
      [`regular ${name}`, `regular ${name}`],
    ]),
  ),
})}`((_, name) => polygonKindNamed(name));

const OF_A_CIRCLE = '[(of|in) a circle]';
const hasReflexAngle = where((tokens) =>
  tokens.some(({ text }, at) => Number(text) > 180 && /^(?:°|degrees)$/.test(tokens[at + 1]?.text ?? '')),
);
const roundKind = either(
  words(`(circle|circular ${FLAT_THINGS}|round ${FLAT_THINGS}|wheel)`, CIRCLE),
  phrase`${hasReflexAngle} ${words(`[circular|major] sector ${OF_A_CIRCLE}`, major(SECTOR))}`((_, __, found) => found),
  phrase`${hasReflexAngle} ${words(`[circular|major] arc ${OF_A_CIRCLE}`, major(ARC))}`((_, __, found) => found),
  words(`[circular|minor] sector ${OF_A_CIRCLE}`, SECTOR),
  words(`[circular|minor] arc ${OF_A_CIRCLE}`, ARC),
  words(`chord ${OF_A_CIRCLE}`, CHORD),
  words('(quarter circle|quarter-circle|quadrant [of a circle])', QUARTER_CIRCLE),
  words(`(semicircle|semi-circle|semicircular ${FLAT_THINGS})`, SEMICIRCLE),
);
const kind = either(polygonKind, roundKind);

export const vertices: Phrase<string[]> = names(3, 12);

export function theCircle(scene: Scene): Shape {
  return definiteShape(scene, CIRCLE);
}

function namedSector(scene: Scene, points: string[]): Shape {
  const center = centerOf(theCircle(scene));
  const ends = points.filter((name) => name !== center);
  return namedShape(
    scene,
    SECTOR,
    ends.length === 2 ? [center, ...ends] : decline(`sector ${points.join('')} lacks the centre`),
  );
}

/** A circle's name is its centre, which is not a mention of a vertex. */
const namedCircle = phrase`[a|the] circle|⊙ [⊙] ${names(1)}`((scene, center) => namedShape(scene, CIRCLE, center));

const head: Phrase<Shape> = either(
  phrase`[a|an|the] ${polygonKind} ${vertices}`(namedShape),
  phrase`[a|an|the] ${polygonKind} , ${vertices} ,`(namedShape),
  phrase`[the] polygon ${vertices}`((scene, points) => namedShape(scene, plainPolygon(points.length), points)),
  namedCircle,
  phrase`[the] [minor] sector ${names(3)}`(namedSector),
  phrase`a|an|another ${kind}`(unnamedShape),
  phrase`(the|this|that|its|the same|the given) ${kind}`(definiteShape),
  phrase`the|this figure|shape|polygon`((scene) => bringIn(scene, theOnly(knownShapes(scene), 'the figure'))),
  phrase`a|an ${value} (by|x|*) ${value} ${polygonKind}`((scene, length, width, found) => {
    const shape = unnamedShape(scene, found);
    stateSides(scene, shape, length, width);
    return shape;
  }),
);

/** "The garden", after "a rectangular garden". */
const thing = phrase`the ${words(FLAT_THINGS)} ${saidBefore}`((scene) =>
  bringIn(scene, theOnly(knownShapes(scene), 'it')),
);

const description = either<unknown>(
  phrase`[,] (with|of|whose|having|(that|which) has|in which|where) ${properties}`(nothingMore),
  phrase`((that|which) (is|measures)|measuring) ${size} ${maybe('[,] and|by', size)}`(nothingMore),
  phrase`${size} ${maybe('[,] and|by', size)}`(nothingMore),
  phrase`[,] (centered (at|on)|center) ${point} ${maybe('[,] with', properties)}`((scene, center) =>
    stateCenter(scene, scene.subject ?? decline('no circle'), center),
  ),
);

const described = phrase`${either(head, thing)} [shown|drawn] [above|below] ${optional(description)}`(
  (scene, shape) => {
    scene.subject = shape;
    return shape;
  },
);

export function stateInscribed(scene: Scene, inner: Shape, outer: Shape): void {
  const [one, other] = isPolygon(inner) ? [polygonOf(inner), circleOf(outer)] : [circleOf(inner), polygonOf(outer)];
  state(scene, call('inscribed', one, other));
  if (isPolygon(inner)) for (const vertex of inner.points) scene.notes.add(`on circle ${vertex}`);
  scene.subject = inner;
}

export const shape: Phrase<Shape> = either(
  described,
  phrase`${described} [that is|which is] inscribed in ${described}`((scene, inner, outer) => {
    stateInscribed(scene, inner, outer);
    return inner;
  }),
);

/** Also by its letters alone, as in "the area of ABCD". */
export const shapeOrLetters: Phrase<Shape> = either(
  shape,
  phrase`${vertices}`((scene, points) => namedShape(scene, plainPolygon(points.length), points)),
);

export const circle: Phrase<Shape> = phrase`${shape}`((_, found) => {
  circleOf(found);
  return found;
});
