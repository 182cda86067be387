// The small shapes on a figure, in pixels: squares, angle arcs, ticks, chevrons and arrowheads.

import {
  type Arc,
  type Edge,
  edgesOf,
  meetingFractions,
  type Path,
  sweepBetween,
} from '../../../../picture/geometry.js';
import type { Point } from '../../../../picture/vector.js';
import {
  add,
  angleDegrees,
  DEGREES_PER_RADIAN,
  directionDegrees,
  distance,
  dot,
  lerp,
  perpendicular,
  scale,
  subtract,
  turnDegrees,
  unit,
} from '../../../../picture/vector.js';
import { isOnLine, sameCorner } from '../content/places.js';
import type { Corner, Marks } from '../content/types.js';
import { cornerInPixels, divisions, edgeInPixels, SAME_PLACE_PX, type Sheet } from '../sheet.js';

const SQUARE_PX = 18;
const ARC_SPACING_PX = 5;
/** An arc moves out to meet a label that has to stand back, but no further than this. */
const FURTHEST_ARC_PX = 85;

export interface MarkPath {
  note: string;
  path: Path;
}

interface LabelledAngle {
  name: string;
  corner: Corner;
  /** How far from the vertex its label will have to stand. */
  labelPx: number;
}

export interface AngleArc {
  note: string;
  corner: Corner;
  /** Innermost first. */
  rings: Arc[];
}

/** The point some pixels from one place toward another. */
export const toward = (from: Point, to: Point, px: number): Point => add(from, scale(unit(subtract(to, from)), px));

export function arrowhead(from: Point, tip: Point, lengthPx = 13): Path {
  const back = toward(tip, from, lengthPx);
  const side = scale(perpendicular(subtract(tip, back)), 0.36);
  return [add(back, side), tip, subtract(back, side)];
}

export function markPaths(marks: Marks, sheet: Sheet): MarkPath[] {
  const { toPixel } = sheet;
  const ticked = marks.equalLengths.flat().map(({ shape }) => edgeInPixels(shape, toPixel));
  return [
    ...marks.rightAngles.map(({ name, shape }) => ({
      note: `right angle, ${name}`,
      path: square(cornerInPixels(shape, toPixel)),
    })),
    ...marks.equalLengths.flatMap((family, index) =>
      family.flatMap(({ name, shape }) =>
        ticks(edgeInPixels(shape, toPixel), index + 1, sheet).map((path) => ({ note: `tick on ${name}`, path })),
      ),
    ),
    ...marks.parallels.flatMap((family, index) => {
      const edges = family.map(({ name, shape }) => ({ name, ends: edgeInPixels(shape, toPixel) }));
      const [from, to] = edges[0]?.ends ?? [];
      // Chevrons of one family all point one way: rightward, or else upward.
      const way = from && to ? scale(subtract(to, from), Math.sign(dot(subtract(to, from), [1, 0.01]))) : undefined;
      return edges.flatMap(({ name, ends }) =>
        chevrons(ends, unit(way ?? [1, 0]), index + 1, sheet, ticked).map((path) => ({
          note: `parallel, ${name}`,
          path,
        })),
      );
    }),
  ];
}

function square([a, vertex, b]: Corner): Path {
  const side = Math.max(8, Math.min(SQUARE_PX, 0.4 * distance(a, vertex), 0.4 * distance(b, vertex)));
  const [first, second] = [toward(vertex, a, side), toward(vertex, b, side)];
  return [first, add(first, subtract(second, vertex)), second];
}

/** The longest part of a segment that no point or line divides. */
function longestStretch(ends: Edge, sheet: Sheet): Edge {
  const stops = [0, ...divisions(ends, sheet), 1].map((fraction) => lerp(...ends, fraction));
  return edgesOf(stops).sort((a, b) => Math.round(distance(...b) - distance(...a)))[0] ?? ends;
}

function spaced(middle: Point, step: Point, count: number): Point[] {
  return Array.from({ length: count }, (_, index) => add(middle, scale(step, index - (count - 1) / 2)));
}

function ticks(ends: Edge, count: number, sheet: Sheet): Path[] {
  const along = unit(subtract(ends[1], ends[0]));
  const across = scale(perpendicular(along), 8);
  const middle = lerp(...longestStretch(ends, sheet), 0.5);
  return spaced(middle, scale(along, 6), count).map((at) => [add(at, across), subtract(at, across)]);
}

function chevrons(ends: Edge, way: Point, count: number, sheet: Sheet, ticked: Edge[]): Path[] {
  const stretch = longestStretch(ends, sheet);
  const isTicked = ticked.some((edge) => edge.every((end) => isOnLine(end, ends, SAME_PLACE_PX)));
  const middle = add(lerp(...stretch, isTicked ? 0.72 : 0.5), scale(way, 5));
  return spaced(middle, scale(way, 8), count).map((tip) => {
    const [back, side] = [subtract(tip, scale(way, 10)), scale(perpendicular(way), 6)];
    return [add(back, side), tip, subtract(back, side)];
  });
}

/** One arc for each labelled angle, and a different number of them for each family of equal angles. */
export function angleArcs(labelled: LabelledAngle[], marks: Marks, sheet: Sheet): AngleArc[] {
  const inPixels = (corner: Corner): Corner => cornerInPixels(corner, sheet.toPixel);
  const same = (a: Corner, b: Corner): boolean => sameCorner(a, b, SAME_PLACE_PX);
  const equal = marks.equalAngles.flatMap((family, index) =>
    family.map(({ name, shape }) => ({ name, corner: inPixels(shape), count: index + 1 })),
  );
  const squared = marks.rightAngles.map(({ shape }) => inPixels(shape));
  const plain = labelled.filter(
    ({ corner }) => ![...equal.map((to) => to.corner), ...squared].some((to) => same(corner, to)),
  );
  const wanted = [
    ...plain.map((angle) => ({ ...angle, count: 1 })),
    ...equal.map((angle) => ({ ...angle, count: angle.count + (plain.length > 0 ? 1 : 0) })),
  ].sort((a, b) => angleDegrees(...a.corner) - angleDegrees(...b.corner));

  const arcs: AngleArc[] = [];
  for (const { name, corner, count } of wanted) {
    const labelPx = labelled.find((angle) => same(angle.corner, corner))?.labelPx ?? 0;
    const base = arcOfCorner(corner, labelPx, squared, sheet);
    const neighbours = arcs.flatMap(({ rings }) => rings).filter((ring) => distance(ring.center, base.center) < 3);
    const clash = (radius: number): boolean =>
      neighbours.some((ring) => {
        const shared = sharedDegrees(ring, base);
        const apart = Math.max(radius - ring.radius, ring.radius - radius - (count - 1) * ARC_SPACING_PX);
        // An arc that spans a smaller one has to pass outside that one's label too.
        return shared > 1 ? radius < ring.radius + 42 : shared > -1 && apart < 6;
      });
    let radius = base.radius;
    while (clash(radius)) radius += 1;
    const rings = Array.from({ length: count }, (_, index) => ({ ...base, radius: radius + index * ARC_SPACING_PX }));
    arcs.push({ note: name, corner, rings });
  }
  return arcs;
}

export function arcOfCorner([a, vertex, b]: Corner, labelPx: number, squared: Corner[], { lines }: Sheet): Arc {
  const turn = turnDegrees(a, vertex, b);
  const sweepDegrees = Math.abs(turn);
  const startDegrees = directionDegrees(subtract(turn > 0 ? a : b, vertex));
  // An arm ends, for this purpose, where the next line crosses it.
  const reach = [a, b].flatMap((arm) => [
    ...lines.flatMap(({ ends }) => {
      const [along, on] = meetingFractions([vertex, arm], ends) ?? [0, 0];
      return along * distance(vertex, arm) > 5 && on > -0.01 && on < 1.01 ? [along * distance(vertex, arm)] : [];
    }),
  ]);
  const legible = Math.min(64, Math.max(28, (26 * DEGREES_PER_RADIAN) / sweepDegrees));
  const comfortable =
    labelPx > FURTHEST_ARC_PX + 65 ? legible : Math.min(FURTHEST_ARC_PX, Math.max(legible, labelPx - 18));
  const least = squared.some(([, at]) => distance(at, vertex) < 3) ? SQUARE_PX * Math.SQRT2 + 6 : 14;
  const radius = Math.max(least, Math.min(comfortable, ...reach.map((px) => 0.4 * px)));
  return { center: vertex, radius, startDegrees, sweepDegrees };
}

/** Negative when there is a gap between the two arcs. */
function sharedDegrees(a: Arc, b: Arc): number {
  const apart = sweepBetween(a.startDegrees + a.sweepDegrees / 2, b.startDegrees + b.sweepDegrees / 2);
  return (a.sweepDegrees + b.sweepDegrees) / 2 - Math.min(apart, 360 - apart);
}
