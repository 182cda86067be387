import { Banks } from './banks.js';
import { Decisions } from './decisions.js';
import { Files } from './files.js';
import { Imports } from './imports.js';
import { Items } from './items.js';
import { Learners } from './learners.js';
import { Runs } from './runs.js';
import { openSqlite } from './sqlite.js';
import { Trail } from './trail.js';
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
  close(): Promise<void>;
}

export async function openStore(path: string): Promise<Store> {
  const database = await openSqlite(path);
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
    close: () => database.destroy(),
  };
}
