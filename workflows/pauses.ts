// A paused run's model calls are refused. The agent that was refused waits in its workflow, at no cost, and is run again.
import {
  ActivityFailure,
  ApplicationFailure,
  condition,
  getExternalWorkflowHandle,
  isCancellation,
  setHandler,
  workflowInfo,
} from '@temporalio/workflow';
import type { Providers } from '../domain/runs/run-input.js';
import { PAUSED } from './queues.js';
import { runResumed, statusChanged } from './run-signals.js';

/** An item also tries again unasked, at ever longer intervals, in case its run's workflow has been terminated. */
const FIRST_NAP_MS = 60_000;
const LONGEST_NAP_MS = 24 * 3600_000;

// Each workflow has its own copy of a module's variables.
let waitsItself = false;
let resumptions = 0;
let newProviders: Providers | undefined;

/** A run that is resumed with another model may need another provider's workers. */
export function changeProviders(providers?: Providers): void {
  newProviders = providers ?? newProviders;
}

export function providerNow(agent: string, providers: Providers): string | undefined {
  return providers[agent] && (newProviders?.[agent] ?? providers[agent]);
}

export function isPaused(error: unknown): boolean {
  return error instanceof ActivityFailure && error.cause instanceof ApplicationFailure && error.cause.type === PAUSED;
}

/** While this is set, a pause is thrown to the caller: a run puts its step back in line, and can continue as new. */
export function throwPauses(thrown: boolean): void {
  waitsItself = thrown;
}

/** Says whether the workflow was there to be told. */
export async function reached(send: Promise<void>): Promise<boolean> {
  try {
    await send;
    return true;
  } catch (error) {
    if (isCancellation(error)) throw error;
    return false;
  }
}

export async function throughPauses<T>(attempt: () => Promise<T>): Promise<T> {
  for (let napMs = FIRST_NAP_MS; ; napMs = Math.min(4 * napMs, LONGEST_NAP_MS)) {
    try {
      return await attempt();
    } catch (error) {
      if (waitsItself || !isPaused(error)) throw error;
    }
    setHandler(runResumed, (providers) => {
      changeProviders(providers);
      resumptions++;
    });
    const seen = resumptions;
    const { parent, workflowId } = workflowInfo();
    if (parent) await reached(getExternalWorkflowHandle(parent.workflowId).signal(statusChanged, workflowId));
    await condition(() => resumptions > seen, napMs);
  }
}
