// Warnings and flags that come and go without a new version, since the item's words are as they were.
import type { Finding, ItemContent } from '../../domain/items/item.js';
import { OTHER_KEY } from '../../domain/items/other-key.js';
import type { ItemVersion } from './response-files.js';
import type { Database } from './tables.js';

/** Brings the column that lists filter by into line with the version's flags. */
export async function refreshFlagged(transaction: Database, { id, version }: ItemVersion): Promise<void> {
  const flag = await transaction
    .selectFrom('item_flags')
    .select('rule')
    .where((row) => row.and({ item_id: id, version }))
    .executeTakeFirst();
  await transaction
    .updateTable('items')
    .set({ flagged: Number(!!flag) })
    .where((row) => row.and({ id, version }))
    .execute();
}

async function changeWarnings(
  transaction: Database,
  { id, version }: ItemVersion,
  change: (warnings: Finding[]) => Finding[],
): Promise<void> {
  const own = { item_id: id, version };
  const { body } = await transaction
    .selectFrom('item_versions')
    .select('body')
    .where((row) => row.and(own))
    .executeTakeFirstOrThrow();
  const content: ItemContent = JSON.parse(body);
  await transaction
    .updateTable('item_versions')
    .set({ body: JSON.stringify({ ...content, warnings: change(content.warnings) }) })
    .where((row) => row.and(own))
    .execute();
}

export async function addWarning(transaction: Database, item: ItemVersion, warning: Finding): Promise<void> {
  await changeWarnings(transaction, item, (warnings) => [warning, ...warnings]);
  if (warning.rule !== OTHER_KEY) return;
  await transaction
    .insertInto('item_flags')
    .values({ item_id: item.id, version: item.version, rule: OTHER_KEY })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await refreshFlagged(transaction, item);
}

export async function liftOtherKey(transaction: Database, item: ItemVersion): Promise<void> {
  await changeWarnings(transaction, item, (warnings) => warnings.filter(({ rule }) => rule !== OTHER_KEY));
  await transaction
    .deleteFrom('item_flags')
    .where((row) => row.and({ item_id: item.id, version: item.version, rule: OTHER_KEY }))
    .execute();
  await refreshFlagged(transaction, item);
}
