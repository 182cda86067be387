// Makes PostgreSQL behave as SQLite does where the store relies on it, so that each query is written once.
import {
  CompiledQuery,
  type DatabaseConnection,
  type DataTypeNode,
  HandleEmptyInListsPlugin,
  Kysely,
  PostgresDialect,
  PostgresDriver,
  type PostgresPool,
  PostgresQueryCompiler,
  replaceWithNoncontingentExpression,
} from 'kysely';
import type { Database, Tables } from '../tables.js';

/** One for each schema, as two installations may share a database. */
const WRITE_LOCK = "pg_advisory_xact_lock(hashtextextended('itemwright ' || current_schema(), 0))";

/** A sequence alone could commit 8 before 7, and a reader who had seen 8 would never ask for 7. */
export const RISING_KEYS = `
  create sequence rising_keys;
  create function next_rising_key() returns bigint language sql as $$
    select ${WRITE_LOCK};
    select nextval('rising_keys')
  $$`;

const TYPES: Record<string, string> = {
  text: 'text collate "C"',
  integer: 'bigint',
  real: 'double precision',
  blob: 'bytea',
};

class Compiler extends PostgresQueryCompiler {
  protected override visitDataType({ dataType }: DataTypeNode): void {
    this.append(TYPES[dataType] ?? dataType);
  }

  protected override getAutoIncrement(): string {
    return 'default next_rising_key()';
  }
}

/** One transaction at a time. The timeout frees the lock of a machine that vanished while it held it. */
export const BEGIN = CompiledQuery.raw(`
  begin isolation level read committed;
  set local idle_in_transaction_session_timeout = '20s';
  select ${WRITE_LOCK}`);

class ExclusiveDriver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(BEGIN);
  }
}

export function postgresDatabase(pool: PostgresPool): Database {
  const dialect = Object.assign(new PostgresDialect({ pool }), {
    createDriver: () => new ExclusiveDriver({ pool }),
    createQueryCompiler: () => new Compiler(),
  });
  // SQLite accepts `in ()`.
  const plugins = [new HandleEmptyInListsPlugin({ strategy: replaceWithNoncontingentExpression })];
  return new Kysely<Tables>({ dialect, plugins });
}
