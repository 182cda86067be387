import { Decisions } from './decisions.js';
import { Files } from './files.js';
import { Items } from './items.js';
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
    close: () => database.destroy(),
  };
}
