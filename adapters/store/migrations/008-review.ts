import type { Kysely } from 'kysely';
import type { ItemContent } from '../../../domain/items/item.js';
import { staleParts } from '../../../domain/items/stale.js';

interface Tables {
  items: { id: string; version: number; status: string; edited: number };
  item_versions: { item_id: string; version: number; origin: string; body: string };
}

/** Drafts that were edited earlier have the same parts left behind as those that are edited from now on. */
async function markStaleParts(database: Kysely<Tables>): Promise<void> {
  const drafts = database
    .selectFrom('items')
    .select(['id', 'version'])
    .where('edited', '=', 1)
    .where('status', '=', 'draft');
  for (const { id, version } of await drafts.execute()) {
    const rows = database.selectFrom('item_versions').select(['origin', 'body']).where('item_id', '=', id);
    const versions: ItemContent[] = [];
    for (const { origin, body } of await rows.orderBy('version').execute()) {
      const content: ItemContent = JSON.parse(body);
      const isChecked = content.verification === 'computed';
      const assurances = { sound: isChecked ? ['key'] : [], reworded: isChecked && content.spec !== undefined };
      versions.push({ ...content, stale: origin === 'edited' ? staleParts(content, versions, assurances) : undefined });
    }
    const current = versions.at(-1);
    if (!current?.stale) continue;
    const marked = database.updateTable('item_versions').set({ body: JSON.stringify(current) });
    await marked.where('item_id', '=', id).where('version', '=', version).execute();
  }
}

export async function up(database: Kysely<unknown>): Promise<void> {
  for (const column of ['seen_status', 'previous_status'])
    await database.schema.alterTable('decisions').addColumn(column, 'text').execute();
  await markStaleParts(database as Kysely<Tables>);
}
