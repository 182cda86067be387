import type { Insertable, Selectable } from 'kysely';
import type { Checked } from '../../domain/items/checks.js';
import { UNSETTLED } from '../../domain/items/decision.js';
import type { ItemStatus, Provenance } from '../../domain/items/item.js';
import { batches } from './batches.js';
import { inTransaction } from './in-transaction.js';
import { addSignatures, bodyOf, currentColumns, type Version, versionRow } from './item-rows.js';
import { liftOtherKey } from './key-doubts.js';
import type { Database, Tables } from './tables.js';

export type Decision = Selectable<Tables['decisions']>;
export type NewDecision = Omit<Insertable<Tables['decisions']>, 'created_at'>;
export type EditedVersion = Omit<Version, 'id' | 'version' | 'origin'>;

/** Who decided what about which version, and what came of it. */
export class Decisions {
  constructor(private readonly database: Database) {}

  /** A review's decisions, before any is sent to its workflow. */
  async addPending(decisions: Omit<NewDecision, 'result'>[]): Promise<void> {
    const now = new Date().toISOString();
    const rows = decisions.map((decision) => ({
      ...decision,
      result: 'pending' as const,
      created_at: now,
      sent_at: now,
    }));
    await this.database.transaction().execute(async (transaction) => {
      for (const batch of batches(rows)) await transaction.insertInto('decisions').values(batch).execute();
    });
  }

  /** Takes back a review that could not be sent. */
  async withdraw(reviewId: string): Promise<void> {
    await this.database
      .deleteFrom('decisions')
      .where('review_id', '=', reviewId)
      .where('result', '=', 'pending')
      .execute();
  }

  async markSent(ids: string[]): Promise<void> {
    for (const batch of batches(ids))
      await this.database
        .updateTable('decisions')
        .set({ sent_at: new Date().toISOString() })
        .where('id', 'in', batch)
        .execute();
  }

  /** Records the decision and, in the same transaction, the status that it gives the item. See `together`. */
  add(decision: NewDecision, status?: ItemStatus): Promise<boolean> {
    if (!status) return this.together(decision);
    return this.together(decision, async (transaction) => {
      await transaction.updateTable('items').set({ status }).where('id', '=', decision.item_id).execute();
    });
  }

  /** Records that a key is right whatever a file says, and in the same transaction lifts the doubt. See `together`. */
  addKeptKey(decision: NewDecision): Promise<boolean> {
    const { item_id: id, version } = decision;
    return this.together({ ...decision, result: 'applied', detail: 'Its key was confirmed.' }, (transaction) =>
      liftOtherKey(transaction, { id, version }),
    );
  }

  /** Records an edit and, in the same transaction, the draft version that it makes. See `together`. */
  addEdit(decision: NewDecision, edited: EditedVersion): Promise<boolean> {
    const { item_id: id } = decision;
    const added = { ...edited, id, version: decision.version + 1, origin: 'edited' as const };
    return this.together({ ...decision, new_version: added.version }, async (transaction, bank) => {
      await transaction.insertInto('item_versions').values(versionRow(added)).execute();
      await transaction
        .updateTable('items')
        .set({ version: added.version, status: 'draft', edited: 1, ...currentColumns(id, added.content) })
        .where('id', '=', id)
        .execute();
      await addSignatures(transaction, bank, [added]);
    });
  }

  /** False, with nothing written, when a night, an import or another workflow has changed the item since it was judged. */
  private together(
    decision: NewDecision,
    change?: (transaction: Database, bank: string) => Promise<void>,
  ): Promise<boolean> {
    const write = async (transaction: Database): Promise<boolean> => {
      const earlier = await new Decisions(transaction).find(decision.id);
      if (earlier && earlier.result !== 'pending') return true;
      if (change) {
        const { bank, version, status } = await transaction
          .selectFrom('items')
          .select(['bank', 'version', 'status'])
          .where('id', '=', decision.item_id)
          .executeTakeFirstOrThrow();
        if (version !== decision.version || status === 'retired') return false;
        if (status !== (decision.previous_status ?? status)) return false;
        await change(transaction, bank);
      }
      const { result, detail = null, new_version = null, previous_status = null } = decision;
      await transaction
        .insertInto('decisions')
        .values({ ...decision, created_at: new Date().toISOString() })
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ result, detail, new_version, previous_status }))
        .execute();
      return true;
    };
    return inTransaction(this.database, write);
  }

  /** Gives an edit's version what its blind solve found. Only the verification and the warnings may differ. */
  async finishEdit({ id, item_id, new_version }: Decision, { content, checks }: Checked): Promise<void> {
    await this.database.transaction().execute(async (transaction) => {
      await transaction
        .updateTable('item_versions')
        .set({ body: bodyOf(content), checks: JSON.stringify(checks) })
        .where('item_id', '=', item_id)
        .where('version', '=', new_version)
        .execute();
      await transaction
        .updateTable('items')
        .set({ verification: content.verification })
        .where('id', '=', item_id)
        .where('version', '=', new_version)
        .execute();
      await new Decisions(transaction).settle(id, 'edited', null);
    });
  }

  async settle(id: string, result: Decision['result'], detail: string | null, newVersion?: number): Promise<void> {
    await this.database
      .updateTable('decisions')
      .set({ result, detail, new_version: newVersion })
      .where('id', '=', id)
      .where('result', 'in', UNSETTLED)
      .execute();
  }

  async provenanceOf(itemId: string, version: number): Promise<Provenance> {
    const query = this.database.selectFrom('item_versions').select('provenance').where('item_id', '=', itemId);
    return JSON.parse((await query.where('version', '=', version).executeTakeFirstOrThrow()).provenance);
  }

  async find(id: string): Promise<Decision | undefined> {
    return this.database.selectFrom('decisions').selectAll().where('id', '=', id).executeTakeFirst();
  }

  /** Each with its item's present state. */
  async ofReview(reviewId: string): Promise<(Decision & { currentVersion: number; status: ItemStatus })[]> {
    return this.database
      .selectFrom('decisions')
      .innerJoin('items', 'items.id', 'decisions.item_id')
      .selectAll('decisions')
      .select(['items.version as currentVersion', 'items.status'])
      .where('review_id', '=', reviewId)
      .orderBy('position')
      .execute();
  }

  /** Oldest first. */
  async ofItem(itemId: string): Promise<Decision[]> {
    const query = this.database.selectFrom('decisions').selectAll().where('item_id', '=', itemId);
    return query.orderBy('created_at').orderBy('position').execute();
  }

  /** Oldest first. */
  async unsettled(): Promise<Decision[]> {
    const query = this.database.selectFrom('decisions').selectAll().where('result', 'in', UNSETTLED);
    return query.orderBy('created_at').orderBy('position').execute();
  }
}
