// Where the label of a point or a curve can go.

import {
  type Box,
  centerOf,
  distanceToEdges,
  type Edge,
  edgesOf,
  encloses,
  gapToEdges,
  type Path,
  spacedAlong,
} from '../../../../picture/geometry.js';
import type { LabelRequest, Spot } from '../../../../picture/place-labels.js';
import { FONT_PX, textSize, toward } from '../../../../picture/style.js';
import type { Point } from '../../../../picture/vector.js';
import { distance, dot, perpendicular, scale, subtract, unit } from '../../../../picture/vector.js';
import { pointConfusion } from '../sheet.js';
import { boxAbreast, boxBeside, crossings, directions, free, ledSpots, type Room } from './room.js';

export function pointRequest(text: string, at: Point, isNamed: boolean, room: Room): LabelRequest {
  const fontPx = text.includes('(') ? 19 : FONT_PX.point;
  const outward = unit(subtract(at, room.middle));
  const spots = [fontPx, fontPx - 3].flatMap((sizePx) =>
    [6.5, 11, 17, 25].flatMap((gapPx) =>
      directions(36).map((direction): Spot => {
        const box = boxBeside(at, direction, textSize(text, sizePx), gapPx);
        const cost = gapPx + 4 * (fontPx - sizePx) - 2 * dot(direction, outward);
        return { text, fontPx: sizePx, box, cost };
      }),
    ),
  );
  const beside = free(spots, room)
    .filter(({ box }) => pointConfusion(box, at, room.sheet) < -2)
    .map((spot) => {
      const center = centerOf(spot.box);
      // The middle of the widest gap between the lines at the point is where a probe finds the most room.
      const openness = distanceToEdges(toward(at, center, 24), room.ink);
      const hidden = crossings([toward(at, center, 3), center], room);
      return { ...spot, cost: spot.cost + (24 - Math.min(24, openness)) / 2 + 14 * hidden };
    });
  const led = beside.length < 60 ? ledSpots(text, fontPx, at, room) : [];
  return { style: 'point', spots: [...beside, ...led], worth: isNamed ? 1000 : 100 };
}

/** `texts` are the curve's labels, best first. */
export function curveRequest(texts: string[], pieces: Path[], rivals: Edge[], frame: Box, room: Room): LabelRequest {
  const fontPx = 19;
  const own = pieces.flatMap(edgesOf);
  const corner: Point = [frame.right, frame.top];
  const anchors = pieces
    .flatMap((piece) => edgesOf(spacedAlong(piece, 14)))
    .flatMap(([from, to]) => {
      const normal = perpendicular(unit(subtract(to, from)));
      return [normal, scale(normal, -1)].map((side) => ({ at: from, side }));
    });
  const spots = texts.flatMap((text, rank) =>
    anchors.flatMap(({ at, side }) =>
      [7, 14].map((gapPx): Spot => {
        const box = boxAbreast(at, side, textSize(text, fontPx), gapPx);
        return { text, fontPx, box, cost: 25 * rank + distance(centerOf(box), corner) / 80 };
      }),
    ),
  );
  const clear = free(
    spots.filter(({ box }) => encloses(frame, box)),
    room,
  )
    .map((spot) => ({ spot, gapPx: gapToEdges(spot.box, own) }))
    .filter(({ spot, gapPx }) => gapToEdges(spot.box, rivals) > gapPx + 12)
    .map(({ spot, gapPx }) => ({ ...spot, cost: spot.cost + Math.abs(gapPx - 9) / 2 }));
  return { style: 'value', spots: clear, worth: rivals.length > 0 ? 300 : 80 };
}
