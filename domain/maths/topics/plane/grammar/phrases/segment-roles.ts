// What it says of a segment to call it a chord, an altitude or a hypotenuse.

import { decline } from '../../../../text/phrases.js';
import {
  call,
  drawSegment,
  overview,
  type Pair,
  type Scene,
  type Shape,
  state,
  stateBetween,
  theOnly,
} from '../scene.js';
import {
  centerOf,
  circleOf,
  definiteShape,
  isPolygon,
  knownShapes,
  namedShape,
  polygonOf,
  polygonWith,
} from '../shapes/declare.js';
import { CHORD, CIRCLE } from '../shapes/round-shapes.js';

export const segmentOf = (ends: Pair): string => call('segment', ...ends);

export function stateOnCircle(scene: Scene, circle: Shape, ...points: string[]): void {
  for (const point of points) {
    if (point === centerOf(circle)) decline(`${point} is the centre of its circle`);
    scene.notes.add(`on circle ${point}`);
    state(scene, call('on', point, circleOf(circle)));
  }
}

/** Without `at`, the point of contact is the end that the rest of the text puts on the circle, or not outside it. */
export function stateTangent(scene: Scene, ends: Pair, circle: Shape, at?: string): void {
  const { notes } = overview(scene);
  const touching = ends.filter(
    (end, index) => notes.has(`on circle ${end}`) || notes.has(`outside ${ends[1 - index]}`),
  );
  const contact = at ?? theOnly(touching, `the point where ${ends.join('')} touches the circle`);
  if (at) scene.notes.add(`on circle ${at}`);
  state(scene, call('tangent', call(ends.includes(contact) ? 'line' : 'segment', ...ends), circleOf(circle), contact));
}

/** Two tangents with a common end are drawn from it. */
export function noteCommonEnd(scene: Scene, [one, other, third]: Pair[]): void {
  const common = one?.find((end) => other?.includes(end));
  if (common && !third) scene.notes.add(`outside ${common}`);
}

/** The triangle of a median, altitude or bisector, with the segment turned to start at its vertex. */
export function cevian(
  scene: Scene,
  ends: Pair,
  owner?: Shape,
): { triangle: Shape; from: string; foot: string; side: Pair } {
  const fits = (shape: Shape): boolean =>
    isPolygon(shape) && shape.points.length === 3 && ends.filter((end) => shape.points.includes(end)).length === 1;
  const candidates = (owner ? [owner] : knownShapes(scene)).filter(fits);
  const settings = candidates.filter((shape) => shape.isSetting);
  const triangle = theOnly(settings.length > 0 ? settings : candidates, `the triangle of ${ends.join('')}`);
  const [from, foot] = triangle.points.includes(ends[0]) ? ends : [ends[1], ends[0]];
  return { triangle, from, foot, side: triangle.points.filter((vertex) => vertex !== from) as Pair };
}

type Role = (scene: Scene, ends: Pair, owner?: Shape) => void;

function circleFor(scene: Scene, owner?: Shape): Shape {
  const isNew = !scene.shapes.some(({ kind }) => kind === CIRCLE);
  const circle = owner ?? definiteShape(scene, CIRCLE);
  if (isNew && !owner) circle.isImplied = true;
  return circle;
}

const polygonFor = (scene: Scene, ends: Pair, owner?: Shape): Shape =>
  owner ?? polygonWith(scene, ends, `the polygon of ${ends.join('')}`);
const othersIn = ({ points }: Shape, ends: Pair): string[] =>
  ends.every((end) => points.includes(end))
    ? points.filter((point) => !ends.includes(point))
    : decline(`${ends.join('')} is not a side of ${points.join('')}`);

const ofTriangle =
  (name: string): Role =>
  (scene, ends, owner) => {
    const { triangle, from, foot, side } = cevian(scene, ends, owner);
    if (name === 'median') scene.betweens.push([foot, ...side]);
    state(scene, call(name, segmentOf([from, foot]), polygonOf(triangle)));
  };

const SEGMENT_ROLES = {
  chord: (scene, ends, owner) => {
    const circle = circleFor(scene, owner);
    stateOnCircle(scene, circle, ...ends);
    namedShape(scene, CHORD, [centerOf(circle), ...ends]);
  },
  diameter: (scene, ends, owner) => {
    const circle = circleFor(scene, owner);
    for (const end of ends) scene.notes.add(`on circle ${end}`);
    scene.betweens.push([centerOf(circle), ...ends]);
    state(scene, call('isDiameter', segmentOf(ends), circleOf(circle)));
  },
  radius: (scene, ends, owner) => {
    const circle = circleFor(scene, owner);
    if (!ends.includes(centerOf(circle))) decline(`radius ${ends.join('')} does not start at a named centre`);
    stateOnCircle(scene, circle, ...ends.filter((end) => end !== centerOf(circle)));
  },
  tangent: (scene, ends, owner) => stateTangent(scene, ends, circleFor(scene, owner)),
  median: ofTriangle('median'),
  altitude: ofTriangle('altitude'),
  bisector: (scene, ends, owner) => {
    const { from, foot, side } = cevian(scene, ends, owner);
    stateBetween(scene, foot, side);
    state(scene, call('bisects', segmentOf([from, foot]), call('angle', side[0], from, side[1])));
  },
  hypotenuse: (scene, ends, owner) => {
    const [vertex = '', another] = othersIn(polygonFor(scene, ends, owner), ends);
    if (another) decline('only a triangle has a hypotenuse');
    state(scene, `${call('angle', ends[0], vertex, ends[1])} = 90`);
  },
  base: (scene, ends, owner) => {
    const polygon = polygonFor(scene, ends, owner);
    const [one = '', other] = othersIn(polygon, ends);
    scene.notes.add(`base ${ends.join(' ')}`);
    if (polygon.kind.name.endsWith('trapezoid') && other) {
      drawSegment(scene, one, other);
      state(scene, call('parallel', segmentOf(ends), segmentOf([one, other])));
    } else if (polygon.kind.name === 'isosceles triangle')
      state(scene, `${call('length', one, ends[0])} = ${call('length', one, ends[1])}`);
  },
} satisfies Record<string, Role>;

export type SegmentRole = keyof typeof SEGMENT_ROLES;

export function stateRole(scene: Scene, role: SegmentRole, segments: Pair[], owner?: Shape): void {
  if (role === 'tangent') noteCommonEnd(scene, segments);
  for (const ends of segments) SEGMENT_ROLES[role](scene, ends, owner);
}
