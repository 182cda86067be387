import type { Selectable } from 'kysely';
import type { Blueprint } from '../../domain/nightly/blueprint.js';
import type { Database, Tables } from './tables.js';

export interface StoredBlueprint {
  bank: string;
  /** As it was sent. */
  request: unknown;
  blueprint: Blueprint;
  updatedAt: string;
}

function fromRow({ bank, request, body, updated_at }: Selectable<Tables['blueprints']>): StoredBlueprint {
  return { bank, request: JSON.parse(request), blueprint: JSON.parse(body), updatedAt: updated_at };
}

/** What each scheduled bank should hold. */
export class Blueprints {
  constructor(private readonly database: Database) {}

  async put(bank: string, request: unknown, blueprint: Blueprint): Promise<void> {
    const row = {
      request: JSON.stringify(request),
      body: JSON.stringify(blueprint),
      updated_at: new Date().toISOString(),
    };
    await this.database
      .insertInto('blueprints')
      .values({ bank, ...row })
      .onConflict((conflict) => conflict.column('bank').doUpdateSet(row))
      .execute();
  }

  /** Reads and writes in one transaction, so that two replacements of different sources both count. */
  async change(bank: string, edit: (stored: StoredBlueprint) => void): Promise<void> {
    await this.database.transaction().execute(async (transaction) => {
      const blueprints = new Blueprints(transaction);
      const stored = await blueprints.find(bank);
      if (!stored) return;
      edit(stored);
      await blueprints.put(bank, stored.request, stored.blueprint);
    });
  }

  async find(bank: string): Promise<StoredBlueprint | undefined> {
    const row = await this.database.selectFrom('blueprints').selectAll().where('bank', '=', bank).executeTakeFirst();
    return row && fromRow(row);
  }

  /** By name. */
  async page(after: string, limit: number): Promise<StoredBlueprint[]> {
    const query = this.database.selectFrom('blueprints').selectAll().where('bank', '>', after);
    return (await query.orderBy('bank').limit(limit).execute()).map(fromRow);
  }

  async remove(bank: string): Promise<void> {
    await this.database.deleteFrom('blueprints').where('bank', '=', bank).execute();
  }
}
