import { expect, it } from 'vitest';
import type { Blueprint } from '../../domain/nightly/blueprint.js';
import type { Hold } from '../../domain/nightly/hold.js';
import { orderName } from '../../domain/nightly/plan.js';
import { emptySummary } from '../../domain/nightly/report.js';
import type { Settlement } from '../../domain/nightly/settle.js';
import type { Databases } from './databases.js';
import { addRun, deliver } from './samples.js';

const NOTHING = {
  lines: [],
  published: [],
  statuses: [],
  rewrites: [],
  refreshes: [],
  links: [],
  shortfalls: [],
  holds: [],
};

export function nightSuite(databases: Databases): void {
  it('counts every one of several changes to a blueprint, and lists blueprints by name', async () => {
    const { blueprints } = await databases.store();
    for (const bank of ['a', 'B', 'c']) await blueprints.put(bank, [], {} as Blueprint);
    await Promise.all(
      [1, 2, 3].map((n) => blueprints.change('a', ({ request }) => void (request as number[]).push(n))),
    );
    await blueprints.remove('c');
    expect(await blueprints.page('', 5)).toMatchObject([{ bank: 'B' }, { bank: 'a', request: { length: 3 } }]);
  });

  it('keeps a hold, an offered passage and a workflow to end with the commit, and accepts the passage once', async () => {
    const store = await databases.store();
    const { nights } = store;
    const slots = await addRun(store, 'a', 2);
    const [approved, draft] = [await deliver(store, slots[0]!, 'Who?'), await deliver(store, slots[1]!, 'Why?')];
    const passageFile = await store.files.put('A new passage.');
    const link = { subject: 's', source: 's0', basis: 'x', version: 1, adopted: false, turn: 't' };
    const hold: Hold = {
      id: 'h',
      night: 'night',
      source: 's1',
      state: 'waiting',
      items: [],
      reviewedInSource: 0,
      heldAt: 't',
    };
    await nights.open({ id: 'night', bank: 'b', trigger: 'manual' });
    await nights.commit('night', { runs: [], usage: emptySummary().usage }, () => ({
      ...NOTHING,
      status: 'held',
      summary: emptySummary(),
      statuses: [
        { id: approved, status: 'approved' },
        { id: draft, status: 'retired' },
      ],
      refreshes: [{ id: approved, evidence: [], passageFile, approved: true }],
      links: [{ id: approved, ...link }],
      holds: [hold],
    }));
    await nights.open({ id: 'dry', bank: 'b', trigger: 'manual', dryRun: true });
    await nights.endDryRun('dry', { status: 'finished', summary: emptySummary(), lines: [] });
    expect(await nights.page('b', 5)).toMatchObject([{ id: 'night', newPassages: 1 }]);
    expect(await nights.waiting('b')).toEqual({ holds: 1, newPassages: 1 });
    expect(await nights.holds.of('b')).toEqual([hold]);
    expect(await nights.withdrawals.next('b', 5)).toEqual([{ workflowId: slots[1]!.id, label: 'retired' }]);

    const answer = [{ item: approved, version: 1, passageId: passageFile }];
    const versions = await Promise.all([1, 2].map(() => nights.offers.answer('b', answer, true)));
    expect(versions.flat().sort()).toEqual([2, undefined]);
    expect(await store.items.find(approved)).toMatchObject({ status: 'approved', passage: 'A new passage.' });
    expect((await nights.holdings.entries('b'))[0]).toMatchObject({ link: { version: 2 }, offer: undefined });
  });

  it('commits a night whole or not at all', async () => {
    const store = await databases.store();
    const { nights } = store;
    const old = await deliver(store, (await addRun(store, 'a'))[0]!, 'Old?');
    const link = { subject: 's', source: 's0', basis: 'x', version: 1, adopted: false, turn: 't' };
    await store.work.note('n', orderName(0), { ...link, night: 'night', types: [], leaving: [], others: [] });
    const made = await deliver(store, (await addRun(store, 'n', 1, { stagedIn: 'night' }))[0]!, 'New?');
    await nights.open({ id: 'night', bank: 'b', trigger: 'manual' });
    const line = { item: made, change: 'added', reason: 'new', source: 's0', version: 1, reviewed: false } as const;
    const settlement: Settlement = {
      ...NOTHING,
      status: 'finished',
      summary: emptySummary(),
      published: [made],
      statuses: [{ id: old, status: 'retired' }],
      links: [{ id: made, ...link }],
      lines: [line],
    };
    const bank = async () => (await store.items.list({ bank: 'b' })).map(({ stem, status }) => `${stem} ${status}`);

    const broken = { ...settlement, links: [{ id: 'no such item', ...link }] };
    await expect(nights.commit('night', emptySummary(), () => broken)).rejects.toThrow(/foreign key/i);
    expect(await bank()).toEqual(['Old? draft']);
    expect(await nights.running('b')).toHaveLength(1);

    await Promise.all([1, 2].map(() => nights.commit('night', emptySummary(), () => settlement)));
    expect(await bank()).toEqual(['Old? retired', 'New? draft']);
    expect(await nights.page('b', 5)).toMatchObject([{ status: 'finished' }]);
    expect(await nights.lines('night', { after: 0, limit: 5 })).toMatchObject([{ ...line, stem: 'New?' }]);
    expect(await nights.holdings.entries('b')).toMatchObject([{ link: undefined }, { link, staged: false }]);
    expect(await nights.holdings.liveCount('b')).toBe(1);

    for (const stamp of ['1', '2']) await nights.holdings.putReading('b', 's0', { stamp });
    expect(await nights.holdings.readings('b')).toEqual(new Map([['s0', { stamp: '2' }]]));
  });
}
