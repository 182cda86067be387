// Puts shapes into the scene, and finds the one that later words refer to.

import { decline } from '../../../../text/phrases.js';
import { call, hiddenPoint, isStated, makeOnce, overview, type Scene, type Shape, state, theOnly } from '../scene.js';
import { POLYGON_KINDS } from './polygons.js';
import { CIRCLE } from './round-shapes.js';
import type { ShapeKind } from './shape-kind.js';

export const isPolygon = (shape: Shape): boolean => shape.kind.nouns.includes('polygon');
export const polygonOf = (shape: Shape): string =>
  isPolygon(shape) ? call('polygon', ...shape.points) : decline(`a ${shape.kind.name} is not a polygon`);
export const centerOf = (shape: Shape): string => shape.points[0] ?? '';
export const circleOf = (shape: Shape): string =>
  shape.kind === CIRCLE ? call('circle', centerOf(shape)) : decline(`a ${shape.kind.name} is not a circle`);

export const isRound = (kind: ShapeKind): boolean => 'radius' in kind.parts([]);
const isPlain = (kind: ShapeKind): boolean => kind.facts(['A', 'B', 'C', 'D']).length === 0;
const samePoints = (one: string[], other: string[]): boolean =>
  one.length === other.length && one.every((point) => other.includes(point));

export function polygonKindNamed(name: string): ShapeKind {
  return POLYGON_KINDS.find((kind) => kind.name === name) ?? decline(`the grammar does not know a ${name}`);
}

export function plainPolygon(pointCount: number): ShapeKind {
  return (
    POLYGON_KINDS.find((kind) => kind.pointCount === pointCount && isPlain(kind)) ??
    decline('a polygon has too many sides')
  );
}

export function namedShape(scene: Scene, kind: ShapeKind, points: string[]): Shape {
  if (points.length !== kind.pointCount) decline(`a ${kind.name} cannot be called ${points.join('')}`);
  const isSame = (shape: Shape): boolean =>
    samePoints(shape.points, points) && shape.kind.nouns.at(-1) === kind.nouns.at(-1);
  const shape = scene.shapes.find(isSame) ?? register(scene, kind, points, true);
  // "Triangle ABC" may be called isosceles only later on.
  const fullKind = isPlain(kind) ? (overview(scene).shapes.find(isSame)?.kind ?? kind) : kind;
  if (shape.kind !== fullKind && !isPlain(fullKind)) shape.kind = mergedKind(shape.kind, fullKind);
  scene.subject = shape;
  const turned = oriented(scene, shape);
  if (!turned)
    scene.doubt = `the text does not say which way round ${shape.kind.name} ${points.join('')} is; it may need the picture`;
  shape.points = turned ?? shape.points;
  if (turned && !isPlain(kind)) state(scene, ...shape.kind.facts(turned));
  return shape;
}

function mergedKind(known: ShapeKind, added: ShapeKind): ShapeKind {
  if (isPlain(known)) return added;
  const names = [known.name, added.name];
  if (!names.every((name) => /^(?:isosceles |right )+triangle$/.test(name)))
    decline(`it is called both ${names.join(' and ')}`);
  return polygonKindNamed('isosceles right triangle');
}

/** Turns a named shape until the right angle, apex or bases are where its kind expects them. */
function oriented(scene: Scene, shape: Shape): string[] | undefined {
  const { kind, points } = shape;
  if (!kind.anchors) return points;
  const turns = points.map((_, start) => [...points.slice(start), ...points.slice(0, start)]);
  const anchored = turns.find((turn) => kind.anchors?.(turn).some((fact) => isStated(scene, fact)));
  return anchored ?? (verticesMatter(scene, shape) ? undefined : points);
}

/** Whether the text tells the shape's vertices apart. One of several equal segments does not: a rectangle's diagonal. */
export function verticesMatter(scene: Scene, shape: Shape): boolean {
  if (!shape.isNamed) return false;
  if (!scene.earlier) return true;
  const [mention, another] = [...scene.earlier.mentions].filter((name) =>
    shape.points.some((point) => name.split(' ').includes(point)),
  );
  if (!mention || another) return Boolean(mention);
  const ends = mention.split(' ');
  const spellings = [call('length', ...ends), call('length', ...ends.toReversed())];
  const parts = Object.values(shape.kind.parts(shape.points));
  return (
    Boolean(shape.kind.anchors) ||
    !parts.some((part) => part.alike && part.members.some((member) => spellings.includes(member)))
  );
}

export function unnamedShape(scene: Scene, kind: ShapeKind): Shape {
  const points = Array.from({ length: kind.pointCount }, (_, index) =>
    isRound(kind) && index === 0 ? centerFor(scene, kind) : hiddenPoint(scene),
  );
  const known = kind === CIRCLE && scene.shapes.find((shape) => shape.kind === CIRCLE && centerOf(shape) === points[0]);
  const shape = known || register(scene, kind, points, false);
  shape.isImplied = false;
  state(scene, ...kind.facts(points));
  scene.subject = shape;
  return shape;
}

/** A sector, arc or chord belongs to the problem's circle. A second "a circle" is another one. */
function centerFor(scene: Scene, kind: ShapeKind): string {
  const circles = scene.shapes.filter((shape) => shape.kind === CIRCLE);
  const hasPiece = scene.shapes.some((shape) => shape.kind !== CIRCLE && !shape.isNamed && isRound(shape.kind));
  if (kind !== CIRCLE && hasPiece) decline('two pieces may belong to different circles');
  // "Chords AB and CD meet inside a circle" speaks of the circle before it introduces it.
  const isIntroduced = circles.some(({ isNamed, isImplied }) => isNamed || !isImplied);
  if (isIntroduced && kind === CIRCLE) return hiddenPoint(scene, 'OPQ');
  if (circles.length > 0) return centerOf(theOnly(circles, 'the circle'));
  const named = [...overview(scene).notes].find((note) => note.startsWith('center '))?.split(' ')[1];
  const later = overview(scene).shapes.find((shape) => kind !== CIRCLE && shape.kind === CIRCLE && shape.isNamed);
  return named ?? (later && centerOf(later)) ?? makeOnce(scene, 'center', () => [hiddenPoint(scene, 'O')])[0] ?? '';
}

function register(scene: Scene, kind: ShapeKind, points: string[], isNamed: boolean): Shape {
  const shape: Shape = { kind, points, isNamed, picked: new Map(), ranked: new Set(), shares: new Map() };
  scene.shapes.push(shape);
  for (const object of kind.object(points)) scene.objects.add(object);
  return shape;
}

/** The shapes so far, and the named ones that come later. */
export function knownShapes(scene: Scene): Shape[] {
  const isHere = (shape: Shape): boolean =>
    scene.shapes.some((other) => other.kind.nouns[0] === shape.kind.nouns[0] && samePoints(other.points, shape.points));
  return [...scene.shapes, ...overview(scene).shapes.filter((shape) => shape.isNamed && !isHere(shape))];
}

/** "The triangle": the only one there is, or a new one when there is none. */
export function definiteShape(scene: Scene, kind: ShapeKind): Shape {
  const fits = (shape: Shape): boolean => shape.kind === kind || shape.kind.nouns.includes(kind.name);
  const candidates = knownShapes(scene).filter(fits);
  if (candidates.length === 0) return unnamedShape(scene, kind);
  return bringIn(scene, theOnly(candidates, `the ${kind.name}`));
}

/** A shape from the earlier pass, as it stands in this one. */
export function bringIn(scene: Scene, shape: Shape): Shape {
  scene.subject = scene.shapes.includes(shape) ? shape : namedShape(scene, shape.kind, shape.points);
  return scene.subject;
}

/** The named polygon that has all these vertices, preferring the one that the problem is set in. */
export function polygonWith(scene: Scene, vertices: string[], description: string): Shape {
  const candidates = knownShapes(scene).filter(
    (shape) => isPolygon(shape) && vertices.every((point) => shape.points.includes(point)),
  );
  const settings = candidates.filter((shape) => shape.isSetting);
  return theOnly(settings.length > 0 ? settings : candidates, description);
}
