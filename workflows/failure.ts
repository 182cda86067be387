import { ActivityFailure, ApplicationFailure, isCancellation } from '@temporalio/workflow';
import type { Failure } from '../domain/runs/run.js';
import { isPaused } from './pauses.js';

/** An agent failed for good in the workflow that did this item's work before it. */
export class FailedEarlier extends Error {
  constructor(readonly failure: Failure) {
    super(failure.reason);
  }
}

/** Why an agent failed for good. Cancellation, a pause and faults in workflow code are thrown on. */
export function failureOf(error: unknown): Failure {
  if (error instanceof FailedEarlier) return error.failure;
  if (isCancellation(error) || isPaused(error) || !(error instanceof ActivityFailure)) throw error;
  const { cause } = error;
  const reason = cause?.message ?? error.message;
  if (cause instanceof ApplicationFailure && cause.nonRetryable) {
    return { kind: cause.type === 'InputError' ? 'input' : 'error', reason };
  }
  return { kind: 'error', reason: `${error.activityType} gave up after its retries: ${reason}` };
}
