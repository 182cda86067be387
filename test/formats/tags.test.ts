import { buffer } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { readManifest } from '../../adapters/readers/manifest.js';
import { readProblems } from '../../adapters/readers/read-problems.js';
import type { Store } from '../../adapters/store/store.js';
import { prepareExport } from '../../operations/export-bank.js';
import { importBank } from '../../operations/import-bank.js';
import type { ExportOptions } from '../../schemas/exports.js';
import { onSqlite } from '../store/databases.js';

const file = (name: string, text: string | Buffer) => ({ name, bytes: Buffer.from(text) });
const load = (store: Store, bank: string, name: string, text: string | Buffer) =>
  importBank({ store: async () => store, agents: undefined as never }, file(name, text), bank);

async function exported(store: Store, options: ExportOptions) {
  const { blocks, record, report } = await prepareExport(store, { bank: 'b', includeDrafts: true, ...options });
  const bytes = await buffer(blocks);
  await record();
  return { bytes, ...report() };
}

const TAGS = { grade: ['8'], standard: ['8.G.B.7', '8.G.B.8'], topic: ['Area; perimeter, too'], unit: ['[4] = x'] };
const BANK = ['tin', 'oak', 'ice']
  .map((id, at) => ({
    id,
    question: `Which is ${id}?`,
    options: ['Tin', 'Oak', 'Ice'],
    answer: 'ABC'[at],
    tags: at ? { unit: 5 } : TAGS,
  }))
  .map((row) => JSON.stringify(row))
  .join('\n');

it("reads a problem's and a manifest's tags, and loses no problem to a bad one", async () => {
  const sheet =
    'Problem;Topic;Standards;Grade;Marks;Tags\nSolve 2x = 4.;Linear, simple;"8.EE.7, A-REI.3";8.0;two;unit=4, term=1';
  expect(await readProblems(file('sheet.csv', sheet))).toMatchObject([
    {
      problem: { text: 'Solve 2x = 4.' },
      tags: { topic: ['Linear, simple'], standard: ['8.EE.7', 'A-REI.3'], grade: ['8'], unit: ['4'], term: ['1'] },
      warnings: [expect.stringContaining('"marks" must be a number')],
    },
  ]);
  expect(readManifest(file('m.csv', 'file,topic\na.md,Cells'), [])).toMatchObject({
    rows: [{ tags: { topic: ['Cells'] } }],
    unusedColumns: [],
  });
});

onSqlite((databases) => {
  it.each(['csv', 'jsonl', 'moodle', 'gift'])('carries tags through %s', async (format) => {
    const store = await databases.store();
    await load(store, 'b', 'bank.jsonl', BANK);
    await load(store, 'copy', `copy.${format}`, (await exported(store, { format, ids: ['tin'] })).bytes);
    const [{ tags: { source: _, ...tags } = {} } = {}] = await store.items.list({ bank: 'copy' });
    expect(tags).toEqual(TAGS);
  });

  it("takes a spreadsheet's changed tags, and keeps a person's from a file that only repeats itself", async () => {
    const store = await databases.store();
    await load(store, 'b', 'bank.jsonl', BANK);
    const csv = (await exported(store, { format: 'csv', ids: ['oak'] })).bytes.toString();
    await load(store, 'b', 'bank.csv', csv.replace('unit=5', 'unit=6'));
    await store.items.tags.edit(['ice'], { remove: [{ key: 'unit' }] });
    await load(store, 'b', 'bank.jsonl', BANK);
    const items = await store.items.list({ ids: ['oak', 'ice'] });
    expect(items.map(({ version, tags }) => [version, tags?.unit])).toEqual([
      [1, ['6']],
      [1, undefined],
    ]);
  });

  it('exports a selection, and then only the rest as changed', async () => {
    const store = await databases.store();
    await load(store, 'b', 'bank.jsonl', BANK);
    expect(await exported(store, { format: 'gift', tag: ['unit=5'] })).toMatchObject({ items: 2 });
    expect(await exported(store, { format: 'gift', ids: ['oak'] })).toMatchObject({ items: 1 });
    expect(await exported(store, { format: 'gift', changedSince: 'last' })).toMatchObject({
      items: 1,
      changes: { withdrawn: [] },
    });
    await expect(exported(store, { format: 'gift', tag: ['unti=5'] })).rejects.toThrow(/"unti". There are: .*unit/);
    await expect(exported(store, { format: 'gift', ids: ['elm'] })).rejects.toThrow('has no item "elm"');
  });

  it('knows what was approved at a time, through an undone approval and a confirmed key', async () => {
    const store = await databases.store();
    await load(store, 'b', 'bank.jsonl', BANK);
    const decided = [
      ['tin', 'approve'],
      ['oak', 'approve'],
      ['oak', 'reopen'],
      ['tin', 'edit'],
    ] as const;
    for (const [position, [item_id, action]] of decided.entries())
      await store.decisions.add({ id: `${position}`, position, item_id, version: 1, action, result: 'applied' });
    expect([...(await store.exports.versionsAt('b', '2999', false))]).toEqual([['tin', 1]]);
  });
});
