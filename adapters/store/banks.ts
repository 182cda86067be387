import { sql } from 'kysely';
import type { Item, ItemStatus } from '../../domain/items/item.js';
import { OTHER_KEY } from '../../domain/items/other-key.js';
import { BankTotals } from './bank-totals.js';
import { batches } from './batches.js';
import { Files } from './files.js';
import { Keeping } from './keeping/index.js';
import type { Database } from './tables.js';
import { tagsOf } from './tags.js';

/** Enough of an item to put a bank in order without loading it. */
export interface Entry {
  id: string;
  version: number;
  status: ItemStatus;
  /** Equal for items on the same passage. */
  passageFile: string | null;
  /** 1 for a draft with parts that an edit left behind. */
  stale?: number;
}

/** Whole banks, read without holding them in memory. */
export class Banks {
  readonly totals: BankTotals;
  readonly keeping: Keeping;

  constructor(private readonly database: Database) {
    this.totals = new BankTotals(database);
    this.keeping = new Keeping(database);
  }

  /** Those with an item, a schedule or a night's report. */
  async names(): Promise<string[]> {
    const rows = await this.database
      .selectFrom('banks')
      .select('name')
      .where(({ exists, selectFrom }) =>
        exists(selectFrom('items').select('id').whereRef('bank', '=', 'banks.name').where('staged_in', 'is', null)),
      )
      .union(this.database.selectFrom('blueprints').select('bank as name'))
      .union(this.database.selectFrom('nights').select('bank as name').where('dry_run', '=', 0))
      .execute();
    return rows.map(({ name }) => name).sort();
  }

  /** Current versions, oldest first. */
  async entries(bank: string): Promise<Entry[]> {
    return this.database
      .selectFrom('items')
      .innerJoin('item_versions as versions', (join) =>
        join.onRef('versions.item_id', '=', 'items.id').onRef('versions.version', '=', 'items.version'),
      )
      .select(['items.id', 'items.version', 'items.status', 'passage_file as passageFile'])
      .select(
        sql<number>`case when items.status = 'draft' and versions.body like '%"stale":["%' then 1 else 0 end`.as(
          'stale',
        ),
      )
      .where('bank', '=', bank)
      .where('staged_in', 'is', null)
      .orderBy('sort_key')
      .execute();
  }

  /** The rule by "ID VERSION", where learners' responses or a file with another key put the key in doubt. */
  async doubtedKeys(bank: string): Promise<Map<string, string>> {
    const rows = await this.database
      .selectFrom('item_flags as flags')
      .innerJoin('items', 'items.id', 'flags.item_id')
      .select(['items.id', 'flags.version', 'rule'])
      .where('bank', '=', bank)
      .where('rule', 'in', ['suspect_key', OTHER_KEY])
      .execute();
    // A reviewer who approved the item has seen this warning.
    const differing = await this.database
      .selectFrom('items')
      .innerJoin('item_versions as versions', (join) =>
        join.onRef('versions.item_id', '=', 'items.id').onRef('versions.version', '=', 'items.version'),
      )
      .select(['items.id', 'items.version'])
      .where((row) => row.and({ bank, status: 'draft', kind: 'math' }))
      .where('body', 'like', '%"rule":"answer_differs"%')
      .execute();
    const all = [...differing.map((row) => ({ ...row, rule: OTHER_KEY })), ...rows];
    return new Map(all.map(({ id, version, rule }) => [`${id} ${version}`, rule]));
  }

  /** Exactly these versions, in this order, so that a revision made meanwhile cannot part a test from its key. */
  async *read(bank: string, entries: readonly Omit<Entry, 'passageFile'>[]): AsyncGenerator<Item> {
    for (const page of batches(entries)) {
      const ids = page.map(({ id }) => id);
      const rows = await this.database
        .selectFrom('item_versions')
        .select(['item_id', 'version', 'body', 'provenance', 'passage_file'])
        .where('item_id', 'in', ids)
        .execute();
      const versions = new Map(rows.map((row) => [`${row.item_id} ${row.version}`, row]));
      const passages = await this.texts(rows.flatMap((row) => row.passage_file ?? []));
      const tags = await tagsOf(this.database, ids);
      for (const { id, version, status } of page) {
        const row = versions.get(`${id} ${version}`);
        if (!row) continue;
        const passage = passages.get(row.passage_file);
        const provenance = JSON.parse(row.provenance);
        yield { id, version, ...JSON.parse(row.body), bank, status, passage, tags: tags.get(id), provenance };
      }
    }
  }

  private async texts(files: string[]): Promise<Map<string | null, string>> {
    if (files.length === 0) return new Map();
    const ids = [...new Set(files)];
    const rows = await this.database.selectFrom('files').selectAll().where('id', 'in', ids).execute();
    const texts = new Map<string | null, string>();
    // A large file is stored in parts, under an empty row.
    for (const { id, bytes } of rows)
      texts.set(id, Buffer.from(bytes.length > 0 ? bytes : await new Files(this.database).get(id)).toString());
    return texts;
  }
}
