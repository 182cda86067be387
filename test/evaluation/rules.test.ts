import { describe, expect, it } from 'vitest';
import { readRecords } from '../../adapters/readers/records.js';
import { columnAgreement } from '../../domain/evaluation/labels.js';
import { compareKey } from '../../domain/evaluation/mathverse.js';
import { KEY_COLUMNS, SHEET_COLUMNS } from '../../domain/evaluation/rating-sheet.js';
import { ratingsReport, type Table } from '../../domain/evaluation/ratings.js';
import { stratifiedSample } from '../../domain/evaluation/sample.js';

function table(name: string, text: string, columns: string[]): Table {
  return { name, rows: readRecords({ name, bytes: Buffer.from(text) }, columns) };
}

describe('labels in two columns', () => {
  const read = (text: string) =>
    columnAgreement(
      'a.csv',
      table('a.csv', text, ['system', 'human']).rows.map(({ record }) => record),
    );

  it('reads a file as a spreadsheet saves it, and counts the rows that lack a label', () => {
    const clean = read('system,human\ntext-based,text-based\nmain-idea,inferential\n');
    const saved = read(
      '\uFEFFRatings\r\nHuman;System\r\nText based ;TEXT_BASED\r\n;\r\nInferential.;Main–idea\r\n;main-idea',
    );
    expect(saved).toEqual({ ...clean, unrated: 1 });
  });

  it('keeps labels apart that differ by a sign', () => {
    expect(read('system,human\n1,-1\nA-,A+\nA+,a+\n')).toMatchObject({
      accuracy: 1 / 3,
      labels: { 'A+': { support: 2 } },
    });
  });

  it('refuses a file with one of the columns missing', () => {
    expect(() => read('system,person\na,b\n')).toThrow(/both "system" and "human"/);
  });
});

describe("raters' sheets", () => {
  const keyRows = ['B,pipeline,text-based', 'C,pipeline,inferential', 'D,pipeline,main-idea', 'F,baseline,inferential'];
  const key = table('key.csv', ['item,arm,system', ...keyRows].join('\n'), KEY_COLUMNS);
  const score = (...sheets: string[]) =>
    ratingsReport(
      key,
      sheets.map((rows, index) => table(`${index + 1}.csv`, `Item;Type\n${rows}`, SHEET_COLUMNS)),
    );

  it('compares raters on what both rated, and leaves a disputed item out of the consensus', () => {
    const report = score(
      'B;text-based\nC;inferential\nD;main-idea\nF;text-based',
      'f;Text Based\nC;text-based\nB;text-based\nD;',
    );
    expect(report.betweenRaters).toMatchObject([{ agreement: { items: 3, accuracy: 2 / 3 } }]);
    expect(report.raters.map(({ unrated }) => unrated)).toEqual([0, 1]);
    expect(report.disputed).toEqual([{ item: 'C', types: ['inferential', 'text-based'] }]);
    expect(report.consensus).toMatchObject({
      pipeline: { items: 2, accuracy: 1 },
      baseline: { items: 1, accuracy: 0 },
    });
  });

  it.each([
    ['B;text-based\nC;recall', /1.csv, line 3: "recall" is not a type/],
    ['Z;text-based', /no item "Z"/],
    ['B;text-based\nB;main-idea', /another type/],
    ['B;', /no row has a rating/],
  ])('names the fault in %j', (rows, message) => {
    expect(() => score(rows)).toThrow(message);
  });
});

it('samples each stratum evenly, in rounds, and by its seed', () => {
  const rows = [...'aaaaaaaabbbbbbbbc'].map((stratum, index) => `${stratum}${index}`);
  const sample = (size: number, seed: number) => stratifiedSample(rows, (row) => row.charAt(0), size, seed);
  expect(sample(3, 1).map((row) => row[0])).toEqual([...'abcabab']);
  expect(sample(3, 1).slice(0, 5)).toEqual(sample(2, 1));
  expect(sample(3, 2)).not.toEqual(sample(3, 1));
});

it.each([
  ['6.93', '4\\sqrt{3}', 'same'],
  ['4√3', 'Length $=6.93 \\mathrm{~cm}$', 'same'],
  ['6.8', '4\\sqrt{3}', 'different'],
  ['It rises', 'Increasing everywhere', 'unknown'],
  ['5', undefined, 'unknown'],
])('finds the key %s against the answer %s to be %s', (ours, answer, expected) => {
  expect(compareKey({ question: '', options: ['0', ours], key: 1 }, answer)).toBe(expected);
});

it('reads labels as R and pandas write them', () => {
  const rows = [
    { system: '1', human: '1.0' },
    { system: '10', human: '10.0' },
    { system: '1', human: 'NA' },
    { system: '1', human: '1.5' },
  ];
  expect(columnAgreement('sheet.csv', rows)).toMatchObject({ accuracy: 2 / 3, unrated: 1 });
});
