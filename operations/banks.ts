import type { AgentSpending } from '../adapters/store/bank-totals.js';
import { EVALUATION_BANKS } from '../adapters/store/catalogue.js';
import type { Store } from '../adapters/store/store.js';
import { totalUsage } from '../adapters/store/trail.js';
import { tidyCost } from '../domain/runs/money.js';
import type { Bank, BankDetail, BankPage } from '../schemas/banks.js';
import { pageOf } from './page.js';
import { Refusal } from './refusal.js';

/** Guessability is measured on at most this many items, which puts a score within about three points. */
const SAMPLE_SIZE = 1000;
/** A bank with more items than this has its measures kept for a while. */
const LARGE_BANK = 2000;
const KEPT_MS = 60_000;
const MOST_RUNS = 100_000;
const RUNS_SHOWN = 30;

type Measures = Omit<BankDetail, keyof Bank>;

export async function requireBank(store: Store, name: string): Promise<void> {
  if (!(await store.banks.names()).includes(name)) throw new Refusal(404, `There is no bank "${name}".`, 'bank');
}

async function nightlyOf({ nights, blueprints }: Store, name: string): Promise<Bank['nightly']> {
  const [last] = await nights.page(name, 1);
  if (!last && !(await blueprints.find(name))) return undefined;
  return { lastStatus: last?.status, waiting: await nights.waiting(name) };
}

async function counted(store: Store, name: string): Promise<Bank> {
  const bank = { name, items: 0, statuses: { draft: 0, approved: 0, rejected: 0, retired: 0 }, flagged: 0 };
  for (const { status, count, flagged } of await store.banks.totals.byStatus(name)) {
    bank.items += count;
    bank.statuses[status] = count;
    if (status === 'draft' || status === 'approved') bank.flagged += flagged;
  }
  return { ...bank, nightly: await nightlyOf(store, name) };
}

export async function bankPage(store: Store, cursor: string | undefined, limit: number): Promise<BankPage> {
  const names = (await store.banks.names()).filter(
    (name) => !name.startsWith(EVALUATION_BANKS.from) && name > (cursor ?? ''),
  );
  const [page, nextCursor] = pageOf(names, limit, (name) => name);
  return { banks: await Promise.all(page.map((name) => counted(store, name))), nextCursor };
}

function summed(rows: AgentSpending[]): Pick<BankDetail['spending'], 'calls' | 'tokens' | 'cost' | 'unconfirmedCost'> {
  const unpriced = rows.some(({ priced, input, output }) => priced === 0 && input + output > 0);
  return {
    calls: rows.reduce((sum, { calls }) => sum + calls, 0),
    tokens: totalUsage(rows),
    cost: unpriced ? null : tidyCost(rows.reduce((sum, { cost }) => sum + (cost ?? 0), 0)),
    unconfirmedCost: tidyCost(rows.reduce((sum, { unconfirmedCost }) => sum + unconfirmedCost, 0)),
  };
}

async function spendingOf(store: Store, bank: string): Promise<BankDetail['spending']> {
  const runs = await store.runs.page({ bank, limit: MOST_RUNS });
  const rows = await store.banks.totals.spending(runs.map(({ id }) => id));
  const whole = summed(rows);
  const accepted = whole.cost === null || whole.calls === 0 ? 0 : await store.banks.totals.generated(bank);
  const paying = new Set(rows.map(({ runId }) => runId));
  return {
    ...whole,
    costPerAcceptedItem: whole.cost === null || accepted === 0 ? null : tidyCost(whole.cost / accepted),
    byAgent: [...new Set(rows.map(({ agent }) => agent))]
      .sort()
      .map((agent) => ({ agent, ...summed(rows.filter((row) => row.agent === agent)) })),
    byRun: runs
      .filter(({ id }) => paying.has(id))
      .slice(0, RUNS_SHOWN)
      .reverse()
      .map(({ id, createdAt }) => ({ run: id, createdAt, ...summed(rows.filter(({ runId }) => runId === id)) })),
  };
}

async function measure(store: Store, { name, statuses }: Bank): Promise<Measures> {
  const { itemsGuessability } = await import('../domain/items/guessability.js');
  const types = new Map<string, Measures['types'][number]>();
  const verifications = { computed: 0, 'cross-checked': 0, 'solver-agreed': 0, unverified: 0 };
  for (const { kind, type, verification, count } of await store.banks.totals.byType(name)) {
    types.set(`${kind} ${type}`, { kind, type, count: count + (types.get(`${kind} ${type}`)?.count ?? 0) });
    verifications[verification] += count;
  }
  const inUse = statuses.draft + statuses.approved;
  const sample = await store.catalogue.read(await store.banks.totals.sample(name, SAMPLE_SIZE, inUse), {
    passages: false,
  });
  const guessability = itemsGuessability(sample);
  return {
    types: [...types.values()].sort((a, b) => b.count - a.count || a.type.localeCompare(b.type)),
    verifications,
    guessability: guessability && { ...guessability, sampled: inUse > SAMPLE_SIZE },
    spending: await spendingOf(store, name),
    measuredAt: new Date().toISOString(),
  };
}

/** Gives a function that reports on a bank. Its counts by status are always fresh. */
export function bankReporter(): (store: Store, name: string) => Promise<BankDetail> {
  const kept = new Map<string, Promise<Measures>>();
  return async (store, name) => {
    const bank = await counted(store, name);
    if (bank.items === 0) await requireBank(store, name);
    const measures = kept.get(name) ?? measure(store, bank);
    if (bank.items > LARGE_BANK && !kept.has(name)) {
      kept.set(name, measures);
      measures.then(
        () => setTimeout(() => kept.delete(name), KEPT_MS).unref(),
        () => kept.delete(name),
      );
    }
    return { ...bank, ...(await measures) };
  };
}
