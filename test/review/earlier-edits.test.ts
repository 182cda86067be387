import { expect, it } from 'vitest';
import { up } from '../../adapters/store/migrations/008-review.js';
import type { ItemContent } from '../../domain/items/item.js';
import { onSqlite } from '../store/databases.js';
import { seededContent, seedItems } from '../support/seed-items.js';

onSqlite((databases) => {
  it('a draft whose key was moved before stale parts were kept gets them when the database is migrated', async () => {
    const path = await databases.create();
    const [store, database] = [await databases.store(path), await databases.database(path)];
    await seedItems(store, 'old', 2);
    const [moved, reworded] = [seededContent(0), seededContent(1)];
    const edits: ItemContent[] = [
      { ...moved, key: moved.options.find(({ id }) => id !== moved.key)!.id },
      { ...reworded, stem: `${reworded.stem} Why?` },
    ];
    for (const [index, content] of edits.entries()) {
      const id = `old-${index}`;
      await database.updateTable('items').set({ status: 'draft' }).where('id', '=', id).execute();
      const provenance = await store.decisions.provenanceOf(id, 1);
      await store.decisions.addEdit(
        { id, item_id: id, version: 1, action: 'edit', result: 'edited' },
        { content, provenance },
      );
    }
    for (const column of ['seen_status', 'previous_status'])
      await database.schema.alterTable('decisions').dropColumn(column).execute();

    await up(database as never);
    const [first, second] = await store.catalogue.read(['old-0', 'old-1']);
    expect(first).toMatchObject({
      ...edits[0],
      stale: expect.arrayContaining(['explanation', `feedback:${moved.key}`]),
    });
    expect(second!.stale).toBeUndefined();
  });
});
