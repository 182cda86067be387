export interface UploadTables {
  uploads: { id: string; name: string; file: string; bytes: number; created_at: string };
  idempotency_keys: { id: string; request_hash: string; run_id: string; created_at: string };
}
