import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { type Item, keyText } from '../../domain/items/item.js';
import { jsonLines, PNG, TestBanks } from './bank.js';

const banks = new TestBanks();
const gists = (items: Item[]) => items.map((item) => [item.stem, item.options.length, keyText(item)]);
const row = (id: string, question: string, key = 0) => ({
  id,
  question,
  options: ['Kelp', 'Sand', 'None of the above'],
  key,
});
const quiz = (questions: string) => `<?xml version="1.0"?>\n<quiz>\n${questions}\n</quiz>`;
const moodleChoice = (html: string, files = '') =>
  `<question type="multichoice"><questiontext format="html"><text><![CDATA[${html}]]></text>${files}</questiontext>
  <answer fraction="0"><text>No</text></answer><answer fraction="100"><text>Yes</text></answer></question>`;

describe('the bank', () => {
  test('imported items are unverified drafts with lint warnings, whatever their file claims', async () => {
    const [item] = await banks.read(
      jsonLines([{ ...row('claims', 'What is eaten?'), status: 'approved', verification: 'computed' }]),
    );
    expect(item).toMatchObject({
      id: 'claims',
      status: 'draft',
      verification: 'unverified',
      provenance: { imported: true },
    });
    expect(item!.warnings.map(({ rule }) => rule)).toContain('no_none_of_the_above');
  });

  test('they count in the duplicate check of a later run', async () => {
    const [item] = await banks.read(jsonLines([row('gist', 'What do urchins eat?')]));
    const slot = { ...(await banks.store.runs.slot(item!.provenance.workflowId)), runId: 'later', itemId: undefined };
    expect(await banks.store.items.gists(item!.bank, slot)).toMatchObject([
      { stem: 'What do urchins eat?', key: 'Kelp' },
    ]);
  });

  test('a repeat changes nothing, an edit is a new version, and an approved item is kept', async () => {
    const bank = banks.newName();
    const first = jsonLines([row('e1', 'What is eaten?'), row('e2', 'What is left?'), row('', 'What has no id?')]);
    expect(await banks.import(bank, first)).toMatchObject({
      added: 3,
      run: expect.stringMatching(/^import-\d{8}-\d{6}-[0-9a-f]{8}$/),
    });
    expect(await banks.import(bank, first, 'renamed')).toMatchObject({ added: 0, unchanged: 3 });
    await banks.decide('e2', 'approved');
    const edited = jsonLines([row('e1', 'What is eaten?', 1), row('e2', 'What is left?', 1)]);
    expect(await banks.import(bank, edited)).toMatchObject({ updated: 1, kept: 1 });
    expect(await banks.import(bank, first)).toMatchObject({ unchanged: 3 });
    expect(await banks.store.items.find('e1').then((item) => [item!.version, keyText(item!)])).toEqual([2, 'Sand']);
    expect(await banks.store.items.find('e2').then((item) => [item!.version, keyText(item!)])).toEqual([1, 'Kelp']);
  });

  test("another file's or bank's question with the same id overwrites nothing", async () => {
    const [bank, other] = [banks.newName(), banks.newName()];
    await banks.import(bank, jsonLines([row('n1', 'What do urchins eat?')]), 'week-1.jsonl');
    const second = jsonLines([row('n1', 'Which covers the beach?', 1)]);
    for (const name of [bank, other]) {
      expect(await banks.import(name, second, 'week-2.jsonl')).toMatchObject({ added: 1 });
      expect(await banks.import(name, second, 'week-2.jsonl')).toMatchObject({ unchanged: 1 });
    }
    expect(await banks.store.items.find('n1')).toMatchObject({ bank, version: 1, stem: 'What do urchins eat?' });
  });

  test('an id that could be a path is replaced', async () => {
    expect((await banks.read(jsonLines([row('../../x', 'Where?')])))[0]!.id).toMatch(/^reading-[0-9a-f]{12}$/);
  });
});

describe('formats', () => {
  test('CSV as a spreadsheet saves it', async () => {
    const csv =
      '\uFEFFUnit 3;;;\r\n\r\nQUESTION;Option A;Option B;Correct Answer;Explanation\r\n"Who; or what?";Me;You;b;Since.\r\n;;;\r\n';
    expect(await banks.read(csv, 'unit.csv')).toMatchObject([{ stem: 'Who; or what?', explanation: 'Since.' }]);
    expect(gists(await banks.read(Buffer.from(csv, 'utf16le')))).toEqual([['Who; or what?', 2, 'You']]);
  });

  test("another program's `kind` column does not hide the options", async () => {
    expect(gists(await banks.read('kind,stem,A,B,key\nMCQ,Who?,Me,You,You'))).toEqual([['Who?', 2, 'You']]);
  });

  test.each(['1234,5', '1.234,5', '1 234,5', '1,234.5', '1.2345E+03'])('the key %s is 1234.5', async (key) => {
    const [item] = await banks.read(`kind;stem;key;tolerance\nMath;Find x.;${key};0,005`);
    expect(item!.key).toEqual({ type: 'number', value: 1234.5, text: '1234.5', tolerance: 0.005 });
  });

  test('Aiken as people type it', async () => {
    const text =
      '1. Is <b> a tag?\r\n\r\na. Yes\r\nb. No\r\nAnswer: a\r\nA. Lincoln was\r\nA) tall\r\nB) short\r\nANSWER:B';
    expect(gists(await banks.read(text))).toEqual([
      ['Is <b> a tag?', 2, 'Yes'],
      ['A. Lincoln was', 2, 'short'],
    ]);
  });

  test('GIFT, with the kinds that an item cannot hold listed by line', async () => {
    const text = [
      '// A comment\n::Kelp::Kelp is {~a fish =an alga#Right ~%50%a plant} of cold seas.',
      'Otters swim.{T}',
      'Is 1 < 2 \\= true?{=yes =y}',
      'Estimate e.{#2.71..2.72}',
      'Discuss.{}',
      'Match.{=a -> 1 =b -> 2}',
      'Pick two.{~%50%a ~%50%b ~c}',
    ].join('\n\n');
    const report = await banks.import('gift', text);
    const items = await banks.store.items.list({ bank: 'gift' });
    expect(gists(items)).toEqual([
      ['Kelp is _____ of cold seas.', 3, 'an alga'],
      ['Otters swim.', 2, 'True'],
      ['Is 1 < 2 = true?', 0, 'yes'],
      ['Estimate e.', 0, '2.715'],
    ]);
    expect(items[3]!.key).toMatchObject({ tolerance: 0.005 });
    expect(items[0]!.warnings[0]!.message).toMatch(/part of the mark/);
    expect(report.skipped.map(({ place }) => place)).toEqual(['line 10', 'line 12', 'line 14']);
  });

  test("an LMS's HTML becomes text, with its exponents, formulas and first picture", async () => {
    const html = `<p>Is 10<sup>3</sup> g of H<sub>2</sub>O &lt; <img class="equation_image" data-equation-content="\\pi">?</p>
      <script>alert(1)</script><ol><li>one</li><li>two</li></ol><img src="@@PLUGINFILE@@/a%20b.png" alt="A dot"><img src="b.png">`;
    const [item] = await banks.read(
      quiz(moodleChoice(html, `<file name="a b.png" path="/" encoding="base64">${PNG.toString('base64')}</file>`)),
    );
    expect(item!.stem).toBe('Is 10³ g of H₂O < \\(\\pi\\)?\n\n1. one\n2. two\n\n[image]');
    expect(await banks.store.files.get(item!.figure!.file)).toEqual(PNG);
    expect(item!.warnings[0]).toMatchObject({ rule: 'not_imported' });
  });

  test('a zipped output folder brings its figures', async () => {
    const list = strToU8(jsonLines([{ ...row('zipped', 'Which?'), figure: { path: 'figures/a.png', alt: 'A dot' } }]));
    const [item] = await banks.read(zipSync({ 'out/items.jsonl': list, 'out/figures/a.png': PNG }));
    expect(await banks.store.files.get(item!.figure!.file)).toEqual(PNG);
  });
});

test.each<[string, string | Uint8Array, RegExp]>([
  [
    'a key out of range',
    jsonLines([row('a', 'Good?'), row('b', 'Bad?', 9), row('c', 'Bad?', 9)]),
    /line 2, line 3: the key 9/,
  ],
  ['one id twice', jsonLines([row('a', 'One?'), row('a', 'Two?')]), /line 2: the id "a" is also at line 1/],
  ['a missing figure', jsonLines([{ ...row('a', 'One?'), figure: { path: 'x.png' } }]), /line 1: its figure x.png/],
  ['a CSV row without a key', 'question,A,B,key\nOne?,x,y,A\nTwo?,x,y,', /line 3: the item has no key/],
  ['XML that is cut short', quiz(moodleChoice('One?')).replace('</quiz>', ''), /cut short/],
  [
    'XML entities',
    `<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>${moodleChoice('One?')}</quiz>`,
    /entities, which are not expanded/,
  ],
  ['a path out of the package', zipSync({ '../quiz.xml': strToU8('<questestinterop/>') }), /leads out of the package/],
  [
    'a ZIP that is cut short',
    zipSync({ 'quiz.xml': strToU8('<questestinterop/>') }).subarray(0, 60),
    /damaged, cut short/,
  ],
  ['a damaged workbook', zipSync({ 'xl/workbook.xml': strToU8('<workbook/>') }), /workbook/],
  ['an empty file', '\n', /is empty/],
  ['prose', 'Otters eat urchins.', /is not JSONL, CSV/],
])('%s is refused, and nothing is imported', async (_, content, message) => {
  await expect(banks.import('refused', content)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(message),
  });
  expect(await banks.store.banks.names()).not.toContain('refused');
});
