import { setImmediate } from 'node:timers/promises';
import type { Selectable } from 'kysely';
import {
  type EndStatus,
  type Failure,
  isOpen,
  OPEN_STATUSES,
  type Pause,
  type Run,
  type RunSettings,
  type RunStatus,
  type Slot,
} from '../../domain/runs/run.js';
import { batches } from './batches.js';
import { Files } from './files.js';
import { inTransaction } from './in-transaction.js';
import { NOT_PAUSED, RunRetries } from './run-retries.js';
import { RunTotals } from './run-totals.js';
import type { Database, Tables } from './tables.js';
import { Webhooks } from './webhooks.js';

export interface RunFilter {
  bank?: string;
  status?: RunStatus;
  /** The id of the last run of the page before. */
  cursor?: string;
  limit: number;
}

export function toRun(row: Selectable<Tables['runs']>): Run {
  return {
    id: row.id,
    status: row.status,
    settings: JSON.parse(row.settings),
    createdAt: row.created_at,
    resumedAt: row.resumed_at ?? undefined,
    endedAt: row.ended_at ?? undefined,
    pause: row.pause_cause
      ? { cause: row.pause_cause, reason: row.pause_reason ?? '', model: row.pause_model ?? undefined }
      : undefined,
  };
}

const LONGEST_TRANSACTION_MS = 50;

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
  readonly totals: RunTotals;
  readonly retries: RunRetries;

  constructor(private readonly database: Database) {
    this.totals = new RunTotals(database);
    this.retries = new RunRetries(database);
  }

  /** Stores the files a few at a time and gives their ids. A commit for each would take minutes for a long list. */
  async putSources(contents: (Uint8Array | string)[]): Promise<string[]> {
    const ids: string[] = [];
    while (ids.length < contents.length) {
      await this.database.transaction().execute(async (transaction) => {
        const [files, until] = [new Files(transaction), Date.now() + LONGEST_TRANSACTION_MS];
        do ids.push(await files.put(contents[ids.length] ?? ''));
        while (ids.length < contents.length && Date.now() < until);
      });
      // SQLite answers without yielding, and the process has other requests to serve.
      await setImmediate();
    }
    return ids;
  }

  /** Changes nothing if the id is taken. `input` is that of the run's workflow. */
  async create(run: Run, fingerprint: string, slots: Slot[], input?: object): Promise<void> {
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
      const created = await transaction
        .insertInto('runs')
        .values({
          id: run.id,
          fingerprint,
          status: run.status,
          settings: JSON.stringify(run.settings),
          input: input && JSON.stringify(input),
          created_at: run.createdAt,
        })
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .executeTakeFirst();
      if (!created) return;
      for (const batch of batches(rows)) await transaction.insertInto('slots').values(batch).execute();
    });
  }

  async input<T>(id: string): Promise<T | undefined> {
    const row = await this.database.selectFrom('runs').select('input').where('id', '=', id).executeTakeFirst();
    return row?.input ? JSON.parse(row.input) : undefined;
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
      .where('status', 'in', OPEN_STATUSES)
      .executeTakeFirst();
    return row && toRun(row);
  }

  async setRequest(id: string, request: string): Promise<void> {
    await this.database.updateTable('runs').set({ request }).where('id', '=', id).execute();
  }

  async rename(id: string, name: string): Promise<void> {
    await this.database.transaction().execute(async (transaction) => {
      const { settings } = await new Runs(transaction).get(id);
      if (settings.name === name) return;
      const renamed = JSON.stringify({ ...settings, name });
      await transaction.updateTable('runs').set({ settings: renamed }).where('id', '=', id).execute();
    });
  }

  /** The runs that were asked for the same items: how many, and the latest. */
  async ofRequest(request: string): Promise<{ count: number; latest?: Run }> {
    const query = this.database.selectFrom('runs').where('request', '=', request);
    const { count } = await query.select(({ fn }) => fn.countAll<number>().as('count')).executeTakeFirstOrThrow();
    const row = await query.selectAll().orderBy('created_at', 'desc').limit(1).executeTakeFirst();
    return { count, latest: row && toRun(row) };
  }

  /** The open runs that have a workflow. */
  async unfinished(): Promise<Run[]> {
    const query = this.database.selectFrom('runs').selectAll().where('status', 'in', OPEN_STATUSES);
    return (await query.where('input', 'is not', null).execute()).map(toRun);
  }

  /** Newest first. */
  async page({ bank, status, cursor, limit }: RunFilter): Promise<Run[]> {
    let query = this.database.selectFrom('runs').selectAll().orderBy('created_at', 'desc').orderBy('id', 'desc');
    if (status) query = query.where('status', '=', status);
    const runs: Run[] = [];
    // The bank is inside the settings, which the two databases cannot search alike.
    for (let last = cursor ? await this.get(cursor) : undefined; ; ) {
      const after = last;
      const rest = after
        ? query.where(({ eb, refTuple, tuple }) =>
            eb(refTuple('created_at', 'id'), '<', tuple(after.createdAt, after.id)),
          )
        : query;
      const found = (await rest.limit(limit).execute()).map(toRun);
      runs.push(...found.filter(({ settings }) => bank === undefined || settings.bank === bank));
      if (runs.length >= limit || found.length < limit) return runs.slice(0, limit);
      last = found.at(-1);
    }
  }

  /** Only a running run pauses, so the first reason stands. */
  async pause(id: string, { cause, reason, model }: Pause): Promise<void> {
    await inTransaction(this.database, async (transaction) => {
      const paused = await transaction
        .updateTable('runs')
        .set({ status: 'paused', pause_cause: cause, pause_reason: reason, pause_model: model ?? null })
        .where('id', '=', id)
        .where('status', '=', 'running')
        .returning('id')
        .executeTakeFirst();
      if (paused) await new Runs(transaction).announce('run.paused', id);
    });
  }

  /** A night tells of its own runs. */
  private async announce(type: 'run.paused' | 'run.ended', id: string): Promise<void> {
    const { status, pause, settings } = await this.get(id);
    const { bank, pipeline, stagedIn } = settings;
    const data = async (): Promise<object> => ({
      run: id,
      bank,
      pipeline,
      status,
      pause,
      ...(await this.totals.counts(id)),
    });
    if (!stagedIn) await new Webhooks(this.database).announce(type, data);
  }

  /** Of each run, something that changes whenever its status does or it takes a step. */
  async marks(ids: string[]): Promise<Map<string, string>> {
    const marks = new Map<string, string>();
    for (const batch of batches(ids)) {
      const rows = await this.database
        .selectFrom('runs')
        .select(['id', 'status', 'resumed_at'])
        .select((run) =>
          run
            .selectFrom('events')
            .select(({ fn }) => fn.max('events.id').as('id'))
            .whereRef('run_id', '=', 'runs.id')
            .as('step'),
        )
        .where('id', 'in', batch)
        .execute();
      for (const { id, status, resumed_at, step } of rows) marks.set(id, `${status} ${resumed_at} ${step}`);
    }
    return marks;
  }

  /** Changes the settings of an open run, and lets it go on if it was paused. */
  async resume(id: string, changes: Partial<RunSettings> = {}): Promise<void> {
    await this.database.transaction().execute(async (transaction) => {
      const { status, settings } = await new Runs(transaction).get(id);
      if (!isOpen(status)) return;
      await transaction
        .updateTable('runs')
        .set({
          status: status === 'paused' ? 'running' : status,
          settings: JSON.stringify({ ...settings, ...changes }),
          ...(status === 'paused' && { resumed_at: new Date().toISOString() }),
          ...NOT_PAUSED,
        })
        .where('id', '=', id)
        .execute();
    });
  }

  async awaitReview(id: string): Promise<void> {
    await this.database
      .updateTable('runs')
      .set({ status: 'in-review', ...NOT_PAUSED })
      .where('id', '=', id)
      .where('status', 'in', OPEN_STATUSES)
      .execute();
  }

  /** Gives every open slot the reason, and forgets the password, which nothing needs any more. */
  async close(id: string, status: EndStatus, reason: string): Promise<void> {
    await this.database.transaction().execute(async (transaction) => {
      const run = await new Runs(transaction).get(id);
      if (!isOpen(run.status)) return;
      await transaction
        .updateTable('slots')
        .set({ failure_kind: 'error', failure_reason: reason })
        .where('run_id', '=', id)
        .where('item_id', 'is', null)
        .where('failure_kind', 'is', null)
        .execute();
      const settings = JSON.stringify({ ...run.settings, password: undefined });
      await transaction
        .updateTable('runs')
        .set({ status, settings, ended_at: new Date().toISOString(), ...NOT_PAUSED })
        .where('id', '=', id)
        .execute();
      await new Runs(transaction).announce('run.ended', id);
    });
  }

  async slot(id: string): Promise<Slot> {
    return toSlot(await this.database.selectFrom('slots').selectAll().where('id', '=', id).executeTakeFirstOrThrow());
  }

  async slots(runId: string, source?: number): Promise<Slot[]> {
    const query = this.database.selectFrom('slots').selectAll().where('run_id', '=', runId);
    const rows = await (source === undefined ? query : query.where('source', '=', source)).execute();
    return rows.map(toSlot).sort((a, b) => a.position - b.position);
  }

  async slotsAfter(runId: string, position: number, limit: number): Promise<Slot[]> {
    const query = this.database.selectFrom('slots').selectAll().where('run_id', '=', runId);
    return (await query.where('position', '>', position).orderBy('position').limit(limit).execute()).map(toSlot);
  }

  /** Leaves alone the slots that already have an item or a reason. */
  async fail(slotIds: string[], { kind, reason }: Failure): Promise<void> {
    for (const batch of batches(slotIds)) {
      await this.database
        .updateTable('slots')
        .set({ failure_kind: kind, failure_reason: reason })
        .where('id', 'in', batch)
        .where('item_id', 'is', null)
        .where('failure_kind', 'is', null)
        .execute();
    }
  }
}
