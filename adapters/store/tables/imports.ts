export interface ImportTables {
  imported_rows: { item_id: string; version: number; source_id: string | null; fingerprint: string };
}
