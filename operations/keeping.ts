// Renaming, merging, deleting and pruning banks.
import { readRetention } from '../adapters/retention.js';
import { batches } from '../adapters/store/batches.js';
import { BankInUse, type Loss, type Removed } from '../adapters/store/keeping/index.js';
import type { Store } from '../adapters/store/store.js';
import { sourceOf } from '../domain/items/tags.js';
import { type BlueprintSource, isWithin, sourceName } from '../domain/nightly/blueprint.js';
import type { BankSources, Deletion, DeletionChoices, Moved, Pruned } from '../schemas/keeping.js';
import type { Needs } from './host.js';
import { Refusal } from './refusal.js';

const MOST_NAMED = 20;
const LEFT_OVER = {
  night: 'A night of another bank is running, so stray copies of the text go when it ends.',
  disk: 'The database file could not be written anew, so its unused space may still hold the text. Prune the banks when the disk has room.',
};

async function unlessInUse<T>(work: Promise<T>): Promise<T> {
  return work.catch((error) =>
    Promise.reject(error instanceof BankInUse ? new Refusal(409, error.message, 'bank') : error),
  );
}

/** A bank whose runs made no item is not listed, and still holds their sources. */
async function requireBank(store: Store, bank: string, field = 'bank'): Promise<void> {
  if ((await store.banks.names()).includes(bank) || (await store.banks.keeping.hasRuns(bank))) return;
  throw new Refusal(404, `There is no bank "${bank}".`, field);
}

export async function bankSources(store: Store, bank: string): Promise<BankSources> {
  await requireBank(store, bank);
  const inOrder = new Intl.Collator('en', { numeric: true }).compare;
  return { sources: (await store.banks.keeping.sources(bank)).sort((a, b) => inOrder(a.name, b.name)) };
}

async function findSource(store: Store, bank: string, typed: string): Promise<string> {
  const names = (await bankSources(store, bank)).sources.map(({ name }) => name);
  const wanted = sourceOf(typed);
  const [only, ...others] = names.includes(wanted) ? [wanted] : names.filter((name) => name.endsWith(`/${wanted}`));
  if (only !== undefined && others.length === 0) return only;
  if (only)
    throw new Refusal(422, `"${typed}" could be ${[only, ...others].join(' or ')}. Give more of its path.`, 'name');
  throw new Refusal(
    404,
    `"${bank}" has no source "${typed}". It has: ${names.slice(0, MOST_NAMED).join(', ') || 'none'}.`,
    'name',
  );
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

function summaryOf({ items, approved, runs, tests, alsoIn }: Loss, source?: string): string[] {
  return [
    `This deletes ${counted(items, 'item')} (${approved} approved), with all versions, reviews and learners' figures.`,
    source
      ? `The text of ${source} goes too, from prompts and reports as well. What its runs cost stays on record.`
      : `It also deletes ${counted(runs, 'run')}, with all sources, prompts and costs.`,
    ...(tests.length > 0 ? [`These tests go too: ${tests.join(', ')}.`] : []),
    ...(alsoIn.length > 0 ? [`The same text stays in other banks: ${alsoIn.join(', ')}.`] : []),
  ];
}

/** What the deletion of a source, or of the whole bank, means for the bank's schedule. */
async function scheduleNotes(store: Store, bank: string, source?: string): Promise<string[]> {
  const stored = await store.blueprints.find(bank);
  if (!stored) return [];
  if (source === undefined) return ["Its nightly schedule and its nights' reports go too."];
  const isIt = (given: BlueprintSource): boolean => isWithin(source, sourceOf(sourceName(given)));
  const lists = Object.values(stored.blueprint.parts).map(({ sources }) => sources);
  if (lists.some((sources) => sources.every((given) => 'file' in given && isIt(given))))
    throw new Refusal(
      409,
      `${source} is all that the schedule of "${bank}" reads. Change or delete the schedule first.`,
      'name',
    );
  const given = lists.flat().find(isIt);
  if (!given) return [];
  return 'file' in given
    ? ['It is taken out of the nightly schedule.']
    : [`The nightly schedule reads ${given.path}. Take the file away from there, or the next night brings it back.`];
}

/** They would otherwise wait out their review window, which does no harm but to clutter Temporal's list. */
async function endWorkflows(machine: Needs<'client'>, { workflows }: Removed): Promise<void> {
  if (workflows.length === 0) return;
  const client = await machine.client();
  for (const ids of batches(workflows))
    await Promise.allSettled(ids.map((id) => client.workflow.getHandle(id).terminate('Its item was deleted.')));
}

export async function deleteFromBank(
  machine: Needs<'settings' | 'store' | 'client' | 'logger'>,
  bank: string,
  { dryRun, confirm, name }: DeletionChoices & { name?: string },
): Promise<Deletion> {
  const store = await machine.store();
  const { keeping } = store.banks;
  await requireBank(store, bank);
  const source = name === undefined ? undefined : await findSource(store, bank, name);
  await unlessInUse(keeping.checkIdle(bank));
  const notes = await scheduleNotes(store, bank, source);
  const told = (loss: Loss, deleted: boolean, ...more: string[]): Deletion => {
    const { items, approved, runs, tests, alsoIn } = loss;
    return {
      bank,
      source,
      deleted,
      items,
      approved,
      runs,
      tests,
      alsoIn,
      summary: [...summaryOf(loss, source), ...notes, ...more],
    };
  };
  if (dryRun || confirm !== bank) {
    const plan = told(await keeping.loss(bank, source), false);
    if (dryRun) return plan;
    throw new Refusal(422, `${plan.summary.join(' ')} To go on, give the bank's name as \`confirm\`.`, 'confirm');
  }
  if (source === undefined && notes.length > 0) await (await import('./schedules.js')).deleteSchedule(machine, bank);
  const removed = await unlessInUse(keeping.remove(bank, source));
  await endWorkflows(machine, removed).catch((error: Error) =>
    machine.logger().warn({ bank, error: error.message }, "could not end deleted items' workflows"),
  );
  return told(removed, true, ...(removed.leftOver ? [LEFT_OVER[removed.leftOver]] : []));
}

export async function renameBank(
  machine: Needs<'settings' | 'store' | 'client' | 'searchAttributes'>,
  bank: string,
  to: string,
): Promise<Moved> {
  const store = await machine.store();
  await requireBank(store, bank);
  if (to === bank || (await store.banks.names()).includes(to))
    throw new Refusal(409, `There is a bank "${to}" already. Choose another name, or merge the two.`, 'to');
  const move = (): Promise<number> => unlessInUse(store.banks.keeping.move(bank, to, false));
  const isScheduled = (await store.blueprints.find(bank)) !== undefined;
  return {
    bank: to,
    items: await (isScheduled ? (await import('./schedules.js')).moveSchedule(machine, bank, to, move) : move()),
  };
}

export async function mergeBank(machine: Needs<'store'>, bank: string, into: string): Promise<Moved> {
  const store = await machine.store();
  await requireBank(store, bank);
  await requireBank(store, into, 'into');
  if (into === bank) throw new Refusal(422, 'A bank cannot be merged into itself.', 'into');
  if (await store.blueprints.find(bank))
    throw new Refusal(
      409,
      `"${bank}" has a nightly schedule. Delete that first, or merge the other bank into this one.`,
      'bank',
    );
  return { bank: into, items: await unlessInUse(store.banks.keeping.move(bank, into, true)) };
}

/** What workers do by themselves, at once and for every bank, and then gives the space back to the disk. */
export async function pruneBanks(machine: Needs<'settings' | 'store'>, includeEarlier?: boolean): Promise<Pruned> {
  const store = await machine.store();
  const total = { runs: 0, calls: 0, drafts: 0 };
  for (const bank of [undefined, ...(await store.banks.names())]) {
    const pruned = await store.banks.keeping.prune(readRetention(machine.settings.env), { bank, includeEarlier });
    for (const name of ['runs', 'calls', 'drafts'] as const) total[name] += pruned[name];
  }
  await store.banks.keeping.erase();
  return total;
}
