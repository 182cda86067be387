// Whose a row is follows from its columns' names, so a new table is renamed and deleted with no word said here.
import { type Kysely, PostgresAdapter, sql, type TableMetadata } from 'kysely';
import { UNSETTLED } from '../../../domain/items/decision.js';
import { OPEN_STATUSES, type Run } from '../../../domain/runs/run.js';
import { batches } from '../batches.js';
import { toRun } from '../runs.js';
import type { Database } from '../tables.js';
import { likeLiteral } from '../tags.js';

export const OWNER_COLUMNS = ['item_id', 'slot_id', 'night_id', 'run_id', 'bank'] as const;
type OwnerColumn = (typeof OWNER_COLUMNS)[number];

/** The scope of the notes about keeping itself. */
export const KEEPING = 'keeping';
/** A decision that is older than this and still not settled has lost its workflow. */
const SETTLING_MS = 3600_000;

type AnyDatabase = Kysely<Record<string, Record<string, unknown>>>;
export const untyped = (database: Database): AnyDatabase => database as unknown as AnyDatabase;

export const isPostgres = (database: Database): boolean => database.getExecutor().adapter instanceof PostgresAdapter;

/** Two installations may share one PostgreSQL database, each in its own schema. */
export async function ownTables(database: Database): Promise<TableMetadata[]> {
  const tables = (await database.introspection.getTables()).filter(({ isView }) => !isView);
  if (!isPostgres(database)) return tables;
  const { rows } = await sql<{ schema: string }>`select current_schema() as schema`.execute(database);
  return tables.filter(({ schema }) => schema === rows[0]?.schema);
}

export function tablesWith(tables: TableMetadata[], column: OwnerColumn): string[] {
  return tables.filter(({ columns }) => columns.some(({ name }) => name === column)).map(({ name }) => name);
}

/** A slot only points to its item, and an item to its slot. */
export async function deleteOwned(
  transaction: Database,
  tables: TableMetadata[],
  column: OwnerColumn,
  owners: string[],
): Promise<void> {
  for (const table of tablesWith(tables, column).filter((name) => name !== 'slots' && name !== 'items'))
    await deleteWhere(transaction, table, column, owners);
}

export async function deleteWhere(
  transaction: Database,
  table: string,
  column: string,
  values: string[],
): Promise<void> {
  for (const batch of batches(values))
    await untyped(transaction).deleteFrom(table).where(column, 'in', batch).execute();
}

/** The bank is inside a run's settings. */
export async function runsOf(database: Database, bank: string): Promise<Run[]> {
  const pattern = `%${likeLiteral(JSON.stringify(bank))}%`;
  const query = database.selectFrom('runs').selectAll().where(sql<boolean>`settings like ${pattern} escape '!'`);
  return (await query.execute()).map(toRun).filter(({ settings }) => settings.bank === bank);
}

/** What is at work in the bank, and would write to it behind a deletion or under its old name. */
export async function workUnderWay(database: Database, bank: string): Promise<string | undefined> {
  const nights = database.selectFrom('nights').select('id').where('bank', '=', bank).where('dry_run', '=', 0);
  if (await nights.where('status', '=', 'running').executeTakeFirst())
    return `A night of "${bank}" is running. Wait for its end.`;
  const open = await database.selectFrom('runs').selectAll().where('status', 'in', OPEN_STATUSES).execute();
  const run = open.map(toRun).find(({ settings }) => settings.bank === bank);
  if (run) return `The run ${run.id} of "${bank}" has not ended. Wait for it, or cancel it.`;
  const decision = await database
    .selectFrom('decisions')
    .innerJoin('items', 'items.id', 'item_id')
    .select('item_id')
    .where('result', 'in', UNSETTLED)
    .where('created_at', '>', new Date(Date.now() - SETTLING_MS).toISOString())
    .where('bank', '=', bank)
    .executeTakeFirst();
  return decision && `A decision about ${decision.item_id} is still being acted on. Try again when it is done.`;
}
