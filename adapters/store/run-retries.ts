import type { FailureKind, RunSettings } from '../../domain/runs/run.js';
import type { RunInput } from '../../domain/runs/run-input.js';
import { contentHash } from './files.js';
import type { Database } from './tables.js';

export const NOT_PAUSED = { pause_cause: null, pause_reason: null, pause_model: null };

/** More sources than this would not fit in a small payload. A retry then looks at every one. */
const MOST_SOURCES_LISTED = 2000;

export interface Reopening {
  /** The failures that are to be tried again. */
  kinds: FailureKind[];
  settings: RunSettings;
  /** The input that the run has. If it has another by now, somebody else has opened it again. */
  before: RunInput;
  changes: Partial<RunInput>;
}

/** Opens a run again for the items that it did not make. */
export class RunRetries {
  constructor(private readonly database: Database) {}

  /** There is nothing to try in a source that could not even be stored, or in a second copy of one. */
  private failed(runId: string, kinds: FailureKind[]) {
    const slots = this.database.selectFrom('slots').where('run_id', '=', runId);
    const stored = slots
      .select(({ fn }) => fn.min('source').as('source'))
      .where('source_file', '!=', contentHash(''))
      .groupBy('source_file');
    return slots
      .where('item_id', 'is', null)
      .where('failure_kind', 'in', kinds)
      .where((row) => row('failure_kind', '!=', 'input').or('source', 'in', stored));
  }

  async count(runId: string, kinds: FailureKind[]): Promise<number> {
    const query = this.failed(runId, kinds).select(({ fn }) => fn.countAll<number>().as('count'));
    return (await query.executeTakeFirstOrThrow()).count;
  }

  /** The workflows that may still be open: of slots without an item that were dealt their work, and of planned sections. */
  async begun(runId: string): Promise<string[]> {
    const rows = await this.database
      .selectFrom('slots')
      .innerJoin('steps', 'steps.slot_id', 'slots.id')
      .select('slots.id')
      .where('run_id', '=', runId)
      .where('step', '=', 0)
      .where('item_id', 'is', null)
      .execute();
    const notes = this.database.selectFrom('notes').select('name').where('scope', '=', runId);
    const plans = await notes.where('name', 'like', 'source-%/plan').execute();
    return [...rows.map(({ id }) => id), ...plans.map(({ name }) => `${runId}/${name.replace(/\/plan$/, '')}`)];
  }

  /** Undefined for a scope that is no slot. */
  async attempt(scope: string): Promise<{ round: number; delivered: boolean } | undefined> {
    const query = this.database.selectFrom('slots').select(['round', 'item_id']).where('id', '=', scope);
    const row = await query.executeTakeFirst();
    return row && { round: row.round, delivered: row.item_id !== null };
  }

  /** Gives the input of the run's next execution. */
  reopen(runId: string, { kinds, settings, before, changes }: Reopening): Promise<RunInput> {
    return this.database.transaction().execute(async (transaction) => {
      const run = transaction.selectFrom('runs').select('input').where('id', '=', runId);
      const { input: stored } = await run.executeTakeFirstOrThrow();
      if (stored && stored !== JSON.stringify(before)) return JSON.parse(stored);

      await transaction
        .updateTable('slots')
        // The stored replies would only be turned down again, so these slots ask anew.
        .set((eb) => ({
          round: eb
            .case()
            .when('failure_kind', '=', 'rejected')
            .then(eb('round', '+', 1))
            .else(eb.ref('round'))
            .end(),
          failure_kind: null,
          failure_reason: null,
        }))
        .where('id', 'in', new RunRetries(transaction).failed(runId, kinds).select('slots.id'))
        .execute();
      const sources = await transaction
        .selectFrom('slots')
        .select(({ fn }) => ['source', fn.countAll<number>().as('count')])
        .where('run_id', '=', runId)
        .where('item_id', 'is', null)
        .where('failure_kind', 'is', null)
        .groupBy('source')
        .orderBy('source')
        .execute();
      const only = sources.length <= MOST_SOURCES_LISTED ? sources.map(({ source }) => source) : undefined;
      const input: RunInput = {
        ...before,
        ...changes,
        sources: only?.length ?? (sources.at(-1)?.source ?? 0) + 1,
        items: sources.reduce((sum, { count }) => sum + count, 0),
        retry: { ...changes.retry, only },
      };
      await transaction
        .updateTable('runs')
        .set({
          status: 'running',
          settings: JSON.stringify(settings),
          input: JSON.stringify(input),
          resumed_at: new Date().toISOString(),
          ended_at: null,
          ...NOT_PAUSED,
        })
        .where('id', '=', runId)
        .execute();
      return input;
    });
  }
}
