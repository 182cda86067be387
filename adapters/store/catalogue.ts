import { type SelectQueryBuilder, sql } from 'kysely';
import { UNSETTLED } from '../../domain/items/decision.js';
import type { Item, ItemContent, ItemStatus, Origin, Tags } from '../../domain/items/item.js';
import { batches } from './batches.js';
import { Files } from './files.js';
import { folded } from './item-rows.js';
import type { Database, Tables } from './tables.js';
import { likeLiteral, taggedWith, tagsOf } from './tags.js';

/** A search must read every item to count its matches, so it stops here. */
const MOST_MATCHES_COUNTED = 1000;

export interface PageQuery {
  bank?: string;
  status?: ItemStatus;
  kind?: ItemContent['kind'];
  type?: string;
  verification?: ItemContent['verification'];
  run?: string;
  flagged?: boolean;
  q?: string;
  tags?: Tags;
  order?: 'oldest' | 'newest';
  /** The `last` of the page before. */
  after?: string;
  limit: number;
}

export interface Page {
  ids: string[];
  /** Absent on the last page. */
  last?: string;
  total?: number;
  totalIsExact?: boolean;
}

export type CatalogueItem = Item & { tags: Tags; flags: string[]; pending: boolean };

export interface StoredVersion extends ItemContent {
  version: number;
  origin: Origin;
  checks: string[];
  at: string;
}

type Matches = SelectQueryBuilder<Tables, 'items' | 'slots', object>;

/** An evaluation keeps its items in a bank of its own, which is listed only when it is named. */
export const EVALUATION_BANKS = { from: 'evaluation:', below: 'evaluation;' };

/** Words, and phrases in quotes of any keyboard. A phrase that is still being typed runs to the end. */
function searchTerms(q: string): Set<string> {
  const found = [...folded(q).matchAll(/["“”„«]([^"“”»]*)["“”»]?|\S+/g)];
  return new Set(found.map(([word, phrase = word]) => phrase.trim().replace(/\s+/g, ' ')));
}

/** Items as people browse them. One that a night is still making is not among them. */
export class Catalogue {
  constructor(private readonly database: Database) {}

  /** Without a run, `slots` is not joined and must not be named. */
  private matches({ bank, status, kind, type, verification, run, flagged, q, tags }: Partial<PageQuery>): Matches {
    // A cross join makes SQLite start from the run's slots, which are in order.
    const ofRun = this.database.selectFrom('slots').crossJoin('items').whereRef('items.id', '=', 'slots.item_id');
    let query = run ? ofRun.where('run_id', '=', run) : (this.database.selectFrom('items') as unknown as Matches);
    const equal = { bank, status, kind, type, verification, flagged: flagged === undefined ? undefined : +flagged };
    for (const column of Object.keys(equal) as (keyof typeof equal)[]) {
      const value = equal[column];
      if (value !== undefined) query = query.where(`items.${column}`, '=', value);
    }
    if (!bank && !run)
      query = query.where((row) => row('bank', '<', EVALUATION_BANKS.from).or('bank', '>=', EVALUATION_BANKS.below));
    for (const term of searchTerms(q ?? '')) {
      const pattern = `%${likeLiteral(term)}%`;
      query = query.where(sql<boolean>`${sql.ref('search_text')} like ${pattern} escape '!'`);
    }
    for (const [key, values] of Object.entries(tags ?? {}))
      query = query.where('items.id', 'in', taggedWith(this.database, key, values));
    return query.where('staged_in', 'is', null);
  }

  /** In the order in which items were first stored, or in a run's own order. The first page also counts. */
  async page(filter: PageQuery): Promise<Page> {
    const { run, q, order, after, limit } = filter;
    const place = run ? 'slots.position' : 'items.sort_key';
    const counting = after === undefined;
    const wanted = Math.max(limit, counting && q ? MOST_MATCHES_COUNTED : 0);
    let query = this.matches(filter)
      .select(['items.id', `${place} as place`])
      .orderBy(place, order === 'newest' ? 'desc' : 'asc')
      .limit(wanted + 1);
    if (!counting) query = query.where(place, order === 'newest' ? '<' : '>', run ? Number(after) : after);
    if (run) {
      // A run that was given one problem twice has two slots for its item.
      // The `|| ''` keeps to the index by item. Statistics that predate the run would have it scanned for each row.
      const twins = this.database
        .selectFrom('slots as twin')
        .select('twin.id')
        .where(sql<boolean>`twin.run_id || '' = ${run}`);
      const earlier = twins.where(sql<boolean>`twin.item_id = slots.item_id and twin.position < slots.position`);
      query = query.where(({ not, exists }) => not(exists(earlier)));
    }
    const rows = await query.execute();
    const ids = rows.slice(0, limit).map(({ id }) => id);
    const page = { ids, last: rows.length > limit ? `${rows[limit - 1]?.place}` : undefined };
    if (!counting) return page;
    if (rows.length <= wanted) return { ...page, total: rows.length, totalIsExact: true };
    if (q) return { ...page, total: wanted, totalIsExact: false };
    return { ...page, total: await this.count(filter), totalIsExact: true };
  }

  /** All that match, in no order. */
  async ids(filter: Partial<PageQuery>): Promise<string[]> {
    return (await this.matches(filter).select('items.id').execute()).map(({ id }) => id);
  }

  private async count({ order, after, limit, run, ...ofItems }: PageQuery): Promise<number> {
    if (run && Object.values(ofItems).every((value) => value === undefined)) return this.countOfRun(run);
    const { total } = await this.matches({ ...ofItems, run })
      .select(({ fn }) => (run ? fn.count<number>('slots.item_id').distinct() : fn.countAll<number>()).as('total'))
      .executeTakeFirstOrThrow();
    return total;
  }

  /** Without a join, for which PostgreSQL would read every item only to see that it is not staged. */
  private async countOfRun(run: string): Promise<number> {
    const ids = this.database
      .selectFrom('slots')
      .select('item_id as id')
      .where('run_id', '=', run)
      .where('item_id', 'is not', null)
      .except(this.database.selectFrom('items').select('id').where('staged_in', '>', ''));
    const { total } = await this.database
      .selectFrom(ids.as('ids'))
      .select(({ fn }) => fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow();
    return total;
  }

  /** Current versions, in the order given. Unknown ids are left out. */
  async read(ids: string[], { passages = true } = {}): Promise<CatalogueItem[]> {
    const items = new Map<string, CatalogueItem>();
    const passageOf = this.passageReader();
    for (const batch of batches(ids)) {
      const rows = await this.database
        .selectFrom('items')
        .innerJoin('item_versions as versions', (join) =>
          join.onRef('versions.item_id', '=', 'items.id').onRef('versions.version', '=', 'items.version'),
        )
        .select(['id', 'items.version', 'bank', 'status', 'body', 'provenance', 'passage_file'])
        .where('id', 'in', batch)
        .where('staged_in', 'is', null)
        .execute();
      const flags = await this.database.selectFrom('item_flags').selectAll().where('item_id', 'in', batch).execute();
      const unsettled = await this.database
        .selectFrom('decisions')
        .select('item_id')
        .where('item_id', 'in', batch)
        .where('result', 'in', UNSETTLED)
        .execute();
      const tags = await tagsOf(this.database, batch);
      for (const { id, version, bank, status, body, provenance, passage_file } of rows) {
        items.set(id, {
          id,
          version,
          ...JSON.parse(body),
          bank,
          status,
          tags: tags.get(id),
          passage: passages ? await passageOf(passage_file) : undefined,
          provenance: JSON.parse(provenance),
          flags: flags.filter((flag) => flag.item_id === id && flag.version === version).map(({ rule }) => rule),
          pending: unsettled.some(({ item_id }) => item_id === id),
        });
      }
    }
    return ids.flatMap((id) => items.get(id) ?? []);
  }

  /** Oldest first, up to the one given. */
  async versions({ id, version }: Pick<Item, 'id' | 'version'>): Promise<StoredVersion[]> {
    const rows = await this.database
      .selectFrom('item_versions')
      .select(['version', 'origin', 'checks', 'created_at as at', 'body', 'passage_file'])
      .where('item_id', '=', id)
      .where('version', '<=', version)
      .orderBy('version')
      .execute();
    const passageOf = this.passageReader();
    const versions: StoredVersion[] = [];
    for (const { body, checks, passage_file, ...row } of rows)
      versions.push({
        ...row,
        ...JSON.parse(body),
        passage: await passageOf(passage_file),
        checks: JSON.parse(checks),
      });
    return versions;
  }

  /** The slots that have made or remade an item, oldest run first. */
  async slots(id: string): Promise<{ id: string; runId: string }[]> {
    return this.database
      .selectFrom('slots')
      .innerJoin('runs', 'runs.id', 'slots.run_id')
      .select(['slots.id', 'run_id as runId'])
      .where('item_id', '=', id)
      .orderBy('runs.created_at')
      .orderBy('slots.id')
      .execute();
  }

  private passageReader(): (file: string | null) => Promise<string | undefined> {
    const known = new Map<string, string>();
    return async (file) => {
      if (file && !known.has(file)) known.set(file, (await new Files(this.database).get(file)).toString());
      return known.get(file ?? '');
    };
  }
}
