import { placesAsked } from '../../expression/rounding.js';
import { call, numberTerm } from '../../expression/terms.js';
import type { Step } from '../../steps/step.js';
import type { Solved } from '../../topic.js';
import { densitiesIn, widthOf } from './data.js';
import { worked } from './finding.js';
import type { Model } from './solve.js';

/** The finding's steps, after any that turn a histogram's heights into frequencies, and with the key's unit and rounding. */
export function stepsOf({ model: { finding, data, chart, rounding }, answer }: Solved<Model>): Step[] {
  const densities = chart === 'histogram' ? densitiesIn(data) : undefined;
  const areas = data.rows.flatMap((row, index) => {
    const height = densities?.[index];
    return height === undefined
      ? []
      : worked(
          `Multiply the height of the bar for ${row.label} by its width`,
          'frequency',
          call('*', numberTerm(height), numberTerm(widthOf(row))),
        );
  });
  const last = answer.type === 'number' ? { places: placesAsked(rounding), unit: answer.unit } : {};
  return [
    ...areas,
    ...finding.steps.map((step, index, all) => (index === all.length - 1 ? { ...step, ...last } : step)),
  ];
}
