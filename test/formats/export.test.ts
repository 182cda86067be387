import { parse as parseCsv } from 'csv-parse/sync';
import { parse as parseGift } from 'gift-pegjs';
import { describe, expect, test } from 'vitest';
import { FORMATS } from '../../adapters/exporters/formats/index.js';
import { expectedAnswer } from '../../domain/learners/expected-answer.js';
import { splitMarks } from '../../domain/text/marks.js';
import { jsonLines, MIXED, TestBanks, unzipText } from './bank.js';

const banks = new TestBanks();
const text = async (format: string, request = {}) => (await banks.export(format, request)).bytes.toString();
const quizOf = (files: Record<string, string>) =>
  Object.values(files).find((file) => file.includes('<questestinterop'))!;

test('only approved items go out, drafts on request, and rejected ones never', async () => {
  const bank = banks.newName();
  await banks.import(
    bank,
    jsonLines(['in', 'out', 'open'].map((id) => ({ id, question: id, options: ['x', 'y'], key: 0 }))),
  );
  await expect(banks.export('csv', { bank, includeDrafts: false })).rejects.toThrow(/3 draft.*includeDrafts/);
  await banks.decide('in', 'approved');
  await banks.decide('out', 'rejected');
  const ids = async (includeDrafts: boolean) =>
    (await text('jsonl', { bank, includeDrafts }))
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).id);
  expect(await ids(false)).toEqual(['in']);
  expect(await ids(true)).toEqual(['in', 'open']);
});

test('a wrong bank, format or option is refused with the right ones', async () => {
  await expect(banks.export('csv', { bank: 'mixde' })).rejects.toThrow(/no bank "mixde".*mixed/);
  await expect(banks.export('constructor')).rejects.toThrow(/Choose from canvas, moodle/);
  await expect(banks.export('gift', { forms: 2 })).rejects.toThrow('`forms` is for docx and html');
});

test.each(Object.keys(FORMATS))('%s gives the same bytes for the same bank', async (format) => {
  expect((await banks.export(format)).bytes.equals((await banks.export(format)).bytes)).toBe(true);
});

test('a bank of several pages comes out whole and in order', async () => {
  const bank = banks.newName();
  const rows = Array.from({ length: 1100 }, (_, index) => ({ ...MIXED[5], id: `many-${index}` }));
  await banks.import(bank, jsonLines(rows));
  const quiz = quizOf(unzipText((await banks.export('canvas', { bank })).bytes));
  expect(quiz.match(/(?<=<item ident=")[^"]+/g)).toEqual(rows.map(({ id }) => id));
});

test('the report names each item that loses something, and no other', async () => {
  const lossy = async (format: string) => (await banks.export(format)).losses.map(({ id }) => id);
  for (const format of ['canvas', 'moodle', 'qti21', 'qti30'])
    expect(await lossy(format)).toEqual(['surd', 'point', 'range', 'line']);
  expect(await lossy('gift')).toEqual([
    'otters',
    '7',
    'latex',
    'urchins',
    'whole',
    'surd',
    'point',
    'range',
    'line',
    'yes-no',
  ]);
  expect(await lossy('csv')).toEqual(['whole']);
  for (const format of ['jsonl', 'docx', 'html']) expect(await lossy(format)).toEqual([]);
});

test('control characters and LaTeX that cannot be typeset are reported', async () => {
  const bank = banks.newName();
  await banks.import(bank, jsonLines([{ question: 'Bell\u0007 $\\nonsense{x}$', options: ['x', 'y'], key: 0 }]));
  const { bytes, losses } = await banks.export('qti21', { bank });
  expect(losses[0]?.messages).toEqual([expect.stringMatching(/Control/), expect.stringMatching(/stays as LaTeX/)]);
  expect(Object.values(unzipText(bytes))[0]).toContain('<p>Bell \\(\\nonsense{x}\\)</p>');
});

test.each([
  [{ value: 7.199999999999, text: '7.2' }, undefined, 7.2, 0],
  [{ value: 18.0277, text: '18.0' }, 1, 18, 0.05],
  [{ value: 18.0277, text: '18.03 cm', unit: 'cm' }, undefined, 18.03, 0.005],
  [{ value: 12.6, text: '13' }, 0, 13, 0.5],
  [{ value: 7 / 3, text: '7/3' }, undefined, 2.33, 0.005],
  [{ value: 1 / 300, text: '1/300' }, undefined, 0.00333, 0.000005],
  [{ value: -4.5, text: '−$4.5', unit: '$' }, undefined, -4.5, 0],
])('the key %j to %s places is marked as %d ± %d', (key, decimals, value, tolerance) => {
  const expected = expectedAnswer({ options: [], key: { type: 'number', ...key }, spec: { decimals } });
  expect(expected).toMatchObject({ value, tolerance });
});

test.each([
  ['$5 and $8', []],
  ['$5,$8 or 5$ and 8$', []],
  ['a lone $ sign', []],
  ['$5 and then $x$', ['x']],
  ['\\(a\\), $$b$$ and \\[c\\]', ['a', 'b', 'c']],
])('the formulas in %j are %j', (source, formulas) => {
  expect(
    splitMarks(source).flatMap((piece) => (typeof piece === 'object' && 'latex' in piece ? piece.latex : [])),
  ).toEqual(formulas);
});

describe('canvas', () => {
  test('figures are packaged files, and LaTeX has its delimiters in stems and options', async () => {
    const files = unzipText((await banks.export('canvas')).bytes);
    const quiz = quizOf(files);
    const image = /\$IMS-CC-FILEBASE\$\/([^"]+)"/.exec(quiz)![1]!;
    expect(files[image]).toBeDefined();
    expect(files['imsmanifest.xml']).toContain(`type="webcontent" href="${image}"`);
    for (const [, href] of files['imsmanifest.xml']!.matchAll(/href="([^"]+)"/g)) expect(files).toHaveProperty([href!]);
    expect(quiz).toContain('Simplify \\(\\frac{\\sqrt{12}}{2}\\)');
    expect(quiz).toContain('>\\(\\sqrt[3]{3}\\)<');
    expect(quiz).toContain('Tea is $5 and cake $8. Is &amp;lt;b&amp;gt;');
    expect(quiz).toMatch(/<vargte[^>]*>-7.45<\/vargte><varlte[^>]*>-7.35</);
  });

  test('a passage is in every question, or once as their stimulus', async () => {
    const repeated = quizOf(unzipText((await banks.export('canvas')).bytes));
    const { bytes } = await banks.export('canvas', { sharedPassages: true });
    const shared = quizOf(unzipText(bytes));
    expect(repeated.match(/Otters eat urchins/g)).toHaveLength(2);
    expect(shared.match(/Otters eat urchins/g)).toHaveLength(1);
    expect(shared.match(/parent_stimulus_item_ident/g)).toHaveLength(2);
    expect(await banks.import('mixed', bytes)).toMatchObject({ unchanged: MIXED.length, skipped: [] });
  });
});

test('an independent parser reads our GIFT with the same types, options and keys', async () => {
  const [, ...questions] = parseGift(await text('gift'));
  expect(questions.map(({ type }) => type).join(' ')).toBe(
    'MC MC MC MC Numerical Numerical Numerical Short Short Short MC Short',
  );
  expect(questions[0]).toMatchObject({
    id: 'otters',
    choices: [{ isCorrect: false, feedback: { text: 'Nothing says so.' } }, { isCorrect: true }, { isCorrect: false }],
    globalFeedback: { text: '<p>Join both sentences.</p>' },
  });
  expect(questions[1]).toMatchObject({
    stem: { text: expect.stringContaining('{a=b} ~#: \\ text?') },
    choices: ['=SUM(A1)', '-5', '@x', '%50% [html]'].map((option) => ({ text: { text: option } })),
  });
  expect(questions[6]).toMatchObject({ choices: { number: -7.4, range: 0.05 } });
});

test('no cell of a CSV starts a formula', async () => {
  const rows: string[][] = parseCsv(await text('csv'), { bom: true });
  expect(rows[2]).toEqual(expect.arrayContaining(["'=SUM(A1)", "'-5", "'@x"]));
  expect(rows.flat().filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
});

describe('print', () => {
  const articles = (page: string) => page.match(/<article .*?<\/article>/g)!;

  test('a student copy has each passage once, and no key, feedback or markup from the text', async () => {
    const page = await text('html', { copy: 'student' });
    expect(page.match(/Otters eat urchins/g)).toHaveLength(1);
    expect(page).toContain('questions 1–2');
    expect(page).not.toMatch(/Join both|Nothing says so|5√13|Answer key|<b>x/);
    expect(page).toContain('<mfrac>');
  });

  test("each form has its own order, and a key printed apart names that form's letters", async () => {
    const questions = articles(await text('html', { copy: 'student', forms: 4 }));
    const keys = articles(await text('html', { copy: 'key', forms: 4 }));
    expect(questions).toHaveLength(4 * MIXED.length);
    const places = questions.flatMap((question, index) => {
      const letter = /<span>(\w)\.<\/span><div>Kelp</.exec(question)?.[1];
      if (letter) expect(keys[index]).toContain(`<b>${letter}: Kelp</b>`);
      return letter ? { letter, number: index % MIXED.length } : [];
    });
    expect(places).toHaveLength(4);
    expect(new Set(places.map(({ letter }) => letter)).size).toBeGreaterThan(1);
    expect(new Set(places.map(({ number }) => number)).size).toBeGreaterThan(1);
  });

  test('options that refer to one another keep their order', async () => {
    const bank = banks.newName();
    await banks.import(
      bank,
      jsonLines([{ question: 'Which?', options: ['Salt', 'Sand', 'Silt', 'All of the above'], key: 3 }]),
    );
    expect((await text('html', { bank, copy: 'key', forms: 6 })).match(/D: All of the above/g)).toHaveLength(6);
  });
});
