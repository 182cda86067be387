import type { Generated } from 'kysely';
import type { FailureKind, RunStatus } from '../../../domain/runs/run.js';

export interface RunTables {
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
}
