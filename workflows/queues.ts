// Names that workflows, workers and clients must agree on. It imports nothing, so that all of them can load it.

/** Temporal serves the lower key first. Work that is given none, such as a reviewer's request, has 3. */
export const PRIORITY_KEYS = { interactive: 2, batch: 4 } as const;

/** An agent that may call a model runs here, so that calls which wait cannot crowd out the other agents. */
export function modelQueue(agentQueue: string, provider: string): string {
  return `${agentQueue}/models/${provider}`;
}

/** The type of the failure by which an agent says that its run is paused. */
export const PAUSED = 'Paused';

/** The type of the failure by which an agent says that its call waits for a vendor's batch. */
export const BATCHED = 'Batched';
/** To a run's `vendorBatches` workflow, and from it to the workflows that wait. */
export const BATCH_SIGNALS = { queued: 'callQueued', ended: 'batchEnded' } as const;

export const SEARCH_ATTRIBUTES = {
  bank: 'ItemwrightBank',
  run: 'ItemwrightRun',
  pipeline: 'ItemwrightPipeline',
  status: 'ItemwrightStatus',
} as const;

export type Labels = Partial<Record<keyof typeof SEARCH_ATTRIBUTES, string>>;
export type Attribute = { key: { name: string; type: 'KEYWORD' }; value: string };

export function asAttributes(labels: Labels): Attribute[] {
  return Object.entries(SEARCH_ATTRIBUTES).flatMap(([label, name]) => {
    const value = labels[label as keyof Labels];
    return value === undefined ? [] : [{ key: { name, type: 'KEYWORD' as const }, value }];
  });
}
