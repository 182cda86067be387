// Where a given length, angle or arc measure can go.

import {
  type Arc,
  boxAround,
  centerOf,
  crosses,
  distanceToEdges,
  type Edge,
  edgesOf,
  gapToEdges,
  gapToPoint,
  type Path,
  steps,
} from '../../../../picture/geometry.js';
import type { Corner } from '../../../../picture/marks.js';
import type { LabelRequest, Spot } from '../../../../picture/place-labels.js';
import { arrowhead, FONT_PX, textSize, toward } from '../../../../picture/style.js';
import type { Point } from '../../../../picture/vector.js';
import {
  add,
  angleDegrees,
  distance,
  distanceToSegment,
  dot,
  lerp,
  perpendicular,
  polar,
  scale,
  subtract,
  unit,
} from '../../../../picture/vector.js';
import { armsAt, isOnLine } from '../content/places.js';
import type { Given, Subject } from '../content/types.js';
import { confusion, divisions, isDividedAngle, SAME_PLACE_PX, subjectInPixels } from '../sheet.js';
import { boxAbreast, crossings, free, ledSpots, type Room } from './room.js';

const FONT_SIZE_PX = FONT_PX.value;
/** Font sizes to try, each with its cost. */
const FONTS: [number, number][] = [
  [FONT_SIZE_PX, 0],
  [19, 7],
  [17, 20],
];
/** A label must be this much nearer to its own thing than to any other. */
const CLEAR_LEAD_PX = 3;

/** `arc` is the outermost arc that marks an angle. */
export function givenRequest(given: Given, arc: Arc | undefined, room: Room): LabelRequest {
  const subject = subjectInPixels(given.subject, room.sheet.toPixel);
  const spots =
    subject.kind === 'length'
      ? lengthSpots(given, subject.ends, room)
      : subject.kind === 'arc'
        ? arcSpots(given, subject, room)
        : arc
          ? angleSpots(given, subject, arc, room)
          : [];
  // The stem can state a value, but only the figure can say which angle is ∠1.
  return { style: 'value', spots, worth: given.role === 'numbered' ? 600 : 120 };
}

function unmistakable(spots: Spot[], subject: Subject, room: Room): Spot[] {
  return free(spots, room).filter(({ box }) => confusion(box, subject, room.sheet) <= -CLEAR_LEAD_PX);
}

function lengthSpots(given: Given, ends: Edge, room: Room): Spot[] {
  const subject: Subject = { kind: 'length', ends };
  const beside = (text: string, cost: number): Spot[] =>
    unmistakable(spotsAlong(text, ends, room), subject, room).map((spot) => ({ ...spot, cost: spot.cost + cost }));
  if (divisions(ends, room.sheet).length === 0) {
    return [...beside(given.text, 0), ...ledSpots(given.text, FONT_SIZE_PX, lerp(...ends, 0.5), room)];
  }
  // A bare number beside a divided segment would be read as the length of one part.
  const name = given.role === 'diameter' ? 'd' : given.nameable && given.name;
  return [...dimensionSpots(given.text, ends, room), ...(name ? beside(`${name} = ${given.text}`, 35) : [])];
}

function normalsOf([from, to]: Edge): Point[] {
  const normal = perpendicular(unit(subtract(to, from)));
  return [normal, scale(normal, -1)];
}

function spotsAlong(text: string, ends: Edge, room: Room): Spot[] {
  const others = room.sheet.lines
    .map((line) => line.ends)
    .filter((edge) => !ends.every((end) => isOnLine(end, edge, SAME_PLACE_PX)));
  return normalsOf(ends).flatMap((normal) => {
    // Off centre, since the true middle often faces a vertex.
    const middle = lerp(...ends, 0.47);
    const enclosed = Math.min(1, crossings([add(middle, scale(normal, 12)), add(middle, scale(normal, 900))], room));
    return FONTS.flatMap(([fontPx, fontCost]) =>
      [0, 1, -1, 2, -2, 3, -3, 4, -4].flatMap((shift) =>
        [5, 11, 16].map((gapPx) => {
          const box = boxAbreast(lerp(...ends, 0.5 + shift * 0.06), normal, textSize(text, fontPx), gapPx);
          const crowding = Math.max(0, 22 - gapToEdges(box, others)) / 2;
          const upward = dot(normal, [0.1, 0.5]);
          const cost = fontCost + 2.5 * Math.abs(shift) + gapPx / 3 + 6 * enclosed + crowding - upward;
          return { text, fontPx, box, cost };
        }),
      ),
    );
  });
}

/** A line with end stops beside the whole segment, as on a technical drawing. */
function dimensionSpots(text: string, ends: Edge, room: Room): Spot[] {
  const figure = [...room.sheet.lines.map((line) => line.ends), ...room.sheet.arcs.flatMap(edgesOf)];
  const spots = normalsOf(ends).flatMap((normal) =>
    [16, 24, 36, 46, 58, 72].flatMap((offsetPx): Spot[] => {
      const [from, to] = [add(ends[0], scale(normal, offsetPx)), add(ends[1], scale(normal, offsetPx))];
      const stops = [from, to].map((end): Edge => [add(end, scale(normal, -6)), add(end, scale(normal, 6))]);
      const isInWay = room.sheet.points.some(({ at }) => distanceToSegment(at, from, to) < 10);
      if (isInWay || [[from, to] as Edge, ...stops].some((edge) => crossings(edge, room) > 0)) return [];
      // Only open space may lie between a dimension line and its segment.
      const rungs = steps(0.1, 0.9, 5).map((at): Edge => [add(lerp(...ends, at), normal), lerp(from, to, at)]);
      if (rungs.some((rung) => figure.some((edge) => crosses(rung, edge)))) return [];
      const guides = { lines: [[from, to], ...stops], heads: [arrowhead(from, to, 9), arrowhead(to, from, 9)] };
      const box = boxAbreast(lerp(from, to, 0.5), normal, textSize(text, FONT_SIZE_PX), 4);
      return [{ text, fontPx: FONT_SIZE_PX, box, cost: 10 + offsetPx / 4, guides }];
    }),
  );
  return free(spots, room);
}

/** How near to its vertex a label can lie between the arms of an angle. */
export function labelSetback(text: string, [a, vertex, b]: Corner): number {
  const size = textSize(text, FONT_SIZE_PX - 1);
  const bisector = unit(add(unit(subtract(a, vertex)), unit(subtract(b, vertex))));
  const arms = [a, b].map((arm): Edge => [vertex, toward(vertex, arm, 1000)]);
  const box = steps(20, 240, 56)
    .map((px) => boxAround(add(vertex, scale(bisector, px)), size))
    .find((candidate) => gapToEdges(candidate, arms) > 3);
  return box ? gapToPoint(box, vertex) : Infinity;
}

function angleSpots(given: Given, subject: Subject & { corner: Corner }, arc: Arc, room: Room): Spot[] {
  const { center, radius, startDegrees, sweepDegrees } = arc;
  // A bare number in one part of a divided angle would be read as the size of that part.
  const needsName = given.role === 'measure' && isDividedAngle(subject.corner, room.sheet);
  const text = needsName && given.nameable ? `${given.name} = ${given.text}` : given.text;
  const along = (fraction: number, px: number): Point => add(center, polar(px, startDegrees + sweepDegrees * fraction));
  const arms = armsAt(center, room.sheet.lines, SAME_PLACE_PX).filter((arm) =>
    [subject.corner[0], subject.corner[2]].some((side) => angleDegrees(side, center, arm) < 1),
  );
  const furthestPx = Math.max(radius + 50, Math.min(...arms.map((arm) => distance(arm, center))) * 0.85);
  const spots = FONTS.flatMap(([fontPx, fontCost]) =>
    [0, 1, -1, 2, -2, 3, -3, 4, -4].flatMap((shift) =>
      steps(radius + 10, radius + 110, 26)
        .filter((px) => px <= furthestPx)
        .map((px): Spot => {
          const box = boxAround(along(0.5 + shift * 0.08, px), textSize(text, fontPx));
          const cost = fontCost + 2 * Math.abs(shift) + Math.max(0, gapToPoint(box, center) - radius - 6) / 1.2;
          return { text, fontPx, box, cost: cost + px / 80 };
        }),
    ),
  );
  const inside = unmistakable(spots, subject, room).filter(({ box }) => {
    const at = centerOf(box);
    return crossings([toward(center, at, radius + 2), at], room) === 0;
  });
  const targets = needsName ? [0.25, 0.75] : [0.5];
  return [...inside, ...targets.flatMap((fraction) => ledSpots(text, FONT_SIZE_PX, along(fraction, radius), room))];
}

function arcSpots(given: Given, subject: Subject & { center: Point; path: Path }, room: Room): Spot[] {
  const { center, path } = subject;
  const edges = edgesOf(path);
  const ends = [path[0], path.at(-1)].flatMap((end) => (end ? [end] : []));
  const isDivided = room.sheet.points.some(
    ({ at, hidden }) =>
      !hidden && distanceToEdges(at, edges) < SAME_PLACE_PX && ends.every((end) => distance(end, at) > 4),
  );
  if (isDivided && !given.nameable) return [];
  const text = isDivided ? `${given.name} = ${given.text}` : given.text;
  const spots = FONTS.flatMap(([fontPx, fontCost]) =>
    path.slice(1, -1).flatMap((at, index) => {
      const offCenter = Math.abs((index + 1) / (path.length - 1) - 0.5);
      return (offCenter > 0.3 ? [] : [1, -1]).map((side) => {
        const box = boxAbreast(at, scale(unit(subtract(at, center)), side), textSize(text, fontPx), side > 0 ? 5 : 8);
        return { text, fontPx, box, cost: fontCost + 40 * offCenter + (side > 0 ? 0 : 20) };
      });
    }),
  );
  const middle = path[Math.floor(path.length / 2)] ?? center;
  return [...unmistakable(spots, subject, room), ...ledSpots(text, FONT_SIZE_PX, middle, room)];
}
