import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { readCsvRecords, sheetTable, tableRecords } from '../../adapters/readers/csv-records.js';
import { isWorkbook, readSheets, type Sheet } from '../../adapters/readers/spreadsheet.js';
import { fractionsBehind } from '../../domain/learners/mangled-fraction.js';
import { type CellValue, makeXlsx } from './make-xlsx.js';

const read = (bytes: Uint8Array, name = 'bank.xlsx') => readSheets({ name, bytes });
const known = (heading: string) => (/^(?:id|key)$/i.test(heading) ? heading.toLowerCase() : undefined);
const recordsOf = ({ rows }: Sheet) => {
  const table = sheetTable(rows, known);
  return table && tableRecords('bank.xlsx', table, known);
};
const run = (text: string, align = '') =>
  `<r>${align && `<rPr><vertAlign val="${align}"/></rPr>`}<t xml:space="preserve">${text}</t></r>`;

it.each<[CellValue, string]>([
  [{ value: 0.25, format: 9 }, '25%'],
  [{ value: 0.125, format: '0.0%' }, '12.5%'],
  [{ value: 2.5, format: 2 }, '2.50'],
  [{ value: 2.5, format: 13 }, '2 1/2'],
  [{ value: 0.75, format: 12 }, '3/4'],
  [{ value: 1200, format: '"$"#,##0.00' }, '$1,200.00'],
  [{ value: 7, format: '000' }, '007'],
  [{ value: 46024, format: 'm/d' }, '1/2'],
  [{ value: 46024, format: 16 }, '2-Jan'],
  [{ value: 46024, format: 14 }, '2026-01-02'],
  [0.1 + 0.2, '0.3'],
  [0, '0'],
  [false, 'FALSE'],
  [{ xml: ' t="e"><f>NA()</f><v>#N/A</v>' }, '#N/A'],
  [{ xml: '><f>2+2</f><v>4</v>' }, '4'],
  [
    { xml: ` t="inlineStr"><is>${run('10') + run('3', 'superscript') + run(' H') + run('2', 'subscript')}</is>` },
    '10³ H₂',
  ],
])('%j is read as it is shown, %s', async (cell, text) => {
  expect((await read(makeXlsx({ One: [[cell]] })))[0]?.rows[0]?.cells).toEqual([text]);
});

it('gives the records of the same table as CSV, from each sheet that is shown', async () => {
  const rows = [['Unit 3'], [], [' ID', 'Problem Text'], ['a', 'Find x, if 2x < 6.'], [], ['b', 12]];
  const sheets = await read(makeXlsx({ Notes: [['Read me']], Old: { rows, hidden: true }, Empty: [], Week: rows }));
  const csv = Buffer.from('Unit 3\n\n ID,Problem Text\na,"Find x, if 2x < 6."\n\nb,12');
  expect(sheets.map((sheet) => [sheet.name, recordsOf(sheet)])).toEqual([
    ['Notes', undefined],
    ['Week', readCsvRecords('bank.csv', `${csv}`, known, [])],
  ]);
});

it('repeats a cell that is merged down, and says which cells are dates', async () => {
  const rows = [
    ['passage', 'key'],
    ['Ice flows.', { value: 46024, format: 16 }],
    ['', 'B'],
  ];
  const [sheet] = await read(makeXlsx({ One: { rows, after: '<mergeCells><mergeCell ref="A2:A3"/></mergeCells>' } }));
  expect(recordsOf(sheet!)).toEqual([
    { line: 2, record: { passage: 'Ice flows.', key: '2-Jan' }, dates: ['key'] },
    { line: 3, record: { passage: 'Ice flows.', key: 'B' } },
  ]);
  expect(['2-Jan', 'Mar-32', 'May', '4 Jul'].map(fractionsBehind)).toEqual([['1/2', '2/1'], ['3/32'], [], []]);
});

it('reads back any table of texts', async () => {
  const table = fc.array(
    fc.array(
      fc.string({ unit: 'grapheme' }).map((text) => `<${text}>`),
      { minLength: 3, maxLength: 3 },
    ),
    { minLength: 1 },
  );
  await fc.assert(
    fc.asyncProperty(table, async (rows) => {
      expect((await read(makeXlsx({ One: rows })))[0]?.rows.map(({ cells }) => cells)).toEqual(rows);
    }),
    { seed: 1, numRuns: 25 },
  );
});

const farCell = { xml: '><v>1</v></c></row><row r="900000"><c r="XFD900000"><v>1</v>' };
it.each([
  ['a.xls', Buffer.from('d0cf11e0a1b11ae10000', 'hex'), /old Excel workbook \(\.xls\)\. Save it as \.xlsx or CSV/],
  ['a.ods', zipSync({ 'content.xml': strToU8('<a/>') }), /OpenDocument.*Save it as \.xlsx or CSV/],
  ['cut.xlsx', makeXlsx({ One: [['a']] }).subarray(0, 200), /damaged or cut off/],
  ['empty.xlsx', makeXlsx({ One: [] }), /the workbook is empty/],
  ['far.xlsx', makeXlsx({ One: [[farCell]] }), /sheet "One": the workbook spans over 5 million cells/],
  ['sum.xlsx', makeXlsx({ One: [[1, { xml: '><f>A1</f><v></v>' }]] }), /formula in B1 has no saved result/],
])('%s is refused with a way out', async (name, bytes, message) => {
  expect(isWorkbook({ name, bytes })).toBe(true);
  await expect(read(bytes, name)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(message),
  });
});
