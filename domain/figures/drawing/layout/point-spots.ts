// Where the label of a point or a curve can go.
import { add, distance, dot, perpendicular, scale, subtract, unit } from '../../solver/vector.js';
import type { Point } from '../../types.js';
import { type Box, boxAround, centerOf, type Edge, edgesOf, encloses, gapToEdges, type Path } from '../plane.js';
import { pointConfusion } from '../sheet.js';
import { toward } from './mark-shapes.js';
import type { LabelRequest, Spot } from './place-labels.js';
import { boxAbreast, boxBeside, crossings, directions, free, ledSpots, type Room } from './room.js';
import { textSize } from './text-size.js';

export function pointRequest(text: string, at: Point, isNamed: boolean, room: Room): LabelRequest {
  const fontPoints = text.includes('(') ? 13 : 16;
  const outward = unit(subtract(at, room.middle));
  const spots = [fontPoints, fontPoints - 3].flatMap((points) =>
    [6.5, 11, 17, 25].flatMap((gapPx) =>
      directions(36).map((direction): Spot => {
        const box = boxBeside(at, direction, textSize(text, points), gapPx);
        const cost = gapPx + 4 * (fontPoints - points) - 2 * dot(direction, outward);
        return { text, fontPoints: points, box, cost };
      }),
    ),
  );
  const beside = free(spots, room)
    .filter(({ box }) => pointConfusion(box, at, room.sheet) < -2)
    .map((spot) => {
      const center = centerOf(spot.box);
      // The middle of the widest gap between the lines at the point is where a probe finds the most room.
      const openness = gapToEdges(boxAround(toward(at, center, 24), [0, 0]), room.ink);
      const hidden = crossings([toward(at, center, 3), center], room);
      return { ...spot, cost: spot.cost + (24 - Math.min(24, openness)) / 2 + 14 * hidden };
    });
  const led = beside.length < 20 ? ledSpots(text, fontPoints, at, room) : [];
  return { style: 'point', spots: [...beside, ...led], worth: isNamed ? 1000 : 100 };
}

export function curveRequest(text: string, pieces: Path[], rivals: Edge[], frame: Box, room: Room): LabelRequest {
  const fontPoints = 13;
  const size = textSize(text, fontPoints);
  const own = pieces.flatMap(edgesOf);
  const spots = own.flatMap(([from, to]) => {
    const normal = perpendicular(unit(subtract(to, from)));
    const count = Math.ceil(distance(from, to) / 25);
    return Array.from({ length: count }, (_, index) => add(from, scale(subtract(to, from), (index + 0.5) / count)))
      .flatMap((at) =>
        [1, -1].flatMap((side) => [7, 14].map((gapPx) => boxAbreast(at, scale(normal, side), size, gapPx))),
      )
      .map((box): Spot => ({ text, fontPoints, box, cost: 0 }));
  });
  const corner: Point = [frame.right, frame.top];
  const clear = free(spots, room)
    .filter(({ box }) => encloses(frame, box) && gapToEdges(box, rivals) > gapToEdges(box, own) + 12)
    .map((spot) => {
      const cost = spot.cost + gapToEdges(spot.box, own) / 3 + distance(centerOf(spot.box), corner) / 80;
      return { ...spot, cost };
    });
  return { style: 'value', spots: clear, worth: rivals.length > 0 ? 300 : 60 };
}
