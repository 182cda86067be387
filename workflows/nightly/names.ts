// What the nightly workflows and their clients must agree on. It imports nothing, so that both can load it.

export interface NightInput {
  nightId: string;
  bank: string;
  trigger: 'schedule' | 'manual';
  retry?: boolean;
  dryRun?: boolean;
}

/** Temporal lets one workflow of an id run at a time, which keeps a bank's nights from overlapping whoever starts them. */
export function nightWorkflowId(taskQueue: string, bank: string): string {
  return `${taskQueue}/night/${bank}`;
}

/** The signal by which a night ends the workflow of a draft that no longer waits for review. */
export const WITHDRAWN = 'withdrawn';
