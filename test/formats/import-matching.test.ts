// Which item of a bank a row is: an import replaces only what is certain, and loses nothing.
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { editedVersion } from '../../activities/review/edit.js';
import { openSqlite } from '../../adapters/store/sqlite.js';
import type { Changes } from '../../domain/items/decision.js';
import { type Item, keyText } from '../../domain/items/item.js';
import { TestBanks, unzipText } from './bank.js';

const banks = new TestBanks();
const table = (header: string, ...rows: string[]): string => [header, ...rows].join('\n');
const numbered = (...rows: string[]): string =>
  table('id,question,A,B,C,key', ...rows.map((row, at) => `${at + 1},${row}`));
const plain = (...rows: string[]): string => table('question,A,B,C,key,explanation', ...rows);
const itemsOf = (bank: string): Promise<Item[]> => banks.store.items.list({ bank });
const keyed = async (bank: string): Promise<string[]> =>
  (await itemsOf(bank)).map((item) => `${item.stem} ${keyText(item)}`).sort();
const flagged = async (bank: string): Promise<string[]> =>
  (await banks.store.catalogue.page({ bank, flagged: true, limit: 9 })).ids;

const MONDAY = numbered(
  'What is the perimeter of a square with sides of 3 cm?,9,12,15,B',
  'Copper conducts heat well. True or false?,True,False,,A',
  'Which is a planet?,Mars,Vega,Titan,A',
);
const TUESDAY = numbered(
  'What is the perimeter of a square with sides of 5 cm?,9,20,15,B',
  'Silver conducts heat well. True or false?,True,False,,A',
  'Which is a moon?,Mars,Vega,Titan,C',
);
const CAPITAL = 'What is the capital of Australia?,Sydney,Canberra,Perth';
const OTHERS = ['Which is a noble gas?,Neon,Iron,Salt,A,', 'Who wrote Emma?,Eliot,Austen,Woolf,B,'];

async function edit(id: string, changes: Changes): Promise<void> {
  const item = (await banks.store.items.find(id))!;
  const edited = await editedVersion(banks.store, item, changes);
  if ('result' in edited) throw new Error(edited.reason);
  const decision = { id: `${id}@${item.version}`, item_id: id, version: item.version, decided_by: 'reviewer' };
  await banks.store.decisions.addEdit({ ...decision, action: 'edit', result: 'edited' }, edited);
}

describe('two files that number their questions alike', () => {
  test.each(['tuesday.csv', 'quiz.csv'])('both stay whole, when the second is %s', async (name) => {
    const bank = banks.newName();
    await banks.import(bank, MONDAY, 'ch1/quiz.csv');
    expect(await banks.import(bank, TUESDAY, `ch2/${name}`)).toMatchObject({ added: 3, updated: 0, flagged: [] });
    for (const file of [MONDAY, TUESDAY]) expect(await banks.import(bank, file, name)).toMatchObject({ unchanged: 3 });
    expect(await itemsOf(bank)).toHaveLength(6);
  });

  test('the same words about different things are different questions', async () => {
    const bank = banks.newName();
    for (const key of 'AB')
      await banks.import(bank, numbered(`Question 1,A,B,C,${key}`, `What is shown above?,x,y,z,${key}`));
    expect(await itemsOf(bank)).toHaveLength(4);
  });

  test("another installation's export with the same ids and versions is added", async () => {
    const [first, second] = [banks.newName(), banks.newName()];
    await banks.import(first, MONDAY.replace(/^\d/gm, 'm$&'));
    await banks.import(second, TUESDAY.replace(/^\d/gm, 't$&'));
    const foreign = `${(await banks.export('csv', { bank: second })).bytes}`.replace(/^t(?=\d)/gm, 'm');
    expect(await banks.import(first, foreign)).toMatchObject({ added: 3, updated: 0 });
  });

  test('a person may choose to replace what is only similar', async () => {
    const bank = banks.newName();
    const ids = (await banks.import(bank, MONDAY, 'quiz.csv')).items.map(({ id }) => id);
    await banks.decide(ids[2]!, 'approved');
    expect(await banks.import(bank, TUESDAY, 'quiz.csv', { dryRun: true, replace: [ids[1]!] })).toMatchObject({
      added: 2,
      updated: 1,
    });
    await expect(banks.import(bank, TUESDAY, 'quiz.csv', { replace: ['none'] })).rejects.toThrow(
      /no row that is, or resembles/,
    );
    expect(await banks.import(bank, TUESDAY, 'quiz.csv', { replaceSimilar: true })).toMatchObject({
      added: 1,
      updated: 2,
    });
    expect(await banks.import(bank, MONDAY, 'quiz.csv', { add: [ids[0]!] })).toMatchObject({ added: 1, unchanged: 2 });
  });

  test('questions that an earlier release replaced come back, with their edits', async () => {
    const bank = banks.newName();
    const ids = (await banks.import(bank, MONDAY, 'quiz.csv')).items.map(({ id }) => id);
    await edit(ids[2]!, { explanation: 'It circles the Sun.' });
    await banks.import(bank, TUESDAY, 'quiz.csv', { replace: ids });
    const database = await openSqlite(`${banks.folder}/itemwright.db`, false);
    await database.updateTable('imported_rows').set({ certain: 0 }).where('item_id', 'in', ids).execute();
    await database.destroy();

    expect(await banks.import(bank, MONDAY, 'quiz.csv')).toMatchObject({ added: 3, updated: 0, flagged: [] });
    for (const file of [MONDAY, TUESDAY])
      expect(await banks.import(bank, file, 'quiz.csv')).toMatchObject({ unchanged: 3 });
    const items = await itemsOf(bank);
    expect(items).toHaveLength(6);
    expect(items.find(({ stem }) => stem === 'Which is a planet?')!.explanation).toBe('It circles the Sun.');
  });
});

test('a dry run reports what the import then does, and stores nothing', async () => {
  const bank = banks.newName();
  await banks.import(bank, plain(`${CAPITAL},A,`, ...OTHERS));
  const before = await itemsOf(bank);
  const file = plain(`${CAPITAL},B,`, `${OTHERS[0]}It reacts with nothing.`, OTHERS[1]!, 'Pick two.,x,y,z,"A, B",');
  const preview = await banks.import(bank, file, 'fixed.csv', { dryRun: true });
  expect(preview).toMatchObject({ added: 1, updated: 1, unchanged: 1, skipped: [{ place: 'line 5' }], run: undefined });
  expect(preview.items[0]!.match).toMatchObject({
    certain: false,
    differences: [{ part: 'key', from: 'Sydney', to: 'Canberra' }],
  });
  expect(await itemsOf(bank)).toEqual(before);
  expect(await banks.import(bank, file, 'fixed.csv')).toEqual({ ...preview, dryRun: false, run: expect.any(String) });
});

describe('a corrected file without ids', () => {
  test.each([
    ['its key', `${CAPITAL},B,`],
    ['its key and an option', 'What is the capital of Australia?,Sydney,Hobart,Canberra,C,'],
    ['its key and its wording', 'Which city is the capital of Australia?,Sydney,Canberra,Perth,B,'],
  ])('flags the approved twin of a row with %s put right', async (_, row) => {
    const bank = banks.newName();
    const { id } = (await banks.import(bank, plain(`${CAPITAL},A,`, ...OTHERS))).items[0]!;
    await banks.decide(id, 'approved');
    const report = await banks.import(bank, plain(row, ...OTHERS), 'fixed.csv');
    expect(report.items[0]).toMatchObject({
      result: 'added',
      warnings: expect.arrayContaining([expect.objectContaining({ rule: 'possible_twin' })]),
    });
    expect(await flagged(bank)).toEqual([id]);
    expect(await banks.import(bank, plain(row, ...OTHERS), 'fixed.csv')).toMatchObject({ unchanged: 3, flagged: [] });
    const twin = (await banks.store.items.find(id))!;
    expect([twin.status, twin.version, twin.warnings[0]!.message]).toEqual([
      'approved',
      1,
      expect.stringContaining('"Canberra"'),
    ]);
  });

  test('brings its corrected explanation, which a file without any does not take away', async () => {
    const bank = banks.newName();
    await banks.import(bank, plain(`${CAPITAL},B,Since 1813.`));
    expect(await banks.import(bank, plain(`${CAPITAL},B,Since 1913.`))).toMatchObject({ updated: 1 });
    for (const old of ['', 'Since 1813.'])
      expect(await banks.import(bank, plain(`${CAPITAL},B,${old}`))).toMatchObject({ unchanged: 1 });
    expect(await itemsOf(bank)).toMatchObject([{ version: 2, explanation: 'Since 1913.' }]);
  });
});

describe('a corrected key under the same id', () => {
  const file = (id: string, key: string): string =>
    table('id,question,A,B,C,key,explanation', `${id},${CAPITAL},${key},It is the largest.`);

  test('leaves the old explanation stale', async () => {
    const bank = banks.newName();
    await banks.import(bank, file('k1', 'A'));
    expect((await banks.import(bank, file('k1', 'B'))).items[0]!.warnings[0]).toMatchObject({ rule: 'stale' });
    expect(await itemsOf(bank)).toMatchObject([{ version: 2, stale: ['explanation'] }]);
  });

  test('flags an approved item, and replaces it only when told to', async () => {
    const bank = banks.newName();
    await banks.import(bank, file('k2', 'A'));
    await banks.decide('k2', 'approved');
    expect(await banks.import(bank, file('k2', 'B'))).toMatchObject({
      kept: 1,
      flagged: [{ id: 'k2', rule: 'other_key' }],
    });
    expect(await banks.import(bank, file('k2', 'B'), 'upload', { replace: ['k2'] })).toMatchObject({ updated: 1 });
    expect([await keyed(bank), await flagged(bank)]).toEqual([['What is the capital of Australia? Canberra'], []]);
  });
});

test('a JSON key that can be the place of no option is an answer to type', async () => {
  const bank = banks.newName();
  await banks.import(bank, '{"question": "What is half of 5?", "key": 2.5}', 'half.jsonl');
  expect(await keyed(bank)).toEqual(['What is half of 5? 2.5']);
});

describe('an imported reading item', () => {
  const passage = 'Bees dance on the comb. The angle shows the way. Its length shows how far.';
  const row = (fields: object): string =>
    JSON.stringify({ passage, question: 'What shows the way?', options: ['Angle', 'Length'], key: 'A', ...fields });
  async function imported(fields: object): Promise<Item> {
    const bank = banks.newName();
    await banks.import(bank, row(fields), 'bees.jsonl');
    return (await itemsOf(bank))[0]!;
  }

  test.each([
    { evidence: 'The angle shows the way.' },
    { evidence: ['“angle shows”', 'The angle'] },
    { evidence: [{ quote: 'the angle shows the way' }], kind: 'reading' },
  ])('cites the sentence for %j', async (fields) => {
    const { evidence, warnings } = await imported(fields);
    expect(evidence).toEqual([{ quote: 'The angle shows the way.', sentence: 2 }]);
    expect(warnings.map(({ rule }) => rule)).not.toContain('not_imported');
  });

  test('names evidence that its passage lacks', async () => {
    const { evidence, warnings } = await imported({ evidence: ['Bees dance', 'Wasps sting.'], kind: 'reading' });
    expect(evidence).toHaveLength(1);
    expect(warnings[0]).toEqual({ rule: 'not_imported', message: expect.stringContaining('"Wasps sting."') });
  });

  test('has its reasons marked when its stem is reworded, but not for a slip or an added word', async () => {
    const { id } = await imported({
      question: 'What shwos the way?',
      explanation: 'The angle does.',
      evidence: 'The angle',
    });
    await edit(id, { stem: 'Which thing shows the way?' });
    expect((await banks.store.items.find(id))!.stale).toBeUndefined();
    await edit(id, { stem: 'What shows the distance?' });
    expect((await banks.store.items.find(id))!.stale).toEqual(['explanation', 'evidence']);
    await edit(id, { confirm: ['all'] });
    await edit(id, { explanation: 'Its length does.' });
    expect((await banks.store.items.find(id))!.stale).toBeUndefined();
  });
});

describe.each(['moodle', 'gift', 'canvas', 'csv'])('an edited %s export', (format) => {
  async function exported(bank: string, change: (text: string) => string): Promise<Uint8Array> {
    const { bytes } = await banks.export(format, { bank });
    if (format !== 'canvas') return strToU8(change(`${bytes}`));
    return zipSync(
      Object.fromEntries(Object.entries(unzipText(bytes)).map(([path, text]) => [path, strToU8(change(text))])),
    );
  }

  test.each(['with', 'without'])(
    '%s its mark changes the version that it was made of, and no later one',
    async (marked) => {
      const bank = banks.newName();
      const { id } = (await banks.import(bank, plain(`${CAPITAL},B,Since 1913.`))).items[0]!;
      const changing = (from: string, to: string) => (text: string) =>
        text.replaceAll(from, to).replace(marked === 'with' ? '' : /itemwright-v\d+-\w+/g, '');
      const old = [
        await exported(bank, changing('Perth', 'Hobart')),
        await exported(bank, changing('What is', 'Name')),
      ];
      await edit(id, { stem: 'Which is the capital of Australia?' });
      for (const file of old) expect(await banks.import(bank, file)).toMatchObject({ kept: 1, added: 0 });

      const [mine, theirs] = [
        await exported(bank, changing('Perth', 'Darwin')),
        await exported(bank, changing('Sydney', 'Cairns')),
      ];
      expect(await banks.import(bank, mine)).toMatchObject({ updated: 1 });
      expect(await banks.import(bank, theirs)).toMatchObject({ kept: 1 });
      expect(await itemsOf(bank)).toMatchObject([{ version: 3, stem: 'Which is the capital of Australia?' }]);
    },
  );

  test('is known by its mark, though its id is short and its words are new', async () => {
    const bank = banks.newName();
    await banks.import(bank, table('id,question,A,B,C,key', `${format}1,${CAPITAL},B`));
    const file = await exported(bank, (text) =>
      text.replaceAll('What is the capital of Australia', 'Where does parliament sit'),
    );
    expect(await banks.import(bank, file)).toMatchObject({ updated: 1, added: 0 });
  });
});
