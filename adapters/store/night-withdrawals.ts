import { batches } from './batches.js';
import type { Database, Tables } from './tables.js';

type Label = Tables['withdrawals']['label'];
export type Withdrawal = { workflowId: string; label: Label | 'approved' | 'rejected' };

/** The workflows that wait for a review that cannot come. Noted with the change, they outlast a worker that stops. */
export class Withdrawals {
  constructor(private readonly database: Database) {}

  /** For those of the items that are drafts: an approval or a rejection has ended the others' workflows. */
  async add(itemIds: string[], label: Label): Promise<void> {
    for (const ids of batches(itemIds)) {
      let drafts = this.database
        .selectFrom('items')
        .innerJoin('slots', 'slots.item_id', 'items.id')
        .select(['slots.id as workflow_id', 'bank'])
        .where('items.id', 'in', ids)
        .where('items.status', '=', 'draft');
      // A variant that is rotated nightly has a slot for every night, and only the last is open.
      if (label === 'replaced') drafts = drafts.whereRef('slots.id', '=', 'items.slot_id');
      for (const rows of batches(await drafts.execute())) {
        await this.database
          .insertInto('withdrawals')
          .values(rows.map((row) => ({ ...row, label })))
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      }
    }
  }

  /** For items that are drafts again. */
  async takeBack(itemIds: string[]): Promise<void> {
    for (const ids of batches(itemIds)) {
      const slots = this.database.selectFrom('items').select('slot_id').where('id', 'in', ids);
      await this.database.deleteFrom('withdrawals').where('workflow_id', 'in', slots).execute();
    }
  }

  next(bank: string, limit: number): Promise<Withdrawal[]> {
    const query = this.database.selectFrom('withdrawals').select(['workflow_id as workflowId', 'label']);
    return query.where('bank', '=', bank).limit(limit).execute();
  }

  async sent(withdrawals: Withdrawal[]): Promise<void> {
    const ids = withdrawals.map(({ workflowId }) => workflowId);
    await this.database.deleteFrom('withdrawals').where('workflow_id', 'in', ids).execute();
  }
}
