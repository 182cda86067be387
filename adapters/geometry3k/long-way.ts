// A diagram's label is on one arc, but the forms give only its two ends, and so may mean the long way round.
import { turnDegrees } from '../../domain/maths/picture/vector.js';
import type { Context } from './context.js';
import { type Form, part } from './logic-form.js';
import { placeOf, pointNames } from './picture.js';

/** The ends of the arc, or of the central angle, that a mark labels on this circle. */
function labelledEnds(mark: Form, centre: string, onCircle: string[]): string[] | undefined {
  const [measure, subject] = [part(mark, 0), part(part(mark, 0), 0)];
  const points = (mark.head === 'Equals' && measure.head === 'MeasureOf' && pointNames(subject)) || [];
  const ends = subject.head === 'Arc' ? points : points[1] === centre ? points.toSpliced(1, 1) : [];
  return ends.length === 2 && ends.every((end) => onCircle.includes(end)) ? ends : undefined;
}

/**
 * Labels round a circle do not overlap. So where the short way already has a label, and no point breaks the long way,
 * an expression labels the long way. Returns its measure.
 */
export function longWayRound(mark: Form, { picture, marks }: Context): string | undefined {
  const label = part(mark, 1);
  if (!marks.includes(mark) || label.args.length > 0 || !/[a-z]/.test(label.head)) return undefined;
  for (const [centre, onCircle] of picture.circles) {
    const [from, to] = labelledEnds(mark, centre, onCircle) ?? [];
    if (!from || !to) continue;
    const turn = (name: string): number =>
      turnDegrees(placeOf(picture, from), placeOf(picture, centre), placeOf(picture, name));
    const others = onCircle.filter((name) => name !== from && name !== to);
    const isClear = others.every((name) => turn(name) / turn(to) > 0 && turn(name) / turn(to) < 1);
    const isTaken = marks.some((other) => {
      const ends = other === mark ? undefined : labelledEnds(other, centre, onCircle);
      const isShortWay = ends?.some((end) => others.includes(end)) || Number(part(other, 1).head) < 180;
      return ends !== undefined && isShortWay && part(other, 1).args.length === 0;
    });
    if (isClear && isTaken) return `360 - measure(arc(${[centre, from, ...others.slice(0, 1), to].join(', ')}))`;
  }
  return undefined;
}
