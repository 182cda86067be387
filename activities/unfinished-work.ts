// Where a retry takes up each source, so that it reads, plans and deals only what it must.
import type { Store } from '../adapters/store/store.js';
import type { Slot } from '../domain/runs/run.js';
import type { Result, SourceInput, World } from './agent.js';
import { type StoredSection, sectionName } from './requesta/section.js';

interface Resumption {
  step: 'plan' | 'deal';
  section?: number;
}

async function openSlots(store: Store, { runId, source }: SourceInput): Promise<Slot[]> {
  return (await store.runs.slots(runId, source)).filter(({ itemId, failure }) => !itemId && !failure);
}

/** A document is not read again, as its password is not kept and a newer reader might cut it otherwise. */
async function readingSteps(store: Store, input: SourceInput, open: Slot[]): Promise<Resumption[] | undefined> {
  const prefix = sectionName({ ...input, section: 0 }).slice(0, -1);
  const names = await store.work.names(input.runId, prefix);
  const unplaced = new Set(open.map(({ id }) => id));
  const steps: Resumption[] = [];
  for (const name of names) {
    const section = Number(name.slice(prefix.length));
    if (!Number.isInteger(section)) continue;
    const { slots } = await store.work.noted<StoredSection>(input.runId, name);
    // The Planner keeps a plan that it has made, and the section's questions are then written together again.
    if (slots.filter(({ id }) => unplaced.delete(id)).length > 0) steps.push({ step: 'plan', section });
  }
  return unplaced.size === 0 ? steps : undefined;
}

/** Without `next`, the source is to be opened as it was the first time. */
export async function unfinishedWork({ store }: World, input: SourceInput): Promise<Result & { next?: Resumption[] }> {
  const open = await openSlots(store, input);
  if (open.length === 0) return { verdict: 'nothing left', next: [] };
  const { pipeline } = (await store.runs.get(input.runId)).settings;
  if (pipeline === 'reading') return { verdict: 'found', next: await readingSteps(store, input, open) };
  return { verdict: 'found', next: open.every(({ type }) => type === 'variant') ? [{ step: 'deal' }] : undefined };
}

/** A section is dealt whole, and an item that is made must not be made again. */
export async function stillWanted(
  { store }: World,
  input: SourceInput & { among: string[] },
): Promise<Result & { slotIds: string[] }> {
  const open = new Set((await openSlots(store, input)).map(({ id }) => id));
  return { verdict: 'listed', slotIds: input.among.filter((id) => open.has(id)) };
}
