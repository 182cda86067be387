import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import type { ResponseOptions } from '../../client/index.js';
import { importResponses } from '../../operations/learner-data.js';
import { jsonLines, TestBanks } from './bank.js';
import { simulatedChoices } from './simulated-class.js';

const banks = new TestBanks();
const TEXTS = ['Kelp', 'Sand', 'Silt', 'Ice'];
const CHOICES = simulatedChoices(120, 8, 1);
const IDS = Array.from({ length: 8 }, (_, index) => `q${index + 1}`);
const questions = (key = (index: number) => index % 4) =>
  jsonLines(IDS.map((id, index) => ({ id, question: `Question ${id}?`, options: TEXTS, key: key(index) })));

const letter = (choice: number) => 'ABCD'[choice]!;
const wide = (cell: (choice: number, item: number) => string | number = letter, rows = CHOICES) =>
  [['Student', ...IDS], ...rows.map((row, learner) => [`s${learner}`, ...row.map(cell)])]
    .map((row) => row.join(','))
    .join('\n');
const long = (heading: string, cell: (choice: number, item: number) => string | number) =>
  [
    heading,
    ...CHOICES.flatMap((row, learner) => row.map((choice, item) => `s${learner},${IDS[item]},${cell(choice, item)}`)),
  ].join('\n');
const score = (choice: number, item: number) => Number(choice === item % 4);
const analyse = (csv: string, bank = 'quiz', options?: ResponseOptions) =>
  importResponses(banks.store, { name: 'class.csv', bytes: Buffer.from(csv) }, bank, options);

beforeAll(async () => {
  await banks.import('quiz', questions());
});

beforeEach(async () => {
  for (const { id } of await banks.store.learners.files('quiz')) await banks.store.learners.remove(id);
});

// Difficulty, then scipy.stats.pointbiserialr (1.17.1) with the rest score and with the total, on the same choices.
const SCIPY = [
  [0.9666666667, 0.0714620831, 0.1920452729],
  [0.55, 0.1961179837, 0.5094791043],
  [0.8583333333, 0.2215049393, 0.4404121145],
  [0.7916666667, 0.2087334801, 0.4644321163],
  [0.5916666667, 0.1818421342, 0.4941075022],
  [0.4083333333, 0.1280198555, 0.4486921529],
  [0.7916666667, 0.3097459121, 0.5479255305],
  [0.8166666667, 0.1593752569, 0.4096766998],
];
// pingouin.cronbach_alpha (0.7.0), which is KR-20 for scores of 0 and 1.
const PINGOUIN_ALPHA = 0.425884102803;
const close = (value: number) => expect.closeTo(value, 9);

test.each([
  ['wide letters', wide()],
  ['wide texts', wide((choice) => TEXTS[choice]!.toUpperCase())],
  ['wide numbers from 1', wide((choice) => choice + 1)],
  ['wide numbers from 0', wide((choice) => choice)],
  ['wide scores', wide(score)],
  [
    'a spreadsheet',
    `\uFEFFPeriod 3;;\r\n\r\n${wide().toLowerCase().replaceAll('q', 'Q').replaceAll(',', ';')}\r\nKey;a;b;c;d;a;b;c;d`,
  ],
  ['long letters', long('Student ID,Item ID,Response', letter)],
  ['long, with names in two cases', long('user,item,answer', letter).replace('\ns0,', '\nS0,')],
  ['long scores', long('learner,question,correct', score)],
])('%s give the figures of SciPy and Pingouin', async (_, csv) => {
  const { items, kr20 } = await analyse(csv);
  expect(items.map((item) => [item.difficulty, item.discrimination, item.pointBiserial])).toEqual(
    SCIPY.map((row) => row.map(close)),
  );
  expect(kr20).toEqual(close(PINGOUIN_ALPHA));
});

describe('flags', () => {
  test('distractors are counted, and are not dead merely because the item is easy', async () => {
    const {
      items: [first, second],
    } = await analyse(wide());
    expect(first!.options.map(({ count, discrimination }) => [count, discrimination])).toEqual([
      [116, close(0.0714620831)],
      [3, close(-0.1260051023)],
      [0, null],
      [1, close(0.0752943562)],
    ]);
    expect([first!.flags, second!.flags]).toEqual([[], []]);
  });

  test('a distractor is dead when those who are wrong pass it over', async () => {
    const { items } = await analyse(wide((choice, item) => letter(item === 1 && choice === 3 ? 2 : choice)));
    expect(items.flatMap(({ id, flags }) => flags.map(({ rule, message }) => [id, rule, message]))).toContainEqual([
      'q2',
      'dead_distractor',
      expect.stringContaining('drew 0 of the 54 wrong answers'),
    ]);
  });

  test('a wrong key is suspect and names its rival, until the item has a new version', async () => {
    await banks.import(
      'miskeyed',
      questions((index) => (index === 6 ? 0 : index % 4)),
    );
    const { id, flags } = (await analyse(wide(), 'miskeyed')).items[6]!;
    expect(flags).toMatchObject([{ rule: 'suspect_key', message: expect.stringContaining('"Silt" drew 79%') }]);
    expect(await banks.store.learners.flaggedIds('miskeyed', 'suspect_key')).toEqual([id]);
    expect((await banks.store.learners.statistics([id])).get(id)).toMatchObject({ version: 1, flags });

    await banks.import('miskeyed', questions());
    expect(await banks.store.learners.flaggedIds('miskeyed')).not.toContain(id);
    expect((await banks.store.learners.statistics([id])).size).toBe(0);
    const earlier = await analyse(wide().replace('q7', 'q7@1'), 'miskeyed');
    expect(earlier.items[6]).toMatchObject({ version: 1, flags });
    expect((await analyse(wide(), 'miskeyed')).items[6]).toMatchObject({ version: 2, difficulty: close(0.7916666667) });
  });

  test('29 learners are too few, and one more is enough', async () => {
    const noneRight = (choice: number, item: number) => letter(item === 0 ? 1 : choice);
    const { warnings } = await analyse(wide(noneRight, CHOICES.slice(0, 29)));
    expect(warnings.join()).toMatch(/under 30 learners/);
    expect(await banks.store.learners.flaggedIds('quiz')).toEqual([]);
    await analyse(wide(noneRight, CHOICES.slice(0, 30)));
    expect(await banks.store.learners.flaggedIds('quiz')).toContain('q1');
  });
});

test('an empty cell is a wrong answer, and NA is an item that was not shown', async () => {
  const { items, completeLearners } = await analyse('name,q1,q2\nAl,A,\nAl,A,NA\nBo,B,B\nAbsent,,');
  expect(items[1]).toMatchObject({ learners: 2, omitted: 1, difficulty: 0.5 });
  expect(items[0]).toMatchObject({ learners: 3 });
  expect(completeLearners).toBe(2);
});

test('typed answers are marked by value', async () => {
  const csv =
    'student;surd;rounded;point;words\na;5√13;-7,4;(2,-3);KITE\nb;1.803E+01;-7.44;(4/2, -3);a*kite\nc;18;-7.5;(3,-2);rhombus';
  expect((await analyse(csv, 'mixed')).items.map(({ difficulty }) => difficulty)).toEqual(Array(4).fill(2 / 3));
});

test('answers copied from the printed key of each form are all right', async () => {
  const page = (await banks.export('html', { bank: 'quiz', copy: 'key', forms: 3 })).bytes.toString();
  const rows = page
    .split('<header>')
    .slice(1)
    .map((key, form) => [letter(form), ...key.match(/(?<=<b>)[A-D](?=:)/g)!]);
  const csv = [['Form', ...IDS.map((_, index) => `Question ${index + 1}`)], ...rows].join('\n');
  const { items } = await analyse(csv, 'quiz', { numbered: true, includeDrafts: true });
  expect(new Set(rows.map((row) => row.slice(1).join())).size).toBe(3);
  expect(items.map(({ learners, difficulty }) => [learners, difficulty])).toEqual(Array(8).fill([3, 1]));
});

test('numbers are refused once the bank has more items than the printed test', async () => {
  await expect(analyse('student,Q1,Q2\na,A,B', 'quiz', { numbered: true, includeDrafts: true })).rejects.toThrow(
    /last question is number 2, but the bank would now print 8/,
  );
});

test.each([
  ['student,q1,q2\na,A,B\nb,A,E', /line 3: "E" for q2 is none of its options/],
  ['student,q1,q2\na,1,2\nb,2,3', /line 2: "1" for q1 could mean.*--cells from-1 or --cells from-0/],
  ['student,item,response\na,q1,A\na,q99,B', /line 3: the bank "quiz" has no item "q99"/],
  ['student,item,response\na,q1,A\na,q1,B', /line 3: this learner answered q1 on line 2/],
  ['student,item,response,version\na,q1,A,5', /line 2: q1 has no version 5/],
  ['student,first,second\na,A,B', /no column is named after an item/],
])('%j is refused, and nothing is stored', async (csv, message) => {
  const before = await banks.store.learners.statistics(IDS);
  await expect(analyse(csv)).rejects.toMatchObject({ name: 'InputError', message: expect.stringMatching(message) });
  expect(await banks.store.learners.statistics(IDS)).toEqual(before);
});
