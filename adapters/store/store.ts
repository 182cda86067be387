import type { RunPlan } from '../../domain/runs/plan.js';
import type { RunInput } from '../../domain/runs/run-input.js';
import { Banks } from './banks.js';
import { Blueprints } from './blueprints.js';
import { Catalogue } from './catalogue.js';
import { Decisions } from './decisions.js';
import { Exports } from './exports.js';
import { Files } from './files.js';
import { Imports } from './imports.js';
import { Items } from './items.js';
import { KeptReadings } from './kept-readings.js';
import { Learners } from './learners.js';
import { Ledger } from './ledger.js';
import { readLocation } from './location.js';
import { Nights } from './nights.js';
import { openRun, type Placement } from './open-run.js';
import { vacuumLists } from './postgres/vacuum.js';
import { Runs } from './runs.js';
import type { Database } from './tables.js';
import { Tests } from './tests.js';
import { Trail } from './trail.js';
import { DatabaseUnavailable } from './unavailable.js';
import { Uploads } from './uploads.js';
import { VendorBatches } from './vendor-batches.js';
import { Webhooks } from './webhooks.js';
import { Work } from './work.js';

export interface Store {
  files: Files;
  runs: Runs;
  work: Work;
  trail: Trail;
  items: Items;
  decisions: Decisions;
  banks: Banks;
  exports: Exports;
  imports: Imports;
  learners: Learners;
  ledger: Ledger;
  vendorBatches: VendorBatches;
  catalogue: Catalogue;
  uploads: Uploads;
  readings: KeptReadings;
  blueprints: Blueprints;
  nights: Nights;
  webhooks: Webhooks;
  tests: Tests;
  /** Gives the input of the run's workflow, which is to have the run's id. An id that is taken gives that run's. */
  openRun(runId: string, request: RunPlan & Placement): Promise<RunInput>;
  /** Does `work` in one transaction. It must use only the store that it is given. */
  atOnce<T>(work: (store: Store) => Promise<T>): Promise<T>;
  /** Rejects while the database cannot be reached. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

const PING_TIMEOUT_MS = 3000;

/**
 * On either database, transactions run one at a time across all processes, so one may read, check and then write.
 * On PostgreSQL a statement outside a transaction does not wait its turn.
 */
export async function openDatabase(location: string, { migrating = true } = {}): Promise<Database> {
  const { kind, name } = readLocation(location);
  if (kind === 'postgres') return (await import('./postgres/open.js')).openPostgres(location, name, migrating);
  return (await import('./sqlite.js')).openSqlite(location, migrating);
}

function ping(database: Database): Promise<void> {
  return new Promise((resolve, reject) => {
    const silent = (): void => reject(new DatabaseUnavailable('The database is unavailable: it does not answer.'));
    const timer = setTimeout(silent, PING_TIMEOUT_MS);
    const query = database.selectFrom('runs').select('id').limit(1).execute();
    query.then(() => resolve(), reject).finally(() => clearTimeout(timer));
  });
}

/** `location` is a SQLite file or a postgres:// URL. */
export async function openStore(location: string): Promise<Store> {
  return storeOn(await openDatabase(location), location);
}

/** A transaction that is begun inside it is part of it. */
function joining(transaction: Database): Database {
  const execute = <T>(work: (inner: Database) => Promise<T>): Promise<T> => work(transaction);
  return Object.assign(transaction, { transaction: () => ({ execute }) });
}

function storeOn(database: Database, location: string): Store {
  const store: Store = {
    files: new Files(database),
    runs: new Runs(database),
    work: new Work(database),
    trail: new Trail(database),
    items: new Items(database),
    decisions: new Decisions(database),
    banks: new Banks(database),
    exports: new Exports(database),
    imports: new Imports(database, readLocation(location).kind === 'postgres' ? vacuumLists : undefined),
    learners: new Learners(database),
    ledger: new Ledger(database),
    vendorBatches: new VendorBatches(database),
    catalogue: new Catalogue(database),
    uploads: new Uploads(database),
    readings: new KeptReadings(database),
    blueprints: new Blueprints(database),
    nights: new Nights(database),
    tests: new Tests(database),
    webhooks: new Webhooks(database),
    openRun: (runId, request) => openRun(store, runId, request),
    atOnce: (work) => database.transaction().execute((transaction) => work(storeOn(joining(transaction), location))),
    ping: () => ping(database),
    close: () => database.destroy(),
  };
  return store;
}
