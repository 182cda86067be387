import type { Calibration, ResponseReport } from '../client/index.js';
import { LEAST_FOR_SLOPE } from '../domain/calibration/models.js';
import { optionLabel } from '../domain/items/item.js';
import { percent, table } from './terminal.js';

type Figures = ResponseReport['items'][number] & Partial<Pick<Calibration['items'][number], 'places'>>;

const HEADINGS = { suspect_key: 'Suspect keys', dead_distractor: 'Dead distractors' };

const twoPlaces = (value: number | null): string => (value === null ? '-' : value.toFixed(2).replace('-0.00', '0.00'));
const nameOf = ({ id, places = [] }: Figures): string => [...places.map((at) => at.form + at.number), id].join(' ');

function itemTable(items: Figures[]): string {
  const rows = items.map((item) => {
    const { learners, difficulty, discrimination, options, parameters: own } = item;
    return [
      ...[nameOf(item), learners, percent(difficulty), twoPlaces(discrimination)],
      ...(['a', 'b'] as const).map((name) =>
        own ? `${twoPlaces(own[name])} ±${twoPlaces(own[`${name}Error`])}` : '-',
      ),
      options
        .map((option, index) => `${optionLabel(index)}${option.isKey ? '✓' : ' '}${`${option.count}`.padEnd(3)}`)
        .join(' '),
    ];
  });
  return table([['ITEM', 'LEARNERS', 'RIGHT', 'DISCRIMINATION', 'SLOPE a', 'DIFFICULTY b', 'CHOSEN'], ...rows]);
}

function flagLists(items: Figures[]): string[] {
  return Object.entries(HEADINGS).flatMap(([rule, heading]) => {
    const lines = items.flatMap((item) =>
      item.flags.flatMap((flag) => (flag.rule === rule ? `${nameOf(item)}: ${rule}: ${flag.message}` : [])),
    );
    return lines.length > 0 ? [`${heading}:`, ...lines].join('\n') : [];
  });
}

function informationTable(forms: Calibration['forms']): string[] {
  const curves = forms
    .map(({ form, information }) => ({ form, points: information.filter(({ ability }) => Number.isInteger(ability)) }))
    .filter(({ points }) => points.length > 0);
  const rows = curves.map(({ form, points }) => [`form ${form}`, ...points.map(({ value }) => twoPlaces(value))]);
  return curves[0]
    ? [table([['INFORMATION AT', ...curves[0].points.map(({ ability }) => `${ability}`)], ...rows])]
    : [];
}

export function showCalibration({ items, forms }: { items: Figures[]; forms: Calibration['forms'] }): string {
  if (items.length === 0) return 'There are no responses yet.';
  return [itemTable(items), ...informationTable(forms), ...flagLists(items)].join('\n\n');
}

/** A test's `calibration` has the questions' numbers, and the forms. */
export function showAnalysis({ items, learners, kr20 }: ResponseReport, calibration?: Calibration): string {
  const pooled = items.reduce((most, item) => Math.max(most, item.learners), 0);
  return [
    showCalibration(calibration ?? { items, forms: [] }),
    '',
    `${learners} learner(s), ${items.length} item(s), KR-20 ${twoPlaces(kr20)}.`,
    ...(items.some(({ parameters }) => parameters?.model === 'rasch')
      ? [
          `Items with under ${LEAST_FOR_SLOPE} learners, or with hardly a right or a wrong answer, share one slope (Rasch).`,
        ]
      : []),
    ...(pooled > learners ? [`The table and the flags are of all classes so far: up to ${pooled} learners.`] : []),
  ].join('\n');
}
