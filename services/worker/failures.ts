import { ApplicationFailure } from '@temporalio/common';
import { ModelError } from '../../adapters/models/model.js';
import { SandboxError } from '../../adapters/sandbox/client.js';
import { InputError } from '../../domain/input-error.js';

/** A server's Retry-After is obeyed up to this. */
const LONGEST_RETRY_DELAY_MS = 5 * 60_000;

function failure(type: string, message: string, temporary: boolean, retryAfterMs?: number): ApplicationFailure {
  const nextRetryDelay = retryAfterMs ? Math.min(retryAfterMs, LONGEST_RETRY_DELAY_MS) : undefined;
  return ApplicationFailure.create({ type, message, nonRetryable: !temporary, nextRetryDelay });
}

/** Tells Temporal whether trying again can help. Anything unforeseen is retried. */
export function asActivityFailure(error: unknown): unknown {
  if (error instanceof InputError) return failure(error.name, error.message, false);
  if (error instanceof ModelError) {
    return failure(`ModelError.${error.kind}`, error.message, error.kind === 'temporary', error.retryAfterMs);
  }
  if (error instanceof SandboxError) return failure('SandboxError', error.message, error.temporary, error.retryAfterMs);
  return error;
}
