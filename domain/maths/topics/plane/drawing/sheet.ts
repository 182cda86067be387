// A figure in pixels, y up, and the test of whether a label there reads as belonging to a thing.
// The built-in layout and the audit share that test, so they cannot disagree about a label.

import {
  arcPath,
  type Box,
  centerOf,
  distanceToEdges,
  type Edge,
  edgesOf,
  gapToEdges,
  gapToPoint,
  meetingFractions,
  type Path,
} from '../../../picture/geometry.js';
import type { Corner, ToPixel } from '../../../picture/marks.js';
import type { Point } from '../../../picture/vector.js';
import {
  angleDegrees,
  cross,
  distance,
  distanceToSegment,
  fractionAlong,
  lerp,
  subtract,
  unit,
} from '../../../picture/vector.js';
import { armsAt, isOnLine } from './content/places.js';
import type { Content, Line, NamedPoint, Subject } from './content/types.js';

export interface Sheet {
  toPixel: ToPixel;
  lines: Line[];
  arcs: Path[];
  points: NamedPoint[];
}

/** Places this many pixels apart are one place. */
export const SAME_PLACE_PX = 2;
const FURTHEST_LABEL_PX = 55;
const FURTHEST_ANGLE_LABEL_PX = 190;
/** No label fits inside a narrower angle near its vertex. */
const NARROW_DEGREES = 35;

export function sheetOf(content: Content, toPixel: ToPixel): Sheet {
  return {
    toPixel,
    lines: content.lines.map((line) => ({ ...line, ends: edgeInPixels(line.ends, toPixel) })),
    arcs: content.arcs.map((arc) => arcPath(arc).map(toPixel)),
    points: content.points.map((point) => ({ ...point, at: toPixel(point.at) })),
  };
}

export const edgeInPixels = ([from, to]: Edge, toPixel: ToPixel): Edge => [toPixel(from), toPixel(to)];
export const cornerInPixels = ([a, b, c]: Corner, toPixel: ToPixel): Corner => [toPixel(a), toPixel(b), toPixel(c)];

export function subjectInPixels(subject: Subject, toPixel: ToPixel): Subject {
  if (subject.kind === 'length') return { kind: 'length', ends: edgeInPixels(subject.ends, toPixel) };
  if (subject.kind === 'angle') return { kind: 'angle', corner: cornerInPixels(subject.corner, toPixel) };
  return { kind: 'arc', center: toPixel(subject.center), path: subject.path.map(toPixel) };
}

/** The fractions of a segment, in order, at which a named point, another line or an arc divides it. */
export function divisions(ends: Edge, { lines, arcs, points }: Sheet): number[] {
  const named = points.filter(({ at, hidden }) => !hidden && distanceToSegment(at, ...ends) <= SAME_PLACE_PX);
  const met = lines.flatMap((line) => {
    const [fraction] = meetingFractions(ends, line.ends) ?? [];
    const isMet = fraction !== undefined && armsAt(lerp(...ends, fraction), [line], SAME_PLACE_PX).length > 0;
    return isMet ? [fraction] : [];
  });
  const cut = arcs.flatMap(edgesOf).flatMap((edge) => {
    const isSteep = Math.abs(cross(unit(subtract(...edge)), unit(subtract(...ends)))) > 0.2;
    const [fraction, along] = meetingFractions(ends, edge) ?? [0, -1];
    return isSteep && along >= 0 && along <= 1 ? [fraction] : [];
  });
  const margin = (2 * SAME_PLACE_PX) / distance(...ends);
  return [...named.map(({ at }) => fractionAlong(at, ...ends)), ...met, ...cut]
    .filter((fraction) => fraction > margin && fraction < 1 - margin)
    .sort((a, b) => a - b);
}

/** Whether another line leaves the vertex between an angle's arms. */
export function isDividedAngle([a, vertex, b]: Corner, { lines }: Sheet): boolean {
  return armsAt(vertex, lines, SAME_PLACE_PX).some((arm) => {
    const [first, second] = [angleDegrees(a, vertex, arm), angleDegrees(arm, vertex, b)];
    return Math.min(first, second) > 1 && first + second < angleDegrees(a, vertex, b) + 1;
  });
}

/** Pixels by which a label is nearer to another named point than to its own; Infinity when it is far away. */
export function pointConfusion(box: Box, at: Point, { points }: Sheet): number {
  const own = gapToPoint(box, at);
  const rivals = points.filter((point) => !point.hidden && distance(point.at, at) > SAME_PLACE_PX);
  return own > FURTHEST_LABEL_PX ? Infinity : own - Math.min(...rivals.map((point) => gapToPoint(box, point.at)));
}

/** Pixels by which a label is nearer to another thing than to its subject; Infinity when it is not beside it at all. */
export function confusion(box: Box, subject: Subject, sheet: Sheet): number {
  if (subject.kind === 'length') return lengthConfusion(box, subject.ends, sheet);
  if (subject.kind === 'angle') return angleConfusion(box, subject.corner, sheet);
  const edges = edgesOf(subject.path);
  const own = gapToEdges(box, edges);
  const fromEnds = [subject.path[0], subject.path.at(-1)].map((end) => (end ? distance(end, centerOf(box)) : 0));
  const isAbreast = distanceToEdges(centerOf(box), edges) < Math.min(...fromEnds) - 0.5;
  return isAbreast && own <= FURTHEST_LABEL_PX
    ? own -
        gapToEdges(
          box,
          sheet.lines.map(({ ends }) => ends),
        )
    : Infinity;
}

function lengthConfusion(box: Box, ends: Edge, sheet: Sheet): number {
  const own = gapToEdges(box, [ends]);
  const offCenter = Math.abs(fractionAlong(centerOf(box), ...ends) - 0.5);
  if (own > FURTHEST_LABEL_PX || offCenter > (divisions(ends, sheet).length > 0 ? 0.17 : 0.38)) return Infinity;
  const rivals = sheet.lines.filter((line) => !ends.every((end) => isOnLine(end, line.ends, SAME_PLACE_PX)));
  return (
    own -
    gapToEdges(
      box,
      rivals.map((line) => line.ends),
    )
  );
}

function angleConfusion(box: Box, [a, vertex, b]: Corner, { points, lines }: Sheet): number {
  const at = centerOf(box);
  const sweep = angleDegrees(a, vertex, b);
  if (angleDegrees(a, vertex, at) + angleDegrees(at, vertex, b) > sweep + 1) {
    const isAlone = armsAt(vertex, lines, SAME_PLACE_PX).length === 2;
    return isAlone && sweep < NARROW_DEGREES && gapToPoint(box, vertex) <= FURTHEST_LABEL_PX ? 0 : Infinity;
  }
  if (gapToPoint(box, vertex) > FURTHEST_ANGLE_LABEL_PX) return Infinity;
  const rivals = points.filter((point) => !point.needsDot && distance(point.at, vertex) > SAME_PLACE_PX);
  const corners = rivals.filter((point) => armsAt(point.at, lines, SAME_PLACE_PX).length > 1);
  // A narrow angle's label has to stand back from its vertex, and readers allow for that.
  const allowance = sweep < NARROW_DEGREES ? 0.6 : 0.85;
  return allowance * distance(at, vertex) - Math.min(...corners.map((point) => distance(at, point.at)));
}
