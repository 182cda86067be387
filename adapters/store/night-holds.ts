import type { Hold } from '../../domain/nightly/hold.js';
import { batches } from './batches.js';
import type { Database } from './tables.js';

/** The changes that nights have held for a person, for as long as they or the person's answer matter. */
export class Holds {
  constructor(private readonly database: Database) {}

  /** By id. */
  async of(bank: string, page?: { after: string; limit: number }): Promise<Hold[]> {
    let query = this.database.selectFrom('held_changes').select('body').where('bank', '=', bank).orderBy('id');
    if (page) query = query.where('id', '>', page.after).limit(page.limit);
    return (await query.execute()).map(({ body }) => JSON.parse(body));
  }

  async waitingCount(bank: string): Promise<number> {
    const query = this.database.selectFrom('held_changes').select(({ fn }) => fn.countAll<number>().as('count'));
    return (await query.where('bank', '=', bank).where('state', '=', 'waiting').executeTakeFirstOrThrow()).count;
  }

  /** Call it in the transaction that read the earlier ones. */
  async replace(bank: string, holds: Hold[]): Promise<void> {
    await this.database.deleteFrom('held_changes').where('bank', '=', bank).execute();
    for (const batch of batches(holds)) {
      const rows = batch.map((hold) => ({ id: hold.id, bank, state: hold.state, body: JSON.stringify(hold) }));
      await this.database.insertInto('held_changes').values(rows).execute();
    }
  }

  /** `rule` sees the bank's holds, and may change them. If it throws, none changes. */
  async change<T>(bank: string, rule: (holds: Hold[]) => T): Promise<T> {
    return this.database.transaction().execute(async (transaction) => {
      const own = new Holds(transaction);
      const holds = await own.of(bank);
      const result = rule(holds);
      await own.replace(bank, holds);
      return result;
    });
  }
}
