import { sql } from 'kysely';
import { InputError } from '../../../domain/input-error.js';
import { migrate, NewerDatabase } from '../migrate.js';
import type { Database } from '../tables.js';
import { DatabaseUnavailable } from '../unavailable.js';
import { BEGIN, postgresDatabase, RISING_KEYS } from './dialect.js';
import { connectionPool } from './pool.js';

const QUERY_TIMEOUT_MS = 30_000;

async function prepareSchema(connection: Database): Promise<string> {
  await connection.executeQuery(BEGIN);
  const { rows } = await sql<{ schema: string | null; keys: string | null }>`
    select current_schema() as schema, to_regclass(quote_ident(current_schema()) || '.rising_keys') as keys
  `.execute(connection);
  const { schema, keys } = rows[0] ?? {};
  if (!schema) throw new Error('no schema on the search path exists');
  if (!keys) await sql.raw(RISING_KEYS).execute(connection);
  return schema;
}

/** Connects and brings the tables up to date. Several processes may do so at once. `name` is the URL less its secrets. */
export async function openPostgres(url: string, name: string, migrating: boolean): Promise<Database> {
  // A migration may take as long as it needs.
  const patient = postgresDatabase(connectionPool(url));
  try {
    await (migrating ? migrate(patient, prepareSchema) : sql`select 1`.execute(patient));
  } catch (cause) {
    const { message } = cause as Error;
    if (cause instanceof DatabaseUnavailable) {
      throw new DatabaseUnavailable(`${message} Check that ${name} is running, and ITEMWRIGHT_DATABASE_URL.`, {
        cause,
      });
    }
    const reason = cause instanceof NewerDatabase ? message : `${message}. Check ITEMWRIGHT_DATABASE_URL.`;
    throw new InputError(`Cannot open the database ${name}: ${reason}`, { cause });
  } finally {
    await patient.destroy();
  }
  return postgresDatabase(connectionPool(url, QUERY_TIMEOUT_MS));
}
