// Why a run that is open is not getting on, and what would let it.
import { amountOf } from '../adapters/store/ledger.js';
import type { Store } from '../adapters/store/store.js';
import { type Amount, capsToFinish } from '../domain/runs/caps.js';
import { mostCostOf, runPrice } from '../domain/runs/money.js';
import type { Caps, Run, RunSettings } from '../domain/runs/run.js';
import type { RunInput } from '../domain/runs/run-input.js';

const EVENTS_LOOKED_AT = 40;

/** The latest error that its agent has not got past. */
export async function troubleOf(store: Store, { id, status, resumedAt = '' }: Run): Promise<string | undefined> {
  if (status !== 'running') return undefined;
  const goneOn = new Set<string>();
  for (const { scope, verdict, detail, createdAt } of await store.trail.latestEvents(id, EVENTS_LOOKED_AT)) {
    if (verdict === 'error' && !goneOn.has(scope) && createdAt >= resumedAt) return detail;
    goneOn.add(scope);
  }
  return undefined;
}

/** Of a hosted model with its default room for reasoning, where the ledger has not noted the call that it turned away. */
function usualReservation(settings: RunSettings): Amount {
  const most = { input: 12_000, cachedInput: 0, output: 20_000 };
  const price = runPrice(settings, settings.model);
  return { tokens: most.input + most.output, cost: price ? mostCostOf(most, price) : 0 };
}

/** For a run that a cap has paused. */
export async function suggestedCaps({ ledger, runs }: Store, { id, settings }: Run): Promise<Caps> {
  const { asked, delivered, failed } = await runs.totals.modelCounts(id);
  // An evaluation goes on to a baseline and a judge for each item, and a rater's has sources but no slots.
  const left = settings.evaluation
    ? 2 * Math.max(asked, (await runs.input<RunInput>(id))?.sources ?? 0)
    : asked - delivered - failed;
  const refused = await ledger.refused(id);
  return capsToFinish(settings, {
    charged: await ledger.charged(id),
    answered: amountOf((await ledger.totals(id)).filter(({ state }) => state === 'answered')),
    reservation: refused.tokens > 0 ? refused : usualReservation(settings),
    left,
    done: delivered,
  });
}
