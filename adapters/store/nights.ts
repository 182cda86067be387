import type { Selectable } from 'kysely';
import type { Hold } from '../../domain/nightly/hold.js';
import type { Entry } from '../../domain/nightly/member.js';
import type { NightPlan } from '../../domain/nightly/plan.js';
import {
  type ChangeKind,
  emptySummary,
  type Night,
  type NightStatus,
  type NightSummary,
  type ReportLine,
} from '../../domain/nightly/report.js';
import type { Settlement } from '../../domain/nightly/settle.js';
import { Holdings } from './holdings.js';
import { inTransaction } from './in-transaction.js';
import { addLines, applySettlement } from './night-commit.js';
import { Holds } from './night-holds.js';
import { Offers } from './night-passages.js';
import { Withdrawals } from './night-withdrawals.js';
import type { Database, Tables } from './tables.js';
import { Webhooks } from './webhooks.js';

const COLUMNS = ['id', 'bank', 'status', 'started_by', 'summary', 'started_at', 'ended_at', 'dry_run'] as const;
const DRY_RUNS_KEPT_MS = 24 * 3600_000;

function toNight({ id, bank, status, ...row }: Omit<Selectable<Tables['nights']>, 'plan'>): Night {
  const times = { startedAt: row.started_at, endedAt: row.ended_at ?? undefined };
  const start = { trigger: row.started_by, dryRun: row.dry_run === 1 || undefined };
  return { id, bank, status, ...start, ...times, ...emptySummary(), ...JSON.parse(row.summary) };
}

/** Nights, their plans and their reports. */
export class Nights {
  readonly holdings: Holdings;
  readonly holds: Holds;
  readonly offers: Offers;
  readonly withdrawals: Withdrawals;

  constructor(private readonly database: Database) {
    this.holdings = new Holdings(database);
    this.holds = new Holds(database);
    this.offers = new Offers(database);
    this.withdrawals = new Withdrawals(database);
  }

  private ofBank(bank: string) {
    return this.database.selectFrom('nights').where('bank', '=', bank).where('dry_run', '=', 0);
  }

  /** Does nothing for a night that is known. */
  async open({ id, bank, trigger, dryRun = false }: Pick<Night, 'id' | 'bank' | 'trigger' | 'dryRun'>): Promise<void> {
    const start = { summary: JSON.stringify(emptySummary()), started_at: new Date().toISOString() };
    await this.database
      .insertInto('nights')
      .values({ id, bank, status: 'running', started_by: trigger, dry_run: Number(dryRun), ...start })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async find(id: string): Promise<Night | undefined> {
    const row = await this.database.selectFrom('nights').select(COLUMNS).where('id', '=', id).executeTakeFirst();
    return row && toNight(row);
  }

  /** Newest first. */
  async page(bank: string, limit: number, after?: Night): Promise<Night[]> {
    let query = this.ofBank(bank).select(COLUMNS);
    if (after) {
      query = query.where((row) => row(row.refTuple('started_at', 'id'), '<', row.tuple(after.startedAt, after.id)));
    }
    return (await query.orderBy('started_at', 'desc').orderBy('id', 'desc').limit(limit).execute()).map(toNight);
  }

  async count(bank: string): Promise<number> {
    const query = this.ofBank(bank).select(({ fn }) => fn.countAll<number>().as('count'));
    return (await query.executeTakeFirstOrThrow()).count;
  }

  /** What nights have left for a person. */
  async waiting(bank: string): Promise<{ holds: number; newPassages: number }> {
    return { holds: await this.holds.waitingCount(bank), newPassages: await this.offers.count(bank) };
  }

  async running(bank: string): Promise<Night[]> {
    const query = this.ofBank(bank).select(COLUMNS);
    return (await query.where('status', '=', 'running').execute()).map(toNight);
  }

  /** The first plan stands, so that a survey that runs twice cannot mix two readings of the sources. */
  async keepPlan(id: string, plan: NightPlan): Promise<void> {
    await this.database
      .updateTable('nights')
      .set({ plan: JSON.stringify(plan) })
      .where('id', '=', id)
      .where('status', '=', 'running')
      .where('plan', 'is', null)
      .execute();
  }

  async plan(id: string): Promise<NightPlan | undefined> {
    const row = await this.database.selectFrom('nights').select('plan').where('id', '=', id).executeTakeFirst();
    return row?.plan ? JSON.parse(row.plan) : undefined;
  }

  /** Does nothing for a night that has ended. */
  async end(id: string, status: Exclude<NightStatus, 'running'>, summary: NightSummary): Promise<void> {
    await inTransaction(this.database, async (transaction) => {
      const ended = await transaction
        .updateTable('nights')
        .set({ status, summary: JSON.stringify(summary), plan: null, ended_at: new Date().toISOString() })
        .where('id', '=', id)
        .where('status', '=', 'running')
        .returning(['bank', 'dry_run'])
        .executeTakeFirst();
      if (!ended || ended.dry_run) return;
      const { reason, counts, unfilled, held, newPassages, usage } = summary;
      const data = (): object => ({
        night: id,
        bank: ended.bank,
        status,
        reason,
        counts,
        unfilled,
        held,
        newPassages,
        usage,
      });
      const webhooks = new Webhooks(transaction);
      await webhooks.announce('night.ended', data);
      if (held > 0) await webhooks.announce('night.held', data);
    });
  }

  /** The whole diff and its report, or nothing. `decide` sees the bank as no reviewer can change it any more. */
  async commit(
    id: string,
    spent: Pick<NightSummary, 'runs' | 'usage'>,
    decide: (entries: Entry[], holds: Hold[]) => Settlement,
  ): Promise<void> {
    await this.database.transaction().execute(async (transaction) => {
      const nights = new Nights(transaction);
      const night = await nights.find(id);
      if (night?.status !== 'running') return;
      const settlement = decide(await nights.holdings.entries(night.bank), await nights.holds.of(night.bank));
      await applySettlement(transaction, night, settlement);
      const newPassages = await nights.offers.count(night.bank);
      await nights.end(id, settlement.status, { ...settlement.summary, newPassages, ...spent });
    });
  }

  /** Writes the report and nothing else, and forgets the bank's old dry runs. */
  async endDryRun(
    id: string,
    { status, summary, lines }: Pick<Settlement, 'status' | 'summary' | 'lines'>,
  ): Promise<void> {
    await this.database.transaction().execute(async (transaction) => {
      const nights = new Nights(transaction);
      const night = await nights.find(id);
      if (night?.status !== 'running') return;
      const old = transaction
        .selectFrom('nights')
        .select('id')
        .where('bank', '=', night.bank)
        .where('dry_run', '=', 1)
        .where('id', '!=', id)
        .where('started_at', '<', new Date(Date.now() - DRY_RUNS_KEPT_MS).toISOString());
      await transaction.deleteFrom('night_changes').where('night_id', 'in', old).execute();
      await transaction.deleteFrom('nights').where('id', 'in', old).execute();
      await addLines(transaction, id, lines);
      await nights.end(id, status, { ...emptySummary(), ...summary });
    });
  }

  async lines(
    id: string,
    { after, limit, change }: { after: number; limit: number; change?: ChangeKind },
  ): Promise<(ReportLine & { position: number })[]> {
    let query = this.database.selectFrom('night_changes').select(['position', 'body']).where('night_id', '=', id);
    if (change) query = query.where('change', '=', change);
    const rows = await query.where('position', '>', after).orderBy('position').limit(limit).execute();
    return rows.map(({ position, body }) => ({ ...JSON.parse(body), position }));
  }
}
