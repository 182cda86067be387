import type { Calibrated } from '../../domain/calibration/models.js';
import { OTHER_KEY } from '../../domain/items/other-key.js';
import type { ClassAnswers } from '../../domain/learners/class-answers.js';
import { countedBefore } from '../../domain/learners/counted-before.js';
import type { FlagRule } from '../../domain/learners/flags.js';
import { batches } from './batches.js';
import { figuresOf, type Linked, linkedClasses, setParameters } from './calibration.js';
import { refreshFlagged } from './key-doubts.js';
import {
  deleteFile,
  filesWith,
  type ItemVersion,
  insertFile,
  listed,
  pooled,
  type ResponseFile,
  type StoredAnalysis,
  versionName,
} from './response-files.js';
import type { Database } from './tables.js';

export interface NewFile extends ClassAnswers {
  id: string;
  name: string;
  /** Of its cells. The same cells again take the place of the first reading, which may have been a wrong one. */
  digest: string;
}

export interface Added {
  /** Under the id of an earlier file, where that had all of it. */
  files: { id: string; name: string; learners: number; newLearners: number }[];
  /** The items whose figures have changed. */
  touched: string[];
  notes: string[];
}

/** Sets the figures of these versions, and leaves none to those that `analyses` lacks. */
async function setFigures(transaction: Database, versions: ItemVersion[], analyses: StoredAnalysis[]): Promise<void> {
  const byVersion = new Map(analyses.map((analysis) => [versionName(analysis), analysis]));
  for (const { id, version } of versions) {
    const [analysis, own] = [byVersion.get(versionName({ id, version })), { item_id: id, version }];
    await transaction
      .deleteFrom('item_statistics')
      .where((row) => row.and(own))
      .execute();
    // An import's doubt about the key is not the learners' to lift.
    await transaction
      .deleteFrom('item_flags')
      .where((row) => row.and(own))
      .where('rule', '!=', OTHER_KEY)
      .execute();
    if (analysis) {
      const state = { body: JSON.stringify(analysis), created_at: new Date().toISOString() };
      await transaction
        .insertInto('item_statistics')
        .values({ ...own, ...state })
        .execute();
      for (const rule of new Set(analysis.flags.map((flag) => flag.rule)))
        await transaction
          .insertInto('item_flags')
          .values({ ...own, rule })
          .execute();
    }
    await refreshFlagged(transaction, { id, version });
  }
}

/** Works out again the figures of every version of these items that a file has, or had. Gives their ids. */
async function repool(transaction: Database, touched: ItemVersion[]): Promise<string[]> {
  const files = await filesWith(
    transaction,
    touched.map(({ id }) => id),
  );
  const names = new Set([...touched.map(versionName), ...files.flatMap(({ places }) => [...places.keys()])]);
  const versions = [...names].map((name) => ({
    id: name.replace(/@\d+$/, ''),
    version: Number(name.split('@').at(-1)),
  }));
  await setFigures(transaction, versions, pooled(files, versions));
  return [...new Set(versions.map(({ id }) => id))];
}

/** How learners did on each version of an item, over all classes. Their names are never stored. */
export class Learners {
  constructor(private readonly database: Database) {}

  /** Pools all of the files or none. With `anotherClass`, no learner is taken for one who is counted already. */
  async add(bank: string, files: NewFile[], anotherClass = false): Promise<Added> {
    return this.database.transaction().execute(async (transaction) => {
      const added: Added = { files: [], touched: [], notes: [] };
      const touched: ItemVersion[] = files.flatMap(({ items }) => items);
      for (const { id, name, digest, items, rows } of files) {
        const twin = await transaction
          .selectFrom('response_files')
          .select(['id', 'name'])
          .where((row) => row.and({ bank, digest }))
          .executeTakeFirst();
        const earlier = (
          anotherClass
            ? []
            : await filesWith(
                transaction,
                items.map((item) => item.id),
              )
        ).map((file) => ({
          ...file,
          hasEveryItem: items.every((item) => file.places.has(versionName(item))),
        }));
        let standing = countedBefore(name, { items, rows }, earlier);
        if (twin && !anotherClass && !standing.repeats) {
          touched.push(...(await deleteFile(transaction, twin.id)));
          const others = countedBefore(
            name,
            { items, rows },
            earlier.filter((file) => file.id !== twin.id),
          );
          const note = `It has the same cells as ${twin.name}, and takes its place.`;
          standing = { ...others, newLearners: 0, notes: [note, ...others.notes] };
        }
        const body = { items, rows: standing.rows, holds: standing.holds };
        if (!standing.repeats) await insertFile(transaction, bank, { id, name, digest, body });
        added.files.push({
          id: standing.repeats?.id ?? id,
          name,
          learners: rows.length,
          newLearners: standing.newLearners,
        });
        added.notes.push(...standing.notes);
      }
      added.touched = await repool(transaction, touched);
      return added;
    });
  }

  /** Oldest first. */
  files(bank: string): Promise<ResponseFile[]> {
    return listed(this.database, bank);
  }

  /** Leaves the figures as if the file had never been added. Gives the ids of its items. */
  remove(id: string): Promise<string[]> {
    return this.database
      .transaction()
      .execute(async (transaction) => repool(transaction, await deleteFile(transaction, id)));
  }

  /** Every class that bears on these items' parameters. */
  linked(ids: string[]): Promise<Linked> {
    return linkedClasses(this.database, ids);
  }

  setParameters(linked: Linked, found: Map<string, Calibrated>): Promise<boolean> {
    return this.database.transaction().execute((transaction) => setParameters(transaction, linked, found));
  }

  figures(ids: string[]): Promise<StoredAnalysis[]> {
    return figuresOf(this.database, ids);
  }

  /** Whether the item was there before the upgrade from 0.1, and so may have been printed by that version. */
  async isFromBefore(id: string): Promise<boolean> {
    return !!(await this.database
      .selectFrom('first_shuffle_items')
      .selectAll()
      .where('item_id', '=', id)
      .executeTakeFirst());
  }

  /** By item id, for current versions only: a revised item starts again without figures. */
  async statistics(ids: string[]): Promise<Map<string, StoredAnalysis>> {
    const found = new Map<string, StoredAnalysis>();
    for (const batch of batches(ids)) {
      const rows = await this.database
        .selectFrom('items')
        .innerJoin('item_statistics as statistics', (join) =>
          join.onRef('statistics.item_id', '=', 'items.id').onRef('statistics.version', '=', 'items.version'),
        )
        .select(['id', 'body'])
        .where('id', 'in', batch)
        .execute();
      for (const { id, body } of rows) found.set(id, JSON.parse(body));
    }
    return found;
  }

  /** The drafts and approved items whose current version is flagged, by any rule or by this one. */
  async flaggedIds(bank: string, rule?: FlagRule): Promise<string[]> {
    const query = this.database
      .selectFrom('items')
      .innerJoin('item_flags as flags', (join) =>
        join.onRef('flags.item_id', '=', 'items.id').onRef('flags.version', '=', 'items.version'),
      )
      .select('id')
      .distinct()
      .where('bank', '=', bank)
      .where('status', 'in', ['draft', 'approved'])
      .orderBy('id');
    return (await (rule ? query.where('rule', '=', rule) : query).execute()).map(({ id }) => id);
  }
}

/** For a new version that asks the same question: what learners showed of the old one holds for it too. */
export async function carryFigures(transaction: Database, id: string, from: number, to: number): Promise<void> {
  for (const table of ['item_statistics', 'item_flags', 'response_items'] as const) {
    const rows = await transaction
      .selectFrom(table)
      .selectAll()
      .where('item_id', '=', id)
      .where('version', '=', from)
      .execute();
    for (const row of rows) {
      const body = 'body' in row && { body: JSON.stringify({ ...JSON.parse(row.body as string), version: to }) };
      await transaction
        .insertInto(table)
        .values({ ...row, ...body, version: to })
        .execute();
    }
  }
}
