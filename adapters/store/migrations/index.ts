import type { Migration } from 'kysely';
import * as firstTables from './001-first-tables.js';

/** Applied in order of name. A released migration is never edited. */
export const MIGRATIONS: Record<string, Migration> = { '001-first-tables': firstTables };
