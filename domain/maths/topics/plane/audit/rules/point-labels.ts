// Each named point has its label beside it, and no other point is named.
import { centerOf, gapToPoint } from '../../../../picture/geometry.js';
import { pointConfusion } from '../../drawing/sheet.js';
import { type Finding, type Inspection, placeText } from '../inspection.js';
import { leaderTips } from '../leaders.js';

/** A label this much nearer to another point is read as that one's. */
const CONFUSING_PX = 4;
const AXIS_NAMES = ['O', 'X', 'Y'];

export function pointLabels(inspection: Inspection): Finding[] {
  const { sheet, content, toFigure } = inspection;
  const labels = inspection.labels.filter(({ role, reading }) => role === 'label' && reading.point);
  const shown = sheet.points.filter(({ hidden }) => !hidden);
  const misplaced = shown.flatMap(({ name, at }) => {
    const own = labels.filter(({ reading }) => reading.point === name);
    const place = placeText(toFigure(at));
    if (own.length === 0) return [`Point ${name} has no label. Write "${name}" beside ${place}.`];
    const isBeside = ({ box }: (typeof own)[number]): boolean =>
      pointConfusion(box, at, sheet) <= CONFUSING_PX ||
      leaderTips(box, inspection).some((tip) => gapToPoint(tip, at) < 10);
    // On the coordinate plane a second O, X or Y names the origin or an axis.
    const isRight = content.plot && AXIS_NAMES.includes(name) ? own.some(isBeside) : own.every(isBeside);
    return isRight
      ? []
      : [`The label "${name}" is not beside its point. Put it nearer to ${place} than to any other point.`];
  });
  const known = [...shown.map(({ name }) => name), ...(content.plot ? AXIS_NAMES : [])];
  const strangers = labels
    .filter(({ reading }) => !known.includes(reading.point ?? ''))
    .map(
      ({ text, box }) =>
        `The problem names no point "${text}". Remove that label near ${placeText(toFigure(centerOf(box)))}.`,
    );
  return [...misplaced, ...strangers].map((message) => ({ rule: 'point-label', message }));
}
