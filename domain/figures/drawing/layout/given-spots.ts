// Where a given length, angle or arc measure can go.
import {
  add,
  distance,
  distanceToSegment,
  dot,
  lerp,
  perpendicular,
  polar,
  scale,
  subtract,
  unit,
} from '../../solver/vector.js';
import type { Point } from '../../types.js';
import { isOnLine } from '../content/places.js';
import type { Given, Subject } from '../content/types.js';
import {
  type Arc,
  boxAround,
  centerOf,
  distanceToEdges,
  type Edge,
  edgesOf,
  gapToEdges,
  gapToPoint,
  type Path,
} from '../plane.js';
import { confusion, divisions, SAME_PLACE_PX, subjectInPixels } from '../sheet.js';
import { arrowhead } from './mark-shapes.js';
import type { LabelRequest, Spot } from './place-labels.js';
import { boxAbreast, crossings, free, ledSpots, type Room } from './room.js';
import { textSize } from './text-size.js';

const FONT_POINTS = 16;
/** Font sizes to try, each with its cost. */
const FONTS: [number, number][] = [
  [FONT_POINTS, 0],
  [14, 7],
  [12, 20],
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
          ? angleSpots(given.text, subject, arc, room)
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
    return [...beside(given.text, 0), ...ledSpots(given.text, FONT_POINTS, lerp(...ends, 0.5), room)];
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
    const middle = lerp(...ends, 0.5);
    const enclosed = Math.min(1, crossings([add(middle, scale(normal, 12)), add(middle, scale(normal, 900))], room));
    return FONTS.flatMap(([fontPoints, fontCost]) =>
      [0, 1, -1, 2, -2, 3, -3, 4, -4].flatMap((shift) =>
        [5, 11].map((gapPx) => {
          const box = boxAbreast(lerp(...ends, 0.5 + shift * 0.06), normal, textSize(text, fontPoints), gapPx);
          const crowding = Math.max(0, 22 - gapToEdges(box, others)) / 2;
          const upward = dot(normal, [0.1, 0.5]);
          const cost = fontCost + 2.5 * Math.abs(shift) + gapPx / 3 + 6 * enclosed + crowding - upward;
          return { text, fontPoints, box, cost };
        }),
      ),
    );
  });
}

/** A line with end stops beside the whole segment, as on a technical drawing. */
function dimensionSpots(text: string, ends: Edge, room: Room): Spot[] {
  const spots = normalsOf(ends).flatMap((normal) =>
    [14, 24, 36, 46, 58, 72].flatMap((offsetPx): Spot[] => {
      const [from, to] = [add(ends[0], scale(normal, offsetPx)), add(ends[1], scale(normal, offsetPx))];
      const stops = [from, to].map((end): Edge => [add(end, scale(normal, -6)), add(end, scale(normal, 6))]);
      const isInWay = room.sheet.points.some(({ at }) => distanceToSegment(at, from, to) < 10);
      if (isInWay || [[from, to] as Edge, ...stops].some((edge) => crossings(edge, room) > 0)) return [];
      // Only open space may lie between a dimension line and its segment.
      const middle = lerp(...ends, 0.5);
      if (crossings([add(middle, scale(normal, 10)), lerp(from, to, 0.5)], room) > 0) return [];
      const guides = { lines: [[from, to], ...stops], heads: [arrowhead(from, to, 9), arrowhead(to, from, 9)] };
      const box = boxAbreast(lerp(from, to, 0.5), normal, textSize(text, FONT_POINTS), 4);
      return [{ text, fontPoints: FONT_POINTS, box, cost: 10 + offsetPx / 4, guides }];
    }),
  );
  return free(spots, room);
}

function angleSpots(text: string, subject: Subject, arc: Arc, room: Room): Spot[] {
  const { center, radius, startDegrees, sweepDegrees } = arc;
  const along = (fraction: number, px: number): Point => add(center, polar(px, startDegrees + sweepDegrees * fraction));
  const spots = FONTS.flatMap(([fontPoints, fontCost]) =>
    [0, 1, -1, 2, -2, 3, -3, 4, -4].flatMap((shift) =>
      Array.from({ length: 30 }, (_, step): Spot => {
        const box = boxAround(along(0.5 + shift * 0.08, radius + 10 + step * 4), textSize(text, fontPoints));
        const cost = fontCost + 2 * Math.abs(shift) + Math.max(0, gapToPoint(box, center) - radius - 5) / 1.8;
        return { text, fontPoints, box, cost: cost + step / 20 };
      }),
    ),
  );
  const inside = unmistakable(spots, subject, room).filter(({ box }) => {
    const at = centerOf(box);
    return crossings([lerp(center, at, (radius + 2) / distance(center, at)), at], room) === 0;
  });
  return [...inside, ...ledSpots(text, FONT_POINTS, along(0.5, radius), room)];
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
  const spots = FONTS.flatMap(([fontPoints, fontCost]) =>
    path.slice(1, -1).flatMap((at, index) => {
      const offCenter = Math.abs((index + 1) / (path.length - 1) - 0.5);
      return (offCenter > 0.3 ? [] : [1, -1]).map((side) => {
        const box = boxAbreast(
          at,
          scale(unit(subtract(at, center)), side),
          textSize(text, fontPoints),
          side > 0 ? 5 : 8,
        );
        return { text, fontPoints, box, cost: fontCost + 40 * offCenter + (side > 0 ? 0 : 20) };
      });
    }),
  );
  const middle = path[Math.floor(path.length / 2)] ?? center;
  return [...unmistakable(spots, subject, room), ...ledSpots(text, FONT_POINTS, middle, room)];
}
