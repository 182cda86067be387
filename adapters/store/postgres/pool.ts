import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { storable } from '../storable.js';
import { DatabaseUnavailable } from '../unavailable.js';

const CONNECT_TIMEOUT_MS = 3000;
/** The server shuts down, starts, is out of connections or disk, is a standby, or broke off the transaction. */
const UNAVAILABLE_STATES = /^(08|53|57P0|25006|25P03|40P01)/;
/** Counts and sums, which the driver would give as text. */
const NUMBERS: number[] = [pg.types.builtins.INT8, pg.types.builtins.NUMERIC];

// The pool's own timeout would also run while a query waits its turn at a healthy server.
class Client extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super({ ...config, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
    // A broken connection fails its query. Unheard, the event would end the process too.
    this.on('error', () => {});
  }
}

function explained(cause: unknown): unknown {
  if (cause instanceof pg.DatabaseError && !UNAVAILABLE_STATES.test(cause.code ?? '')) return cause;
  const { message, code } = cause as NodeJS.ErrnoException;
  return new DatabaseUnavailable(`The database is unavailable: ${message || code}.`, { cause });
}

function forKysely(client: pg.PoolClient): PostgresPoolClient {
  let lost: DatabaseUnavailable | undefined;
  async function query(text: string, values: readonly unknown[]): Promise<pg.QueryResult> {
    if (lost) throw lost;
    try {
      return await client.query(text, values.map(storable));
    } catch (cause) {
      const error = explained(cause);
      if (error instanceof DatabaseUnavailable) lost = error;
      throw error;
    }
  }
  const release = (discard?: boolean): void => client.release(lost ?? discard);
  // The cast leaves out cursors, which no query uses.
  return { query, release } as unknown as PostgresPoolClient;
}

/** Broken connections are dropped and made again on demand, so a restart fails only the queries sent during it. */
export function connectionPool(connectionString: string, queryTimeoutMs?: number): PostgresPool {
  const pool = new pg.Pool({
    Client,
    connectionString,
    fallback_application_name: 'itemwright',
    keepAlive: true,
    query_timeout: queryTimeoutMs,
    types: {
      getTypeParser: (type, format) => (NUMBERS.includes(type) ? Number : pg.types.getTypeParser(type, format)),
    },
  });
  pool.on('error', () => {});
  return {
    connect: () => pool.connect().then(forKysely, (cause) => Promise.reject(explained(cause))),
    end: () => pool.end(),
  };
}
