// The files of responses that a bank's figures are pooled from.
import type { Calibrated } from '../../domain/calibration/models.js';
import type { ClassAnswers } from '../../domain/learners/class-answers.js';
import type { ItemAnalysis } from '../../domain/learners/item-analysis.js';
import { pooledFigures, pooledReliability, withFigures } from '../../domain/learners/pool.js';
import { batches } from './batches.js';
import type { Database } from './tables.js';

export interface StoredAnalysis extends ItemAnalysis, Partial<Calibrated> {
  /** The files of responses, and the reliability of the whole test in the last of them. */
  source: string;
  kr20: number | null;
}

export interface ResponseFile {
  id: string;
  name: string;
  learners: number;
  items: number;
  addedAt: string;
}

export interface ItemVersion {
  id: string;
  version: number;
}

/** Of a file from before classes were pooled, only `figures` were kept. `holds` names such files that this one repeats. */
export type FileBody = (ClassAnswers & { holds: string[] }) | { figures: StoredAnalysis[] };

export interface LoadedFile {
  id: string;
  name: string;
  digest: string;
  body: FileBody;
  /** By `versionName`. A version that asks the same as an earlier one has that one's place. */
  places: Map<string, number>;
}

const MOST_NAMES = 3;

export const versionName = ({ id, version }: ItemVersion): string => `${id}@${version}`;

export function listed(database: Database, bank: string): Promise<ResponseFile[]> {
  return database
    .selectFrom('response_files')
    .select(['id', 'name', 'learners', 'items', 'created_at as addedAt'])
    .where('bank', '=', bank)
    .orderBy('position')
    .execute();
}

/** Those that have any version of these items, oldest first. */
export async function filesWith(database: Database, ids: string[]): Promise<LoadedFile[]> {
  const places = new Map<string, LoadedFile['places']>();
  for (const batch of batches([...new Set(ids)])) {
    for (const row of await database.selectFrom('response_items').selectAll().where('item_id', 'in', batch).execute())
      places.set(
        row.file_id,
        (places.get(row.file_id) ?? new Map()).set(versionName({ ...row, id: row.item_id }), row.place),
      );
  }
  const rows = [];
  for (const batch of batches([...places.keys()]))
    rows.push(...(await database.selectFrom('response_files').selectAll().where('id', 'in', batch).execute()));
  return rows
    .sort((a, b) => a.position - b.position)
    .map(({ id, name, digest, body }) => ({
      id,
      name,
      digest,
      body: JSON.parse(body),
      places: places.get(id) ?? new Map(),
    }));
}

export async function insertFile(
  transaction: Database,
  bank: string,
  file: Omit<LoadedFile, 'places'> & { body: ClassAnswers },
): Promise<void> {
  const { id, name, digest, body } = file;
  const last = await transaction
    .selectFrom('response_files')
    .select(({ fn }) => fn.max('position').as('position'))
    .where('bank', '=', bank)
    .executeTakeFirst();
  const counts = { position: Number(last?.position ?? 0) + 1, learners: body.rows.length, items: body.items.length };
  await transaction
    .insertInto('response_files')
    .values({ id, bank, name, digest, ...counts, body: JSON.stringify(body), created_at: new Date().toISOString() })
    .execute();
  const places = body.items.map((item, place) => ({ item_id: item.id, version: item.version, file_id: id, place }));
  for (const batch of batches(places)) await transaction.insertInto('response_items').values(batch).execute();
}

/** Gives the versions that it had answers to. */
export async function deleteFile(transaction: Database, id: string): Promise<ItemVersion[]> {
  const versions = await transaction
    .deleteFrom('response_items')
    .where('file_id', '=', id)
    .returning(['item_id as id', 'version'])
    .execute();
  await transaction.deleteFrom('response_files').where('id', '=', id).execute();
  return versions;
}

function sourceOf(files: LoadedFile[]): string {
  const names = [...new Set(files.map(({ name }) => name))];
  return (
    names.slice(-MOST_NAMES).join(', ') + (names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : '')
  );
}

/** Leaves out the versions that no file has. */
export function pooled(files: LoadedFile[], versions: ItemVersion[]): StoredAnalysis[] {
  const reliabilities = new Map<ClassAnswers | undefined, number | null>();
  return versions.flatMap(({ id, version }) => {
    const name = versionName({ id, version });
    const having = files.filter(({ places }) => places.has(name));
    const held = new Set(having.flatMap(({ body }) => ('holds' in body ? body.holds : [])));
    const own = having.filter((file) => !held.has(file.id));
    const columns = own.flatMap(({ body, places }) =>
      'rows' in body ? { file: body, place: places.get(name) ?? 0 } : [],
    );
    const kept = own.flatMap(({ body, places }) =>
      'figures' in body ? (body.figures[places.get(name) ?? 0] ?? []) : [],
    );
    const parts = [pooledFigures(columns) ?? [], kept].flat();
    if (parts.length === 0) return [];
    const last = columns.at(-1)?.file;
    if (!reliabilities.has(last)) reliabilities.set(last, pooledReliability(columns.map(({ file }) => file)));
    const kr20 = (last ? reliabilities.get(last) : kept[0]?.kr20) ?? null;
    return { ...parts.reduce(withFigures), id, version, source: sourceOf(own), kr20 };
  });
}
