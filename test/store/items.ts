import { expect, it } from 'vitest';
import type { Store } from '../../adapters/store/store.js';
import type { ItemContent, Provenance } from '../../domain/items/item.js';
import type { RunSettings } from '../../domain/runs/run.js';
import type { Databases } from './databases.js';

async function deliver(store: Store, runId: string, stem: string) {
  const slot = {
    id: `${runId}/1`,
    runId,
    position: 0,
    source: 0,
    sourceName: 'a',
    sourceFile: await store.files.put('a'),
    type: 'problem',
  };
  const settings = { password: 'secret' } as RunSettings;
  await store.runs.create({ id: runId, settings, status: 'running', createdAt: runId }, runId, [slot]);
  const content = { kind: 'math', stem, options: [], key: '' } as unknown as ItemContent;
  await store.items.deliver({ slot, step: 1, bank: 'b', identity: 'same', content, provenance: {} as Provenance });
  return (await store.items.list({ runId }))[0]!;
}

export function itemSuite(databases: Databases): void {
  it('regenerating keeps an id, adds a version only for new content, and never displaces an approved item', async () => {
    const store = await databases.store();
    const { id } = await deliver(store, '1', 'First');
    expect(await deliver(store, '2', 'First')).toMatchObject({ id, version: 1 });
    expect(await deliver(store, '3', 'Second')).toMatchObject({ id, version: 2 });
    const approval = { id: 'd', item_id: id, version: 2, action: 'approve', result: 'applied' } as const;
    await store.decisions.add({ ...approval, decided_by: null, feedback: null, detail: null }, 'approved');
    expect(await deliver(store, '4', 'Third')).toMatchObject({ id, version: 2, stem: 'Second', status: 'approved' });

    await store.runs.close('4', 'finished', '');
    expect((await store.runs.get('4')).settings).toEqual({});
  });
}
