import type { Generated } from 'kysely';

export interface ImportTables {
  imported_rows: {
    item_id: string;
    version: number;
    source_id: string | null;
    fingerprint: string;
    /** 0 for a version that may be another question than the one before it, and only shared its id. */
    certain: Generated<number>;
  };
}
