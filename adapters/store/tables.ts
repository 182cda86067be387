import type { Generated, Kysely } from 'kysely';
import type { DecisionAction } from '../../domain/items/decision.js';
import type { ItemStatus } from '../../domain/items/item.js';
import type { FailureKind, RunStatus } from '../../domain/runs/run.js';

/** Times are ISO 8601 text and `body` columns are JSON text, so that the queries suit any SQL database. */
export interface Tables {
  files: { id: string; bytes: Uint8Array };
  runs: { id: string; fingerprint: string; status: RunStatus; settings: string; created_at: string };
  slots: {
    id: string;
    run_id: string;
    position: number;
    source: number;
    source_name: string;
    source_file: string;
    type: string;
    item_id: string | null;
    delivered_step: number | null;
    failure_kind: FailureKind | null;
    failure_reason: string | null;
  };
  notes: { scope: string; name: string; body: string };
  steps: { slot_id: string; step: number; body: string };
  events: {
    id: Generated<number>;
    run_id: string;
    scope: string;
    agent: string;
    attempt: number;
    verdict: string;
    detail: string;
    duration_ms: number;
    created_at: string;
  };
  model_calls: {
    id: string;
    run_id: string;
    scope: string;
    agent: string;
    model: string;
    prompt_hash: string;
    system_file: string;
    shared_file: string | null;
    prompt: string;
    reply: string;
    stop: 'complete' | 'truncated' | 'refused';
    input_tokens: number;
    cached_input_tokens: number;
    output_tokens: number;
    created_at: string;
  };
  items: { id: string; bank: string; kind: string; version: number; status: ItemStatus; slot_id: string };
  item_versions: {
    item_id: string;
    version: number;
    stem: string;
    key_text: string;
    passage_file: string | null;
    body: string;
    provenance: string;
    created_at: string;
  };
  decisions: {
    id: string;
    item_id: string;
    version: number;
    action: DecisionAction;
    decided_by: string | null;
    feedback: string | null;
    result: 'applied' | 'revising' | 'revised' | 'not-revised' | 'stale' | 'repeated' | 'invalid';
    detail: string | null;
    created_at: string;
  };
  imported_rows: { item_id: string; version: number; source_id: string | null; fingerprint: string };
  item_statistics: { item_id: string; version: number; body: string; created_at: string };
  item_flags: { item_id: string; version: number; rule: string };
}

export type Database = Kysely<Tables>;
