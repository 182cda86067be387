import { ActivityFailure, ApplicationFailure, isCancellation } from '@temporalio/workflow';
import type { Failure } from '../domain/runs/run.js';
import { isPaused } from './pauses.js';

/** Why an agent failed for good. Cancellation, a pause and faults in workflow code are thrown on. */
export function failureOf(error: unknown): Failure {
  if (isCancellation(error) || isPaused(error) || !(error instanceof ActivityFailure)) throw error;
  const { cause } = error;
  const reason = cause?.message ?? error.message;
  if (cause instanceof ApplicationFailure && cause.nonRetryable) {
    return { kind: cause.type === 'InputError' ? 'input' : 'error', reason };
  }
  return { kind: 'error', reason: `${error.activityType} gave up after its retries: ${reason}` };
}
