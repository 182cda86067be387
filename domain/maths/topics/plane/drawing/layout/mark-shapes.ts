// The small shapes on a figure, in pixels: squares, angle arcs, ticks and chevrons.

import {
  type Arc,
  type Edge,
  edgesOf,
  meetingFractions,
  type Path,
  sweepBetween,
} from '../../../../picture/geometry.js';
import { type Corner, equalTicks, SQUARE_PX, spaced, square } from '../../../../picture/marks.js';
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
import type { Marks } from '../content/types.js';
import { cornerInPixels, divisions, edgeInPixels, SAME_PLACE_PX, type Sheet } from '../sheet.js';

const ARC_SPACING_PX = 5;
/** An arc moves out to meet a label that has to stand back, but no further than this. */
const FURTHEST_ARC_PX = 85;

interface LabelledAngle {
  corner: Corner;
  /** How far from the vertex its label will have to stand. */
  labelPx: number;
}

export interface AngleArc {
  corner: Corner;
  /** Innermost first. */
  rings: Arc[];
}

export function markPaths(marks: Marks, sheet: Sheet): Path[] {
  const { toPixel } = sheet;
  const ticked = marks.equalLengths.flat().map(({ shape }) => edgeInPixels(shape, toPixel));
  return [
    ...marks.rightAngles.map(({ shape }) => square(cornerInPixels(shape, toPixel))),
    ...marks.equalLengths.flatMap((family, index) =>
      family.flatMap(({ shape }) => equalTicks(longestStretch(edgeInPixels(shape, toPixel), sheet), index + 1)),
    ),
    ...marks.parallels.flatMap((family, index) => {
      const edges = family.map(({ shape }) => edgeInPixels(shape, toPixel));
      const [from, to] = edges[0] ?? [];
      // Chevrons of one family all point one way: rightward, or else upward.
      const way = from && to ? scale(subtract(to, from), Math.sign(dot(subtract(to, from), [1, 0.01]))) : undefined;
      return edges.flatMap((ends) => chevrons(ends, unit(way ?? [1, 0]), index + 1, sheet, ticked));
    }),
  ];
}

/** The longest part of a segment that no point or line divides. */
function longestStretch(ends: Edge, sheet: Sheet): Edge {
  const stops = [0, ...divisions(ends, sheet), 1].map((fraction) => lerp(...ends, fraction));
  return edgesOf(stops).sort((a, b) => Math.round(distance(...b) - distance(...a)))[0] ?? ends;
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
    family.map(({ shape }) => ({ corner: inPixels(shape), count: index + 1 })),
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
  for (const { corner, count } of wanted) {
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
    arcs.push({ corner, rings });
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
