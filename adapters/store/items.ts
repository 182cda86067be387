import { type Item, type ItemContent, type ItemStatus, keyText, type Provenance } from '../../domain/items/item.js';
import type { Gist } from '../../domain/items/near-duplicate.js';
import { DEFAULT_BANK, type Slot } from '../../domain/runs/run.js';
import { contentHash, Files } from './files.js';
import type { Database } from './tables.js';

interface Delivery {
  slot: Slot;
  step: number;
  bank: string;
  /** What makes two deliveries the same item. It fixes the id when the slot has none yet. */
  identity: string;
  content: ItemContent;
  provenance: Provenance;
  /** Asked inside the transaction, so that two items made at once cannot both miss each other. */
  duplicates?: (other: Gist) => boolean;
}

export interface ItemFilter {
  ids?: string[];
  bank?: string;
  status?: ItemStatus;
  runId?: string;
}

export class Items {
  constructor(private readonly database: Database) {}

  /** Equal content changes nothing. New content is a new draft version, but only a reviewer displaces an approved one. */
  async deliver(delivery: Delivery): Promise<{ id: string } | { duplicateOf: Gist }> {
    const { slot, bank, content, step } = delivery;
    const id = slot.itemId ?? `${content.kind}-${contentHash(`${bank}\n${delivery.identity}`).slice(0, 12)}`;
    return this.database.transaction().execute(async (transaction) => {
      // Writing first takes SQLite's write lock, which it would not wait for after a read.
      await transaction.updateTable('slots').set({ run_id: slot.runId }).where('id', '=', slot.id).execute();
      const items = new Items(transaction);
      const duplicateOf = delivery.duplicates && (await items.gists(bank, slot)).find(delivery.duplicates);
      if (duplicateOf) return { duplicateOf };
      await items.addVersion(id, delivery);
      await transaction
        .updateTable('slots')
        .set({ item_id: id, delivered_step: step })
        .where('id', '=', slot.id)
        .execute();
      return { id };
    });
  }

  private async addVersion(id: string, { slot, bank, content, provenance }: Delivery): Promise<void> {
    const { passage, ...rest } = content;
    const body = JSON.stringify(rest);
    const current = await this.current()
      .select(['items.version', 'status', 'body'])
      .where('items.id', '=', id)
      .executeTakeFirst();
    if (current?.body === body || (current?.status === 'approved' && !slot.itemId)) return;
    const state = { version: (current?.version ?? 0) + 1, status: 'draft' as const, slot_id: slot.id };
    await this.database
      .insertInto('items')
      .values({ id, bank, kind: content.kind, ...state })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(state))
      .execute();
    await this.database
      .insertInto('item_versions')
      .values({
        item_id: id,
        version: state.version,
        stem: content.stem,
        key_text: keyText(content),
        passage_file: passage ? await new Files(this.database).put(passage) : null,
        body,
        provenance: JSON.stringify(provenance),
        created_at: new Date().toISOString(),
      })
      .execute();
  }

  private current() {
    return this.database
      .selectFrom('items')
      .innerJoin('item_versions as versions', (join) =>
        join.onRef('versions.item_id', '=', 'items.id').onRef('versions.version', '=', 'items.version'),
      );
  }

  /** The reading items that a slot's question must differ from: its run's, and those of a named bank. */
  async gists(bank: string, slot: Slot): Promise<Gist[]> {
    const query = this.current()
      .select(({ fn, val }) => ['stem', 'key_text as key', fn.coalesce('passage_file', val('')).as('passage')])
      .where('bank', '=', bank)
      .where('kind', '=', 'reading')
      .where('status', '!=', 'retired')
      .where('items.id', '!=', slot.itemId ?? '');
    const ofRun = this.database.selectFrom('slots').select('item_id').where('run_id', '=', slot.runId);
    return (bank === DEFAULT_BANK ? query.where('items.id', 'in', ofRun) : query).execute();
  }

  /** Current versions: a run's in its own order, others oldest first. */
  async list({ ids, bank, status, runId }: ItemFilter): Promise<Item[]> {
    let query = this.current()
      .innerJoin('slots', (join) =>
        runId
          ? join.onRef('slots.item_id', '=', 'items.id').on('slots.run_id', '=', runId)
          : join.onRef('slots.id', '=', 'items.slot_id'),
      )
      .innerJoin('runs', 'runs.id', 'slots.run_id')
      .select(['items.id', 'items.version', 'bank', 'items.status', 'body', 'provenance', 'passage_file'])
      .orderBy('runs.created_at')
      .orderBy('position');
    if (ids) query = query.where('items.id', 'in', ids);
    if (bank) query = query.where('bank', '=', bank);
    if (status) query = query.where('items.status', '=', status);
    const rows = await query.execute();
    const passages = new Map<string | null, string>();
    for (const file of new Set(rows.map((row) => row.passage_file))) {
      if (file) passages.set(file, (await new Files(this.database).get(file)).toString());
    }
    return rows.map(({ id, version, body, provenance, passage_file, ...state }) => ({
      id,
      version,
      ...JSON.parse(body),
      ...state,
      passage: passages.get(passage_file),
      provenance: JSON.parse(provenance),
    }));
  }

  async find(id: string): Promise<Item | undefined> {
    return (await this.list({ ids: [id] }))[0];
  }
}
