import type { Migration } from 'kysely';
import { up as firstTables } from './001-first-tables.js';
import { up as importsAndLearners } from './002-imports-and-learners.js';
import { up as ledger } from './003-ledger.js';
import { up as catalogue } from './004-catalogue.js';
import { up as uploads } from './005-uploads.js';
import { up as nights } from './006-nights.js';
import { up as counting } from './007-counting.js';

/** Applied in order of name. A released migration is never edited. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-first-tables': { up: firstTables },
  '002-imports-and-learners': { up: importsAndLearners },
  '003-ledger': { up: ledger },
  '004-catalogue': { up: catalogue },
  '005-uploads': { up: uploads },
  '006-nights': { up: nights },
  '007-counting': { up: counting },
};
