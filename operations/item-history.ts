import type { Item } from '../domain/items/item.js';
import type { RunInput } from '../domain/runs/run-input.js';
import type { Needs } from './host.js';

/** An item that a large run made with no model may have no workflow, and its making is in the run's history. */
export async function itemHistoryUrl(
  machine: Needs<'store' | 'historyUrl'>,
  { run, workflowId, models }: Item['provenance'],
): Promise<string | undefined> {
  const input = await (await machine.store()).runs.input<RunInput>(run);
  const isInRun = input?.bulk?.opensReviews === false && Object.keys(models).length === 0;
  return machine.historyUrl(isInRun ? run : workflowId).catch(() => undefined);
}
