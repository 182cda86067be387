// Keeps the numbers on the axes legible. A line through a number can change how it reads, and the numbers that a
// curve runs through are its intercepts, so they step aside where they can.

import { boxAround, centerOf, gapToEdges, gapToPoint, grown, overlap, sizeOf } from '../../../../picture/geometry.js';
import type { LabelRequest, Spot } from '../../../../picture/place-labels.js';
import { FONT_PX, textSize } from '../../../../picture/style.js';
import type { Point } from '../../../../picture/vector.js';
import { add } from '../../../../picture/vector.js';
import type { Axes, Tick } from './axes.js';
import { free, type Room } from './room.js';

const STEP_ASIDE_PX = [5, 9, 13, 17];

export function isCrossed({ box }: Tick, { ink, dots }: Pick<Room, 'ink' | 'dots'>): boolean {
  return gapToEdges(box, ink) < 1 || dots.some((at) => gapToPoint(box, at) < 4);
}

/** The origin's zero, and each number that has a line through it, as labels that give way to all others. */
export function tickRequests({ xTicks, yTicks }: Axes, origin: Point, room: Room): LabelRequest[] {
  const request = (text: string, centers: Point[]): LabelRequest => {
    const size = textSize(text, FONT_PX.tick);
    const spots = centers.map((at, index): Spot => {
      return { text, fontPx: FONT_PX.tick, box: boxAround(at, [size[0] - 2, size[1] - 2]), cost: index / 10 };
    });
    return { style: 'tick', spots: free(spots, room), worth: 4 };
  };
  const aside = (ticks: Tick[], axis: 0 | 1): LabelRequest[] =>
    ticks
      .filter((tick) => tick.value !== 0 && isCrossed(tick, room))
      .map(({ text, box }) => {
        const furthest = sizeOf(box)[axis] / 2 + 11;
        const shifts = STEP_ASIDE_PX.filter((px) => px <= furthest).flatMap((px) => [px, -px]);
        return request(
          text,
          shifts.map((px) => add(centerOf(box), axis === 0 ? [px, 0] : [0, px])),
        );
      });
  return xTicks.length === 0 ? [] : [request('0', [add(origin, [-12, -16])]), ...aside(xTicks, 0), ...aside(yTicks, 1)];
}

/** Blanks the numbers that have stepped aside or are in a label's way. */
export function withLegibleTicks(axes: Axes, labels: Spot[], room: Room): Axes {
  const legible =
    (others: { text: string; box: Tick['box'] }[]) =>
    (tick: Tick): Tick => {
      const isCovered =
        isCrossed(tick, room) || others.some(({ text, box }) => text && overlap(grown(box, 2), tick.box));
      return isCovered || tick.value === 0 ? { ...tick, text: '' } : tick;
    };
  const xTicks = axes.xTicks.map(legible(labels));
  return { ...axes, xTicks, yTicks: axes.yTicks.map(legible([...labels, ...xTicks])) };
}
