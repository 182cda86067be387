// The free space on a page, and spots within it that any kind of label can use.

import {
  type Box,
  boxAround,
  crosses,
  distanceToEdges,
  type Edge,
  encloses,
  gapToEdges,
  gapToPoint,
  grown,
  nearestInBox,
  overlap,
} from '../../../../picture/geometry.js';
import type { Spot } from '../../../../picture/place-labels.js';
import { arrowhead, textSize, toward } from '../../../../picture/style.js';
import type { Point } from '../../../../picture/vector.js';
import { add, distance, polar, scale } from '../../../../picture/vector.js';
import type { Sheet } from '../sheet.js';
import { PAGE } from './view.js';

export interface Room {
  sheet: Sheet;
  /** Everything drawn so far, marks and axes included. */
  ink: Edge[];
  dots: Point[];
  /** Text that stays where it is. */
  fixed: Box[];
  /** Numbers on the axes, which give way to a label that has nowhere else to go. */
  yielding: Box[];
  middle: Point;
}

const CLEARANCE_PX = 3;
const DOT_CLEARANCE_PX = 6;
const LEADER_COST = 45;

export const directions = (count: number): Point[] =>
  Array.from({ length: count }, (_, index) => polar(1, (360 * index) / count));

/** The box that lies in a direction from a place and comes within `gapPx` of it. */
export function boxBeside(at: Point, direction: Point, size: Point, gapPx: number): Box {
  let [near, far] = [0, gapPx + size[0] + size[1]];
  const boxAt = (px: number): Box => boxAround(add(at, scale(direction, px)), size);
  while (far - near > 0.25) {
    const middle = (near + far) / 2;
    if (gapToPoint(boxAt(middle), at) < gapPx) near = middle;
    else far = middle;
  }
  return boxAt(far);
}

/** The box that is centred on a line's normal and keeps `gapPx` from the whole line. */
export function boxAbreast(at: Point, normal: Point, size: Point, gapPx: number): Box {
  const depth = (Math.abs(normal[0]) * size[0] + Math.abs(normal[1]) * size[1]) / 2;
  return boxAround(add(at, scale(normal, depth + gapPx)), size);
}

/** The spots that touch nothing. */
export function free(spots: Spot[], { ink, dots, fixed, yielding }: Room): Spot[] {
  return spots
    .filter(
      ({ box }) =>
        encloses(grown(PAGE, -4), box) &&
        !fixed.some((other) => overlap(other, grown(box, CLEARANCE_PX))) &&
        dots.every((at) => gapToPoint(box, at) >= DOT_CLEARANCE_PX) &&
        gapToEdges(box, ink) >= CLEARANCE_PX,
    )
    .map((spot) => ({ ...spot, cost: spot.cost + 9 * yielding.filter((other) => overlap(other, spot.box)).length }));
}

export const crossings = (edge: Edge, { ink }: Room): number => ink.filter((other) => crosses(edge, other)).length;

/** Spots in the open with an arrow to the target, for a label that does not fit beside it. */
export function ledSpots(text: string, fontPx: number, target: Point, room: Room): Spot[] {
  const size = textSize(text, fontPx);
  const spots = [34, 52, 75].flatMap((gapPx) =>
    directions(24).flatMap((direction): Spot[] => {
      const box = boxBeside(target, direction, size, gapPx);
      const start = toward(nearestInBox(box, target), target, CLEARANCE_PX + 1);
      const leader: Edge = [start, target];
      const others = room.sheet.points.filter(({ at }) => distance(at, target) > 6);
      const grazed = others.filter(({ at }) => distanceToEdges(at, [leader]) < 10).length;
      // A leader that runs along a line is lost in it.
      const isLost = distanceToEdges(toward(target, start, gapPx * 0.75), room.ink) < 6;
      const crowding = Math.max(0, 14 - gapToEdges(box, room.ink));
      const cost = LEADER_COST + gapPx / 6 + 8 * crossings(leader, room) + crowding + (isLost ? 15 : 0) + 80 * grazed;
      return [{ text, fontPx, box, cost, guides: { lines: [leader], heads: [arrowhead(start, target, 8)] } }];
    }),
  );
  return free(spots, room);
}
