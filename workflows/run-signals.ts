import { defineQuery, defineSignal } from '@temporalio/workflow';
import type { Caps, Pause, RunStatus } from '../domain/runs/run.js';
import type { Providers } from '../domain/runs/run-input.js';

export interface Progress {
  status: RunStatus;
  pause?: Pause;
  sources: number;
  sourcesBegun: number;
  asked: number;
  delivered: number;
  /** Items that were begun and not made. The report also counts those of sources that failed. */
  failed: number;
  inTheMaking: number;
  /** Items and steps that are neither done nor waiting for the run to resume. */
  working: number;
}

export const progress = defineQuery<Progress>('progress');

export const pause = defineSignal<[reason?: string]>('pause');
export const resume = defineSignal<[Caps?]>('resume');
/** To a run, whose status in the store has changed. An item that waits for the run to resume gives its id. */
export const statusChanged = defineSignal<[waitingSlotId?: string]>('statusChanged');
/** From a run to an item that may be waiting for it, with the providers if the run has been given another model. */
export const runResumed = defineSignal<[Providers?]>('runResumed');
/** From a run to the workflow that started it as a child. */
export const runPaused = defineSignal<[runId: string, pause: Pause]>('runPaused');
