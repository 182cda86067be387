// The beginning and the end of a night.

import type { Store } from '../../adapters/store/store.js';
import type { Order, Verdict } from '../../domain/nightly/plan.js';
import { emptySummary, type Night, WORKFLOW_ENDED } from '../../domain/nightly/report.js';
import { type Miss, settle, unfilledAsItIs } from '../../domain/nightly/settle.js';
import type { EndStatus } from '../../domain/runs/run.js';
import type { Result, World } from '../agent.js';
import { bankTonight, NOT_REACHED, runIdOf, runsOf, spentBy, verdictsOf } from './night-runs.js';

const WITHDRAWALS_AT_ONCE = 50;

/** A bank's nights share one workflow id, so any other that the store takes for running is dead. */
export async function openNight(
  { store }: World,
  { nightId, bank, trigger }: Pick<Night, 'bank' | 'trigger'> & { nightId: string },
): Promise<Result & { maxHours: number }> {
  await store.nights.open({ id: nightId, bank, trigger });
  for (const { id } of await store.nights.running(bank)) {
    if (id !== nightId) await abandon(store, id, 'failed', WORKFLOW_ENDED);
  }
  return { verdict: 'opened', maxHours: (await store.blueprints.find(bank))?.blueprint.maxHours ?? 1 };
}

/** Without a `fault`, the slots that are left do not count against their sources. */
export async function closeStage(
  { store }: World,
  { id, status, fault }: { id: string; status: EndStatus; fault?: string },
): Promise<Result> {
  const checks = await store.work.allNoted<Verdict>(id, 'verdict/');
  const isUnchecked = checks.length > 0 && checks.every(({ outcome }) => outcome === 'broken');
  // A run that its model's fault has stopped was neither cancelled nor finished.
  const ending = fault || isUnchecked ? 'failed' : status;
  await store.runs.close(id, ending, fault ?? NOT_REACHED);
  return { verdict: ending };
}

export async function commitNight(
  { store, withdraw, retention }: World,
  { nightId, stopped }: { nightId: string; stopped?: string },
): Promise<Result> {
  const plan = await store.nights.plan(nightId);
  if (plan) {
    const outcome = { ...(await missesOf(store, nightId)), verdicts: await verdictsOf(store, nightId), stopped };
    const now = new Date().toISOString();
    await store.nights.commit(nightId, await spentBy(store, nightId), (entries, holds) =>
      settle(plan, entries, { ...outcome, holds, night: nightId, now }),
    );
  }
  const { status = 'failed', counts = {}, bank = '' } = (await store.nights.find(nightId)) ?? {};
  const { withdrawals } = store.nights;
  for (;;) {
    const batch = await withdrawals.next(bank, WITHDRAWALS_AT_ONCE);
    if (batch.length === 0) break;
    await withdraw(batch);
    await withdrawals.sent(batch);
  }
  // The night is committed. What cannot be pruned now is left for the next.
  await store.banks.keeping.prune(retention(), { bank }).catch(() => {});
  const detail = Object.entries(counts).map(([change, count]) => `${count} ${change}`);
  return { verdict: status, detail: detail.join(', ') };
}

async function missesOf(store: Store, nightId: string): Promise<{ ordered: string[]; misses: Miss[] }> {
  const found = { ordered: [] as string[], misses: [] as Miss[] };
  for (const runId of [runIdOf(nightId, 'reading'), runIdOf(nightId, 'math')]) {
    const [orders = []] = await store.work.allNoted<Order[]>(runId, 'orders');
    for (const { subject } of orders) found.ordered.push(subject);
    for (const { source, type, itemId, failure } of await store.runs.slots(runId)) {
      if (itemId || !failure || failure.reason === NOT_REACHED) continue;
      found.misses.push({ subject: orders[source]?.subject ?? '', type, ...failure });
    }
  }
  return found;
}

/** Ends a night with the bank as it was. What it made stays staged, for the next night. */
export async function abandon(
  store: Store,
  nightId: string,
  status: 'failed' | 'cancelled',
  reason: string,
): Promise<void> {
  for (const { id } of await runsOf(store, nightId)) await store.runs.close(id, status, NOT_REACHED);
  const [night, plan] = [await store.nights.find(nightId), await store.nights.plan(nightId)];
  const summary = {
    ...emptySummary(),
    ...(await spentBy(store, nightId)),
    ...(plan && { sources: plan.sources }),
    reason,
  };
  const bank = night?.bank ?? '';
  summary.counts.kept = await store.nights.holdings.liveCount(bank);
  summary.newPassages = await store.nights.offers.count(bank);
  if (plan) {
    const { standing } = await bankTonight(store, plan, nightId, bank);
    summary.unfilled = plan.subjects.reduce((sum, s) => sum + unfilledAsItIs(s, standing(s).members), plan.unfilled);
  }
  await store.nights.end(nightId, status, summary);
}

export async function abandonNight(
  { store }: World,
  { nightId, status, reason }: { nightId: string; status: 'failed' | 'cancelled'; reason: string },
): Promise<Result> {
  await abandon(store, nightId, status, reason);
  return { verdict: status };
}
