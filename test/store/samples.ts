import type { Store } from '../../adapters/store/store.js';
import type { ItemContent, Provenance } from '../../domain/items/item.js';
import type { RunSettings, Slot } from '../../domain/runs/run.js';

export const PROVENANCE = {} as Provenance;

/** Runs are as old as their ids are early in the alphabet. Slots alternate between two sources. */
export async function addRun(store: Store, id: string, count = 1, changes: Partial<RunSettings> = {}): Promise<Slot[]> {
  const sourceFile = await store.files.put('a source');
  const slots = Array.from({ length: count }, (_, position) => {
    const source = position % 2;
    return {
      id: `${id}/${position}`,
      runId: id,
      position,
      source,
      sourceName: `s${source}`,
      sourceFile,
      type: 'problem',
    };
  });
  const settings = { bank: 'b', password: 'secret', ...changes } as RunSettings;
  const createdAt = new Date(id.charCodeAt(0) * 1000).toISOString();
  await store.runs.create({ id, settings, status: 'running', createdAt }, `of ${id}`, slots, { run: id });
  return slots;
}

export function question(stem: string): ItemContent {
  const options = [
    { id: 'a', text: 'Kelp forests' },
    { id: 'b', text: 'Open sand' },
  ];
  const rest = { explanation: '', evidence: [], warnings: [], passage: 'Otters rest in kelp.' };
  return { kind: 'reading', type: 'text-based', stem, options, key: 'a', verification: 'unverified', ...rest };
}

export async function deliver(store: Store, slot: Slot, stem: string, identity = slot.id): Promise<string> {
  const content = question(stem);
  const delivered = await store.items.deliver({ slot, step: 1, bank: 'b', identity, content, provenance: PROVENANCE });
  return (delivered as { id: string }).id;
}
