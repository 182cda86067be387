import { dirname } from 'node:path';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
} from 'kysely';
import Libsql from 'libsql';
import { lock } from 'proper-lockfile';
import { isOutOfSpace } from './disk.js';
import { migrate, NewerDatabase } from './migrate.js';
import { storable } from './storable.js';
import type { Database, Tables } from './tables.js';
import { DatabaseUnavailable } from './unavailable.js';

// FULL, because Temporal takes a step that an activity has stored for done, even after a power cut.
const PRAGMAS = ['busy_timeout = 15000', 'journal_mode = WAL', 'synchronous = FULL', 'foreign_keys = ON'];
const KEPT_STATEMENTS = 500;

/** A plain `begin` would fail, and not wait, if another process wrote between its first read and its first write. */
const BEGIN = CompiledQuery.raw('begin immediate');

class ExclusiveDriver extends SqliteDriver {
  constructor(private readonly file: SqliteFile) {
    super({ database: file });
  }

  /** On a full disk SQLite rolls back by itself, and the error of a second rollback would hide the cause. */
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    if (this.file.inTransaction) await super.rollbackTransaction(connection);
  }

  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(BEGIN);
  }
}

function connect(path: string): Libsql.Database {
  const connection = new Libsql(path);
  for (const pragma of PRAGMAS) connection.exec(`PRAGMA ${pragma}`);
  return connection;
}

/** The file as Kysely drives it. */
class SqliteFile implements SqliteDatabase {
  private connection: Libsql.Database;
  /** A statement holds native memory until it is collected, which the collector sees no reason to hurry. */
  private readonly statements = new Map<string, SqliteStatement>();

  constructor(private readonly path: string) {
    this.connection = connect(path);
  }

  get inTransaction(): boolean {
    return this.connection.inTransaction;
  }

  prepare(sql: string): SqliteStatement {
    if (this.statements.size >= KEPT_STATEMENTS) this.statements.clear();
    const statement = this.statements.get(sql) ?? this.prepareAnew(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  close(): void {
    this.statements.clear();
    this.connection.close();
  }

  private prepareAnew(sql: string): SqliteStatement {
    const statement = this.connection.prepare(sql);
    return {
      reader: statement.reader,
      all: (values) => this.unlessUnavailable(() => statement.all(values.map(storable))),
      run: (values) => this.unlessUnavailable(() => statement.run(values.map(storable))),
      iterate: (values) => statement.iterate(values.map(storable)),
    };
  }

  private unlessUnavailable<T>(execute: () => T): T {
    try {
      return execute();
    } catch (cause) {
      if (isOutOfSpace(cause))
        throw new DatabaseUnavailable(`The disk that holds ${dirname(this.path)} is full.`, { cause });
      if (!String((cause as { code?: string }).code).startsWith('SQLITE_BUSY')) throw cause;
      // libsql cannot reset the statement, and while that is unfinished its connection commits nothing.
      if (!this.inTransaction) {
        const fresh = connect(this.path);
        this.close();
        this.connection = fresh;
      }
      throw new DatabaseUnavailable('The database is unavailable: another process keeps it locked.', { cause });
    }
  }
}

/** Opens the file and brings its tables up to date. Several processes may do so at once. */
export async function openSqlite(path: string, migrating: boolean): Promise<Database> {
  // Turning a new file to WAL does not wait for another process that is doing the same.
  const release = await lock(path, { realpath: false, retries: { retries: 300, minTimeout: 20, maxTimeout: 100 } });
  try {
    const config = { database: new SqliteFile(path) };
    const dialect = Object.assign(new SqliteDialect(config), {
      createDriver: (): Driver => new ExclusiveDriver(config.database),
    });
    const database = new Kysely<Tables>({ dialect });
    if (migrating) await migrate(database, async (db) => void (await db.executeQuery(BEGIN)));
    return database;
  } catch (cause) {
    const { message } = cause as Error;
    const reason = cause instanceof NewerDatabase ? message : `${message}. Check ITEMWRIGHT_HOME.`;
    throw new Error(`Cannot open the database ${path}: ${reason}`, { cause });
  } finally {
    await release();
  }
}
