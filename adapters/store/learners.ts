import type { FlagRule } from '../../domain/learners/flags.js';
import type { ItemAnalysis } from '../../domain/learners/item-analysis.js';
import { batches } from './batches.js';
import type { Database } from './tables.js';

export interface StoredAnalysis extends ItemAnalysis {
  /** The file of responses, and the reliability of the whole test in it. */
  source: string;
  kr20: number | null;
}

/** How learners did on each version of an item. Their names and single answers are never stored. */
export class Learners {
  constructor(private readonly database: Database) {}

  /** Replaces what was known about these versions. */
  async save(analyses: StoredAnalysis[]): Promise<void> {
    await this.database.transaction().execute(async (transaction) => {
      for (const analysis of analyses) {
        const { id, version, flags } = analysis;
        const state = { body: JSON.stringify(analysis), created_at: new Date().toISOString() };
        await transaction
          .insertInto('item_statistics')
          .values({ item_id: id, version, ...state })
          .onConflict((conflict) => conflict.columns(['item_id', 'version']).doUpdateSet(state))
          .execute();
        // An import's doubt about the key is not the learners' to lift.
        const own = transaction.deleteFrom('item_flags').where('item_id', '=', id).where('version', '=', version);
        await own.where('rule', '!=', 'other_key').execute();
        for (const rule of new Set(flags.map((flag) => flag.rule)))
          await transaction.insertInto('item_flags').values({ item_id: id, version, rule }).execute();
        const left = transaction
          .selectFrom('item_flags')
          .select('rule')
          .where('item_id', '=', id)
          .where('version', '=', version);
        await transaction
          .updateTable('items')
          .set({ flagged: Number(!!(await left.executeTakeFirst())) })
          .where('id', '=', id)
          .where('version', '=', version)
          .execute();
      }
    });
  }

  /** By item id, for current versions only: a revised item starts again without figures. */
  async statistics(ids: string[]): Promise<Map<string, StoredAnalysis>> {
    const found = new Map<string, StoredAnalysis>();
    for (const batch of batches(ids)) {
      const rows = await this.database
        .selectFrom('items')
        .innerJoin('item_statistics as statistics', (join) =>
          join.onRef('statistics.item_id', '=', 'items.id').onRef('statistics.version', '=', 'items.version'),
        )
        .select(['id', 'body'])
        .where('id', 'in', batch)
        .execute();
      for (const { id, body } of rows) found.set(id, JSON.parse(body));
    }
    return found;
  }

  /** The drafts and approved items whose current version is flagged, by any rule or by this one. */
  async flaggedIds(bank: string, rule?: FlagRule): Promise<string[]> {
    const query = this.database
      .selectFrom('items')
      .innerJoin('item_flags as flags', (join) =>
        join.onRef('flags.item_id', '=', 'items.id').onRef('flags.version', '=', 'items.version'),
      )
      .select('id')
      .distinct()
      .where('bank', '=', bank)
      .where('status', 'in', ['draft', 'approved'])
      .orderBy('id');
    return (await (rule ? query.where('rule', '=', rule) : query).execute()).map(({ id }) => id);
  }
}

/** For a new version that asks the same question: what learners showed of the old one holds for it too. */
export async function carryFigures(transaction: Database, id: string, from: number, to: number): Promise<void> {
  for (const table of ['item_statistics', 'item_flags'] as const) {
    const rows = await transaction
      .selectFrom(table)
      .selectAll()
      .where('item_id', '=', id)
      .where('version', '=', from)
      .execute();
    for (const row of rows) {
      const body = 'body' in row && { body: JSON.stringify({ ...JSON.parse(row.body as string), version: to }) };
      await transaction
        .insertInto(table)
        .values({ ...row, ...body, version: to })
        .execute();
    }
  }
}
