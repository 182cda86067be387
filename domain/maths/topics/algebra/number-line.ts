// A number line: with a set drawn on it where reading it is the question, and otherwise bare, for the student to mark.
import type { Interval } from '../../answers/answer.js';
import { formatNumber } from '../../answers/format.js';
import { axes, roundStep, ticksEvery } from '../../picture/axes.js';
import { arc } from '../../picture/marks.js';
import type { Picture, Shape } from '../../picture/picture.js';
import { Sketch } from '../../picture/sketch.js';

const LENGTH_PX = 480;
const FILLED_RING_PX = 4.5;
const RAY_OVERRUN_PX = 18;

function described({ from, to, fromClosed, toClosed }: Interval): string {
  const dot = (at: number, isClosed: boolean): string =>
    `${isClosed ? 'a filled' : 'an open'} dot at ${formatNumber(at)}`;
  if (from === null)
    return to === null ? 'a heavy line along all of it' : `a heavy line to the left from ${dot(to, toClosed)}`;
  if (from === to) return dot(from, true);
  return to === null
    ? `a heavy line to the right from ${dot(from, fromClosed)}`
    : `a heavy line from ${dot(from, fromClosed)} to ${dot(to, toClosed)}`;
}

export function numberLine(intervals: Interval[], letter: string, showsSet: boolean): Picture {
  const ends = [...new Set(intervals.flatMap(({ from, to }) => [from ?? [], to ?? []].flat()))];
  // A bare line is centred on 0, so that its range gives no hint.
  const reach = Math.max(5, ...ends.map((end) => Math.abs(end) + 1));
  const [least, greatest] =
    showsSet && ends.length > 0 ? [Math.min(...ends) - 3, Math.max(...ends) + 4] : [-reach, reach];
  const step = roundStep((greatest - least) / (Math.max(-least, greatest) < 1000 ? 12 : 5), greatest - least);
  const margin = showsSet ? step : 5 * step;
  const [from, to] = [Math.floor(least / margin) * margin, Math.ceil(greatest / margin) * margin];
  const ticks = ticksEvery(step, from, to, to - from > 14 * step ? 2 : 1);
  const { shapes, toPixel } = axes({ from, to, lengthPx: LENGTH_PX, ticks, title: letter });
  const sketch = new Sketch().add(...shapes);
  const range = `A number line for ${letter} from ${formatNumber(from)} to ${formatNumber(to)}`;
  if (!showsSet) return sketch.picture(`${range}, with nothing marked on it.`);
  const at = (value: number) => toPixel([value, 0]);
  for (const one of intervals) {
    const [left, right] = [
      one.from === null ? -RAY_OVERRUN_PX : at(one.from)[0],
      one.to === null ? LENGTH_PX + RAY_OVERRUN_PX : at(one.to)[0],
    ];
    const points = (one.from === null ? [right, left] : [left, right]).map((x): [number, number] => [x, 0]);
    const arrows =
      one.from === null && one.to === null ? 'both' : one.from === null || one.to === null ? 'end' : undefined;
    if (left < right) sketch.add({ kind: 'path', role: 'emphasis', points, arrows });
  }
  for (const end of ends) {
    const isClosed = intervals.some((one) => (one.from === end && one.fromClosed) || (one.to === end && one.toClosed));
    const dot: Shape = { kind: 'dot', at: at(end), open: !isClosed };
    // A plain dot would be lost in the heavy line, so a filled one has a ring round it.
    sketch.add(dot, ...(isClosed ? [arc('emphasis', at(end), FILLED_RING_PX)] : []));
    if (!ticks.some(({ value, text }) => text && value === end))
      sketch.add({ kind: 'text', role: 'value', text: formatNumber(end), at: [at(end)[0], 24] });
  }
  return sketch.picture(
    `${range}, with ${new Intl.ListFormat('en').format(intervals.map(described)) || 'nothing marked on it'}.`,
  );
}
