// What a scatter graph shows.
import { InputError } from '../../../input-error.js';
import { numberTerm } from '../../expression/terms.js';
import { type Data, shown } from './data.js';
import { average, type Finding, type Mistake, needs, worked } from './finding.js';

const LEAST_POINTS = 5;
/** Between these, readers of the same graph would disagree. */
const [CLEAR, ABSENT] = [0.75, 0.2];

function coefficient(xs: number[], ys: number[]): number {
  const [meanX, meanY] = [average(xs), average(ys)];
  const [across, up] = [xs.map((x) => x - meanX), ys.map((y) => y - meanY)];
  const products = across.reduce((sum, x, index) => sum + x * (up[index] ?? 0), 0);
  return products / Math.hypot(...across) / Math.hypot(...up);
}

export function correlation(data: Data): Finding {
  needs(data, 'correlation', 'scatter');
  if (data.rows.length < LEAST_POINTS) throw new InputError(`A correlation needs at least ${LEAST_POINTS} points.`);
  const [xs, ys] = [data.rows.map(({ value }) => value), data.rows.map(({ y = 0 }) => y)];
  const r = coefficient(xs, ys);
  const middle = average(xs);
  const bend = Math.abs(
    coefficient(
      xs.map((x) => (x - middle) ** 2),
      ys,
    ),
  );
  // One stray point must not be what makes the trend, or what hides it.
  const without = xs.map((_, index) => coefficient(xs.toSpliced(index, 1), ys.toSpliced(index, 1)) * Math.sign(r || 1));
  const isClear = Math.abs(r) >= CLEAR && without.every((other) => other >= 0.6);
  const isAbsent = Math.abs(r) <= ABSENT && bend < 0.6 && without.every((other) => Math.abs(other) < 0.6);
  if (!isClear && !isAbsent) throw new InputError('The points show neither a clear trend nor a clear lack of one.');
  const sign = isClear ? Math.sign(r) : 0;
  const trend = ['tends to fall', 'shows no tendency to rise or fall', 'tends to rise'][sign + 1];
  const value = `${['Negative', 'No', 'Positive'][sign + 1]} correlation`;
  return {
    value,
    steps: [{ rule: `As the first quantity increases, the second ${trend}, so there is ${value.toLowerCase()}` }],
    mistakes: [
      ['The points do not rise from left to right.', 'Positive correlation'],
      ['The points do not fall from left to right.', 'Negative correlation'],
      ['Overlooks the trend in the points.', 'No correlation'],
      ['The points do not lie on a rising line.', sign > 0 ? undefined : 'Perfect positive correlation'],
      ['The points do not lie on a falling line.', sign < 0 ? undefined : 'Perfect negative correlation'],
      ['The points do not turn from rising to falling.', 'A rise and then a fall'],
    ],
  };
}

export function yAt(data: Data, x: number): Finding {
  needs(data, 'value at a point', 'scatter');
  const [point, another] = data.rows.filter(({ value }) => value === x);
  if (!point || another) throw new InputError(`There is not exactly one point at ${shown(x)}.`);
  const step = worked(
    `Find the point at ${shown(x)} on the horizontal axis, and read across`,
    'value',
    numberTerm(point.y ?? 0),
  );
  const nearest = data.rows.toSorted((a, b) => Math.abs(a.value - x) - Math.abs(b.value - x));
  return {
    value: step.value,
    steps: [step],
    mistakes: [
      ['Mixes up the axes.', data.rows.find(({ y }) => y === x)?.value],
      ...nearest.map(({ label, y }): Mistake => [`Reads the point at ${label}.`, y]),
    ],
  };
}
