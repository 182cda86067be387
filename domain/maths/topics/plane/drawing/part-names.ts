// What to call a side or an angle whose points have no names: by its place in the picture.

import { sidesOf } from '../../../expression/terms.js';
import { boundsOf, centerOf, type Edge, isInside, sizeOf } from '../../../picture/geometry.js';
import {
  add,
  angleDegrees,
  centroid,
  distance,
  lerp,
  type Point,
  scale,
  subtract,
  unit,
} from '../../../picture/vector.js';
import { hiddenPoints, polygonWord } from '../wording/statements/naming.js';
import { polygonsOf } from './content/heights.js';
import { sameSubject, toleranceOf } from './content/places.js';
import type { Drawable, Subject } from './content/types.js';

/** Such as `upper left`, within the box that holds the places. Empty in its middle. */
function whereAmong(at: Point, places: Point[], middleShare = 0.17): string {
  const box = boundsOf(places);
  const [offset, size] = [subtract(at, centerOf(box)), sizeOf(box)];
  const word = (axis: 0 | 1, words: string[]): string =>
    Math.abs(offset[axis]) > middleShare * size[axis] ? (words[Number(offset[axis] > 0)] ?? '') : '';
  const across = word(0, ['left', 'right']);
  return `${word(1, across ? ['lower', 'upper'] : ['bottom', 'top'])} ${across}`.trim();
}

export function partName(solved: Drawable, subject: Subject): string {
  const tolerance = toleranceOf(solved);
  const polygons = polygonsOf(solved.figure).map((names) => names.map((name): Point => solved.points[name] ?? [0, 0]));
  const everywhere = Object.values(solved.points);
  const ofWhich = (polygon: Point[]): string =>
    polygons.length > 1
      ? ` of the ${whereAmong(centerOf(boundsOf(polygon)), everywhere) || 'middle'} ${polygonWord(polygon.length)}`
      : '';

  if (subject.kind === 'arc') {
    const rim = subject.path[subject.path.length >> 1] ?? subject.center;
    return `the arc at the ${whereAmong(rim, [rim, lerp(rim, subject.center, 2)])}`;
  }
  if (subject.kind === 'angle') {
    const [a, vertex, b] = subject.corner;
    const [toA, toB] = [unit(subtract(a, vertex)), unit(subtract(b, vertex))];
    const isCorner = (polygon: Point[]): boolean =>
      sidesOf(sidesOf(polygon)).some(([[from, at], [, to]]) =>
        sameSubject({ kind: 'angle', corner: [from, at, to] }, subject, tolerance),
      );
    const polygon = polygons.find(isCorner);
    if (polygon) return `the ${whereAmong(vertex, polygon) || 'inner'} angle${ofWhich(polygon)}`;
    const outer = polygons.find(
      (vertices) =>
        vertices.some((at) => distance(at, vertex) <= tolerance) &&
        !isInside(add(vertex, scale(add(toA, toB), 5 * tolerance)), vertices),
    );
    const name = Object.entries(solved.points).find(
      ([point, at]) => distance(at, vertex) <= tolerance && !hiddenPoints(solved.figure).includes(point),
    )?.[0];
    if (outer) return `the exterior angle at ${name ?? `the ${whereAmong(vertex, outer)} corner`}`;
    const opening = whereAmong(unit(lerp(toA, toB, 0.5)), [
      [-1, -1],
      [1, 1],
    ]);
    return `the angle that opens to the ${opening} at ${name ?? `the ${whereAmong(vertex, everywhere, 0.1) || 'middle'} of the figure`}`;
  }

  const isIt = (ends: Edge): boolean => sameSubject({ kind: 'length', ends }, subject, tolerance);
  const { story } = solved;
  if (story?.hasLadder && isIt([story.far, story.top])) return 'the ladder';
  if (story && isIt([story.far, story.foot])) return 'the distance along the ground';
  if (story?.upright && isIt([story.foot, story.top]))
    return `the height ${story.hasLadder ? 'up' : 'of'} the ${story.upright}`;
  const [across, up] = unit(subtract(...subject.ends)).map(Math.abs) as Point;
  const slope = up < 0.02 ? 'horizontal' : across < 0.02 ? 'vertical' : 'sloping';
  const middle = lerp(...subject.ends, 0.5);
  const polygon = polygons.find((vertices) => sidesOf(vertices).some(isIt));
  if (!polygon) return `the ${slope} segment at the ${whereAmong(middle, everywhere, 0.1) || 'middle'}`;
  const [apex, fourth] = polygon.filter((at) => subject.ends.every((end) => distance(end, at) > tolerance));
  const isHypotenuse = apex && !fourth && Math.abs(angleDegrees(subject.ends[0], apex, subject.ends[1]) - 90) < 0.1;
  if (isHypotenuse) return `the longest side${ofWhich(polygon)}`;
  const [dx, dy] = subtract(middle, centroid(polygon));
  const [level, side] = [dy > 0 ? 'top' : 'bottom', dx > 0 ? 'right' : 'left'];
  const place =
    slope === 'horizontal' ? level : slope === 'vertical' || polygon.length < 5 ? side : whereAmong(middle, polygon);
  return `the ${slope === 'sloping' ? 'sloping ' : ''}${place} side${ofWhich(polygon)}`;
}
