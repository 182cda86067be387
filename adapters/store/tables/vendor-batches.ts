export interface VendorBatchTables {
  /** A row is written before its batch is sent, and goes when every call of it is settled. */
  vendor_batches: { id: string; run_id: string; model: string; vendor_id: string | null; created_ms: number };
  /** A row goes when its agent has collected the outcome. */
  batched_calls: {
    call_id: string;
    run_id: string;
    model: string;
    /** The workflow that waits for it. */
    workflow_id: string;
    /** `held`: not reserved, since other calls have the room under the cap. */
    state: 'held' | 'queued' | 'sent' | 'ended';
    batch_id: string | null;
    /** The reservation and the request; once it has ended, the outcome. */
    body: string;
    created_ms: number;
  };
}
