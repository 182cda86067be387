// Axes through the origin: their lines, names and numbers, in pixels.
import { formatNumber } from '../../../../answers/format.js';
import { roundStep } from '../../../../picture/axes.js';
import { type Box, boxAround, centerOf, type Edge, nearestInBox, sizeOf } from '../../../../picture/geometry.js';
import { FONT_PX, textSize } from '../../../../picture/style.js';
import type { Point } from '../../../../picture/vector.js';
import { add } from '../../../../picture/vector.js';
import type { Plot } from '../content/types.js';
import { numbersWidthPx, type View } from './view.js';

const TICK_OFFSET_PX = 9;
const LEAST_TICK_SPACING_PX = 30;
const AXIS_OVERRUN_PX = 12;

export interface Tick {
  value: number;
  text: string;
  box: Box;
}

interface AxisName {
  text: string;
  box: Box;
  isTitle: boolean;
  isUpright: boolean;
}

export interface Axes {
  /** Where the axes cross, in the figure's coordinates. */
  origin: Point;
  lines: Edge[];
  xTicks: Tick[];
  yTicks: Tick[];
  names: AxisName[];
}

export function axesOf(plot: Plot, equalScales: boolean, { window, frame, toPixel }: View): Axes {
  const origin = nearestInBox(window, [0, 0]);
  const [x, y] = toPixel(origin);
  const [[width, height], [widthPx, heightPx]] = [sizeOf(window), sizeOf(frame)];
  const yStep = roundStep((height / heightPx) * LEAST_TICK_SPACING_PX, height);
  const widest = Math.max(...[window.left, window.right].map((end) => String(Math.round(end)).length));
  const leastXStep = (width / widthPx) * Math.max(LEAST_TICK_SPACING_PX, 12 * widest + 14);
  const style = plot.graph?.xTicks ?? 'plain';
  const xStep =
    style === 'plain' ? roundStep(leastXStep, width) : angleStep(leastXStep * 1.6, style === 'pi' ? Math.PI : 180);
  const [across, up] =
    equalScales && style === 'plain' ? [Math.max(xStep, yStep), Math.max(xStep, yStep)] : [xStep, yStep];

  const ticks = (from: number, to: number, step: number, isX: boolean): Tick[] =>
    (plot.numbered ? multiples(from, to, step) : []).map((value) => {
      const text = isX && style === 'pi' ? formatNumber(value) : String(value).replace('-', '−');
      const size = textSize(text, FONT_PX.tick);
      const at = isX
        ? add(toPixel([value, origin[1]]), [0, -TICK_OFFSET_PX - size[1] * 0.4])
        : add(toPixel([origin[0], value]), [-TICK_OFFSET_PX - size[0] / 2, 0]);
      // Digits leave a quarter of their line empty.
      return { value, text, box: boxAround(at, [size[0], size[1] * 0.75]) };
    });
  const [xEnd, yEnd]: Edge = [
    [frame.right + AXIS_OVERRUN_PX, y],
    [x, frame.top + AXIS_OVERRUN_PX],
  ];
  const { titles } = plot;
  return {
    origin,
    lines: [
      [[frame.left, y], xEnd],
      [[x, frame.bottom], yEnd],
    ],
    xTicks: ticks(window.left, window.right, across, true),
    yTicks: ticks(window.bottom, window.top, up, false),
    names: [
      titles.x
        ? title(titles.x, [centerOf(frame)[0], frame.bottom - (plot.numbered ? 44 : 22)], false)
        : letter(plot.variable, add(xEnd, [13, 0])),
      titles.y
        ? title(
            titles.y,
            [frame.left - (plot.numbered ? numbersWidthPx(window.bottom, window.top) : 4) - 18, centerOf(frame)[1]],
            true,
          )
        : letter('y', add(yEnd, [17, -2])),
    ],
  };
}

function letter(text: string, at: Point): AxisName {
  return { text, box: boxAround(at, textSize(text, FONT_PX.point)), isTitle: false, isUpright: false };
}

function title(text: string, at: Point, isUpright: boolean): AxisName {
  const [length, height] = textSize(text, FONT_PX.title);
  return { text, box: boxAround(at, isUpright ? [height, length] : [length, height]), isTitle: true, isUpright };
}

function angleStep(least: number, halfTurn: number): number {
  return halfTurn * 2 ** Math.ceil(Math.log2(least / halfTurn));
}

function multiples(from: number, to: number, step: number): number[] {
  const first = Math.ceil(from / step + 0.02);
  const count = Math.floor(to / step - 0.02) - first + 1;
  return Array.from({ length: count }, (_, index) => Number(((first + index) * step).toPrecision(14)));
}
