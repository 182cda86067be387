import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readRecords } from '../../adapters/readers/records.js';

const read = (text: string, name = 'standard input') =>
  readRecords({ name, bytes: Buffer.from(text) }, ['id', 'problem_text']);
const RECORDS = [
  { id: 'a', problem_text: 'Find x, if 2x = 6.' },
  { id: 'b', problem_text: 'Name "y"; then {stop}.' },
];
const CSV = 'id,problem_text\na,"Find x, if 2x = 6."\nb,"Name ""y""; then {stop}."\n';
const JSONL = RECORDS.map((record) => JSON.stringify(record)).join('\n');

it.each([
  ['JSONL', JSONL],
  ['JSONL with blank lines and Windows line ends', `\r\n${JSONL.replace('\n', '\r\n\r\n')}`],
  ['JSONL in a code fence', `\`\`\`jsonl\n${JSONL}\n\`\`\`\n`],
  ['a JSON array', JSON.stringify(RECORDS, null, 2)],
  ['a list inside an object', JSON.stringify({ items: RECORDS })],
  ['CSV', CSV],
  [
    'CSV with a mark, a title, blank rows and other spellings',
    `\uFEFFUnit 3,\n,\n${CSV.replace('id,problem_text', ' ID ,Problem Text')},\n\n`,
  ],
  ['semicolons and a sep line', 'sep=;\nid;problem_text;\na;Find x, if 2x = 6.;\nb;"Name ""y""; then {stop}.";'],
  ['TSV', 'id\tproblem_text\na\tFind x, if 2x = 6.\nb\tName "y"; then {stop}.'],
])('reads %s', (_, text) => {
  expect(read(text).map(({ record }) => record)).toEqual(RECORDS);
});

it('gives the line on which each record starts', () => {
  expect(read('Title\nid,problem_text\n\na,"two\nlines"\nb,one').map(({ line }) => line)).toEqual([4, 6]);
  expect(read(JSON.stringify(RECORDS, null, 2)).map(({ line }) => line)).toEqual([2, 6]);
});

it('leaves commas alone in a table of one column', () => {
  expect(read('problem_text\nFind x, then y.')).toEqual([{ line: 2, record: { problem_text: 'Find x, then y.' } }]);
});

it.each([
  [`${JSONL}\n{"id": }`, /^f, line 3: .*not valid JSON/],
  ['[{"id": 1}, ', /never closed/],
  ['[]', /no records/],
  ['id,problem_text\na,Find x, then y.', /^f, line 2: the row has 3 cells but the header has 2/],
  ['id,problem_text\na,"Find x.\nb,Find y.', /^f, line 2: a quoted cell is not closed/],
  ['id,ID\n1,2', /two columns are named "id"/],
  ['name,age\nA,3', /no header row.*id, problem_text/],
])('names the fault in %j', (text, message) => {
  expect(() => read(text, 'f')).toThrow(message);
});

it('reads back any JSON records, however they are laid out', () => {
  const records = fc.array(fc.record({ id: fc.string(), nested: fc.array(fc.record({ text: fc.string() })) }), {
    minLength: 1,
  });
  fc.assert(
    fc.property(records, fc.nat(4), (written, indent) => {
      expect(read(JSON.stringify(written, null, indent)).map(({ record }) => record)).toEqual(written);
    }),
    { seed: 1 },
  );
});
