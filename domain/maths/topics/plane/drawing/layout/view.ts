// Which part of the plane is shown, and where on the page.

import {
  arcPath,
  type Box,
  boundsOf,
  boxAround,
  centerOf,
  cornersOf,
  grown,
  sizeOf,
} from '../../../../picture/geometry.js';
import { mapping, type ToPixel } from '../../../../picture/marks.js';
import type { Point } from '../../../../picture/vector.js';
import { add, scale } from '../../../../picture/vector.js';
import type { Content } from '../content/types.js';

export const PAGE: Box = { left: 0, bottom: 0, right: 700, top: 550 };
/** How far a ray or a line runs past its last point. */
export const OVERRUN_PX = 55;
const LABEL_MARGIN_PX = 68;

export interface View {
  /** In the figure's own coordinates. */
  window: Box;
  /** The window's place on the page. */
  frame: Box;
  toPixel: ToPixel;
  toFigure: ToPixel;
}

export function viewOf(content: Content): View {
  const { window, frame } = content.plot ? plotFraming(content) : { window: fitted(content, [], PAGE), frame: PAGE };
  return { window, frame, toPixel: mapping(window, frame), toFigure: mapping(frame, window) };
}

function extentOf({ points, lines, arcs }: Content): Point[] {
  const shown = points.filter(({ hidden }) => !hidden).map(({ at }) => at);
  return [...shown, ...lines.flatMap(({ ends }) => ends), ...arcs.flatMap(arcPath)];
}

/** The window with the frame's proportions that holds the figure and leaves room for its labels. */
function fitted(content: Content, extra: Point[], frame: Box): Box {
  const extent = [...extentOf(content), ...extra];
  const bounds = boundsOf(extent.length > 0 ? extent : [[0, 0]]);
  const isEndless = content.lines.some(({ endless }) => endless.includes(true));
  const [roomX, roomY] = sizeOf(grown(frame, -LABEL_MARGIN_PX - (isEndless ? OVERRUN_PX / 4 : 0)));
  const [width, height] = sizeOf(bounds);
  const unitsPerPixel = Math.max(width / (roomX - 50), height / roomY) || 0.02;
  return boxAround(centerOf(bounds), scale(sizeOf(frame), unitsPerPixel));
}

/** Room for the numbers of a vertical axis that runs between two values. */
export function numbersWidthPx(from: number, to: number): number {
  const longest = Math.max(...[from, to].map((end) => String(Number(end.toPrecision(2))).length));
  return 12 + 11 * longest;
}

function plotFraming(content: Content): { window: Box; frame: Box } {
  const { graph, titles = {} } = content.plot ?? {};
  const numbersPx = numbersWidthPx(graph?.window.yMin ?? 0, graph?.window.yMax ?? 10);
  const room = {
    left: numbersPx + (titles.y ? 40 : 10),
    bottom: titles.x ? 65 : 35,
    right: PAGE.right - 40,
    top: PAGE.top - 35,
  };
  if (!graph) return { window: fitted(content, [[0, 0]], room), frame: room };
  const { xMin, xMax, yMin, yMax } = graph.window;
  const traced = boundsOf(graph.curves.flatMap(({ pieces }) => pieces.flat()));
  // An applied graph with no negative times or costs starts its axes at zero.
  const [left, bottom] = [titles.x && traced.left > -1e-9 ? 0 : xMin, titles.y && traced.bottom > -1e-9 ? 0 : yMin];
  const sampled = { left, bottom, right: xMax, top: yMax };
  const margin = scale(sizeOf(sampled), 0.02);
  const padded = extentOf(content).flatMap((at) => [add(at, margin), add(at, scale(margin, -1))]);
  const window = boundsOf([...cornersOf(sampled), ...padded]);
  if (!content.equalScales) return { window, frame: room };
  const [[width, height], [roomX, roomY]] = [sizeOf(window), sizeOf(room)];
  return { window, frame: boxAround(centerOf(room), scale([width, height], Math.min(roomX / width, roomY / height))) };
}
