import type { Generated } from 'kysely';
import type { FailureKind, Pause, RunStatus } from '../../../domain/runs/run.js';

export interface RunTables {
  runs: {
    id: string;
    fingerprint: string;
    /** The same for runs that were asked for the same items, in whatever manner. */
    request: string | null;
    status: RunStatus;
    settings: string;
    /** Its workflow's input. An import has none. */
    input: string | null;
    pause_cause: Pause['cause'] | null;
    pause_reason: string | null;
    pause_model: string | null;
    /** The reservation that a cap last turned away. */
    next_tokens: Generated<number>;
    next_cost: Generated<number>;
    /** A call's tries count from here. */
    resumed_at: string | null;
    /** The sums of its ledger rows, kept here so that a cap costs the same to check at any length. */
    charged_tokens: Generated<number>;
    charged_cost: Generated<number>;
    created_at: string;
    ended_at: string | null;
  };
  /** Every call that was sent. An `open` or `lost` one holds the most that it can have cost. */
  ledger: {
    id: string;
    /** The id that its reply has, or would have had, in `model_calls`. */
    call_id: string;
    run_id: string;
    scope: string;
    agent: string;
    model: string;
    provider: string;
    state: 'open' | 'answered' | 'failed' | 'lost';
    input_tokens: number;
    cached_input_tokens: number;
    output_tokens: number;
    cost: number | null;
    /** Until then it holds one of its provider's places. Its worker keeps moving this on; 0 once it has ended. */
    leased_until_ms: number;
    created_at: string;
  };
  /** One row a provider: when the rate limit next lets a call through, and whose waiting call is first in line. */
  gates: {
    provider: string;
    next_call_ms: number;
    first_worker: string;
    first_rank: number;
    first_since_ms: number;
    first_until_ms: number;
  };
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
    /** 1 if the bank had its item already, so that the delivery changed nothing. */
    unchanged: Generated<number>;
    failure_kind: FailureKind | null;
    failure_reason: string | null;
    /** How often it was tried again after the checks had turned its drafts down. */
    round: Generated<number>;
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
    tokens: Generated<number>;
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
    /** 1 for a copy of another run's reply, which used no tokens. */
    reused: Generated<number>;
    input_tokens: number;
    cached_input_tokens: number;
    output_tokens: number;
    created_at: string;
  };
}
