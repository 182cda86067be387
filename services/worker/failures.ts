import { ApplicationFailure, ApplicationFailureCategory } from '@temporalio/common';
import { ModelError } from '../../adapters/models/model.js';
import { SandboxError } from '../../adapters/sandbox/client.js';
import { isDatabaseUnavailable } from '../../adapters/store/unavailable.js';
import { InputError } from '../../domain/input-error.js';
import { BATCHED, PAUSED } from '../../workflows/queues.js';

/** A server's Retry-After is obeyed up to this. */
const LONGEST_RETRY_DELAY_MS = 5 * 60_000;
/** About a minute of backing off. */
export const USUAL_TRIES = 8;

/** The run's state or its caps forbid the call. */
export class RunStopped extends Error {
  override readonly name = 'RunStopped';

  constructor(
    message: string,
    readonly paused = false,
  ) {
    super(message);
  }
}

/** The call waits for a vendor's batch. The agent is run again when that has ended. */
export class CallBatched extends Error {
  override readonly name = 'CallBatched';
  override readonly message = "The call waits for the vendor's batch.";
}

export class WorkerStopped extends Error {
  override readonly name = 'WorkerStopped';
  override readonly message = 'The worker stopped.';
}

/** A failure that could pass, but has come too often. */
export class OutOfTries extends Error {
  override readonly name = 'OutOfTries';
}

interface Attempt {
  agent: string;
  attempt: number;
  /** A command is waiting for it, and should soon hear that its sandbox is down. */
  foreground: boolean;
}

function failure(type: string, message: string, temporary: boolean, retryAfterMs?: number): ApplicationFailure {
  const nextRetryDelay = retryAfterMs ? Math.min(retryAfterMs, LONGEST_RETRY_DELAY_MS) : undefined;
  return ApplicationFailure.create({ type, message, nonRetryable: !temporary, nextRetryDelay });
}

/** Tells Temporal whether trying again can help. Only an outage of our own parts gets all of Temporal's attempts. */
export function asActivityFailure(error: unknown, { agent, attempt, foreground }: Attempt): unknown {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  const giveUp = (): unknown => failure(name, `${agent} gave up after its retries: ${message}`, false);
  if (error instanceof CallBatched || (error instanceof RunStopped && error.paused)) {
    return ApplicationFailure.create({
      type: error instanceof CallBatched ? BATCHED : PAUSED,
      message,
      nonRetryable: true,
      category: ApplicationFailureCategory.BENIGN,
    });
  }
  if (error instanceof InputError || error instanceof RunStopped) return failure(name, message, false);
  if (error instanceof OutOfTries) return giveUp();
  if (error instanceof ModelError)
    return failure(`ModelError.${error.kind}`, message, error.kind === 'temporary', error.retryAfterMs);
  if (error instanceof WorkerStopped) return failure(name, message, true, 1);
  if (isDatabaseUnavailable(error)) return failure('DatabaseUnavailable', message, true);
  if (error instanceof SandboxError) {
    if (error.temporary && foreground && attempt >= USUAL_TRIES) return giveUp();
    // Its Retry-After is short, and would use up the attempts during a long queue.
    return failure(name, message, error.temporary, attempt < USUAL_TRIES / 2 ? error.retryAfterMs : undefined);
  }
  return attempt >= USUAL_TRIES ? giveUp() : error;
}
