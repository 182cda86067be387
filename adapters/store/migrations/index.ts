import type { Migration } from 'kysely';
import * as firstTables from './001-first-tables.js';
import * as importsAndLearners from './002-imports-and-learners.js';

/** Applied in order of name. A released migration is never edited. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-first-tables': firstTables,
  '002-imports-and-learners': importsAndLearners,
};
