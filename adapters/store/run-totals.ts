import type { Failure } from '../../domain/runs/run.js';
import type { Database } from './tables.js';

export interface SlotCounts {
  asked: number;
  delivered: number;
  /** Those of `delivered` that the bank had already. */
  unchanged: number;
  /** Not made, each for a reason. The rest are still to come. */
  failed: number;
}

export interface SourceCounts extends SlotCounts {
  /** Its place among the run's sources, from 0. */
  index: number;
  source: string;
}

export interface Shortfall extends Failure {
  source: string;
  count: number;
  /** Maths: the problem's own words. */
  problem?: string;
}

/** Counts over a run's slots. The database does the counting, so they suit a run of any length. */
export class RunTotals {
  constructor(private readonly database: Database) {}

  private counted(runId: string) {
    return this.database
      .selectFrom('slots')
      .select((eb) => [
        eb.fn.countAll<number>().as('asked'),
        eb.fn.count<number>('item_id').as('delivered'),
        eb.fn.countAll<number>().filterWhere('unchanged', '=', 1).as('unchanged'),
        eb.fn.count<number>(eb.case().when('item_id', 'is', null).then(eb.ref('failure_kind')).end()).as('failed'),
      ])
      .where('run_id', '=', runId);
  }

  counts(runId: string): Promise<SlotCounts> {
    return this.counted(runId).executeTakeFirstOrThrow();
  }

  /** Without the variants, which code makes alone. */
  modelCounts(runId: string): Promise<SlotCounts> {
    return this.counted(runId).where('type', '!=', 'variant').executeTakeFirstOrThrow();
  }

  bySource(runId: string, limit: number, afterIndex = -1): Promise<SourceCounts[]> {
    return this.counted(runId)
      .select(({ fn }) => ['slots.source as index', fn.min('source_name').as('source')])
      .where('slots.source', '>', afterIndex)
      .groupBy('slots.source')
      .orderBy('slots.source')
      .limit(limit)
      .execute();
  }

  shortfalls(runId: string): Promise<(Shortfall & { file: string })[]> {
    return this.database
      .selectFrom('slots')
      .select(({ fn }) => [
        'source_name as source',
        'failure_kind as kind',
        'failure_reason as reason',
        fn.min('source_file').as('file'),
        fn.countAll<number>().as('count'),
      ])
      .where('run_id', '=', runId)
      .where('item_id', 'is', null)
      .where('failure_kind', 'is not', null)
      .groupBy(['source_name', 'failure_kind', 'failure_reason'])
      .orderBy(({ fn }) => fn.min('position'))
      .$castTo<Shortfall & { file: string }>()
      .execute();
  }

  private withItems(runId: string) {
    return this.database
      .selectFrom('slots')
      .innerJoin('items', 'items.id', 'slots.item_id')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('slots.run_id', '=', runId);
  }

  /** How many of the run's items have this status in the bank. */
  async withStatus(runId: string, status: 'draft' | 'rejected'): Promise<number> {
    return (await this.withItems(runId).where('items.status', '=', status).executeTakeFirstOrThrow()).count;
  }

  /** The items that the bank had already, and does not use. */
  async unchangedRejected(runId: string): Promise<number> {
    const query = this.withItems(runId).where('unchanged', '=', 1).where('items.status', 'in', ['rejected', 'retired']);
    return (await query.executeTakeFirstOrThrow()).count;
  }

  async firstItemIds(runId: string, limit: number): Promise<string[]> {
    const query = this.database.selectFrom('slots').select('item_id').where('run_id', '=', runId);
    const rows = await query.where('item_id', 'is not', null).orderBy('position').limit(limit).execute();
    return rows.flatMap((row) => row.item_id ?? []);
  }
}
