// How many, what share, and the sectors of a pie chart.
import { InputError } from '../../../input-error.js';
import { printTerm } from '../../expression/print-term.js';
import { fractionTerm, rationalOf } from '../../expression/rational.js';
import { argument, call, isCall, nameTerm, numberTerm, type Term } from '../../expression/terms.js';
import { COMPARISONS, isLabel, listed } from '../../text/prose.js';
import { countStep, isListed, otherMeasures, sumStep } from './centre.js';
import { countIn, type Data, densitiesIn, numberOf, type Row, rowNamed, sumIn, total, widthOf } from './data.js';
import { type Finding, type Mistake, needs, numeric, sumTerm, type Worked, worked } from './finding.js';

export function comparisonIn(test: Term): { relation: string; bound: number } {
  if (!isCall(test, ...Object.keys(COMPARISONS))) return { relation: '=', bound: numberOf(test) };
  if (argument(test, 0).kind !== 'name') throw new InputError(`Write "${printTerm(test)}" as in value > 3.`);
  return { relation: test.name, bound: numberOf(argument(test, 1)) };
}

function passes(data: Data, row: Row, test: Term): boolean {
  if (isLabel(test)) return rowNamed(data, test) === row;
  needs(data, 'number of such values', 'list', 'amounts', 'table', 'grouped');
  const { relation, bound } = comparisonIn(test);
  const holds = (value: number): boolean => COMPARISONS[relation]?.holds(value, bound) ?? false;
  if (!row.span) return holds(row.value);
  // Classes that share their ends are continuous, and have no values on them. Others, such as 1–5 and 6–10, do.
  const isContinuous = data.rows[0]?.span?.[1] === data.rows[1]?.span?.[0];
  const [from, to] = row.span;
  const isCut = (from < bound && bound < to) || (!isContinuous && holds(from) !== holds(to));
  if (isCut || relation === '=')
    throw new InputError(`The classes do not tell how many values are ${COMPARISONS[relation]?.words} ${bound}.`);
  return holds(row.value);
}

const chosenBy = (data: Data, tests: Term[]): Row[] =>
  data.rows.filter((row) => tests.every((test) => passes(data, row, test)));

const HEIGHTS = 'Takes frequency densities for frequencies.';
const heightsIn = (data: Data, rows: Row[]): number | undefined =>
  densitiesIn(data) && total(rows.map((row) => row.count / widthOf(row)));

function counting(data: Data, tests: Term[]): Worked & { mistakes: Mistake[] } {
  if (tests.length === 0 || (tests.length > 1 && tests.some(isLabel)))
    throw new InputError('Count one label at a time, and add the counts.');
  needs(data, 'count', 'list', 'amounts', 'table', 'grouped', 'categories', 'pie');
  const sizeOf = (row: Row): number =>
    data.kind === 'pie' || (data.kind === 'amounts' && isLabel(tests[0])) ? row.value : row.count;
  const sizeIn = (rows: Row[]): number => total(rows.map(sizeOf));
  const chosen = chosenBy(data, tests);
  const places = chosen.map((row) => data.rows.indexOf(row));
  const names = listed(chosen.map(({ label }) => label));
  const isScan = isListed(data) && !isLabel(tests[0]);
  const step =
    chosen.length === 0
      ? worked('No value is of that kind', 'count', numberTerm(0))
      : isScan
        ? worked(`The values that count are ${names}`, 'count', numberTerm(chosen.length))
        : worked(
            chosen.length > 1 ? `Add the frequencies for ${names}` : `Read the data for ${names}`,
            chosen.length > 1 ? 'count' : 'number',
            sumTerm(chosen.map(sizeOf)),
          );
  const bounds = tests.filter((test) => !isLabel(test)).map((test) => comparisonIn(test).bound);
  const onBound = data.rows.filter(({ value }) => bounds.includes(value));
  const toggled = data.rows.filter((row) => chosen.includes(row) !== onBound.includes(row));
  const neighbours = isScan
    ? []
    : [data.rows[Math.min(...places) - 1], data.rows[Math.max(...places) + 1]].filter((row) => !!row);
  const size = sizeIn(chosen);
  return {
    ...step,
    mistakes: [
      [HEIGHTS, heightsIn(data, chosen)],
      ['Mistakes whether the boundary value counts.', toggled.length > 0 ? sizeIn(toggled) : undefined],
      ...neighbours.map(
        (row): Mistake =>
          chosen.length > 1
            ? [`Counts ${row.label} too.`, size + sizeOf(row)]
            : [`Reads the data for ${row.label}.`, sizeOf(row)],
      ),
      ['Counts the rest of the data.', sizeIn(data.rows) - size],
      ['Counts the rows, not their frequencies.', chosen.length > 1 ? chosen.length : undefined],
      ...(isScan ? [] : data.rows).map((row): Mistake => [`Uses only the data for ${row.label}.`, sizeOf(row)]),
      ['Counts all the data.', sizeIn(data.rows)],
    ],
  };
}

/** How many the whole of a pie stands for, or one of its slices. */
function fromPie(data: Data, label: Term | undefined): Finding {
  const { scale, whole = 360, rows } = data;
  if (!scale) throw new InputError('The pie chart needs its total, or how many one sector stands for.');
  const known = rows.find((row) => row.label === scale.label)?.value ?? whole;
  const size = label ? rowNamed(data, label).value : whole;
  const mark = whole === 100 ? '%' : '°';
  const step = worked(
    `${known}${mark} stands for ${scale.count}, so find what ${size}${mark} stands for`,
    label ? 'number' : 'total',
    call('*', call('/', numberTerm(size), numberTerm(known)), numberTerm(scale.count)),
  );
  const each = scale.count / known;
  return {
    value: step.value,
    steps: [step],
    unit: '',
    mistakes: [
      ['Gives the size of the sector.', label && size],
      [
        `Takes the whole circle to be ${460 - whole}.`,
        known === whole ? (size * scale.count) / (460 - whole) : label ? undefined : each * (460 - whole),
      ],
      ['Finds the number in the other sectors.', each * (whole - (label ? size : known))],
      ...rows.map((row): Mistake => [`Finds the number for ${row.label}.`, each * row.value]),
      ['Takes the sectors to be equal.', known === whole ? scale.count / rows.length : scale.count * rows.length],
      ['Turns the fraction upside down.', (known / size) * scale.count],
    ],
  };
}

export function countOf(data: Data, tests: Term[]): Finding {
  const { mistakes, ...step } = counting(data, tests);
  if (data.kind === 'pie') return fromPie(data, tests[0]);
  return {
    value: step.value,
    steps: [step],
    mistakes,
    unit: data.kind === 'amounts' && isLabel(tests[0]) ? undefined : '',
  };
}

export function dataCount(data: Data): Finding {
  if (data.kind === 'pie') return fromPie(data, undefined);
  needs(data, 'total frequency', 'list', 'table', 'grouped', 'categories', 'groups');
  const [counts, count] = [data.rows.map((row) => row.count), countIn(data.rows)];
  const step = isListed(data) ? worked('Count the values', 'total frequency', numberTerm(count)) : countStep(data);
  return {
    value: step.value,
    steps: [step],
    unit: '',
    mistakes: [
      [HEIGHTS, heightsIn(data, data.rows)],
      ['Gives the highest frequency.', Math.max(...counts)],
      ['Adds up all the values.', data.kind === 'grouped' ? undefined : sumIn(data.rows)],
      ['Counts each different value once.', new Set(data.rows.map(({ label }) => label)).size],
      ...data.rows.flatMap(({ label, count: size }): Mistake[] => [
        [`Leaves out ${label}.`, count - size],
        [`Counts ${label} twice.`, count + size],
      ]),
    ],
  };
}

export function dataSum(data: Data): Finding {
  needs(data, 'sum', 'list', 'amounts', 'table', 'groups');
  const [step, sum] = [sumStep(data), sumIn(data.rows)];
  return {
    value: step.value,
    steps: [step],
    mistakes: [
      ['Gives the number of values.', countIn(data.rows)],
      ['Ignores the frequencies.', total(data.rows.map(({ value }) => value))],
      ...data.rows.slice(-3).flatMap(({ label, value, count }): Mistake[] => [
        [`Leaves out ${label}.`, sum - value * count],
        [`Counts ${label} twice.`, sum + value * count],
      ]),
      ...otherMeasures(data),
    ],
  };
}

/** As a fraction of 1, of 100% or of 360°. */
export function shareOf(data: Data, tests: Term[], outOf: 1 | 100 | 360): Finding {
  const { mistakes, ...part } = counting(data, tests);
  const isSum = data.kind === 'pie' || (data.kind === 'amounts' && isLabel(tests[0]));
  const all = isSum ? sumStep({ ...data, kind: 'list' }) : dataCount(data);
  const [size, whole] = [numeric(part.value), numeric(all.value)];
  if (whole <= 0 || size < 0) throw new InputError('A share needs amounts that are not negative.');
  const share = call('/', part.value, numberTerm(whole));
  const value = fractionTerm(rationalOf(share));
  const last =
    outOf === 1
      ? {
          rule: 'Write it as a fraction of the total',
          claim: call('=', nameTerm('fraction'), value),
          working: [share],
          value,
        }
      : worked(
          `Take that fraction of ${outOf === 100 ? '100%' : '360°'}`,
          outOf === 100 ? 'percentage' : 'angle',
          call('*', share, numberTerm(outOf)),
        );
  const wrong: Mistake[] = [
    ['Compares the part with the rest.', (outOf * size) / (whole - size)],
    ['Gives the number itself.', outOf === 1 ? undefined : size],
    ['Gives the percentage.', outOf === 360 ? (100 * size) / whole : undefined],
    ['Takes a half turn as the whole circle.', outOf === 360 ? (180 * size) / whole : undefined],
    ...mistakes.map(([rationale, other]): Mistake => [rationale, (outOf * Number(other)) / whole]),
    ['Takes the groups to be equal in size.', isLabel(tests[0]) ? outOf / data.rows.length : undefined],
  ];
  return {
    value: last.value,
    steps: [part, ...('steps' in all ? all.steps : [all]), last],
    unit: { 1: '', 100: '%', 360: '°' }[outOf],
    mistakes: wrong.filter(([, other]) => Number(other) < outOf),
  };
}
