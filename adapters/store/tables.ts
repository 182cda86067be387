import type { Kysely } from 'kysely';
import type { ExportTables } from './tables/exports.js';
import type { ImportTables } from './tables/imports.js';
import type { ItemTables } from './tables/items.js';
import type { LearnerTables } from './tables/learners.js';
import type { NightTables } from './tables/nights.js';
import type { ProblemTables } from './tables/problems.js';
import type { RunTables } from './tables/runs.js';
import type { TestTables } from './tables/tests.js';
import type { UploadTables } from './tables/uploads.js';
import type { VendorBatchTables } from './tables/vendor-batches.js';
import type { WebhookTables } from './tables/webhooks.js';

/** Times are ISO 8601 text and `body` columns are JSON text, so that the queries suit any SQL database. */
export interface Tables
  extends RunTables,
    ItemTables,
    ExportTables,
    ImportTables,
    LearnerTables,
    TestTables,
    UploadTables,
    NightTables,
    WebhookTables,
    VendorBatchTables,
    ProblemTables {
  files: { id: string; bytes: Uint8Array };
}

export type Database = Kysely<Tables>;
