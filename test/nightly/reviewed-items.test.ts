// What a person approved is not changed or taken away by a night without one.
import { describe, expect, it, vi } from 'vitest';
import type { Item } from '../../domain/items/item.js';
import type { ScriptedReview } from '../scripted-model/script.js';
import { faults } from '../scripted-model/server.js';
import { TOKENS } from '../support/service.js';
import { passage } from '../support/workshop.js';
import { audit, Pages, see } from '../web/browser.js';
import { noBrowser } from '../web/chromium.js';
import { Bank, decide, quoteOf, service, shop, times, WAIT, workflowOf } from './bank.js';

const APPENDED = 'Editors added this closing remark later.';

/** A bank on one chapter, with the first `approving` of its items approved. */
async function stocked(name: string, count: number, approving: number): Promise<[Bank, string, Item[]]> {
  const bank = new Bank(name);
  const text = bank.write('a.txt', passage(4 * count, name).replaceAll(' were known', ', were known'));
  await bank.reading(count);
  await bank.night();
  await Promise.all((await bank.items()).slice(0, approving).map((item) => decide(item, 'approve')));
  shop.script({});
  return [bank, text, await bank.items()];
}

const opening = (text: string): string => text.split(/(?<=\.) /, 2).join(' ');

async function exported({ name }: Bank): Promise<string> {
  return (await service.client.exports.download(name, { format: 'jsonl' })).text();
}

describe('an approved item whose source changes', () => {
  it('goes out with the approved passage until a person accepts the new one, and its versions keep theirs', async () => {
    const [bank, text, [approved, declining, draft]] = await stocked('appended', 3, 2);
    const { items, passages } = service.as('review');
    bank.write('a.txt', text + APPENDED);
    expect(await bank.night()).toMatchObject({
      said: ['changed passage-updated', ...times(2, 'kept passage-offered')],
      counts: { changed: 1, kept: 2 },
      newPassages: 2,
    });
    expect((await bank.items()).slice(0, 2)).toEqual([approved, declining]);
    expect(await exported(bank)).not.toContain(APPENDED);
    expect(await items.get(draft!.id)).toMatchObject({
      passage: expect.stringContaining(APPENDED),
      versions: [{ passage: draft!.passage }, { origin: 'updated' }],
    });

    const offerFor = async (item?: Item) => (await passages.list(bank.name, { item: item!.id })).passages;
    const outdated = await offerFor(approved);
    bank.write('a.txt', `${text}${APPENDED} Printers added another.`);
    await bank.night();
    expect(await offerFor(approved)).toMatchObject([{ added: [APPENDED, 'Printers added another.'], removed: [] }]);
    expect((await passages.accept(bank.name, outdated)).results).toMatchObject([{ result: 'stale' }]);
    await passages.accept(bank.name, await offerFor(approved));
    await passages.dismiss(bank.name, await offerFor(declining));
    expect(await items.get(approved!.id)).toMatchObject({
      status: 'approved',
      versions: [{ passage: approved!.passage }, { version: 2, by: 'reviewer' }],
    });
    expect((await exported(bank)).split(APPENDED)).toHaveLength(2);
    expect(await bank.night()).toMatchObject({ status: 'finished', said: [], newPassages: 0, runs: [] });
  });

  it('is checked again when a comma leaves its quoted sentence, and kept if its key holds', async () => {
    const [bank, text, [sound, spoilt]] = await stocked('comma', 2, 1);
    const withoutComma = (item?: Item): string => quoteOf(item).replace(',', '');
    bank.write(
      'a.txt',
      text.replace(quoteOf(sound), withoutComma(sound)).replace(quoteOf(spoilt), withoutComma(spoilt)),
    );
    shop.script({ review: () => faults.quota() });
    expect(await bank.night()).toMatchObject({
      status: 'failed',
      reason: expect.stringMatching(/a\.txt.*(quota|credit)/i),
    });
    const { runs } = await service.client.runs.list({ bank: bank.name });
    expect(runs.find(({ asked }) => asked === 0)).toMatchObject({
      name: `Nightly check of ${bank.name}`,
      status: 'failed',
    });

    shop.script({
      review: ({ text: prompt }, usual) =>
        prompt.includes(spoilt!.stem) && prompt.includes(withoutComma(spoilt))
          ? { ...(usual() as ScriptedReview), answer: 'none' }
          : usual(),
      question: (_, usual) => ({ ...usual(), stem: 'Which text-based point does line 3 make about the kelp?' }),
    });
    const night = await bank.night();
    expect(night.changes).toContainEqual(expect.objectContaining({ item: spoilt!.id, reason: 'no-longer-holds' }));
    expect(night.changes).toContainEqual(expect.objectContaining({ item: sound!.id, because: 'evidence-reworded' }));
    expect((await bank.items())[0]).toEqual(sound);
    expect((await service.client.passages.list(bank.name)).passages).toMatchObject([{ quotes: [withoutComma(sound)] }]);
    expect(await workflowOf(`${night.id}-checks`)).toBe('COMPLETED finished');
    await vi.waitFor(
      async () => expect(await workflowOf(spoilt!.provenance.workflowId)).toBe('COMPLETED retired'),
      WAIT,
    );
  });
});

describe('a night that would retire many reviewed items', () => {
  it('is foreseen by a dry run, held at no cost, let go when the file is whole, and carried out when accepted', async () => {
    const [bank, text, before] = await stocked('halved', 3, 3);
    const { holds, nights } = service.client;
    bank.write('a.txt', opening(text));
    const held = { status: 'held', held: 2, said: times(2, 'kept held'), sources: { changed: 1 } };
    expect(await bank.dryRun()).toMatchObject({ ...held, dryRun: true });
    expect((await holds.list(bank.name)).holds).toEqual([]);
    expect((await nights.list(bank.name)).nights).toHaveLength(1);
    expect(await bank.night()).toMatchObject({ ...held, counts: { kept: 3, retired: 0 } });
    const [lapsed] = (await holds.list(bank.name)).holds;

    bank.write('a.txt', text);
    expect(await bank.night()).toMatchObject({ status: 'finished', said: [] });
    await expect(holds.accept(bank.name, [lapsed!.id])).rejects.toMatchObject({ status: 409 });

    bank.write('a.txt', `${opening(text)}\n\n${passage(8, 'rewritten')}`);
    await bank.night();
    expect(await bank.items()).toEqual(before);
    expect(shop.requests()).toEqual([]);
    const ids = (await holds.list(bank.name)).holds.map(({ id }) => id);
    await expect(service.as('review').holds.accept(bank.name, ids)).rejects.toMatchObject({ status: 403 });
    const night = await bank.report((await holds.accept(bank.name, ids)).night.id);
    expect(night).toMatchObject({ status: 'finished', counts: { retired: 2, added: 2 }, held: 0 });
    expect(night.changes[0]).toMatchObject({ change: 'retired', acceptedBy: 'operator' });
    expect((await holds.list(bank.name)).holds).toEqual([]);
  });

  it("pays once for the Evaluator's findings, however long they are held", async () => {
    const [bank, text, items] = await stocked('findings', 2, 2);
    bank.write('a.txt', text.replaceAll(',', ';'));
    shop.script({
      review: ({ text: prompt }, usual) => (prompt.includes('; were') ? { ...usual(), answer: 'none' } : usual()),
    });
    expect(await bank.night()).toMatchObject({ status: 'held', held: 2, usage: { calls: 4 } });
    expect(await bank.night()).toMatchObject({ status: 'held', held: 2, usage: { calls: 0 } });
    expect(await bank.items()).toEqual(items);
  });

  it('tells the command line of a bank whose sources were swapped, and keeps its items when dismissed', async () => {
    const [bank, , before] = await stocked('swapped', 2, 1);
    const other = new Bank('other');
    other.write('b.txt', passage(8, 'other'));
    await bank.set({ reading: { sources: [{ path: other.folder }], counts: { 'text-based': 1 } } });
    const cli = (...args: string[]) => shop.run(['schedule', ...args], service.env());
    const dry = await cli('run', bank.name, '--dry-run');
    expect(dry).toMatchObject({ status: 3, stdout: expect.stringContaining('A new text-based item') });
    expect(shop.requests()).toEqual([]);
    const run = await cli('run', bank.name);
    expect(run).toMatchObject({
      status: 3,
      stdout: expect.stringContaining('1 added, 2 kept, 0 changed, 0 retired; 2 held'),
    });

    expect(await cli('dismiss', bank.name, 'a.txt')).toMatchObject({ status: 0 });
    for (const _ of [1, 2])
      expect(await bank.night()).toMatchObject({ status: 'finished', said: times(2, 'kept spared') });
    expect((await bank.items()).slice(0, 2)).toEqual(before);
  });
});

describe.skipIf(noBrowser)('the Banks view (needs Chromium)', () => {
  const pages = new Pages(service);

  it('lists a scheduled bank with no items, and says that its night made none', async () => {
    const bank = new Bank('barren');
    bank.write('a.txt', passage(8, 'barren'));
    await bank.reading(1, { revisions: 0 });
    shop.script({ review: (_, usual) => ({ ...usual(), answer: 'none' }) });
    await bank.night();
    const page = await pages.open('#/banks', TOKENS.read);
    await page.locator('.bank', { hasText: 'barren' }).getByText('Last night failed').waitFor();
    await page.getByRole('link', { name: 'barren' }).click();
    await see(page, 'None of the items that it asked for could be made');
    expect(await page.getByText('Finished').count()).toBe(0);
  });

  it('previews a night, takes answers on what was held and on new passages, and shows earlier nights', async () => {
    const [bank, text, [first]] = await stocked('paged', 3, 3);
    bank.write('a.txt', opening(text));
    const page = await pages.open('#/banks/paged', TOKENS.admin);
    const press = (name: string | RegExp) => page.getByRole('button', { name }).first().click();
    await press('Preview');
    await page.getByRole('dialog').getByText('waits for a person').waitFor();
    await press('Close');
    await press('Run now');
    await see(page, 'among them 2 of the 3 that people have reviewed');
    await page.getByText('Show the items').click();
    await page.locator('summary', { hasText: '3 added' }).click();
    await page.locator('details .changes li', { hasText: first!.stem }).waitFor();
    await audit(page, 'held change');
    await press('Retire them');
    await press('Retire 2 items');
    await see(page, 'New passages for approved items');
    await see(page, 'Accepted by operator');
    await page.locator('.awaiting').getByRole('link', { name: first!.stem }).first().click();
    await see(page, 'The source has changed since this was approved');
    await audit(page, 'new passage');
    await press('Use the new passage');
    await see(page, 'Accepted the new passage for 1 item');
    await see(page, '· version 2');
    expect((await bank.items())[0]).toMatchObject({ status: 'approved', version: 2, passage: opening(text) });
  });
});
