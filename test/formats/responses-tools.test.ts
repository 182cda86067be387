// Files as Canvas, Moodle, Google Forms and ZipGrade write them.
import { strToU8, zipSync } from 'fflate';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import type { ResponseOptions, ResponseReport } from '../../client/index.js';
import { formGroups, formOptions } from '../../domain/learners/forms.js';
import { prepareExport } from '../../operations/export-bank.js';
import { importResponses } from '../../operations/learner-data.js';
import { responseSample } from '../../operations/response-files.js';
import { makeXlsx } from '../readers/make-xlsx.js';
import { jsonLines, TestBanks } from './bank.js';

const banks = new TestBanks();
const PASSAGE = 'Bees dance.\n\nThe dance, says Frisch, points to food.';
const BEES = [
  {
    id: 'dance',
    passage: PASSAGE,
    question: 'Why do bees dance?',
    options: ['To show food', 'To keep warm', 'To sleep'],
    key: 0,
  },
  { id: 'legs', question: 'How many legs has a bee’s body?', options: ['2', '6', '1'], key: 1 },
  { id: 'half', question: 'What is $\\frac{2}{4}$ of a hive & its bees?', options: ['1/4', '3/4', '1/2'], key: 2 },
];
const [DANCE, LEGS, HALF] = [
  'Why do bees dance?',
  "How many legs has a bee's body?",
  'What is \\(\\frac{2}{4}\\) of a hive & its bees?',
];

const csv = (rows: string[][]) => rows.map((row) => row.map((cell) => `"${cell}"`).join()).join('\r\n');
const analyse = (content: string | Uint8Array, options?: ResponseOptions, bank = 'bees') =>
  importResponses(banks.store, { name: 'download', bytes: Buffer.from(content) }, bank, options);
const counts = ({ items }: ResponseReport) =>
  Object.fromEntries(items.map(({ id, options, omitted }) => [id, [...options.map(({ count }) => count), omitted]]));

beforeAll(() => banks.import('bees', jsonLines(BEES)));
beforeEach(async () => {
  for (const { id } of await banks.store.learners.files('bees')) await banks.store.learners.remove(id);
});

// In each, Ann is right throughout. Bob first chose the second, the first and nothing, and then tried again.
const FIRST_ATTEMPTS = { dance: [1, 1, 0, 0], legs: [1, 1, 0, 0], half: [0, 0, 1, 1] };
const MOODLE = ['Last name', 'First name', 'Email address', 'Status', 'Started', 'Grade/3.00'];
const moodleRow = (name: string, day: number, ...cells: string[]) => [
  name,
  'X',
  `${name}@example.org`,
  'Finished',
  `${day} March 2026 9:05 AM`,
  '1.00',
  ...cells,
];
const MOODLE_RESPONSES = [
  [...MOODLE, 'Response 1', 'Response 2', 'Response 3'],
  moodleRow('bob', 12, 'To show food', '6', '1/2'),
  moodleRow('ann', 9, 'To show food', '6', '1/2'),
  moodleRow('bob', 9, 'To keep warm', '2', '-'),
  ['cy', 'X', 'cy@example.org', 'In progress', '9 March 2026 9:05 AM', '-', 'To sleep', '-', '-'],
];
const FORMS = [
  [
    'Timestamp',
    'Username',
    'Total score',
    ...['Class', `1. ${DANCE}`, HALF, LEGS].flatMap((text) => [text, `${text} [Score]`, `${text} [Feedback]`]),
  ],
  ...[
    ['ann', 'To show food', '1/2', '6'],
    ['bob', 'To keep warm', '', '2'],
    ['bob', 'To show food', '1/2', '6'],
  ].map(([name, ...cells], at) => [
    `2026/03/09 9:0${at}:00 AM GMT+1`,
    `${name}@example.org`,
    '1.00 / 3',
    ...['7B', ...cells].flatMap((cell) => [cell, '1.00 / 1', '']),
  ]),
];
const LAYOUTS: Record<string, string[][]> = {
  // app/models/quizzes/quiz_statistics/student_analysis.rb of canvas-lms: newest first, and the tags taken out.
  Canvas: [
    [
      'name',
      'id',
      'section',
      'submitted',
      'attempt',
      `71: ${PASSAGE}${DANCE}`,
      '1.0',
      `72: ${LEGS}`,
      '1.0',
      `73: ${HALF.replace('&', '&amp;')}`,
      '1.0',
      '74: Any comments?',
      '0.0',
      'n correct',
      'score',
    ],
    [
      'Bob',
      '8',
      'S',
      '2026-03-09 10:00:00 UTC',
      '2',
      'To show food',
      '1.0',
      '6',
      '1.0',
      '1/2',
      '1.0',
      'Hard',
      '0.0',
      '3',
      '3.0',
    ],
    [
      'Bob',
      '8',
      'S',
      '2026-03-09 09:00:00 UTC',
      '1',
      'To keep warm',
      '0.0',
      '2',
      '0.0',
      '',
      '0.0',
      '',
      '0.0',
      '0',
      '0.0',
    ],
    [
      'Bob',
      '9',
      'S',
      '2026-03-09 08:00:00 UTC',
      '1',
      'To show food',
      '1.0',
      '6',
      '1.0',
      '2-Jan',
      '1.0',
      '',
      '0.0',
      '3',
      '3.0',
    ],
  ],
  'Canvas New Quizzes': [
    [
      'Name',
      'ID',
      'Submitted',
      'Attempt',
      ...[DANCE, LEGS, HALF].flatMap((text) => ['ItemID', 'ItemType', text, 'EarnedPoints', 'Status']),
      'OverallScore',
    ],
    ...[
      ['1', '1', 'To show food', '6', '1/2'],
      ['2', '1', 'To keep warm', '2', ''],
      ['2', '2', 'To sleep', '2', ''],
    ].map(([id = '', attempt = '', ...cells]) => [
      'N',
      id,
      '',
      attempt,
      ...cells.flatMap((cell) => ['5', 'choice', cell, '0', 'Graded']),
      '0',
    ]),
  ],
  Moodle: MOODLE_RESPONSES,
  'Moodle, in another order than the bank': MOODLE_RESPONSES.map((row, at) =>
    at ? [...row.slice(0, 6), ...row.slice(6).reverse()] : row,
  ),
  'Moodle in Spanish': [
    [
      'Apellido(s)',
      'Nombre',
      'Dirección de correo',
      'Estado',
      'Comenzado el',
      'Calificación/3,00',
      'Respuesta 1',
      'Respuesta 2',
      'Respuesta 3',
    ],
    ...[2, 3, 1].map((at) => MOODLE_RESPONSES[at]!),
  ],
  'Moodle, with questions drawn at random': [
    [
      ...MOODLE,
      ...[1, 2, 3].flatMap((number) => [`Question ${number}`, `Response ${number}`, `Right answer ${number}`]),
    ],
    moodleRow(
      'ann',
      9,
      `${LEGS}\n: 6\n; 2\n; 1`,
      '6',
      '6',
      `${HALF}: 1/4; 3/4; 1/2`,
      '1/2',
      '1/2',
      `${PASSAGE}\n\n${DANCE}\n: To sleep`,
      'To show food',
      'To show food',
    ),
    moodleRow(
      'bob',
      9,
      `${PASSAGE}\n\n${DANCE}\n: To sleep`,
      'To keep warm',
      'To show food',
      `${LEGS}\n: 2\n; 1\n; 6`,
      '2',
      '6',
      `${HALF}: 1/4; 3/4; 1/2`,
      '-',
      '1/2',
    ),
    moodleRow('bob', 10, ...Array(9).fill('-')),
  ],
  'Google Forms': FORMS,
  'ZipGrade, full': [
    [
      'QuizName',
      'FirstName',
      'StudentID',
      'Key Version',
      ...[1, 2, 3].flatMap((number) => ['Stu', 'PriKey', 'Points', 'Mark'].map((name) => name + number)),
    ],
    ['Bees', '', '0', 'A', 'A', 'A', '1', 'C', 'B', 'B', '1', 'C', 'C', 'C', '1', 'C'],
    ['Bees', 'Bob', '007', '', 'B', 'A', '0', 'X', 'A', 'B', '0', 'X', '', 'C', '0', 'X'],
    ['Bees', 'Bob', '7', 'A', 'A', 'A', '1', 'C', 'B', 'B', '1', 'C', 'C', 'C', '1', 'C'],
  ],
  'ZipGrade, custom': [
    [
      'Quiz Name',
      'Student ID',
      ...[1, 2, 3, 4].flatMap((number) => [`#${number} Student Response`, `#${number} Primary Answer`]),
    ],
    ['Bees', '1', 'A', 'A', 'B', 'B', 'C', 'C', '', ''],
    ['Bees', '2', 'B', 'A', 'A', 'B', '', 'C', '', ''],
    ['Bees', '2', 'C', 'A', 'A', 'B', '', 'C', '', ''],
  ],
  'a long table': [
    ['student', 'attempt', 'question', 'answer'],
    ...[
      'bob 2 dance A',
      'ann 1 dance A',
      'ann 1 legs B',
      'ann 1 half C',
      'bob 1 dance B',
      'bob 1 legs A',
      'bob 1 half ',
    ].map((row) => row.split(' ')),
  ],
};

describe.each(Object.entries(LAYOUTS))('%s', (_, rows) => {
  test.each([
    ['CSV', csv(rows)],
    ['a workbook', makeXlsx({ Notes: [['Spring term']], Answers: rows })],
  ])('gives the first attempts from %s', async (_, content) => {
    const report = await analyse(content);
    expect(counts(report)).toEqual(FIRST_ATTEMPTS);
    expect(report.learners).toBe(2);
    expect(report.warnings.join()).toContain('1 learner(s) took the test more than once');
  });
});

test('the ZIP that Google Forms gives is read, and its own columns are not reported as unused', async () => {
  const report = await analyse(zipSync({ 'Bees.csv': strToU8(csv(FORMS)) }));
  expect(counts(report)).toEqual(FIRST_ATTEMPTS);
  expect(report.warnings.join()).not.toContain('not used');
});

test.each([
  [
    'Moodle',
    [
      [...MOODLE, 'Q. 1 /2.00', 'Q. 2 /1.00', 'Q. 3 /1.00'],
      moodleRow('ann', 9, '2.00', '1.00', '-'),
      moodleRow('bob', 9, '1.00', '1,00', '-0.33'),
      ['Overall average', '', '', '', '', '2', '1.5', '1', '0'],
    ],
  ],
  [
    'ZipGrade',
    [
      ['Quiz Name', 'ZipGrade Id', 'Num Correct', 'Key Version', 'Q1', 'Q2', 'Q3'],
      ['Bees', '1', '2', 'A', '2', '1', '0'],
      ['Bees', '2', '1', 'A', '0', '1', '0'],
    ],
  ],
])("%s's report of points gives scores", async (_, rows) => {
  expect((await analyse(csv(rows))).items.map(({ learners, difficulty }) => [learners, difficulty])).toEqual([
    [2, 0.5],
    [2, 1],
    [2, 0],
  ]);
});

test('a question that Canvas did not draw for a learner is not counted against them', async () => {
  const rows = [
    ['name', `1: ${LEGS}`, '1', `2: ${DANCE}`, '1'],
    ['Ann', '6', '1', '', ''],
    ['Bob', '', '0', 'To sleep', '0'],
  ];
  expect(counts(await analyse(csv(rows)))).toEqual({ legs: [0, 1, 0, 1], dance: [0, 0, 1, 0] });
});

test("ZipGrade's key version undoes the shuffle of that form", async () => {
  const items = (await banks.store.items.list({ bank: 'bees' })).map((item) => ({
    ...item,
    passageFile: item.passage ?? null,
  }));
  const rows = [0, 1, 2, 3].map((form) => {
    const keys = formGroups(items, form)
      .flat()
      .map((item) => 'ABC'[formOptions(item, form).findIndex(({ id }) => id === item.key)]!);
    return ['ABCD'[form]!, ...keys];
  });
  const { items: found } = await analyse(csv([['Key Version', 'Stu1', 'Stu2', 'Stu3'], ...rows]));
  expect(found.map(({ learners, difficulty }) => [learners, difficulty])).toEqual(Array(3).fill([4, 1]));
});

test('double marks and spare bubbles are wrong, learners without answers are left out, and each is noted', async () => {
  const report = await analyse('student,dance,legs\na,A,B\nb,AB,*\nc,"A, C",E\nd,BLANK,B\ne,,\nf,,');
  expect(counts(report)).toEqual({ dance: [1, 0, 0, 1], legs: [0, 2, 0, 0] });
  expect(report.warnings.slice(0, 3)).toEqual([
    '2 learner(s) gave no answers and were left out, the first on line 6.',
    expect.stringMatching(/^3 answer\(s\) mark more than one option.* line 3: "AB" for dance/),
    expect.stringMatching(/^1 answer\(s\) mark a letter that the question does not have.* line 4/),
  ]);
});

test("a key that differs from the bank's is noted, and a test in another order is refused", async () => {
  const zipGrade = (keys: string) =>
    `Stu1,PriKey1,Stu2,PriKey2,Stu3,PriKey3\n${[...keys].flatMap((key) => [key, key])}`;
  expect((await analyse(zipGrade('ABA'))).warnings.join()).toContain('takes "A" as right for half, and the bank "1/2"');
  await expect(analyse(zipGrade('BCA'))).rejects.toThrow(/key differs from the bank's on 3 of 3/);
  const wrongOrder = `name,Q1,Q2,Q3${'\nx,B,C,A'.repeat(40)}`;
  await expect(analyse(wrongOrder)).rejects.toThrow(/only 0% of the answers are right/);
  expect((await analyse(wrongOrder, { numbered: true })).learners).toBe(40);
});

test('numbers are those of the test as it was exported, whatever the bank has lost since', async () => {
  const { items } = await banks.import('later', jsonLines(BEES));
  await (await prepareExport(banks.store, { bank: 'later', format: 'html', includeDrafts: true })).record();
  await banks.decide(items[0]!.id, 'rejected');
  const report = await analyse('Stu1,Stu2,Stu3\nA,B,C', {}, 'later');
  expect(report.items.map(({ id, difficulty }) => [id, difficulty])).toEqual(items.map(({ id }) => [id, 1]));
});

test('the sample file is read as it is', async () => {
  expect(
    (await analyse(await responseSample(banks.store, 'mixed'), {}, 'mixed')).items.map(({ difficulty }) => difficulty),
  ).toEqual(Array(12).fill(1));
});

test("the sample's own row and the columns that were not filled in do not count", async () => {
  const report = await analyse(`${await responseSample(banks.store, 'bees')}Ann,B,,`);
  expect(counts(report)).toEqual({ dance: [0, 1, 0, 0] });
  expect(report.warnings.join()).toContain('Nobody answered 2 item(s), which were left out: legs, half');
});

describe('Q1 to Q3, in a bank whose ids are q2, q3 and q1 in that order', () => {
  beforeAll(() => banks.import('ids', jsonLines(BEES.map((item, at) => ({ ...item, id: `q${((at + 1) % 3) + 1}` })))));
  const difficulties = async (table: string, options?: ResponseOptions) => {
    const { items, files } = await analyse(table, options, 'ids');
    await banks.store.learners.remove(files[0]!.id);
    return items.map(({ difficulty }) => difficulty);
  };

  test.each([
    'name,Q1,Q2,Q3\nAnn,A,B,C',
    'name,q1,q2,q3\nAnn,A,B,C',
    'name,item,answer\nAnn,Q1,A\nAnn,Q2,B\nAnn,Q3,C',
    'name,Q1,Q2\nAnn,A,B',
  ])('%j is not matched without asking', async (table) => {
    await expect(difficulties(table)).rejects.toMatchObject({
      field: 'numbered',
      message: expect.stringContaining('--by-id'),
    });
  });

  test('are read as the user says, or as the answers spell out', async () => {
    expect(await difficulties('name,Q1,Q2,Q3\nAnn,A,B,C', { numbered: true })).toEqual([1, 1, 1]);
    expect(await difficulties('name,Q1,Q2,Q3\nAnn,C,A,B', { byId: true })).toEqual([1, 1, 1]);
    expect(await difficulties('name,Q1,Q2,Q3\nAnn,To show food,6,1/2')).toEqual([1, 1, 1]);
    expect(await difficulties('name,Q1,Q2,Q3\nAnn,1/2,To show food,6')).toEqual([1, 1, 1]);
  });
});
