import { type RawBuilder, sql } from 'kysely';
import type { ItemContent, ItemStatus } from '../../domain/items/item.js';
import type { TokenUsage } from '../models/model.js';
import { batches } from './batches.js';
import type { Database } from './tables.js';

/** A prime above any sample's size, so that a sample does not fall into step with the order of a run's types. */
const STRIDE = 7919;

export interface AgentSpending extends TokenUsage {
  runId: string;
  agent: string;
  /** Those that were answered, as in a run's report. */
  calls: number;
  /** How many calls went to a model with a price. */
  priced: number;
  /** Like the tokens, of the calls whose outcome is known. */
  cost: number | null;
  /** The most that the others can have cost. */
  unconfirmedCost: number;
}

const KNOWN = ['answered', 'failed'];

function total(column: string, states: string[]): RawBuilder<number> {
  return sql`coalesce(sum(${sql.ref(column)}) filter (where state in (${sql.join(states)})), 0)`;
}

/** Counts over a bank. The database does the counting, from its indexes where it can. */
export class BankTotals {
  constructor(private readonly database: Database) {}

  private visible(bank: string) {
    return this.database.selectFrom('items').where('bank', '=', bank).where('staged_in', 'is', null);
  }

  private inUse(bank: string) {
    return this.visible(bank).where('status', 'in', ['draft', 'approved']);
  }

  byStatus(bank: string): Promise<{ status: ItemStatus; count: number; flagged: number }[]> {
    return this.visible(bank)
      .select(({ fn }) => ['status', fn.countAll<number>().as('count'), fn.sum<number>('flagged').as('flagged')])
      .groupBy('status')
      .execute();
  }

  /** Of drafts and approved items. */
  byType(bank: string): Promise<(Pick<ItemContent, 'kind' | 'type' | 'verification'> & { count: number })[]> {
    return this.inUse(bank)
      .select(({ fn }) => ['kind', 'type', 'verification', fn.countAll<number>().as('count')])
      .groupBy(['kind', 'type', 'verification'])
      .execute();
  }

  /** The ids of up to `size` of the `total` drafts and approved items, from all through the bank. */
  async sample(bank: string, size: number, total: number): Promise<string[]> {
    const numbered = this.inUse(bank).select(['id', sql<number>`row_number() over ()`.as('place')]);
    const query = this.database.selectFrom(numbered.as('numbered')).select('id');
    const modulus = total % STRIDE === 0 ? total + 1 : total;
    const rows = await (total > size
      ? query.where(sql<boolean>`(place * ${sql.lit(STRIDE)}) % ${sql.lit(modulus)} < ${sql.lit(size)}`)
      : query
    ).execute();
    return rows.map(({ id }) => id);
  }

  /** Drafts and approved items that were not imported. */
  async generated(bank: string): Promise<number> {
    const { count } = await this.inUse(bank)
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where(({ not, exists, selectFrom }) =>
        not(exists(selectFrom('imported_rows').select('item_id').whereRef('item_id', '=', 'items.id'))),
      )
      .executeTakeFirstOrThrow();
    return count;
  }

  /** By run and agent, from the ledger, so that retries and lost calls are counted. */
  async spending(runIds: string[]): Promise<AgentSpending[]> {
    const rows: AgentSpending[] = [];
    for (const batch of batches(runIds)) {
      const query = this.database
        .selectFrom('ledger')
        .select(({ fn }) => [
          'run_id as runId',
          'agent',
          fn.countAll<number>().filterWhere('state', '=', 'answered').as('calls'),
          fn.count<number>('cost').as('priced'),
          total('cost', KNOWN).as('cost'),
          total('cost', ['lost', 'open']).as('unconfirmedCost'),
          total('input_tokens', KNOWN).as('input'),
          total('cached_input_tokens', KNOWN).as('cachedInput'),
          total('output_tokens', KNOWN).as('output'),
        ])
        .where('run_id', 'in', batch)
        .groupBy(['run_id', 'agent']);
      rows.push(...(await query.execute()));
    }
    return rows;
  }
}
