// Items, their versions, decisions and learners' figures, and the ways of browsing them.
import { expect, it } from 'vitest';
import type { PageQuery } from '../../adapters/store/catalogue.js';
import { contentHash } from '../../adapters/store/files.js';
import { orderName } from '../../domain/nightly/plan.js';
import { seedItems } from '../support/seed-items.js';
import type { Databases } from './databases.js';
import { addRun, deliver, PROVENANCE, question } from './samples.js';

export function itemSuite(databases: Databases): void {
  it('regenerating keeps an id, adds a version only for new content, and never displaces an approved item', async () => {
    const store = await databases.store();
    const regenerate = async (runId: string, stem: string) => {
      await deliver(store, (await addRun(store, runId))[0]!, stem, 'same');
      return (await store.items.list({ runId }))[0]!;
    };
    const { id } = await regenerate('1', 'First');
    expect(await regenerate('2', 'First')).toMatchObject({ id, version: 1 });
    expect(await regenerate('3', 'Second')).toMatchObject({ id, version: 2 });
    await store.decisions.add({ id: 'd', item_id: id, version: 2, action: 'approve', result: 'applied' }, 'approved');
    expect(await regenerate('4', 'Third')).toMatchObject({ id, version: 2, stem: 'Second', status: 'approved' });
    expect((await store.catalogue.slots(id)).map(({ runId }) => runId)).toEqual(['1', '2', '3', '4']);
  });

  it('keeps one of the same question when several arrive together', async () => {
    const store = await databases.store();
    const slots = await addRun(store, 'a', 6);
    const content = question('Where do sea otters rest during storms?');
    const unlike = { stem: content.stem, key: 'Kelp forests', passage: contentHash(content.passage!) };
    const delivery = { step: 1, bank: 'b', content, provenance: PROVENANCE, unlike };
    const outcomes = await Promise.all(
      slots.map((slot) => store.items.deliver({ ...delivery, slot, identity: slot.id })),
    );
    expect(outcomes.filter((outcome) => 'id' in outcome)).toHaveLength(1);
    expect(await store.items.gists('b', slots[0]!)).toEqual([unlike]);
  });

  it('applies one of two edits to a version, and follows a review from pending to settled', async () => {
    const store = await databases.store();
    const { decisions, catalogue } = store;
    const id = await deliver(store, (await addRun(store, 'a'))[0]!, 'Where?');
    const edits = [0, 1].map((position) => ({
      id: `e${position}`,
      item_id: id,
      version: 1,
      action: 'edit' as const,
      review_id: 'r',
      position,
    }));
    await decisions.addPending(edits);
    expect(await decisions.unsettled()).toHaveLength(2);
    expect(await catalogue.read([id, 'unknown'])).toMatchObject([{ id, pending: true }]);

    const edited = { content: question('Où, à 100%?'), provenance: PROVENANCE };
    const applied = await Promise.all(edits.map((edit) => decisions.addEdit({ ...edit, result: 'edited' }, edited)));
    expect(applied.toSorted()).toEqual([false, true]);
    await decisions.settle(edits[applied.indexOf(false)]!.id, 'stale', null);
    expect((await decisions.ofReview('r')).map(({ result }) => result).sort()).toEqual(['edited', 'stale']);
    expect(await catalogue.versions({ id, version: 2 })).toMatchObject([{ origin: 'generated' }, { origin: 'edited' }]);

    const found = async (q: string) => (await catalogue.page({ q, limit: 5 })).ids;
    expect(await Promise.all(['OU 100%', '1_0', '%%', '\\'].map(found))).toEqual([[id], [], [], []]);
  });

  it("counts a run's item once, and not while a night stages it", async () => {
    const store = await databases.store();
    async function make(run: string, stems: string[], settings = {}): Promise<void> {
      const slots = await addRun(store, run, stems.length + 1, settings);
      for (const [index, stem] of stems.entries()) await deliver(store, slots[index]!, stem, stem);
    }
    const order = {
      subject: 's',
      source: 's0',
      basis: 'x',
      turn: 't',
      night: 'night',
      types: [],
      leaving: [],
      others: [],
    };
    await store.work.note('n', orderName(0), order);
    await make('n', ['Staged?', 'One?', 'Two?'], { stagedIn: 'night' });
    await make('r', ['One?', 'One?', 'Two?', 'Three?']);

    expect(await store.catalogue.page({ run: 'r', limit: 1 })).toMatchObject({ total: 3 });
    expect(await store.catalogue.page({ run: 'n', limit: 1 })).toMatchObject({ total: 2 });
  });

  it('pages through an imported bank by every filter as reading it whole would', async () => {
    const store = await databases.store();
    const [run] = await seedItems(store, 'Bank', 60);
    await seedItems(store, 'a', 1);
    const all = await store.items.list({ bank: 'Bank' });
    async function paged(query: Omit<PageQuery, 'limit'>): Promise<string[]> {
      const { ids, last } = await store.catalogue.page({ ...query, limit: 7 });
      return last === undefined ? ids : [...ids, ...(await paged({ ...query, after: last }))];
    }
    const ids = Array.from({ length: 60 }, (_, index) => `Bank-${index}`);
    const approved = all.filter(({ status }) => status === 'approved').map(({ id }) => id);

    expect(await paged({ run })).toEqual(ids);
    expect(await paged({ bank: 'Bank', order: 'newest' })).toEqual(ids.toReversed());
    expect(await paged({ bank: 'Bank', status: 'approved' })).toEqual(approved);
    expect(await paged({ flagged: true })).toEqual(['Bank-7']);
    expect(await store.catalogue.page({ kind: 'math', limit: 1 })).toMatchObject({ total: 12 });
    expect([...(await store.learners.statistics(ids)).keys()]).toEqual(['Bank-7']);
    expect(await store.imports.rows('Bank')).toHaveLength(60);
    expect(await store.imports.takenIds(['Bank-1', 'bank-1'])).toEqual(new Set(['Bank-1']));
    expect(await store.banks.names()).toEqual(['Bank', 'a']);
    const { totals } = store.banks;
    expect(await totals.byStatus('Bank')).toContainEqual(
      expect.objectContaining({ status: 'approved', count: approved.length }),
    );
    const inUse = (await totals.byType('Bank')).reduce((sum, { count }) => sum + count, 0);
    expect(await totals.sample('Bank', 10, inUse)).toHaveLength(10);
    expect(await totals.generated('Bank')).toBe(0);
    const exported = [];
    for await (const item of store.banks.read('Bank', await store.banks.entries('Bank'))) exported.push(item);
    expect(exported).toEqual(all);
  });
}
