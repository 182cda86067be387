// A bank that Itemwright made goes out, is changed in a spreadsheet or an LMS, and comes back.
import { describe, expect, it } from 'vitest';
import type { ImportReport, ItemDetail, NewDecision } from '../../client/index.js';
import { Service } from '../support/service.js';
import { passage, Workshop } from '../support/workshop.js';

const shop = new Workshop({ temporal: true, sandbox: true });
const service = new Service(shop);

const read = (id: string): Promise<ItemDetail> => service.client.items.get(id);

async function night(bank: string) {
  const { schedules, nights } = service.client;
  return nights.wait(bank, (await schedules.trigger(bank)).night.id);
}

async function setText(bank: string, content: string): Promise<void> {
  const [source] = await service.client.sources.upload([{ name: 'text.txt', content }]);
  const reading = { sources: [{ upload: source!.id }], counts: { 'text-based': 1 } };
  await service.client.schedules.set(bank, { cron: '0 2 29 2 *', reading });
}

async function firstOf(bank: string): Promise<ItemDetail> {
  return read((await service.client.items.list({ bank })).items[0]!.id);
}

async function nightlyItem(bank: string): Promise<ItemDetail> {
  await setText(bank, passage(12, bank));
  await night(bank);
  return firstOf(bank);
}

async function exported(bank: string, format = 'csv'): Promise<string> {
  return (await service.client.exports.download(bank, { format, includeDrafts: true })).text();
}

function bringBack(bank: string, content: string): Promise<ImportReport> {
  return service.client.imports.create(bank, { name: 'corrected', content });
}

async function decide(item: string, decision: Omit<NewDecision, 'item' | 'version'>): Promise<string> {
  const { reviews } = service.client;
  const { id } = await reviews.send({ decisions: [{ item, version: (await read(item)).version, ...decision }] });
  return (await reviews.wait(id)).decisions[0]!.result;
}

describe('a corrected row', () => {
  it.each(['csv', 'moodle'])('in %s is an edit: its item keeps its evidence, blueprint and agents', async (format) => {
    const before = await nightlyItem(format);
    const file = await exported(format, format);
    const distractor = before.options.find(({ id }) => id !== before.key)!;
    const once = file.replaceAll('Which text-based point', 'What text-based point');
    expect(await bringBack(format, once)).toMatchObject({ updated: 1 });
    expect(await bringBack(format, once.replace(distractor.text, 'kelp'))).toMatchObject({ updated: 1 });

    const after = await read(before.id);
    expect(after).toMatchObject({ version: 3, verification: 'unverified', key: before.key, evidence: before.evidence });
    expect(after.options).toEqual(before.options.map((it) => (it === distractor ? { ...it, text: 'kelp' } : it)));
    expect(after.versions.at(-1)).toMatchObject({ origin: 'edited', by: 'corrected' });
    expect(await night(format)).toMatchObject({ counts: { added: 0, kept: 1 } });
    expect(await decide(before.id, { action: 'revise', feedback: 'Make it harder.' })).toBe('revised');
  });

  it('of a maths item is held to the solved figure', async () => {
    const problems = ['In triangle ABC, ∠C = 90°, AC = 6 and BC = 8. Find AB.'];
    const run = { pipeline: 'math', model: 'none', freeForm: true, bank: 'sums' } as const;
    await service.client.runs.wait((await service.client.runs.start({ ...run, problems })).id);
    const before = await firstOf('sums');
    const report = await bringBack('sums', (await exported('sums')).replace(',10,number,', ',11,number,'));
    expect(report.items).toMatchObject([
      { result: 'updated', warnings: [{ rule: 'stale' }, { rule: 'measured_key' }] },
    ]);
    expect(await read(before.id)).toMatchObject({ spec: before.spec, figure: before.figure, key: { text: '11' } });
  });
});

describe('an old export', () => {
  it('does not undo a later edit, whether or not its row was changed too', async () => {
    const { id } = await nightlyItem('stale');
    const [csv, gift] = [await exported('stale'), await exported('stale', 'gift')];
    await decide(id, { action: 'edit', changes: { explanation: 'In my own words.' } });
    for (const file of [csv, gift]) expect(await bringBack('stale', file)).toMatchObject({ unchanged: 1 });
    expect((await bringBack('stale', csv.replace('Which text', 'What text'))).items).toMatchObject([
      { result: 'kept', reason: expect.stringContaining('Export it again') },
    ]);
    expect(await read(id)).toMatchObject({ version: 2, explanation: 'In my own words.' });
  });

  it('brings back neither the passage that a night updated, nor the item that it retired', async () => {
    const { id } = await nightlyItem('moved');
    const csv = await exported('moved');
    await setText('moved', `${passage(12, 'moved')}A sentence was added.`);
    await night('moved');
    expect((await bringBack('moved', csv)).items).toMatchObject([
      { result: 'unchanged', reason: expect.stringContaining('keeps the passage') },
    ]);
    await setText('moved', passage(12, 'another text'));
    await night('moved');
    expect(await bringBack('moved', csv.replace('Which text', 'What text'))).toMatchObject({ kept: 1 });
    expect(await read(id)).toMatchObject({ version: 2, status: 'retired' });
  });
});
