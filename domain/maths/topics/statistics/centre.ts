// The mean, the median and the mode.
import { InputError } from '../../../input-error.js';
import { chained } from '../../expression/rational.js';
import { call, numberTerm } from '../../expression/terms.js';
import type { Step } from '../../steps/step.js';
import { listed, ordinal } from '../../text/prose.js';
import { ascending, countIn, type Data, type Row, shown, sumIn, tallied, total, valuesIn, widthOf } from './data.js';
import {
  average,
  commonest,
  type Finding,
  type Mistake,
  medianOf,
  middleOf,
  needs,
  spreadOf,
  sumTerm,
  type Worked,
  worked,
} from './finding.js';

export const isListed = ({ kind }: Data): boolean => kind === 'list' || kind === 'amounts';

/** Each of these is a mistake where another of them is asked. */
export function otherMeasures({ kind, rows }: Data): Mistake[] {
  if (kind === 'groups') return [];
  const values = ascending(valuesIn(rows));
  const [mode, another] = commonest(tallied(rows));
  if (kind === 'grouped') return [['Gives the midpoint of the modal class.', mode?.value]];
  return [
    ['Finds the median instead.', middleOf(values)],
    ['Finds the mean instead.', average(values)],
    ['Finds the mode instead.', another ? undefined : mode?.value],
    ['Finds the range instead.', spreadOf(values)],
    ['Takes the number halfway between the least and greatest values.', (values[0] ?? 0) + spreadOf(values) / 2],
  ];
}

export const countStep = ({ rows }: Data): Worked =>
  worked('Add the frequencies', 'total frequency', sumTerm(rows.map(({ count }) => count)));

export function sumStep(data: Data): Worked {
  if (isListed(data)) return worked('Add the values', 'sum', sumTerm(valuesIn(data.rows)));
  const parts = data.rows.map(({ value, count }) =>
    data.kind === 'groups' && count === 1 ? numberTerm(value) : call('*', numberTerm(value), numberTerm(count)),
  );
  const rule =
    data.kind === 'groups'
      ? 'Multiply each mean by the number of values that it covers, and add'
      : `Multiply each ${data.kind === 'grouped' ? 'midpoint' : 'value'} by its frequency, and add`;
  return worked(rule, 'sum', chained('+', parts));
}

export function mean(data: Data): Finding & { value: Worked['value'] } {
  needs(data, 'mean', 'list', 'amounts', 'groups', 'table', 'grouped');
  const { kind, rows } = data;
  const [sum, count, heads] = [sumIn(rows), countIn(rows), rows.map(({ value }) => value)];
  const adding = sumStep(data);
  const dividing = worked('Divide by the number of values', 'mean', call('/', adding.value, numberTerm(count)));
  const withEnd = (end: 0 | 1): number =>
    sumIn(rows.map((row) => ({ ...row, value: row.span?.[end] ?? row.value }))) / count;
  const midpoints: Step[] =
    kind === 'grouped' ? [{ rule: `The midpoints of the classes are ${listed(heads.map(shown))}` }] : [];
  const ofTables: Mistake[] = [
    [
      kind === 'groups' ? 'Averages the means, though the groups differ in size.' : 'Ignores the frequencies.',
      average(heads),
    ],
    ['Uses the upper end of each class.', withEnd(1)],
    ['Uses the lower end of each class.', withEnd(0)],
    [`Divides by the number of ${kind === 'groups' ? 'groups' : 'rows'}.`, sum / rows.length],
    ['Finds the mean of the frequencies.', kind === 'groups' ? undefined : count / rows.length],
    ['Adds the values without their frequencies, then divides by the total frequency.', total(heads) / count],
  ];
  return {
    value: dividing.value,
    steps: [...midpoints, adding, ...(isListed(data) ? [] : [countStep(data)]), dividing],
    mistakes: [
      ['Does not count the zeros as values.', sum / countIn(rows.filter(({ value }) => value !== 0))],
      ['Ignores the minus signs.', average(valuesIn(rows).map(Math.abs))],
      ...(isListed(data) ? [] : ofTables),
      ...otherMeasures(data),
      ['Divides by one fewer than the number of values.', sum / (count - 1)],
      ['Leaves the last value out of the sum.', (sum - (heads.at(-1) ?? 0)) / count],
      ['Divides by one more than the number of values.', sum / (count + 1)],
      ['Stops at the sum of the values.', sum],
    ],
  };
}

export function orderingStep(data: Data): Step {
  if (isListed(data))
    return { rule: `Put the values in order: ${ascending(valuesIn(data.rows)).map(shown).join(', ')}` };
  const rows = data.rows.toSorted((a, b) => a.value - b.value);
  const running = rows.map((_, index) => countIn(rows.slice(0, index + 1)));
  return { rule: `From the least value up, the running totals of the frequencies are ${listed(running.map(String))}` };
}

/** The middle of the ordered values from one place to another, counted from 1. */
export function middleStep(name: string, what: string, values: number[], from: number, to: number): Worked {
  const [first, second] = [Math.floor((from + to) / 2), Math.ceil((from + to) / 2)];
  const at = (place: number): number => values[place - 1] ?? Number.NaN;
  return first === second
    ? worked(`The middle of ${what} is the ${ordinal(first)} value`, name, numberTerm(at(first)))
    : worked(
        `The middle of ${what} is halfway between the ${ordinal(first)} and ${ordinal(second)} values`,
        name,
        call('/', sumTerm([at(first), at(second)]), numberTerm(2)),
      );
}

function medianClass(data: Data): Finding {
  const count = countIn(data.rows);
  const labels = data.rows.flatMap(({ label, count }) => Array<string>(count).fill(label));
  const [label, other] = [labels[Math.floor((count - 1) / 2)], labels[Math.floor(count / 2)]];
  if (!label || label !== other) throw new InputError('The median falls between two classes.');
  const middle = data.rows[Math.floor((data.rows.length - 1) / 2)];
  return {
    value: label,
    steps: [
      countStep(data),
      orderingStep(data),
      { rule: `The running total first passes half of ${count} in the class ${label}` },
    ],
    mistakes: [
      ['Gives the modal class.', commonest(data.rows)[0]?.label],
      ['Takes the class in the middle of the table.', middle?.label],
      ...data.rows.map(({ label }): Mistake => ['The middle value is not in this class.', label]),
      ['Gives the position of the median.', (count + 1) / 2],
      ['Gives the median of the frequencies.', medianOf(data.rows.map((row) => row.count))],
      ['Gives the total frequency.', count],
    ],
  };
}

export function median(data: Data): Finding {
  if (data.kind === 'grouped') return medianClass(data);
  needs(data, 'median', 'list', 'amounts', 'table');
  const given = valuesIn(data.rows);
  const values = ascending(given);
  const place = (values.length + 1) / 2;
  const middle = middleStep('median', `the ${values.length} values`, values, 1, values.length);
  const beside = (side: string): string =>
    place % 1
      ? `Takes the ${side} of the two middle values.`
      : `Takes the value just ${side === 'lower' ? 'below' : 'above'} the middle.`;
  return {
    value: middle.value,
    steps: [orderingStep(data), middle],
    mistakes: [
      ['Takes the middle of the list as it was given.', isListed(data) ? middleOf(given) : undefined],
      ['Counts each different value only once.', medianOf([...new Set(values)])],
      [
        'Finds the median of the frequencies.',
        isListed(data) ? undefined : medianOf(data.rows.map(({ count }) => count)),
      ],
      ...otherMeasures(data).slice(0, 3),
      [beside('lower'), values[Math.ceil(place) - 2]],
      [beside('higher'), values[Math.floor(place)]],
      ...otherMeasures(data).slice(3),
      ['Gives the position of the median.', place],
    ],
  };
}

const NO_MODE = 'No mode';

function modalLabel(data: Data): Finding {
  const rows = data.kind === 'pie' ? data.rows.map((row) => ({ ...row, count: row.value })) : data.rows;
  const [top, tied] = commonest(rows);
  if (!top || tied)
    throw new InputError(`"${top?.label}" and "${tied?.label}" are equally common, so there is no one mode.`);
  const density = (row: Row): number => row.count / widthOf(row);
  if (rows.some((row) => row !== top && density(row) >= density(top)))
    throw new InputError(
      'The classes differ in width, and the most frequent is not the densest: textbooks differ on the modal class.',
    );
  const rest = rows.filter((row) => row !== top).toSorted((a, b) => b.count - a.count);
  const most = data.kind === 'pie' ? 'The largest sector is' : `The highest frequency is ${top.count}, which is`;
  return {
    value: top.label,
    steps: [{ rule: `${most} that of ${data.kind === 'grouped' ? 'the class ' : ''}${top.label}` }],
    mistakes: [
      ...rest.map(
        ({ label, count }): Mistake => [
          count === rest.at(-1)?.count ? 'Chooses the least common.' : 'Chooses one that is not the most common.',
          label,
        ],
      ),
      [data.kind === 'pie' ? 'Gives the size of the largest sector.' : 'Gives the highest frequency.', top.count],
      ['Takes it that only numbers can have a mode.', data.kind === 'grouped' ? undefined : NO_MODE],
      ['Gives the total.', countIn(rows)],
      ['Gives the number of groups.', rows.length],
      ['Gives the lowest frequency.', rest.at(-1)?.count],
    ],
  };
}

export function mode(data: Data): Finding {
  if (['grouped', 'categories', 'pie'].includes(data.kind)) return modalLabel(data);
  needs(data, 'mode', 'list', 'amounts', 'table');
  const rows = tallied(data.rows).filter(({ count }) => count > 0);
  const modes = commonest(rows);
  const [{ value, count } = { value: 0, count: 0 }] = modes;
  if (count > 1 && modes.length > 1 && modes.length === rows.length)
    throw new InputError('Every value occurs equally often: textbooks differ on whether all are modes, or none.');
  const names = listed(modes.map(({ label }) => label));
  const others = rows.filter((row) => count === 1 || !modes.includes(row)).toSorted((a, b) => b.count - a.count);
  const rule =
    count === 1
      ? 'No value occurs more than once, so there is no mode'
      : `Count how often each value occurs: ${names} ${modes.length > 1 ? 'each occur' : 'occurs'} ${count} times, more often than any other`;
  return {
    value: count === 1 ? NO_MODE : modes.length > 1 ? names : numberTerm(value),
    steps: [{ rule }],
    mistakes: [
      ...(count > 1 ? modes : []).map((row): Mistake => ['Finds only one of the modes.', row.value]),
      ['Gives the highest frequency.', count === 1 ? undefined : count],
      ['Writes 0 for a mode that does not exist.', count === 1 ? 0 : undefined],
      ...otherMeasures(data).slice(0, 4),
      ['Gives the greatest value.', rows.at(-1)?.value],
      ...others.map((row): Mistake => ['Chooses a value that is not the most common.', row.value]),
    ],
  };
}
