// Axes with their ticks, numbers, grid and titles, for a chart, a coordinate grid or a number line.
import { type Box, boundsOf, centerOf, nearestInBox } from './geometry.js';
import { line, mapping, type ToPixel } from './marks.js';
import type { Shape } from './picture.js';
import { extentOf, FONT_PX, textSize } from './style.js';
import { add, type Point } from './vector.js';

export interface Tick {
  value: number;
  /** Empty for a tick with no number. */
  text: string;
}

export interface Axis {
  from: number;
  to: number;
  lengthPx: number;
  /** By default, round numbers as close as they can be read. */
  ticks?: Tick[];
  /** Whether each tick has a line across the chart. */
  grid?: boolean;
  /** One letter stands at the arrowhead; words stand along the axis. */
  title?: string;
}

const TICK_PX = 6;
const LEAST_TICK_SPACING_PX = 30;
const OVERRUN_PX = 18;

/** The first of 1, 2 and 5 times a power of ten that is large enough; whole numbers where a few fit. */
export function roundStep(least: number, span: number): number {
  if (least <= 1 && span >= 2.5) return 1;
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** A tick at each multiple of the step, with a number at every `numberedEvery`th. */
export function ticksEvery(step: number, from: number, to: number, numberedEvery = 1): Tick[] {
  const first = Math.ceil(from / step - 1e-9);
  return Array.from({ length: Math.floor(to / step + 1e-9) - first + 1 }, (_, index) => {
    const value = Number(((first + index) * step).toPrecision(14));
    return { value, text: (first + index) % numberedEvery === 0 ? String(value).replace('-', '−') : '' };
  });
}

function ticksOf({ from, to, lengthPx, ticks }: Axis, isAcross: boolean): Tick[] {
  if (ticks) return ticks;
  const ticksAt = (spacingPx: number): Tick[] =>
    ticksEvery(roundStep((spacingPx * (to - from)) / lengthPx, to - from), from, to);
  const closest = ticksAt(LEAST_TICK_SPACING_PX);
  const widest = Math.max(...closest.map(({ text }) => textSize(text, FONT_PX.tick)[0]));
  return isAcross ? ticksAt(Math.max(LEAST_TICK_SPACING_PX, widest + 12)) : closest;
}

/** With no `y`, a number line, at height 0. The axes cross at the origin, or at the corner nearest to it. */
export function axes(x: Axis, y?: Axis): { shapes: Shape[]; toPixel: ToPixel; frame: Box } {
  const window = { left: x.from, right: x.to, bottom: y?.from ?? 0, top: y?.to ?? 1 };
  const frame = { left: 0, bottom: 0, right: x.lengthPx, top: y?.lengthPx ?? 1 };
  const toPixel = mapping(window, frame);
  const origin = toPixel(nearestInBox(window, [0, 0]));
  const crossesOther = [y !== undefined && origin[1] > 0, origin[0] > 0];

  const drawn = (axis: Axis, along: 0 | 1): { grid: Shape[]; rest: Shape[] } => {
    const at = (px: number, across: number): Point => (along === 0 ? [px, across] : [across, px]);
    const base = origin[along === 0 ? 1 : 0];
    const ticks = ticksOf(axis, along === 0).map((tick) => ({ ...tick, px: toPixel([tick.value, tick.value])[along] }));
    const isLetter = axis.title?.length === 1;
    const isEndless = !y || isLetter;
    const points = [at(y ? 0 : -OVERRUN_PX, base), at(axis.lengthPx + (isEndless ? OVERRUN_PX : 0), base)];
    const rest: Shape[] = [{ kind: 'path', role: 'axis', points, arrows: y ? (isLetter ? 'end' : undefined) : 'both' }];
    for (const { text, px } of ticks) {
      // The other axis would run through this number.
      if (crossesOther[along] && Math.abs(px - origin[along]) < 1) continue;
      rest.push(line('mark', at(px, base - TICK_PX), at(px, base + (y ? 0 : TICK_PX))));
      const place = at(px, base - TICK_PX - (along === 0 ? 13 : 4));
      if (text) rest.push({ kind: 'text', role: 'tick', text, at: place, align: along === 0 ? undefined : 'end' });
    }
    if (axis.title && isLetter) {
      rest.push({ kind: 'text', role: 'point', text: axis.title, at: at(axis.lengthPx + OVERRUN_PX + 15, base) });
    } else if (axis.title) {
      const edge = Math.min(0, boundsOf(rest.flatMap(extentOf))[along === 0 ? 'bottom' : 'left']);
      const place = at(centerOf(frame)[along], edge - 20);
      rest.push({ kind: 'text', role: 'title', text: axis.title, at: place, upright: along === 1 });
    }
    const depth = along === 0 ? frame.top : frame.right;
    return { grid: axis.grid ? ticks.map(({ px }) => line('grid', at(px, 0), at(px, depth))) : [], rest };
  };

  const parts = [drawn(x, 0), ...(y ? [drawn(y, 1)] : [])];
  const zero: Shape[] = crossesOther.every(Boolean)
    ? [{ kind: 'text', role: 'tick', text: '0', at: add(origin, [-11, -14]) }]
    : [];
  return {
    shapes: [...parts.flatMap(({ grid }) => grid), ...parts.flatMap(({ rest }) => rest), ...zero],
    toPixel,
    frame,
  };
}
