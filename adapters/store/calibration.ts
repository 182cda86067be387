// Items' parameters, which are kept with their other figures.
import type { MarkedClass } from '../../domain/calibration/calibrate.js';
import type { Calibrated } from '../../domain/calibration/models.js';
import { batches } from './batches.js';
import { filesWith, type StoredAnalysis, versionName } from './response-files.js';
import type { Database } from './tables.js';

export interface Linked {
  ids: string[];
  classes: MarkedClass[];
  /** Changes when a file is added or removed. */
  basis: string;
}

/** These items and all that files link them to, however distantly, with those files' ids. */
async function reach(database: Database, start: string[]): Promise<Omit<Linked, 'classes'>> {
  const [ids, files] = [new Set(start), new Set<string>()];
  const newOnes = async (by: 'item_id' | 'file_id', values: string[], known: Set<string>): Promise<string[]> => {
    const [before, other] = [known.size, by === 'item_id' ? 'file_id' : 'item_id'] as const;
    for (const batch of batches(values))
      for (const row of await database.selectFrom('response_items').selectAll().where(by, 'in', batch).execute())
        known.add(row[other]);
    return [...known].slice(before);
  };
  for (let edge = [...ids]; edge.length > 0; )
    edge = await newOnes('file_id', await newOnes('item_id', edge, files), ids);
  return { ids: [...ids], basis: [...files].sort().join() };
}

export async function linkedClasses(database: Database, start: string[]): Promise<Linked> {
  const { ids, basis } = await reach(database, start);
  const classes = (await filesWith(database, ids)).flatMap(({ body, places }) =>
    'rows' in body ? { ...body, places } : [],
  );
  return { ids, basis, classes };
}

/** Of every version of these items. */
export async function figuresOf(database: Database, ids: string[]): Promise<StoredAnalysis[]> {
  const found: StoredAnalysis[] = [];
  for (const batch of batches(ids))
    for (const { body } of await database
      .selectFrom('item_statistics')
      .select('body')
      .where('item_id', 'in', batch)
      .execute())
      found.push(JSON.parse(body));
  return found;
}

/** False, and nothing is stored, when the files have changed since they were read. */
export async function setParameters(
  transaction: Database,
  { ids, basis }: Linked,
  found: Map<string, Calibrated>,
): Promise<boolean> {
  if ((await reach(transaction, ids)).basis !== basis) return false;
  for (const { parameters, rasch, scale, ...figures } of await figuresOf(transaction, ids)) {
    await transaction
      .updateTable('item_statistics')
      .set({ body: JSON.stringify({ ...figures, ...found.get(versionName(figures)) }) })
      .where((row) => row.and({ item_id: figures.id, version: figures.version }))
      .execute();
  }
  return true;
}
