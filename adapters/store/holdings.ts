import type { Insertable } from 'kysely';
import { groupBy } from '../../domain/group-by.js';
import { UNSETTLED } from '../../domain/items/decision.js';
import type { FlagRule } from '../../domain/learners/flags.js';
import type { Entry, Link } from '../../domain/nightly/member.js';
import { type Order, orderName, type SubjectPlan } from '../../domain/nightly/plan.js';
import { batches } from './batches.js';
import { Withdrawals } from './night-withdrawals.js';
import type { Database, Tables } from './tables.js';

export interface Reading {
  /** Names the bytes and the pages that were read. */
  stamp?: string;
  /** The stored bytes, and the stored document that they gave. */
  file?: string;
  text?: string;
  missingSince?: string;
}

export function linkRow(id: string, { adopted, retiredFrom, ...link }: Link): Insertable<Tables['item_links']> {
  return { item_id: id, ...link, adopted: Number(adopted), retired_from: retiredFrom ?? null };
}

/** Takes staged items out of the store as if they had not been made. */
export async function deleteItems(transaction: Database, ids: string[]): Promise<void> {
  for (const batch of batches(ids)) {
    for (const table of ['item_links', 'item_signatures', 'decisions', 'item_versions'] as const)
      await transaction.deleteFrom(table).where('item_id', 'in', batch).execute();
    await transaction.deleteFrom('items').where('id', 'in', batch).execute();
  }
}

/** What nights remember of a bank: where its items came from, what its sources said, and what could not be made. */
export class Holdings {
  constructor(private readonly database: Database) {}

  /** Every item but its content, oldest first. An imported item has no link, and the type `imported`. */
  async entries(bank: string): Promise<Entry[]> {
    const rows = await this.database
      .selectFrom('items')
      .innerJoin('slots', 'slots.id', 'items.slot_id')
      .innerJoin('item_versions as versions', (join) =>
        join.onRef('versions.item_id', '=', 'items.id').onRef('versions.version', '=', 'items.version'),
      )
      .leftJoin('item_links as links', 'links.item_id', 'items.id')
      .leftJoin('passage_offers as offers', 'offers.item_id', 'items.id')
      .select(['items.id', 'items.version', 'items.status', 'items.kind', 'items.edited', 'items.staged_in'])
      .select(['slots.type', 'slots.source_name', 'slots.source_file', 'versions.created_at'])
      .select(['offers.version as offeredTo', 'offers.passage_file as offered', 'offers.declined'])
      .select(['links.subject', 'links.source', 'links.basis', 'links.version as checked', 'links.adopted'])
      .select(['links.turn', 'links.retired_from'])
      .select(({ selectFrom }) =>
        selectFrom('imported_rows').select('item_id').whereRef('item_id', '=', 'items.id').limit(1).as('imported'),
      )
      .select(({ selectFrom }) =>
        selectFrom('item_versions as written')
          .select('written.origin')
          .whereRef('written.item_id', '=', 'items.id')
          .where('written.origin', '!=', 'updated')
          .orderBy('written.version', 'desc')
          .limit(1)
          .as('origin'),
      )
      .where('items.bank', '=', bank)
      .orderBy('items.sort_key')
      .execute();
    const [flags, busy] = [await this.flags(bank), await this.beingWorkedOn(bank)];
    return rows.map((row) => ({
      id: row.id,
      version: row.version,
      status: row.status,
      kind: row.kind,
      type: row.imported ? 'imported' : row.type,
      edited: row.edited === 1 || row.origin === 'revised',
      busy: busy.has(row.id),
      flags: flags.get(row.id)?.map(({ rule }) => rule as FlagRule) ?? [],
      staged: row.staged_in !== null,
      madeAt: row.created_at,
      sourceName: row.source_name,
      sourceFile: row.source_file,
      offer: row.offered
        ? { version: row.offeredTo ?? 0, passageFile: row.offered, declined: row.declined === 1 }
        : undefined,
      link:
        row.subject === null
          ? undefined
          : {
              subject: row.subject,
              source: row.source ?? '',
              basis: row.basis ?? '',
              version: row.checked ?? 0,
              adopted: row.adopted === 1,
              turn: row.turn ?? row.created_at,
              retiredFrom: row.retired_from ?? undefined,
            },
    }));
  }

  async liveCount(bank: string): Promise<number> {
    const { count } = await this.database
      .selectFrom('items')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('bank', '=', bank)
      .where('status', 'in', ['draft', 'approved'])
      .where('staged_in', 'is', null)
      .executeTakeFirstOrThrow();
    return count;
  }

  private async flags(bank: string): Promise<Map<string, { rule: string }[]>> {
    const rows = await this.database
      .selectFrom('item_flags as flags')
      .innerJoin('items', (join) =>
        join.onRef('items.id', '=', 'flags.item_id').onRef('items.version', '=', 'flags.version'),
      )
      .select(['items.id', 'rule'])
      .where('bank', '=', bank)
      .execute();
    return groupBy(rows, ({ id }) => id);
  }

  /** A request whose workflow was ended by hand never settles, and must not shield its item for ever. */
  private async beingWorkedOn(bank: string): Promise<Set<string>> {
    const rows = await this.database
      .selectFrom('decisions')
      .innerJoin('items', 'items.id', 'decisions.item_id')
      .select('items.id')
      .where('bank', '=', bank)
      .where('result', 'in', UNSETTLED)
      .where('decisions.created_at', '>', new Date(Date.now() - 24 * 3600_000).toISOString())
      .execute();
    return new Set(rows.map(({ id }) => id));
  }

  async discardStaged(ids: string[]): Promise<void> {
    if (ids.length === 0) return;
    await this.database.transaction().execute(async (transaction) => {
      for (const batch of batches(ids)) {
        const query = transaction.selectFrom('items').select('id').where('id', 'in', batch);
        const staged = (await query.where('staged_in', 'is not', null).execute()).map(({ id }) => id);
        await new Withdrawals(transaction).add(staged, 'discarded');
        await deleteItems(transaction, staged);
      }
    });
  }

  /** What a night asked of this source of a run. Undefined for any other run. */
  async order({ runId, source }: { runId: string; source: number }): Promise<Order | undefined> {
    const query = this.database.selectFrom('notes').select('body').where('scope', '=', runId);
    const row = await query.where('name', '=', orderName(source)).executeTakeFirst();
    return row && JSON.parse(row.body);
  }

  /** By the source's name. */
  async readings(bank: string): Promise<Map<string, Reading>> {
    const rows = await this.database.selectFrom('source_readings').selectAll().where('bank', '=', bank).execute();
    return new Map(rows.map(({ name, body }) => [name, JSON.parse(body)]));
  }

  async putReading(bank: string, name: string, reading: Reading): Promise<void> {
    const body = JSON.stringify(reading);
    await this.database
      .insertInto('source_readings')
      .values({ bank, name, body })
      .onConflict((conflict) => conflict.columns(['bank', 'name']).doUpdateSet({ body }))
      .execute();
  }

  /** By subject. */
  async shortfalls(bank: string): Promise<Map<string, Pick<SubjectPlan, 'effort' | 'shortfalls'>>> {
    const rows = await this.database.selectFrom('shortfalls').selectAll().where('bank', '=', bank).execute();
    return new Map(rows.map(({ subject, effort, body }) => [subject, { effort, shortfalls: JSON.parse(body) }]));
  }
}
