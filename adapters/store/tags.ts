import { type ExpressionBuilder, type Selectable, sql } from 'kysely';
import { groupBy } from '../../domain/group-by.js';
import type { Tags } from '../../domain/items/item.js';
import { hasOneValue, tagPairs, tagsFrom, tagTerm, widerMatch } from '../../domain/items/tags.js';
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
    const rows = (await rowsOf(database, batch)).sort((a, b) => (order(a) < order(b) ? -1 : 1));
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
  if (giver !== 'input') return hasOneValue(key) ? [] : by('input', 'run', 'person');
  return by('person').length > 0 || (hasOneValue(key) && by('run').length > 0) ? undefined : by('run');
}

function withGiven(rows: Row[], given: GivenTags): Row[] {
  let all = rows;
  for (const given_by of GIVERS) {
    for (const [name, pairs] of groupBy(tagPairs(given[given_by]), ([key]) => key)) {
      const old = all.filter((row) => row.name === name);
      const kept = staying(old, name, given_by);
      if (!kept) continue;
      const added = (hasOneValue(name) ? pairs.slice(-1) : pairs).map(
        ([, value]): Row => ({ item_id: given.id, name, term: tagTerm(value), value, given_by }),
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
    changed.push(...altered.map(({ id }) => id));
  }
  return changed;
}

/**
 * What is evident stands only until anything else is said. An input's values replace those that it gave before, unless
 * a person has changed that key since. A run's are added.
 */
export async function giveTags(transaction: Database, given: GivenTags[]): Promise<void> {
  const byItem = groupBy(given, ({ id }) => id);
  await rewrite(transaction, [...byItem.keys()], (rows, id) => (byItem.get(id) ?? []).reduce(withGiven, rows));
}

/** An item that takes another's content takes its tags in the same way. */
export async function passTags(transaction: Database, from: string, id: string): Promise<void> {
  const byGiver = [...groupBy(await rowsOf(transaction, [from]), (row) => row.given_by)];
  const given = byGiver.map(([giver, rows]) => [giver, tagsFrom(rows.map(({ name, value }) => [name, value]))]);
  await giveTags(transaction, [{ id, ...Object.fromEntries(given) }]);
}
