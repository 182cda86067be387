// What the night's agents share: the ids of its runs, and what those have spent.
import type { Store } from '../../adapters/store/store.js';
import { InputError } from '../../domain/input-error.js';
import type { Blueprint, Pipeline } from '../../domain/nightly/blueprint.js';
import { type Tonight, tonight } from '../../domain/nightly/hold.js';
import type { NightPlan, Verdict } from '../../domain/nightly/plan.js';
import type { NightSummary } from '../../domain/nightly/report.js';
import { tidyCost } from '../../domain/runs/money.js';
import type { Caps, Run } from '../../domain/runs/run.js';

/** `checks` asks about kept items whose passages changed. The others make items. */
export type Stage = 'checks' | Pipeline;
const STAGES: Stage[] = ['checks', 'reading', 'math'];

/** The reason of a slot that the night did not get to. It is no fault of the slot's source. */
export const NOT_REACHED = 'the night ended before this item was made';

export function runIdOf(nightId: string, stage: Stage): string {
  return `${nightId}-${stage}`;
}

export async function runsOf(store: Store, nightId: string): Promise<Run[]> {
  return (await Promise.all(STAGES.map((stage) => store.runs.find(runIdOf(nightId, stage))))).flatMap(
    (run) => run ?? [],
  );
}

export async function planOf(store: Store, nightId: string): Promise<NightPlan> {
  const plan = await store.nights.plan(nightId);
  if (!plan) throw new InputError('The night has ended.');
  return plan;
}

export function verdictsOf(store: Store, nightId: string): Promise<Verdict[]> {
  return store.work.allNoted(runIdOf(nightId, 'checks'), 'verdict/');
}

export async function bankTonight(store: Store, plan: NightPlan, nightId: string, bank: string): Promise<Tonight> {
  const { holdings, holds } = store.nights;
  return tonight(plan, await holdings.entries(bank), await verdictsOf(store, nightId), await holds.of(bank));
}

export async function spentBy(store: Store, nightId: string): Promise<Pick<NightSummary, 'runs' | 'usage'>> {
  const runs = await runsOf(store, nightId);
  const usage = { calls: 0, tokens: 0, cost: 0, unconfirmedTokens: 0, unconfirmedCost: 0 };
  let priced = true;
  for (const { id, settings } of runs) {
    for (const { model, state, calls, input, output, cost } of await store.ledger.totals(id)) {
      if (state === 'answered') usage.calls += calls;
      const confirmed = state !== 'lost' && state !== 'open';
      usage[confirmed ? 'tokens' : 'unconfirmedTokens'] += input + output;
      usage[confirmed ? 'cost' : 'unconfirmedCost'] += cost;
      priced &&= settings.prices?.[model] !== undefined;
    }
  }
  const costs = { cost: priced ? tidyCost(usage.cost) : null, unconfirmedCost: tidyCost(usage.unconfirmedCost) };
  return { runs: runs.map(({ id }) => id), usage: { ...usage, ...costs } };
}

/** The blueprint's caps are for the whole night, so each run gets what the earlier ones left. */
export async function capsLeft(store: Store, nightId: string, { maxTokens, maxCost }: Blueprint): Promise<Caps> {
  const { tokens, cost, unconfirmedTokens = 0, unconfirmedCost = 0 } = (await spentBy(store, nightId)).usage;
  return {
    maxTokens: maxTokens && Math.max(0, maxTokens - tokens - unconfirmedTokens),
    maxCost: maxCost && Math.max(0, tidyCost(maxCost - (cost ?? 0) - unconfirmedCost)),
  };
}
