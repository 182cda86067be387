import type { Insertable, Selectable } from 'kysely';
import type { ItemStatus } from '../../domain/items/item.js';
import type { Database, Tables } from './tables.js';

export type Decision = Selectable<Tables['decisions']>;

/** Who decided what about which version, and what came of it. */
export class Decisions {
  constructor(private readonly database: Database) {}

  /** Records the decision and, in the same transaction, the status that it gives the item. */
  async add(decision: Omit<Insertable<Tables['decisions']>, 'created_at'>, status?: ItemStatus): Promise<void> {
    await this.database.transaction().execute(async (transaction) => {
      await transaction
        .insertInto('decisions')
        .values({ ...decision, created_at: new Date().toISOString() })
        .execute();
      if (status) await transaction.updateTable('items').set({ status }).where('id', '=', decision.item_id).execute();
    });
  }

  async settle(id: string, result: Decision['result'], detail: string | null): Promise<void> {
    await this.database.updateTable('decisions').set({ result, detail }).where('id', '=', id).execute();
  }

  async find(id: string): Promise<Decision | undefined> {
    return this.database.selectFrom('decisions').selectAll().where('id', '=', id).executeTakeFirst();
  }
}
