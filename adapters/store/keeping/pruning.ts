// Drops prompts, replies and agents' drafts. Items, their versions, decisions, reports and the ledger always stay.
import { setImmediate } from 'node:timers/promises';
import { UNSETTLED } from '../../../domain/items/decision.js';
import { OPEN_STATUSES, type Run, standsAlone } from '../../../domain/runs/run.js';
import type { Retention } from '../../retention.js';
import { batches } from '../batches.js';
import { RunRetries } from '../run-retries.js';
import { Runs, toRun } from '../runs.js';
import type { Database } from '../tables.js';
import { Work } from '../work.js';
import { shareSections } from './compaction.js';
import { deleteWhere, KEEPING, runsOf } from './owners.js';
import { deleteNotes, sourceOfNote } from './sources.js';

const DAY_MS = 24 * 3600_000;
const SLOTS_AT_ONCE = 500;
/** A run's note of the time before which its calls are gone, or of `NOTHING_LEFT`. */
const PRUNED = 'pruned';
const NOTHING_LEFT = 'all';

export interface Pruned {
  runs: number;
  calls: number;
  drafts: number;
}

export interface PruneChoices {
  /** Also looks for the items that this bank's nights have retired. */
  bank?: string;
  /** Also the runs from before there was any pruning. */
  includeEarlier?: boolean;
  signal?: AbortSignal;
}

function slotsAfter(transaction: Database, runId: string, position: number) {
  return transaction
    .selectFrom('slots')
    .leftJoin('items', 'items.id', 'slots.item_id')
    .leftJoin('item_links as links', 'links.item_id', 'items.id')
    .select(['slots.id', 'slots.position', 'slots.source', 'slots.item_id', 'items.status', 'links.retired_from'])
    .select(({ selectFrom }) => {
      const decisions = selectFrom('decisions')
        .select('decisions.id')
        .whereRef('decisions.item_id', '=', 'items.id')
        .limit(1);
      return [
        'items.slot_id as current',
        decisions.as('reviewed'),
        decisions.where('result', 'in', UNSETTLED).as('busy'),
      ];
    })
    .where('run_id', '=', runId)
    .where('slots.position', '>', position)
    .orderBy('slots.position')
    .limit(SLOTS_AT_ONCE)
    .execute();
}

type SlotState = Awaited<ReturnType<typeof slotsAfter>>[number];

/** No agent will work on it again: its item has another slot now, or was retired for good. */
const isSpent = ({ id, current, status, retired_from }: SlotState): boolean =>
  current !== id || (status === 'retired' && !retired_from);

class RunPruner {
  readonly pruned = { calls: 0, drafts: 0 };
  /** The sources whose sections and plans are still needed. */
  private readonly needed = new Set<number>();
  private isRetryable = false;
  private madeAny = false;

  /** `expiry` is given when the run's time is up, and is the time before which calls go. */
  constructor(
    private readonly run: Run,
    private readonly expiry?: string,
  ) {}

  async prune(database: Database): Promise<void> {
    const { id, settings } = this.run;
    this.isRetryable =
      standsAlone(settings) && (await new RunRetries(database).count(id, ['error', 'rejected', 'input'])) > 0;
    for (let after: number | undefined = -1; after !== undefined; await setImmediate()) {
      const position: number = after;
      after = await database.transaction().execute(async (transaction) => {
        // A retry may have opened it again.
        if ((await new Runs(transaction).get(id)).endedAt !== this.run.endedAt) return undefined;
        const slots = await slotsAfter(transaction, id, position);
        await this.pruneSlots(transaction, slots);
        if (slots.length === SLOTS_AT_ONCE) return slots.at(-1)?.position;
        await this.pruneShared(transaction);
        return undefined;
      });
    }
  }

  private async pruneSlots(transaction: Database, slots: SlotState[]): Promise<void> {
    const [spent, live, failed] = [[] as string[], [] as string[], [] as string[]];
    for (const slot of slots) {
      this.madeAny ||= slot.item_id !== null;
      // What a person has reviewed, and a person's own run that found its item made, keep their full time.
      const leftEarly = !slot.reviewed && (slot.current === slot.id || !!this.run.settings.stagedIn);
      if (slot.item_id === null && !this.isRetryable) failed.push(slot.id);
      else if (slot.item_id !== null && !slot.busy && isSpent(slot) && (this.expiry || leftEarly)) spent.push(slot.id);
      else {
        this.needed.add(slot.source);
        if (slot.item_id !== null && !slot.busy) live.push(slot.id);
      }
    }
    const gone = this.expiry ? [...spent, ...failed] : spent;
    await this.deleteCalls(transaction, gone);
    for (const table of ['notes', 'events']) await deleteWhere(transaction, table, 'scope', gone);
    const retired = slots.filter((slot) => slot.current === slot.id && !slot.reviewed && gone.includes(slot.id));
    await deleteWhere(
      transaction,
      'item_signatures',
      'item_id',
      retired.flatMap(({ item_id }) => item_id ?? []),
    );
    const steps = transaction.deleteFrom('steps');
    this.pruned.drafts += Number((await steps.where('slot_id', 'in', gone).executeTakeFirst()).numDeletedRows);
    if (!this.expiry) return;
    await this.deleteCalls(transaction, live, this.expiry);
    // A revision starts from the step that was delivered.
    const earlier = steps
      .where('slot_id', 'in', live)
      .where('step', '<', ({ selectFrom }) =>
        selectFrom('slots').select('delivered_step').whereRef('slots.id', '=', 'slot_id'),
      );
    this.pruned.drafts += Number((await earlier.executeTakeFirst()).numDeletedRows);
  }

  private async pruneShared(transaction: Database): Promise<void> {
    const { expiry, needed, run } = this;
    const isOver = needed.size === 0 && (expiry !== undefined || this.madeAny);
    if (this.madeAny || expiry) {
      const goes = (name: string): boolean => {
        const source = sourceOfNote(name);
        if (name.startsWith('warnings/')) return false;
        return source === undefined ? isOver || name === 'orders' : !needed.has(source);
      };
      await deleteNotes(transaction, run.id, goes);
    }
    if (run.settings.stagedIn) await shareSections(transaction, run.id);
    if (run.settings.stagedIn && isOver) await deleteWhere(transaction, 'events', 'run_id', [run.id]);
    if (isOver || (expiry && !this.isRetryable)) {
      const calls = transaction.selectFrom('model_calls').select('scope').distinct().where('run_id', '=', run.id);
      const slots = transaction.selectFrom('slots').select('id').where('run_id', '=', run.id);
      const shared = await calls.where('scope', 'not in', slots).execute();
      await this.deleteCalls(
        transaction,
        shared.map(({ scope }) => scope),
      );
    }
    if (!expiry) return;
    const body = JSON.stringify(isOver ? NOTHING_LEFT : expiry);
    await transaction
      .insertInto('notes')
      .values({ scope: run.id, name: PRUNED, body })
      .onConflict((conflict) => conflict.columns(['scope', 'name']).doUpdateSet({ body }))
      .execute();
  }

  private async deleteCalls(transaction: Database, scopes: string[], before?: string): Promise<void> {
    for (const batch of batches(scopes)) {
      const calls = transaction.deleteFrom('model_calls').where('run_id', '=', this.run.id).where('scope', 'in', batch);
      const gone = await (before ? calls.where('created_at', '<', before) : calls).returning('shared_file').execute();
      this.pruned.calls += gone.length;
      for (const files of batches([...new Set(gone.flatMap(({ shared_file }) => shared_file ?? []))])) {
        await transaction
          .deleteFrom('files')
          .where('id', 'in', files)
          .where(({ and, not, exists, selectFrom }) =>
            and([
              not(exists(selectFrom('model_calls').select('run_id').whereRef('shared_file', '=', 'files.id'))),
              not(exists(selectFrom('item_versions').select('item_id').whereRef('passage_file', '=', 'files.id'))),
              not(exists(selectFrom('slots').select('run_id').whereRef('source_file', '=', 'files.id'))),
            ]),
          )
          .execute();
      }
    }
  }
}

const daysAgo = (days: number): string => new Date(Date.now() - days * DAY_MS).toISOString();

/** The ended runs whose time is up, and that have not been pruned since or have been worked on again. */
async function expiredRuns(database: Database, expiry: string): Promise<Run[]> {
  const rows = await database
    .selectFrom('runs')
    .leftJoin('notes', (join) => join.onRef('notes.scope', '=', 'runs.id').on('notes.name', '=', PRUNED))
    .selectAll('runs')
    .where('status', 'not in', OPEN_STATUSES)
    .where('ended_at', '<=', expiry)
    .where(({ or, eb, exists, selectFrom }) =>
      or([
        eb('notes.body', 'is', null),
        exists(
          selectFrom('model_calls')
            .select('model_calls.id')
            .whereRef('run_id', '=', 'runs.id')
            .where('model_calls.created_at', '<', expiry),
        ),
      ]),
    )
    .execute();
  return rows.map(toRun);
}

export async function prune(
  database: Database,
  { days, retiredDays }: Retention,
  choices: PruneChoices,
): Promise<Pruned> {
  const total = { runs: 0, calls: 0, drafts: 0 };
  if (days === undefined) return total;
  const work = new Work(database);
  const [exemptUntil = ''] = choices.includeEarlier ? [] : await work.allNoted<string>(KEEPING, 'exempt-until');
  const [expiry, early] = [daysAgo(days), daysAgo(retiredDays ?? days)];
  const ofBank = choices.bank === undefined ? [] : await runsOf(database, choices.bank);
  const running = await database.selectFrom('nights').select('id').where('status', '=', 'running').execute();
  const runs = [
    ...(await expiredRuns(database, expiry)),
    ...ofBank.filter(({ endedAt }) => endedAt && endedAt <= early),
  ];
  for (const run of new Map(runs.map((one) => [one.id, one])).values()) {
    const { stagedIn, evaluation } = run.settings;
    if (choices.signal?.aborted) break;
    // An evaluation's report is read from its calls, and a night that is running still reads its runs' notes.
    if (evaluation || run.createdAt <= exemptUntil || running.some(({ id }) => id === stagedIn)) continue;
    if ((await work.allNoted(run.id, PRUNED))[0] === NOTHING_LEFT) continue;
    const pruner = new RunPruner(run, (run.endedAt ?? '') <= expiry ? expiry : undefined);
    await pruner.prune(database);
    const { calls, drafts } = pruner.pruned;
    Object.assign(total, {
      runs: total.runs + Number(calls + drafts > 0),
      calls: total.calls + calls,
      drafts: total.drafts + drafts,
    });
  }
  return total;
}
