import type { Selectable } from 'kysely';
import type { Failure, Run, RunStatus, Slot } from '../../domain/runs/run.js';
import type { Database, Tables } from './tables.js';

/** SQLite binds at most 32,766 values in a statement. */
const ROWS_PER_INSERT = 1000;

function toRun(row: Selectable<Tables['runs']>): Run {
  return { id: row.id, status: row.status, settings: JSON.parse(row.settings), createdAt: row.created_at };
}

function toSlot(row: Selectable<Tables['slots']>): Slot {
  return {
    id: row.id,
    runId: row.run_id,
    position: row.position,
    source: row.source,
    sourceName: row.source_name,
    sourceFile: row.source_file,
    type: row.type,
    itemId: row.item_id ?? undefined,
    failure: row.failure_kind ? { kind: row.failure_kind, reason: row.failure_reason ?? '' } : undefined,
  };
}

/** Runs, and the items that each was asked for. */
export class Runs {
  constructor(private readonly database: Database) {}

  async create(run: Run, fingerprint: string, slots: Slot[]): Promise<void> {
    const rows = slots.map((slot) => ({
      id: slot.id,
      run_id: run.id,
      position: slot.position,
      source: slot.source,
      source_name: slot.sourceName,
      source_file: slot.sourceFile,
      type: slot.type,
      failure_kind: slot.failure?.kind ?? null,
      failure_reason: slot.failure?.reason ?? null,
    }));
    await this.database.transaction().execute(async (transaction) => {
      await transaction
        .insertInto('runs')
        .values({
          id: run.id,
          fingerprint,
          status: run.status,
          settings: JSON.stringify(run.settings),
          created_at: run.createdAt,
        })
        .execute();
      for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
        await transaction
          .insertInto('slots')
          .values(rows.slice(start, start + ROWS_PER_INSERT))
          .execute();
      }
    });
  }

  async find(id: string): Promise<Run | undefined> {
    const row = await this.database.selectFrom('runs').selectAll().where('id', '=', id).executeTakeFirst();
    return row && toRun(row);
  }

  async get(id: string): Promise<Run> {
    return toRun(await this.database.selectFrom('runs').selectAll().where('id', '=', id).executeTakeFirstOrThrow());
  }

  async findUnfinished(fingerprint: string): Promise<Run | undefined> {
    const row = await this.database
      .selectFrom('runs')
      .selectAll()
      .where('fingerprint', '=', fingerprint)
      .where('status', '=', 'running')
      .executeTakeFirst();
    return row && toRun(row);
  }

  async latest(limit: number): Promise<Run[]> {
    return (
      await this.database.selectFrom('runs').selectAll().orderBy('created_at', 'desc').limit(limit).execute()
    ).map(toRun);
  }

  /** Gives every open slot the reason, and forgets the password, which nothing needs any more. */
  async close(id: string, status: Exclude<RunStatus, 'running'>, reason: string): Promise<void> {
    const { settings } = await this.get(id);
    const open = (await this.slots(id)).map((slot) => slot.id);
    await this.fail(open, { kind: 'error', reason });
    await this.database
      .updateTable('runs')
      .set({ status, settings: JSON.stringify({ ...settings, password: undefined }) })
      .where('id', '=', id)
      .where('status', '=', 'running')
      .execute();
  }

  async slot(id: string): Promise<Slot> {
    return toSlot(await this.database.selectFrom('slots').selectAll().where('id', '=', id).executeTakeFirstOrThrow());
  }

  async slots(runId: string, source?: number): Promise<Slot[]> {
    const query = this.database.selectFrom('slots').selectAll().where('run_id', '=', runId).orderBy('position');
    return (await (source === undefined ? query : query.where('source', '=', source)).execute()).map(toSlot);
  }

  /** Leaves alone the slots that already have an item or a reason. */
  async fail(slotIds: string[], { kind, reason }: Failure): Promise<void> {
    for (let start = 0; start < slotIds.length; start += ROWS_PER_INSERT) {
      await this.database
        .updateTable('slots')
        .set({ failure_kind: kind, failure_reason: reason })
        .where('id', 'in', slotIds.slice(start, start + ROWS_PER_INSERT))
        .where('item_id', 'is', null)
        .where('failure_kind', 'is', null)
        .execute();
    }
  }
}
