// Lines that tie a label to something it does not touch.
import { type Box, boxAround, distanceToEdges, type Edge, gapToEdges, gapToPoint } from '../../../picture/geometry.js';
import { distance, fractionAlong, lerp } from '../../../picture/vector.js';
import { type Inspection, SLACK_PX } from './inspection.js';

const TOUCHING_PX = 14;
const FURTHEST_DIMENSION_PX = 110;

/** From first point to last, each visible stroke that is no part of the figure itself. */
function guides({ strokes, sheet }: Inspection): Edge[] {
  const figure = sheet.lines.map(({ ends }) => ends);
  return strokes.flatMap(({ path, outlined }): Edge[] => {
    const [from, to] = [path[0], path.at(-1)];
    if (!outlined || !from || !to || distance(from, to) < 12) return [];
    const isFigure = [0.2, 0.5, 0.8].every((fraction) => distanceToEdges(lerp(from, to, fraction), figure) <= SLACK_PX);
    return isFigure || path.length > 40 ? [] : [[from, to]];
  });
}

/** Where the lines that start at a label point to. */
export function leaderTips(box: Box, inspection: Inspection): Box[] {
  return guides(inspection)
    .flatMap(([from, to]): Edge[] => [
      [from, to],
      [to, from],
    ])
    .filter(
      ([start, tip]) => gapToPoint(box, start) <= TOUCHING_PX && gapToPoint(box, tip) > gapToPoint(box, start) + 10,
    )
    .map(([, tip]) => boxAround(tip, [0, 0]));
}

/** Whether the label is on a line that runs beside the segment from end to end. */
export function isOnDimensionLine(box: Box, ends: Edge, inspection: Inspection): boolean {
  const slack = 8 / distance(...ends);
  return guides(inspection).some((guide) => {
    const [near = 0, far = 0] = guide.map((end) => fractionAlong(end, ...ends)).sort((a, b) => a - b);
    const offsets = guide.map((end) => distanceToEdges(end, [ends]));
    const isParallel = Math.max(...offsets) - Math.min(...offsets) <= SLACK_PX;
    const isBeside = isParallel && Math.abs(near) <= slack && Math.abs(far - 1) <= slack;
    return isBeside && Math.max(...offsets) <= FURTHEST_DIMENSION_PX && gapToEdges(box, [guide]) <= 2 * TOUCHING_PX;
  });
}
