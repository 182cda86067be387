// Turns each part of a figure to sit naturally, and sets the parts side by side.
import { argument, argumentsOf, cyclic, isCall, nameOf, pointsIn } from '../../../../expression/terms.js';
import { add, centroid, directionDegrees, distance, type Point, rotate, subtract } from '../../../../picture/vector.js';
import type { Figure, SolvedFigure } from '../../types.js';
import { survey } from '../circles.js';
import { circleOf } from '../inspect.js';
import { bestFit, mirror, type Turn } from './fit.js';
import { partsOf, type Stroke, strokesOf } from './parts.js';

type Places = Map<string, Point>;

/** A sketch is turned by at most this much to make a stroke level. */
const SNAP_DEGREES = 45;
const UPRIGHT_DEGREES = 4;

const placeIn = (places: Places, name: string): Point => places.get(name) ?? [0, 0];
const slant = (places: Places, [from, to]: Stroke): number =>
  directionDegrees(subtract(placeIn(places, to), placeIn(places, from)));
/** The smallest turn that takes a direction to a multiple of `step`. */
const remainder = (degrees: number, step: number): number => degrees - step * Math.round(degrees / step);

function turned(places: Places, { mirrored, degrees }: Turn): Places {
  return new Map([...places].map(([name, point]) => [name, rotate(mirror(point, mirrored), degrees)]));
}

export function arranged(solved: SolvedFigure): SolvedFigure {
  const { figure } = solved;
  const sketchedX = (part: string[]): number => centroid(part.map((name) => figure.spec.sketch?.[name] ?? [0, 0]))[0];
  const done: Places = new Map();
  const parts = partsOf(figure)
    .sort((one, other) => sketchedX(one) - sketchedX(other))
    .map((part) => {
      const places = orient(figure, new Map(part.map((name) => [name, solved.points[name] ?? [0, 0]])), done);
      for (const [name, point] of places) done.set(name, point);
      return { places, box: boxOf(solved, places) };
    });
  const gap = 0.3 * Math.max(...parts.map(({ box }) => Math.max(box.width, box.height))) || 1;
  let left = 0;
  for (const { places, box } of parts) {
    for (const [name, point] of places) done.set(name, add(point, [left - box.left, -box.bottom]));
    left += box.width + gap;
  }
  // Turning leaves 1e-16 where 0 is meant, and a level side should have equal heights.
  const clean = (value: number): number => (Math.abs(value) < 1e-13 * gap ? 0 : value);
  const points = figure.points.map((name): [string, Point] => [
    name,
    [clean(placeIn(done, name)[0]), clean(placeIn(done, name)[1])],
  ]);
  return { ...solved, points: Object.fromEntries(points) };
}

function boxOf(solved: SolvedFigure, places: Places): { left: number; bottom: number; width: number; height: number } {
  const corners = survey(solved.figure).circles.flatMap((circle) => {
    const centre = places.get(nameOf(argument(circle, 0)));
    const { radius } = circleOf(solved, circle);
    return centre ? [add(centre, [radius, radius]), subtract(centre, [radius, radius])] : [];
  });
  const all = [...places.values(), ...corners];
  const [xs, ys] = [all.map(([x]) => x), all.map(([, y]) => y)];
  const [left, bottom] = [Math.min(...xs), Math.min(...ys)];
  return { left, bottom, width: Math.max(...xs) - left, height: Math.max(...ys) - bottom };
}

function orient(figure: Figure, places: Places, done: Places): Places {
  const names = [...places.keys()];
  const drawn = strokesOf(figure).filter(([from]) => places.has(from));
  const strokes: Stroke[] = drawn.length > 0 || names.length < 2 ? drawn : [[cyclic(names, -2), cyclic(names, -1)]];
  const sketched = [...places].flatMap(([name, point]): [Point, Point][] => {
    const place = figure.spec.sketch?.[name];
    return place ? [[point, place]] : [];
  });
  const guide = sketched.length >= 2 ? sketched : twinPlaces(figure, places, done);
  if (guide.length >= 2) return levelled(turned(places, bestFit(guide)), strokes);
  const options = [false, true].flatMap((mirrored) => {
    const flipped = turned(places, { mirrored, degrees: 0 });
    return strokes
      .slice(0, 30)
      .flatMap((stroke) =>
        [0, 180].map((half) => turned(flipped, { mirrored: false, degrees: half - slant(flipped, stroke) })),
      );
  });
  const scored = options.map((option) => ({ option, ease: ease(figure, option, strokes) }));
  return scored.sort((one, other) => other.ease - one.ease)[0]?.option ?? places;
}

/** A polygon that is similar to one already placed faces the same way. */
function twinPlaces(figure: Figure, places: Places, done: Places): [Point, Point][] {
  const twins = figure.facts
    .filter((fact) => isCall(fact, 'similar', 'congruent'))
    .map((fact) => argumentsOf(fact).map(pointsIn));
  const matches = [...twins, ...twins.map((pair) => pair.toReversed())].map(([own = [], other = []]) =>
    own.flatMap((name, index): [Point, Point][] => {
      const [from, to] = [places.get(name), done.get(cyclic(other, index))];
      return from && to ? [[from, to]] : [];
    }),
  );
  return matches.find((pairs) => pairs.length > 0) ?? [];
}

function levelled(places: Places, strokes: Stroke[]): Places {
  const smallest = (step: number, most: number): number | undefined =>
    strokes
      .map((stroke) => remainder(slant(places, stroke), step))
      .filter((degrees) => Math.abs(degrees) < most)
      .sort((one, other) => Math.abs(one) - Math.abs(other))[0];
  return turned(places, {
    mirrored: false,
    degrees: -(smallest(180, UPRIGHT_DEGREES) ?? smallest(90, UPRIGHT_DEGREES) ?? smallest(180, SNAP_DEGREES) ?? 0),
  });
}

/** How naturally a part sits: on a long base, with parallels level, right angles upright and names in reading order. */
function ease(figure: Figure, places: Places, strokes: Stroke[]): number {
  const points = [...places.values()];
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, bottom] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - bottom];
  const extent = Math.max(width, height) || 1;
  const isAt = (stroke: Stroke, degrees: number): boolean =>
    Math.abs(remainder(slant(places, stroke) - degrees, 180)) < 1e-4;
  const span = ([from, to]: Stroke): number => distance(placeIn(places, from), placeIn(places, to)) / extent;
  const level = strokes.filter((stroke) => isAt(stroke, 0));
  const base = Math.max(0, ...level.filter(([from]) => placeIn(places, from)[1] - bottom < 1e-6 * extent).map(span));
  const levels = new Set(level.map(([from]) => Math.round((1e4 * (placeIn(places, from)[1] - bottom)) / extent))).size;
  const isSymmetric = points.every(([x, y]) =>
    points.some((other) => distance(other, [2 * left + width - x, y]) < 1e-6 * extent),
  );
  const [first = 0, second = 0] = [...places.keys()].sort().map((name) => (placeIn(places, name)[0] - left) / extent);
  const isStatedLevel = figure.facts.some((fact) => {
    const [from = '', to = ''] = isCall(fact, 'parallel') ? pointsIn(argument(fact, 0)) : [];
    return places.has(from) && isAt([from, to], 0);
  });
  return (
    (base > 0 ? 1.8 + base : 0) +
    Math.max(0, ...level.map(span)) / 2 +
    Number(levels > 1) +
    2 * Number(isStatedLevel) +
    0.9 * Number(strokes.some((stroke) => isAt(stroke, 90))) +
    1.9 * Number(isSymmetric) +
    (0.1 * level.filter(([from, to]) => from < to === placeIn(places, from)[0] < placeIn(places, to)[0]).length) /
      (level.length || 1) +
    (0.3 * (width - height)) / extent +
    0.05 * (second - 2 * first)
  );
}
