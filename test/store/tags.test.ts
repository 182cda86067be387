import { expect, it } from 'vitest';
import type { Store } from '../../adapters/store/store.js';
import type { Tags } from '../../domain/items/item.js';
import { matchesTags } from '../../domain/items/tags.js';
import { type Databases, onPostgres, onSqlite } from './databases.js';
import { addRun, PROVENANCE, question } from './samples.js';

async function make(store: Store, run: string, stem: string, tags?: Tags, ofRun?: Tags): Promise<string> {
  const [slot] = await addRun(store, run, 1, { tags: ofRun });
  const delivery = { step: 1, bank: 'b', identity: stem, content: { ...question(stem), tags }, provenance: PROVENANCE };
  return ((await store.items.deliver({ ...delivery, slot: slot! })) as { id: string }).id;
}

function suite(databases: Databases): void {
  it("replaces an input's tags and adds a run's, with no new version and no loss of approval", async () => {
    const store = await databases.store();
    const id = await make(store, 'a', 'Why?', { topic: ['Otters'], difficulty: ['easy'] }, { unit: ['4'] });
    await store.decisions.add({ id: 'd', item_id: id, version: 1, action: 'approve', result: 'applied' }, 'approved');
    await make(store, 'b', 'Why?', { topic: ['Kelp'], difficulty: ['easy'] }, { unit: ['5'], difficulty: ['hard'] });
    const tags = { difficulty: ['hard'], source: ['s0'], topic: ['Kelp'], unit: ['4', '5'] };
    const item = await store.items.find(id);
    expect(item).toMatchObject({ version: 1, status: 'approved' });
    expect([item?.tags, (await store.catalogue.read([id]))[0]?.tags]).toEqual([tags, tags]);
  });

  it('filters by every key and any value, as matchesTags does', async () => {
    const store = await databases.store();
    const a = await make(store, 'a', 'A?', { topic: ['Círculos'], standard: ['8.G.B.7'], source: ['book/ch_1.md'] });
    const b = await make(store, 'b', 'B?', { topic: ['angles'], standard: ['8.GX'], source: ['book/chx1.md'] });
    const cases: [Tags, string[]][] = [
      [{ topic: ['CÍRCULOS'] }, [a]],
      [{ topic: ['círculos', 'angles'] }, [a, b]],
      [{ topic: ['angles'], standard: ['8.G'] }, []],
      [{ standard: ['8.g'] }, [a]],
      [{ source: ['ch_1.md'] }, [a]],
      [{ constructor: ['x'] }, []],
    ];
    const all = await store.catalogue.read([a, b]);
    for (const [tags, ids] of cases) {
      expect(await store.catalogue.page({ bank: 'b', tags, limit: 9 })).toMatchObject({ ids, total: ids.length });
      expect(all.filter((item) => matchesTags(item.tags, tags)).map(({ id }) => id)).toEqual(ids);
    }
  });
}

onSqlite(suite);
onPostgres(suite);
