import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { falseEquations, figureSpecSchema, readProblem, solveSpec } from '../../../domain/maths/index.js';
import { auditPicture } from '../../../domain/maths/picture/audit.js';

const solved = (constraints: string[], ask: string, objects: string[] = []) =>
  solveSpec(figureSpecSchema.parse({ objects, constraints, ask }), 0);

function worked(constraints: string[], ask: string, objects: string[] = []) {
  const result = solved(constraints, ask, objects);
  if (result.outcome !== 'determined') throw new Error(result.reason);
  return result.worked;
}

const keyOf = (constraints: string[], ask: string) => Number(worked(constraints, ask).answer.value);
const MEASURES = [
  'mean()',
  'median()',
  'range()',
  'iqr()',
  'quartile(1)',
  'mad()',
  'sd("sample")',
  'variance("population")',
];
const lists = fc.array(fc.integer({ min: -20, max: 60 }), { minLength: 4, maxLength: 14 });
const RUNS = { seed: 14, numRuns: 40 };

describe('statistics', () => {
  it('moves the centre with the data, and leaves the spread, whether they are listed or tallied', () => {
    fc.assert(
      fc.property(lists, fc.constantFrom(...MEASURES), (values, ask) => {
        fc.pre(new Set(values).size > 1);
        const rows = [...new Set(values)].map(
          (value) => `frequency(${value + 7}, ${values.filter((each) => each === value).length})`,
        );
        const shift = /^(?:mean|median|quartile)/.test(ask) ? 7 : 0;
        expect(keyOf(rows, ask)).toBeCloseTo(keyOf([`data(${values})`], ask) + shift, 9);
      }),
      RUNS,
    );
  });

  it('gives five options, true steps and a clear chart for any list', () => {
    const charts = fc.constantFrom('dot', 'bar');
    fc.assert(
      fc.property(lists, fc.constantFrom(...MEASURES), charts, (values, ask, chart) => {
        const problem = worked([`data(${values})`], ask, [`chart("${chart}")`]);
        expect(problem.options({ count: 5, keyRank: 2, seed: 0 })).toHaveLength(5);
        expect(falseEquations(problem.solution(), undefined, { isStrict: true })).toEqual([]);
        const picture = problem.picture();
        // Data that no chart can show clearly stay in the stem.
        expect(picture ? auditPicture(picture) : problem.stem(true)).toEqual(picture ? [] : problem.stem(false));
      }),
      RUNS,
    );
  });

  it('finds the value that was taken out of a list', () => {
    fc.assert(
      fc.property(lists, ([hidden = 0, ...rest]) => {
        const sum = rest.reduce((total, value) => total + value, hidden);
        expect(keyOf([`data(x, ${rest})`, `dataSum() = ${sum}`], 'x')).toBeCloseTo(hidden, 9);
      }),
      RUNS,
    );
  });

  it('states its quartiles’ convention only where it matters, and offers no other convention’s key as wrong', () => {
    const disputed = worked(['data(3, 5, 7, 8, 12, 13, 14, 18, 21)'], 'iqr()');
    expect(disputed.stem(false)).toContain('leaving out any middle value');
    for (const keyRank of [0, 4])
      expect(disputed.options({ count: 5, keyRank, seed: 0 }).map(({ text }) => text)).not.toContain('7');
    expect(worked(['data(1, 4, 4, 6, 9, 9, 12)'], 'iqr()').stem(false)).not.toContain('middle value');
  });

  it('leaves the data to a chart, whose alt text has them and not the key', () => {
    const problem = worked(['boxPlot(12, 18, 25, 31, 44)'], 'iqr()');
    expect([problem.figureUse(), problem.stem(true)]).toEqual([
      'read',
      'Use the box plot to find the interquartile range.',
    ]);
    expect(problem.picture()?.alt.match(/\d+/g)?.sort()).toEqual(['12', '18', '25', '31', '44']);
  });

  it('never draws the pie chart whose angle is asked', () => {
    const problem = worked(['frequency("Tea", 5)', 'frequency("Milk", 15)'], 'sectorAngle("Tea")', ['chart("pie")']);
    expect(problem.picture()?.alt).toMatch(/^A table/);
  });

  it.each([
    [['data(2, 4, 9)'], 'sd("unstated")', 'ambiguous', /3\.61 for a sample and 2\.94 for a population/],
    [['data(2, 2, 3, 3)'], 'mode()', 'unsupported', /textbooks differ/],
    [['data(1, 2, 6)', 'mean() = 4'], 'median()', 'contradictory', /do not agree/],
    [['frequency(1, 4)', 'frequency(2, x)', 'mean() = 1.3'], 'x', 'unsupported', /decimals/],
    [['frequency(1, 4)', 'frequency(2, x)', 'mean() = 3'], 'x', 'contradictory', /not negative/],
    [['slice("A", 200)', 'slice("B", 100)'], 'mode()', 'contradictory', /300, not 360/],
    [['boxPlot(1, 5, 4, 7, 9)'], 'iqr()', 'contradictory', /out of order/],
    [['boxPlot(1, 4, 5, 7, 9)'], 'mean()', 'unsupported', /cannot be found/],
    [['interval(0, 10, 3)', 'interval(10, 20, 4)'], 'countOf(value > 15)', 'unsupported', /do not tell/],
    [['interval(0, 10, 3)', 'interval(10, 20, 3)'], 'median()', 'unsupported', /between two classes/],
    [['frequency("A", 3)', 'frequency("B", 4)'], 'median()', 'unsupported', /cannot be found/],
    [[-2, -1, 0, 1, 2].map((x) => `dataPoint(${x}, ${x * x})`), 'correlation()', 'unsupported', /clear trend/],
    [[`data(${Array(101).fill(1)})`], 'mean()', 'unsupported', /limit is 100/],
    [['frequency(1, 9000000)', 'frequency(2, 1)'], 'median()', 'unsupported', /limit/],
  ])('gives no key for %j, %s', (constraints, ask, outcome, reason) => {
    expect(solved(constraints, ask)).toMatchObject({ outcome, reason: expect.stringMatching(reason) });
  });

  it.each([
    'Find the mean and median of 3, 4, 8.',
    'Find the geometric mean of 4, 9 and 16.',
    'Find the median of the even numbers in 2, 3, 6, 9, 10.',
    'The scores are 3, 4, 8. Each score is doubled. Find the mean.',
    'The scores on four of five tests are 70, 80, 90, 60. Find the mean.',
    'Find the mean of 2, 4, 6, ..., 100.',
    'Find the mean of 2 m, 30 cm and 4 m.',
    'Find the mean of 1,234 and 5,678.',
    'The radii of three circles are 1, 2 and 6. Find the mean area.',
    'The sides of three cubes are 1, 2, 3. Find the mean of their cubes.',
    'The speeds on three laps are 40, 60 and 30. Find the average speed.',
    'The times in minutes are 60, 120, 180. Find the mean time in hours.',
    'Year | 2019 | 2020 | 2021\nNumber of cars | 5 | 7 | 9\nFind the mean number of cars.',
  ])('does not read %j', (problem) => {
    expect(readProblem(problem)).toHaveProperty('doubt');
  });
});

it.each([
  'Find the median of 950, 1 200 and 1 500.',
  'Find the mean of 1 200 1 500 1 800.',
  'Find the mean of £2.50, 80p and £1.50.',
])('declines "%s"', (problem) => {
  expect(readProblem(problem)).toHaveProperty('doubt');
});

it('marks an unknown sector only where the question needs it', () => {
  const facts = ['slice("Walk", 120)', 'slice("Other", x)', 'dataCount() = 90'];
  const altFor = (ask: string) => worked(facts, ask, ['chart("pie")']).picture()?.alt;
  expect(altFor('countOf("Walk")')).not.toContain('x°');
  for (const ask of ['countOf("Other")', 'x']) expect(altFor(ask)).toContain('x°');
});
