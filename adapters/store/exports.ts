import { Files } from './files.js';
import type { Database } from './tables.js';

/** The version of each item, by its id. */
export type Versions = Map<string, number>;

export interface PastExport {
  id: string;
  format: string;
  createdAt: string;
}

const MOST_LISTED = 20;

/** What a bank has sent out, so that a later export can hold only what changed. */
export class Exports {
  constructor(private readonly database: Database) {}

  async record(bank: string, { id, format }: Omit<PastExport, 'createdAt'>, versions: Versions): Promise<void> {
    const file = await new Files(this.database).put(JSON.stringify([...versions]));
    const created_at = new Date().toISOString();
    await this.database
      .insertInto('exports')
      .values({ bank, id, format, file, created_at })
      .onConflict((conflict) => conflict.columns(['bank', 'id']).doUpdateSet({ created_at }))
      .execute();
  }

  /** The newest first. */
  async list(bank: string, only: { id?: string; format?: string } = {}): Promise<PastExport[]> {
    let query = this.database.selectFrom('exports').select(['id', 'format', 'created_at as createdAt']);
    if (only.id) query = query.where('id', '=', only.id);
    if (only.format) query = query.where('format', '=', only.format);
    return query.where('bank', '=', bank).orderBy('created_at', 'desc').limit(MOST_LISTED).execute();
  }

  async versionsIn(bank: string, id: string): Promise<Versions> {
    const query = this.database.selectFrom('exports').select('file').where('bank', '=', bank).where('id', '=', id);
    const { file } = await query.executeTakeFirstOrThrow();
    return new Map(JSON.parse((await new Files(this.database).get(file)).toString()));
  }

  /** What an export would have held at that time. It may name an item that a night had retired by then. */
  async versionsAt(bank: string, time: string, includeDrafts: boolean): Promise<Versions> {
    const stored = await this.database
      .selectFrom('item_versions')
      .innerJoin('items', 'items.id', 'item_id')
      .select(({ fn }) => ['item_id', fn.max('item_versions.version').as('version')])
      .where('bank', '=', bank)
      .where('created_at', '<', time)
      .groupBy('item_id')
      .execute();
    const decisions = await this.database
      .selectFrom('decisions')
      .innerJoin('items', 'items.id', 'item_id')
      .select(['item_id', 'decisions.version', 'action'])
      .where('bank', '=', bank)
      .where('result', '=', 'applied')
      .where('action', 'in', ['approve', 'reject', 'reopen'])
      .where('created_at', '<', time)
      .orderBy('created_at')
      .orderBy('position')
      .execute();
    const last = new Map(decisions.map(({ item_id, version, action }) => [`${item_id} ${version}`, action]));
    const addedSince = await this.addedByNights(bank, time);
    const wentOut = stored.filter(({ item_id, version }) => {
      const action = last.get(`${item_id} ${version}`);
      return !addedSince.has(item_id) && (action === 'approve' || (includeDrafts && action !== 'reject'));
    });
    return new Map(wentOut.map(({ item_id, version }) => [item_id, version]));
  }

  /** These were staged or retired before, whatever the dates of their versions. */
  private async addedByNights(bank: string, since: string): Promise<Set<string>> {
    const rows = await this.database
      .selectFrom('night_changes')
      .innerJoin('nights', 'nights.id', 'night_id')
      .select('body')
      .where('bank', '=', bank)
      .where('ended_at', '>=', since)
      .where('change', '=', 'added')
      .execute();
    return new Set(rows.map(({ body }) => JSON.parse(body).item));
  }
}
