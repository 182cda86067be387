export interface ExportTables {
  /** `file` holds the version of each item that could go out then. The same export again only moves `created_at`. */
  exports: { bank: string; id: string; format: string; file: string; created_at: string };
}
