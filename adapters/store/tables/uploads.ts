export interface UploadTables {
  uploads: { id: string; name: string; file: string; bytes: number; created_at: string };
  idempotency_keys: { id: string; request_hash: string; run_id: string; created_at: string };
  /** The content of a large file, whose row in `files` is empty. `position` is the part's first byte. */
  file_parts: { file: string; position: number; bytes: Uint8Array };
  kept_readings: { id: string; created_at: string; bytes: Uint8Array };
}
