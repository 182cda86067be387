// A provider's limits, kept in the store so that they hold for all workers together.
import type { Database } from './tables.js';

export interface ProviderLimits {
  concurrency: number;
  callsPerMinute?: number;
}

/** A call's place in line: the lower rank goes first, then the one that has waited longer. */
export interface Place {
  worker: string;
  rank: number;
  sinceMs: number;
}

/** A waiting worker asks again well within this, so an older claim is that of one that has gone. */
const CLAIM_MS = 1000;
/** Calls are evenly spaced, but may make up for this much of a worker's delay in asking. */
const CATCH_UP_MS = 100;

/**
 * Lets a call through, or notes that it waits. Call it in a transaction. Each worker orders its own calls, so the row
 * need only name the first of all: the last free place is kept for that one.
 */
export async function passGate(
  transaction: Database,
  provider: string,
  { concurrency, callsPerMinute }: ProviderLimits,
  inFlight: number,
  { worker, rank, sinceMs }: Place,
): Promise<boolean> {
  const now = Date.now();
  const gate = await transaction.selectFrom('gates').selectAll().where('provider', '=', provider).executeTakeFirst();
  const first = gate && gate.first_until_ms > now ? gate : undefined;
  const other = first?.first_worker === worker ? undefined : first;
  const behind = other !== undefined && (other.first_rank - rank || other.first_since_ms - sinceMs) <= 0;
  const kept = behind && (other.first_rank < rank || callsPerMinute !== undefined || concurrency - inFlight === 1);
  const nextCallMs = gate?.next_call_ms ?? 0;
  const passes = !kept && inFlight < concurrency && (callsPerMinute === undefined || nextCallMs <= now);
  if (behind && !passes) return false;
  if (passes && callsPerMinute === undefined && (!first || other)) return true;

  const row = {
    next_call_ms:
      passes && callsPerMinute ? Math.max(nextCallMs, now - CATCH_UP_MS) + 60_000 / callsPerMinute : nextCallMs,
    first_worker: worker,
    first_rank: rank,
    first_since_ms: sinceMs,
    first_until_ms: passes ? 0 : now + CLAIM_MS,
  };
  await transaction
    .insertInto('gates')
    .values({ provider, ...row })
    .onConflict((conflict) => conflict.column('provider').doUpdateSet(row))
    .execute();
  return passes;
}
