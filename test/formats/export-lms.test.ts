// What Moodle and Canvas do to a file after it has left us.
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { parse as parseGift } from 'gift-pegjs';
import { parseDocument } from 'htmlparser2';
import { describe, expect, test } from 'vitest';
import { moodleHtml } from '../../adapters/exporters/formats/parts/moodle-html.js';
import { prepareExport } from '../../operations/export-bank.js';
import { FIGURE, jsonLines, TestBanks, unzipText } from './bank.js';

const banks = new TestBanks();
const choice = (id: string, question: string, more = {}) => ({ id, question, options: ['1', '2'], key: 0, ...more });

async function bankOf(...rows: object[]): Promise<string> {
  const bank = banks.newName();
  await banks.import(bank, jsonLines(rows));
  return bank;
}

/** `default_emoticons` of Moodle 4.5, which its filter replaces in the HTML's source. */
const EMOTICONS = [
  ...':-) :) :-D ;-) :-/ V-. :-P :-p B-) ^-) 8-) :o) :-( :( 8-. :-I :-X 8-o P-| 8-[ (grr) xx-P |-. }-]'.split(' '),
  ...['(h)', '(heart)', '(y)', '(n)', '(martin)', '( )'],
];
const emoticonsIn = (html: string) => EMOTICONS.filter((emoticon) => html.includes(emoticon));

describe('Moodle', () => {
  const stem = 'Let f(n) = g(y) + V(h). Is x<y and y>z?';

  test.each(['moodle', 'gift'])('finds no emoticon in %s, which still reads back as it was', async (format) => {
    const options = [{ text: 'f(n)', feedback: 'So (y).' }, { text: '( )' }];
    const bank = await bankOf(choice('thumbs', stem, { options, figure: { ...FIGURE, alt: 'The graph of f(n)' } }));
    const { bytes } = await banks.export(format, { bank });
    const body = `${bytes}`.replace(/<name>.*<\/name>|::.*? ::/, '').replace(/\\(.)/g, '$1');
    expect(emoticonsIn(body)).toEqual([]);
    expect(await banks.read(bytes)).toMatchObject([{ stem, options, figure: { alt: 'The graph of f(n)' } }]);
  });

  test('finds none in any text, which a browser shows unchanged', () => {
    const text = fc
      .array(fc.constantFrom(...EMOTICONS, ...'-)(;:>&8 n'), { maxLength: 8 })
      .map((parts) => parts.join(''));
    const property = fc.property(text, (typed) => {
      const html = moodleHtml(typed);
      expect(emoticonsIn(html)).toEqual([]);
      expect(
        parseDocument(html)
          .children.map((node) => node.data)
          .join(''),
      ).toBe(typed);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test('finds no tag to strip from a title', async () => {
    const bank = await bankOf(choice('less', stem));
    expect(`${(await banks.export('moodle', { bank })).bytes}`).toContain('Is x &lt; y and y&gt;z?</text></name>');
    expect(parseGift(`${(await banks.export('gift', { bank })).bytes}`)[1].title).toContain('Is x < y and y>z?');
  });

  test("shuffles GIFT's options, which is reported", async () => {
    const bank = await bankOf(
      choice('plain', 'Which?'),
      choice('all', 'Which ones?', { options: ['x', 'y', 'All of these'] }),
    );
    expect((await banks.export('gift', { bank })).losses).toEqual([
      { id: 'plain', messages: [expect.stringMatching(/^GIFT.*shuffles/)] },
      { id: 'all', messages: [expect.stringMatching(/speaks of the others.*shuffles/)] },
    ]);
  });
});

test("Canvas files an option's feedback under that option, whatever the item's id", async () => {
  const options = [
    { text: 'x', feedback: 'Yes.' },
    { text: 'y', feedback: 'No.' },
  ];
  const bank = await bankOf(choice('wrong-correct-fall-solution', 'Which?', { options }));
  const { bytes } = await banks.export('canvas', { bank });
  const idents = [
    ...Object.values(unzipText(bytes))
      .join()
      .matchAll(/<itemfeedback ident="([^"]+)"/g),
  ];
  // Its importer's `get_feedback` looks for "wrong", "correct", "solution", "general" and "all" in them.
  expect(idents.map(([, ident]) => ident)).toEqual([
    expect.stringMatching(/^\d+_fb$/),
    expect.stringMatching(/^\d+_fb$/),
  ]);
  expect(await banks.read(bytes)).toMatchObject([{ options }]);
});

describe('code and underlining', () => {
  const stem = 'What does <u>this</u> print, with `$a.$b` set?\n\n```\nif x < 2:\n    print(x)\n\nend()\n```';

  test.each(['moodle', 'gift', 'canvas', 'csv'])('come back from %s', async (format) => {
    const { bytes } = await banks.export(format, { bank: await bankOf(choice(`code-${format}`, stem)) });
    expect(await banks.read(bytes)).toMatchObject([{ stem }]);
  });

  test('are set as such in print, and dollar signs in code stay as typed', async () => {
    const bank = await bankOf(choice('code', stem), choice('php', 'What is $a.$b when $a=1 and $b=2?'));
    const page = `${(await banks.export('html', { bank })).bytes}`;
    expect(page).toContain(
      '<u>this</u> print, with <code>$a.$b</code> set?</p><pre>if x &lt; 2:\n    print(x)\n\nend()</pre>',
    );
    expect(page).toContain('What is $a.$b when $a=1 and $b=2?');
    const word = unzipText((await banks.export('docx', { bank })).bytes)['word/document.xml'];
    expect(word).toMatch(/<w:u w:val="single">.*>this<.*Courier New.*> {4}print\(x\)</);
  });
});

test('an export can hold only what changed since an earlier one, or since a time', async () => {
  const bank = await bankOf(...['same', 'edited', 'dropped', 'late'].map((id) => choice(id, `Is it ${id}?`)));
  const since = (changedSince?: string) => banks.export('moodle', { bank, changedSince, includeDrafts: false });
  for (const id of ['same', 'edited', 'dropped']) await banks.decide(id, 'approved');
  await expect(since('last')).rejects.toThrow(/No export .* is on record/);
  await expect(since('31/01/2027')).rejects.toThrow(/neither a date nor the id/);
  const first = await prepareExport(banks.store, { bank, format: 'moodle' });
  await first.record();
  expect(first.report().advice).toMatch(/Moodle adds every question/);
  expect(await since('last')).toMatchObject({ items: 0 });

  await sleep(5);
  const time = new Date().toISOString();
  const { provenance, ...item } = (await banks.store.items.find('edited'))!;
  const decision = { item_id: 'edited', decided_by: null, feedback: null, detail: null };
  const content = { ...item, id: undefined, version: undefined, status: undefined, stem: 'Was it edited?' };
  await banks.store.decisions.addEdit(
    { ...decision, id: 'edit', version: 1, action: 'edit', result: 'edited' },
    { content, provenance },
  );
  await banks.store.decisions.add(
    { ...decision, id: 'again', version: 2, action: 'approve', result: 'applied' },
    'approved',
  );
  await banks.decide('dropped', 'rejected');
  await banks.decide('late', 'approved');

  for (const when of ['last', first.report().id, time]) {
    const { bytes, changes } = await since(when);
    expect([...`${bytes}`.matchAll(/<idnumber>(\w+)/g)].map(([, id]) => id)).toEqual(['edited', 'late']);
    expect(changes).toMatchObject({ replaced: ['edited'], withdrawn: ['dropped'] });
  }
});
