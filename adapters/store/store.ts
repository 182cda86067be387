import { Banks } from './banks.js';
import { Blueprints } from './blueprints.js';
import { Catalogue } from './catalogue.js';
import { Decisions } from './decisions.js';
import { Files } from './files.js';
import { Imports } from './imports.js';
import { Items } from './items.js';
import { Learners } from './learners.js';
import { Ledger } from './ledger.js';
import { Nights } from './nights.js';
import { Runs } from './runs.js';
import { openSqlite } from './sqlite.js';
import { Trail } from './trail.js';
import { Uploads } from './uploads.js';
import { Work } from './work.js';

export interface Store {
  files: Files;
  runs: Runs;
  work: Work;
  trail: Trail;
  items: Items;
  decisions: Decisions;
  banks: Banks;
  imports: Imports;
  learners: Learners;
  ledger: Ledger;
  catalogue: Catalogue;
  uploads: Uploads;
  blueprints: Blueprints;
  nights: Nights;
  /** Rejects while the database cannot be reached. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** `location` is a SQLite file. */
export async function openStore(location: string): Promise<Store> {
  const database = await openSqlite(location);
  return {
    files: new Files(database),
    runs: new Runs(database),
    work: new Work(database),
    trail: new Trail(database),
    items: new Items(database),
    decisions: new Decisions(database),
    banks: new Banks(database),
    imports: new Imports(database),
    learners: new Learners(database),
    ledger: new Ledger(database),
    catalogue: new Catalogue(database),
    uploads: new Uploads(database),
    blueprints: new Blueprints(database),
    nights: new Nights(database),
    ping: async () => void (await database.selectFrom('runs').select('id').limit(1).execute()),
    close: () => database.destroy(),
  };
}
