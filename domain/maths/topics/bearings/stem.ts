import { withUnit } from '../../answers/format.js';
import { argumentsOf, nameOf } from '../../expression/terms.js';
import { closing } from '../../formulas/telling.js';
import type { Solved } from '../../topic.js';
import { type Leg, threeFigures } from './chart.js';
import { type BearingsModel, WINDS } from './solve.js';

const wayText = ({ bearing, compass }: Leg): string =>
  compass ? `${compass[0]} ${compass[1]}° ${compass[2]}` : threeFigures(`${bearing}°`);

export function stemOf(solved: Solved<BearingsModel>): string {
  const { spec, ask } = solved.parsed;
  const sentences = solved.model.chart.legs.map((leg) => {
    const { from, to, bearing, distance } = leg;
    const length = withUnit(String(distance), spec.unit);
    const wind = WINDS[(bearing ?? 1) / 90];
    if (bearing === undefined) return `${from}${to} = ${length}.`;
    if (distance === undefined) return `The bearing of ${to} from ${from} is ${wayText(leg)}.`;
    return wind
      ? `${to} is ${length} due ${wind} of ${from}.`
      : `${to} is ${length} from ${from} on a bearing of ${wayText(leg)}.`;
  });
  const [a, b, c] = argumentsOf(ask).map(nameOf);
  const questions: Record<string, string> = {
    bearing: `Find the three-figure bearing of ${b} from ${a}.`,
    compassBearing: `Find the compass bearing of ${b} from ${a}.`,
    distance: `Find the distance from ${a} to ${b}.`,
    angle: `Find the size of angle ${a}${b}${c}.`,
  };
  return [...sentences, questions[nameOf(ask)] ?? `How far ${nameOf(ask)} of ${a} is ${b}?`, ...closing(solved)].join(
    ' ',
  );
}
