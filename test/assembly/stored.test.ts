import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { wholeFormulas } from '../../adapters/exporters/formats/print/whole-formulas.js';
import type { NewTest, Test } from '../../client/index.js';
import { assembleTest } from '../../operations/assemble-test.js';
import { requireTest, testView } from '../../operations/tests.js';
import { newTestSchema } from '../../schemas/tests.js';
import { jsonLines, TestBanks, unzipText } from '../formats/bank.js';
import { madeUpBank, storeBank } from './made-up-bank.js';

const banks = new TestBanks();
const bank = 'unit';
const make = (name: string, blueprint: NewTest['blueprint'], more: Partial<NewTest> = {}): Promise<Test> =>
  assembleTest(banks.store, newTestSchema.parse({ name, bank, blueprint, ...more }));
const byHand = (name: string, ...forms: string[][]): Promise<Test> =>
  make(name, { sections: [{ count: 1 }] }, { forms: forms.map((form) => form.map((id) => ({ id }))) });
const exported = async (name: string, format: string, more = {}): Promise<Buffer> =>
  (await banks.export(format, { bank, test: name, ...more })).bytes;
let unit: Test;

beforeAll(async () => {
  const items = madeUpBank(80).map((item) => ({
    ...item,
    parameters: undefined,
    givesAway: item.id === 'q0' ? ['q5'] : [],
  }));
  Object.assign(items[20]!, { bar: 'suspect' });
  Object.assign(items[21]!, { isDraft: true });
  await storeBank(join(banks.folder, 'itemwright.db'), bank, items);
  const sections = [
    { title: 'Circles', count: 2, marksEach: 3, tags: { topic: 'Circles' } },
    { title: 'Ratio', count: 2, anchors: 1, tags: { topic: 'ratio' } },
  ];
  unit = await make('Unit 4', { instructions: 'No <b>calculators.', forms: 2, shuffleOptions: true, sections });
});

test('a blueprint that cannot be met says why, and stores nothing', async () => {
  await expect(make('x', { forms: 2, sections: [{ count: 10, tags: { topic: 'solids' } }] })).rejects.toThrow(
    'Section 1 lacks 2 questions (topic: solids): it needs 20 for 2 forms, and the bank has 18 questions for it. 1 more is not yet approved. 1 more is held back for a suspect key.',
  );
  await expect(make('x', { sections: [{ count: 1, tags: { topic: 'cirles' } }] })).rejects.toThrow(
    'Section 1 asks for the unknown topic "cirles". The bank has: circles, oceans, ratio, solids.',
  );
  await expect(make('Unit 4', { sections: [{ count: 1 }] })).rejects.toThrow('There is a test "Unit 4" already');
  await expect(byHand('x', ['q0', 'q5'])).rejects.toThrow('On form A, questions 1 and 2 give each other away.');
  await expect(byHand('x', ['q30', 'q1', 'q31'])).rejects.toThrow('questions 1 and 3 are on one passage');
  await expect(byHand('x', ['q20'])).rejects.toThrow('suspect key');
  expect(await banks.store.tests.find('x')).toBeUndefined();
});

test("a student's pages have the instructions and marks, and the key apart has each form's letters", async () => {
  const [student, key] = [
    `${await exported('Unit 4', 'html', { copy: 'student' })}`,
    `${await exported('Unit 4', 'html', { copy: 'key' })}`,
  ];
  const ids = unit.forms.flatMap(({ items }) => items);
  expect([...student.matchAll(/Which way is (\w+)/g)].map(([, id]) => id)).toEqual(ids);
  for (const part of [
    'Unit 4 · Form B',
    'No &lt;b&gt;calculators.',
    '/ 8',
    '[6 marks]',
    '[3 marks]',
    'class="working"',
  ])
    expect(student).toContain(part);
  expect(student).not.toContain('Why q');
  const letters = [...student.matchAll(/<span>(\w)\.<\/span><div>north/g)].map(([, letter]) => letter);
  expect([...key.matchAll(/<b>(\w): north/g)].map(([, letter]) => letter)).toEqual(letters);
  expect(letters.slice(0, 4).sort()).toEqual([...'ABCD']);
  const word = unzipText(await exported('Unit 4', 'docx', { form: 'B' }))['word/document.xml']!;
  expect([...word.matchAll(/Which way is (\w+)/g)].map(([, id]) => id)).toEqual(unit.forms[1]!.items);
});

test('an LMS gets a random group for each set of variants, and the anchor as it is', async () => {
  const [, quiz = ''] = Object.entries(unzipText(await exported('Unit 4', 'canvas'))).find(([path]) =>
    /quiz-\w+\.xml/.test(path),
  )!;
  const groups = [...quiz.matchAll(/<points_per_item>([\d.]+).*?<\/section>/gs)];
  expect(groups.map(([, points]) => points)).toEqual(['3.0', '3.0', '1.0']);
  for (const [group] of groups) {
    const models = [...group.matchAll(/<item ident="q(\d+)"/g)].map(([, number]) => Math.floor(Number(number) / 5));
    expect(models).toEqual([models[0], models[0]]);
  }
  expect(quiz.match(/<item /g)).toHaveLength(7);
  expect(await banks.read(await exported('Unit 4', 'canvas'))).toHaveLength(7);
  expect(unzipText(await exported('Unit 4', 'qti21'))['test.xml']!.match(/<selection select="1">/g)).toHaveLength(3);
  expect(`${await exported('Unit 4', 'moodle')}`.match(/top\/Unit 4\/Question \d/g)).toHaveLength(3);
});

test('forms on different passages stay whole in an LMS', async () => {
  await byHand('Seas', ['q30', 'q31'], ['q70', 'q71']);
  expect(
    Object.keys(unzipText(await exported('Seas', 'canvas'))).filter((path) => path.endsWith('meta.xml')),
  ).toHaveLength(2);
  expect(unzipText(await exported('Seas', 'qti21'))['test.xml']).toMatch(
    /<selection select="1">.*"form-A".*q31.*"form-B"/,
  );
});

test('a later change to the bank leaves a test as it was, and is remarked on', async () => {
  const row = { id: 'tide', question: 'When is the tide high?', options: ['Noon', 'Dusk', 'Dawn'], key: 0 };
  await banks.import('tides', jsonLines([row]));
  const request = { bank: 'tides', includeDrafts: true, forms: [[{ id: 'tide' }]] };
  await make('Tides', { sections: [{ count: 1 }] }, request);
  const before = await exported('Tides', 'html', { bank: 'tides' });
  await banks.import('tides', jsonLines([{ ...row, explanation: 'The table says so.' }]));
  expect(`${await exported('Tides', 'html', { bank: 'tides' })}`).toBe(`${before}`);
  const { warnings } = await testView(banks.store, await requireTest(banks.store, 'Tides'));
  expect(warnings[0]).toBe('Question 1 (tide) has been changed since. The test has the old version.');
});

test.each([
  ['Solve 2x + 5 = 11 for x.', ['2x + 5 = 11']],
  ['From (3, −4), AB = 12 cm in all.', ['(3, −4),', 'AB = 12 cm']],
  ['Find sin 30° and a well-known 3/4.', ['sin 30°', '3/4.']],
  [
    'So AC² = AB² + BC² − 2 × AB × BC × cos B = 81 + 144 − 2 × 9 × 12 × 0.5',
    ['AC² = AB² + BC² − 2 × AB × BC × cos B', '= 81 + 144 − 2 × 9 × 12 × 0.5'],
  ],
])('no line ends inside a formula of "%s"', (text, formulas) => {
  const stretches = wholeFormulas(text);
  expect(stretches.map((it) => it.text).join('')).toBe(text);
  expect(stretches.filter(({ isFormula }) => isFormula).map((it) => it.text)).toEqual(formulas);
});
