// What the problem gives, on a grid with room for the image. The image itself is drawn only where it is given.

import { axes, ticksEvery } from '../../picture/axes.js';
import { cutsBox, edgesOf, spanInBox } from '../../picture/geometry.js';
import { line, polygon } from '../../picture/marks.js';
import type { Picture, Shape } from '../../picture/picture.js';
import { Sketch } from '../../picture/sketch.js';
import { inkOf, textBox } from '../../picture/style.js';
import { add, centroid, dot, lerp, type Point, perpendicular, scale } from '../../picture/vector.js';
import { capitalized } from '../../text/prose.js';
import type { Solved } from '../../topic.js';
import { type Grid, primed, routeOf } from './solve.js';
import { imageOf, isAt, lineText, ORIGIN, pointText } from './transformation.js';
import { figureName, placesText } from './wording.js';

const WIDEST = 14;
const SIDE_PX = 500;

/** The grid is as wide on every side of the origin, so that its shape does not point to the key. */
export function reachOf(grid: Grid): number | undefined {
  const route = routeOf(grid);
  const given = [...grid.originals.values(), ...grid.images.values()];
  const passed = route.flatMap((_, index) => given.map((at) => imageOf(at, route.slice(0, index + 1))));
  const marks = grid.moves.flatMap((move) => ('center' in move ? move.center : 'offset' in move ? move.offset : []));
  const reach = Math.max(
    5,
    ...[...given.flat(), ...passed.flat(), ...marks].map((value) => Math.ceil(Math.abs(value)) + 1),
  );
  return reach <= WIDEST && given.length > 0 ? reach : undefined;
}

export function pictureOf({ model: grid }: Solved<Grid>): Picture {
  const reach = reachOf(grid) ?? WIDEST;
  const axis = (title: string) => ({
    from: -reach,
    to: reach,
    lengthPx: SIDE_PX,
    ticks: ticksEvery(1, -reach, reach, reach > 6 ? 2 : 1),
    grid: true,
    title,
  });
  const { shapes, toPixel, frame } = axes(axis('x'), axis('y'));
  const figures = [grid.originals, grid.images].map((points, index) => ({
    points,
    primes: index * Math.max(1, grid.moves.length),
    corners: grid.names.flatMap((name) => (points.has(name) ? [toPixel(points.get(name) ?? ORIGIN)] : [])),
  }));
  const fills = figures.flatMap(({ corners }) =>
    corners.length > 2 ? { kind: 'fill' as const, points: corners, tone: 0.12 } : [],
  );
  const drawn: Shape[] = [];
  const sketch = new Sketch();
  const told: string[] = [];
  for (const { points, primes, corners } of figures.filter((figure) => figure.points.size > 0)) {
    if (corners.length > 1 && corners.length === grid.names.length) drawn.push(polygon('outline', corners));
    for (const [name, at] of points) {
      drawn.push({ kind: 'dot', at: toPixel(at) });
      sketch.labelPoint(primed(name, primes), toPixel(at), corners.length > 1 ? { awayFrom: centroid(corners) } : {});
    }
    told.push(
      corners.length > 1
        ? `${figureName(grid, primes)}, with ${placesText(points, primes)}`
        : `the point ${placesText(points, primes)}`,
    );
  }
  for (const move of grid.moves) {
    if (move.kind === 'reflect' && (move.offset !== 0 || !move.normal.includes(0))) {
      const foot = scale(move.normal, move.offset / dot(move.normal, move.normal));
      const end = (way: number): Point => toPixel(add(foot, scale(perpendicular(move.normal), 3 * way * reach)));
      const [enter = ORIGIN, leave = ORIGIN] = spanInBox([end(1), end(-1)], frame).map((share) =>
        lerp(end(1), end(-1), share),
      );
      drawn.push(line('construction', enter, leave));
      sketch.labelPoint(lineText(move), move.normal[1] === 0 ? enter : leave, { role: 'value' });
      told.push(`the dashed line ${lineText(move)}`);
    } else if ('center' in move && !isAt(move.center, ORIGIN)) {
      drawn.push({ kind: 'dot', at: toPixel(move.center), open: true });
      told.push(`the center ${pointText(move.center)}, ringed`);
    }
  }
  // A number on an axis gives way to a line that would cross it.
  const ink = inkOf(drawn).flatMap(edgesOf);
  const clear = shapes.filter((shape) => shape.kind !== 'text' || !ink.some((edge) => cutsBox(edge, textBox(shape))));
  return sketch
    .add(...fills, ...clear, ...drawn)
    .picture(`A coordinate grid. ${told.map((each) => `${capitalized(each)}.`).join(' ')}`);
}
