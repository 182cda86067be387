import type { Provenance } from '../domain/items/item.js';
import type { Task } from './agent.js';

/** The calls made for this item, and its part of those that it shared. The Planner's count towards the run alone. */
export async function provenanceOf({
  store,
  slot,
  settings,
  step,
}: Pick<Task<unknown>, 'store' | 'slot' | 'settings' | 'step'>): Promise<Provenance> {
  const calls = await store.trail.callTotals(slot.runId, slot.id);
  const sum = (field: keyof Provenance['tokens']): number => calls.reduce((tokens, call) => tokens + call[field], 0);
  return {
    source: slot.sourceName,
    run: slot.runId,
    workflowId: slot.id,
    seed: settings.seed,
    models: Object.fromEntries(calls.map(({ agent, model }) => [agent, model])),
    promptHashes: Object.fromEntries(calls.map(({ agent, promptHash }) => [agent, promptHash])),
    revisions: step.revisions,
    tokens: { input: sum('input'), cachedInput: sum('cachedInput'), output: sum('output') },
  };
}
