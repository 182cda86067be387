import type { Migration } from 'kysely';
import { up as firstTables } from './001-first-tables.js';
import { up as importsAndLearners } from './002-imports-and-learners.js';

/** Applied in order of name. A released migration is never edited. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-first-tables': { up: firstTables },
  '002-imports-and-learners': { up: importsAndLearners },
};
