import type { Migration } from 'kysely';
import { up as firstTables } from './001-first-tables.js';
import { up as importsAndLearners } from './002-imports-and-learners.js';
import { up as ledger } from './003-ledger.js';
import { up as catalogue } from './004-catalogue.js';
import { up as uploads } from './005-uploads.js';
import { up as nights } from './006-nights.js';
import { up as counting } from './007-counting.js';
import { up as review } from './008-review.js';
import { up as imports } from './009-imports.js';
import { up as responses } from './010-responses.js';
import { up as heldChanges } from './011-held-changes.js';
import { up as retries } from './012-retries.js';
import { up as exportLog } from './013-exports.js';
import { up as largeFiles } from './014-large-files.js';
import { up as problems } from './015-problems.js';
import { up as tags } from './016-tags.js';
import { up as tests } from './017-tests.js';
import { up as keeping } from './018-keeping.js';
import { up as webhooks } from './019-webhooks.js';
import { up as vendorBatches } from './020-vendor-batches.js';

/** Applied in order of name. A released migration is never edited. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-first-tables': { up: firstTables },
  '002-imports-and-learners': { up: importsAndLearners },
  '003-ledger': { up: ledger },
  '004-catalogue': { up: catalogue },
  '005-uploads': { up: uploads },
  '006-nights': { up: nights },
  '007-counting': { up: counting },
  '008-review': { up: review },
  '009-imports': { up: imports },
  '010-responses': { up: responses },
  '011-held-changes': { up: heldChanges },
  '012-retries': { up: retries },
  '013-exports': { up: exportLog },
  '014-large-files': { up: largeFiles },
  '015-problems': { up: problems },
  '016-tags': { up: tags },
  '017-tests': { up: tests },
  '018-keeping': { up: keeping },
  '019-webhooks': { up: webhooks },
  '020-vendor-batches': { up: vendorBatches },
};
