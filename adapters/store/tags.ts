import { type ExpressionBuilder, type Selectable, sql } from 'kysely';
import { groupBy } from '../../domain/group-by.js';
import type { Tags } from '../../domain/items/item.js';
import { hasOneValue, type Removal, tagsFrom, tagTerm, tagValues, widerMatch } from '../../domain/items/tags.js';
import { batches } from './batches.js';
import type { Database, Tables } from './tables.js';

type Row = Selectable<Tables['item_tags']>;
type Giver = Row['given_by'];

/** An item's tags, by where they come from. */
export type GivenTags = { id: string } & Partial<Record<Giver, Tags>>;

const GIVERS = ['evident', 'input', 'run', 'person'] as const;

export const likeLiteral = (text: string): string => text.replace(/[%_!]/g, '!$&');

function rowsOf(database: Database, ids: string[]): Promise<Row[]> {
  return database.selectFrom('item_tags').selectAll().where('item_id', 'in', ids).execute();
}

/** Every id has an entry. Keys and values are in order, so that equal tags are written alike. */
export async function tagsOf(database: Database, ids: string[]): Promise<Map<string, Tags>> {
  const tags = new Map(ids.map((id): [string, Tags] => [id, {}]));
  const order = ({ name, term }: Row): string => `${name}\n${term}`;
  for (const batch of batches(ids)) {
    const rows = (await rowsOf(database, batch))
      .filter(({ term }) => term)
      .sort((a, b) => (order(a) < order(b) ? -1 : 1));
    for (const [id, own] of groupBy(rows, (row) => row.item_id))
      tags.set(id, tagsFrom(own.map(({ name, value }) => [name, value])));
  }
  return tags;
}

/** The ids of the items that have any of these values under the key. */
export function taggedWith(database: Database, key: string, values: string[]) {
  const matches = (row: ExpressionBuilder<Tables, 'item_tags'>, term: string) => {
    const wider = widerMatch(key, term);
    if (!wider) return row('term', '=', term);
    const pattern = 'starts' in wider ? `${likeLiteral(wider.starts)}%` : `%${likeLiteral(wider.ends)}`;
    return row.or([row('term', '=', term), sql<boolean>`term like ${pattern} escape '!'`]);
  };
  return database
    .selectFrom('item_tags')
    .select('item_tags.item_id')
    .where('name', '=', key)
    .where((row) => row.or(values.map((value) => matches(row, tagTerm(value)))));
}

/** What stays of a key's values when `giver` gives it new ones. Nothing is given where that would overrule a person. */
function staying(old: Row[], key: string, giver: Giver): Row[] | undefined {
  const by = (...givers: Giver[]): Row[] => old.filter(({ given_by }) => givers.includes(given_by));
  if (giver === 'evident') return old.length === 0 ? [] : undefined;
  if (giver === 'person') return [];
  if (giver === 'run') return hasOneValue(key) ? [] : by('input', 'run', 'person');
  return by('person').length > 0 || (hasOneValue(key) && by('run').length > 0) ? undefined : by('run');
}

const shown = (values: string[]): string => [...new Set(values.filter(Boolean))].sort().join('\n');

function withGiven(rows: Row[], given: GivenTags): Row[] {
  let all = rows;
  for (const given_by of GIVERS) {
    for (const [name, listed] of Object.entries(given[given_by] ?? {})) {
      const old = all.filter((row) => row.name === name);
      const kept = staying(old, name, given_by);
      const values = hasOneValue(name) ? listed.slice(-1) : listed;
      if (!kept || (values.length === 0 && given_by !== 'person')) continue;
      if (given_by === 'person' && shown(old.map(({ value }) => value)) === shown(values)) continue;
      // An empty value remembers that a person removed the key.
      const added = (values.length > 0 ? values : ['']).map(
        (value): Row => ({ item_id: given.id, name, term: tagTerm(value), value, given_by }),
      );
      const byTerm = new Map([...added, ...kept].map((row) => [row.term, row]));
      all = [...all.filter((row) => row.name !== name), ...byTerm.values()];
    }
  }
  return all;
}

/** Replaces the rows of each item that `change` alters, and gives those items' ids. */
async function rewrite(transaction: Database, ids: string[], change: (rows: Row[], id: string) => Row[]) {
  const printed = (rows: Row[]): string => `${rows.map((row) => [row.name, row.value, row.given_by]).sort()}`;
  const changed: string[] = [];
  for (const batch of batches([...new Set(ids)])) {
    const stored = groupBy(await rowsOf(transaction, batch), (row) => row.item_id);
    const altered = batch
      .map((id) => ({ id, rows: change(stored.get(id) ?? [], id) }))
      .filter(({ id, rows }) => printed(rows) !== printed(stored.get(id) ?? []));
    const replaced = altered.flatMap(({ id }) => (stored.has(id) ? id : []));
    if (replaced.length > 0) await transaction.deleteFrom('item_tags').where('item_id', 'in', replaced).execute();
    for (const rows of batches(altered.flatMap(({ rows }) => rows)))
      await transaction.insertInto('item_tags').values(rows).execute();
    const labels = (rows: Row[] = []): string => shown(rows.map(({ name, value }) => value && `${name}=${value}`));
    changed.push(...altered.flatMap(({ id, rows }) => (labels(rows) === labels(stored.get(id)) ? [] : id)));
  }
  return changed;
}

/**
 * What is evident stands only until anything else is said. An input's values replace those that it gave before, unless
 * a person has changed that key since. A run's are added, and a person's replace all.
 */
export async function giveTags(transaction: Database, given: GivenTags[]): Promise<string[]> {
  const byItem = groupBy(given, ({ id }) => id);
  return rewrite(transaction, [...byItem.keys()], (rows, id) => (byItem.get(id) ?? []).reduce(withGiven, rows));
}

/** An item that takes another's content takes its tags in the same way. */
export async function passTags(transaction: Database, from: string, id: string): Promise<void> {
  const byGiver = [...groupBy(await rowsOf(transaction, [from]), (row) => row.given_by)];
  const given = byGiver.map(([giver, rows]) => [giver, tagsFrom(rows.map(({ name, value }) => [name, value]))]);
  await giveTags(transaction, [{ id, ...Object.fromEntries(given) }]);
}

export interface TagEdit {
  add?: Tags;
  set?: Tags;
  remove?: Removal[];
}

function edited(rows: Row[], id: string, { add = {}, set, remove = [] }: TagEdit): Row[] {
  const keys = new Set([...Object.keys(add), ...remove.map(({ key }) => key)]);
  const person = [...keys].map((key) => {
    const added = tagValues(add, key);
    const isRemoved = (term: string): boolean =>
      remove.some((gone) => gone.key === key && tagTerm(gone.value ?? term) === term);
    const kept = rows.filter(
      ({ name, term, given_by }) => name === key && term && !isRemoved(term) && !(given_by === 'evident' && added[0]),
    );
    return [
      key,
      [...kept.map(({ value }) => value).filter((value) => !added.map(tagTerm).includes(tagTerm(value))), ...added],
    ];
  });
  return withGiven(rows, { id, person: { ...Object.fromEntries(person), ...set } });
}

export class ItemTags {
  constructor(private readonly database: Database) {}

  /** Both give the ids of the items whose tags changed. */
  give(given: GivenTags[]): Promise<string[]> {
    const some = given.filter((tags) => GIVERS.some((giver) => tags[giver]));
    return this.database.transaction().execute((transaction) => giveTags(transaction, some));
  }

  edit(ids: string[], edit: TagEdit): Promise<string[]> {
    return this.database
      .transaction()
      .execute((transaction) => rewrite(transaction, ids, (rows, id) => edited(rows, id, edit)));
  }

  /** Of a bank's drafts and approved items. */
  counts(bank: string): Promise<{ key: string; value: string; items: number; approved: number }[]> {
    return this.database
      .selectFrom('items')
      .innerJoin('item_tags', 'item_tags.item_id', 'items.id')
      .select(({ fn }) => ['name as key', fn.min('value').as('value'), fn.countAll<number>().as('items')])
      .select(sql<number>`count(case when status = 'approved' then 1 end)`.as('approved'))
      .where('bank', '=', bank)
      .where('status', 'in', ['draft', 'approved'])
      .where('staged_in', 'is', null)
      .where('term', '!=', '')
      .groupBy(['name', 'term'])
      .execute();
  }
}
