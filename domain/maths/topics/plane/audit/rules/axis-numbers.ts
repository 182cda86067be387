// The numbers along an axis form an even series. One that breaks the series singles out a place.
import { isClose } from '../../../../answers/intervals.js';
import { readNumber } from '../../../../expression/read-expression.js';
import { gapToPoint } from '../../../../picture/geometry.js';
import type { Finding, Inspection, Label } from '../inspection.js';
import { leak, statesAnswer } from '../verdicts.js';

type Axis = 0 | 1;

const AXES: Axis[] = [0, 1];
const FURTHEST_FROM_AXIS_PX = 30;

/** The answer, added to the ticks. */
export function axisNumbers(inspection: Inspection): Finding[] {
  const { answer, labels } = inspection;
  const ticks = labels.filter(({ role }) => role === 'tick');
  const isKey = ({ reading: { plain } }: Label): boolean =>
    answer.type === 'point'
      ? answer.value.some((value) => statesAnswer(plain, { ...inspection, answer: { type: 'number', value } }))
      : statesAnswer(plain, inspection);
  return ticks
    .filter((tick) => isKey(tick) && !AXES.some((axis) => isInSeries(tick, axis, ticks, inspection)))
    .map(leak);
}

/** Some code numbers its axes by hand, and the built-in drawing moves a number aside from a curve. */
export function isAxisNumber(label: Label, inspection: Inspection): boolean {
  const { content, sheet, labels } = inspection;
  const value = readNumber(label.reading.plain);
  if (!content.plot || value === undefined) return false;
  const { spots, numbered } = content.plot;
  return AXES.some((axis) => {
    const isBeside = ({ box, reading }: Label): boolean => {
      const along = readNumber(reading.plain) ?? Number.NaN;
      return gapToPoint(box, sheet.toPixel(axis === 0 ? [along, 0] : [0, along])) <= FURTHEST_FROM_AXIS_PX;
    };
    const isGiven = spots.some(({ at }) => at[1 - axis] === 0 && isClose(at[axis], value));
    return isBeside(label) && (isGiven || (numbered && isInSeries(label, axis, labels.filter(isBeside), inspection)));
  });
}

function isInSeries(label: Label, axis: Axis, labels: Label[], { sheet }: Inspection): boolean {
  const numberAt = ({ box, reading }: Label): number[] => {
    const value = readNumber(reading.plain) ?? Number.NaN;
    const px = sheet.toPixel([value, value])[axis];
    const [from, to] = axis === 0 ? [box.left, box.right] : [box.bottom, box.top];
    return px > from - FURTHEST_FROM_AXIS_PX / 2 && px < to + FURTHEST_FROM_AXIS_PX / 2 ? [value] : [];
  };
  const [value] = numberAt(label);
  const series = [0, ...labels.flatMap((other) => (other === label ? [] : numberAt(other)))];
  const step = Math.min(...series.flatMap((a) => series.map((b) => (isClose(a, b) ? Infinity : Math.abs(a - b)))));
  // Half a step, since a neighbour may have been left off.
  return (
    value === 0 ||
    (value !== undefined && step < Infinity && isClose((2 * value) / step, Math.round((2 * value) / step), 1e-6))
  );
}
