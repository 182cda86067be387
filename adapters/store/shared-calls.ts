// A call for several items is stored once, under a scope of its own. Each of their slots notes its share.
import type { TokenUsage } from '../models/model.js';
import { contentHash } from './files.js';
import type { Database } from './tables.js';
import { Work } from './work.js';

interface Share {
  scope: string;
  place: number;
  among: number;
}

const SHARES = 'share/';

/** A whole number, such that the parts add up to the amount. */
export function partOf(amount: number, { place, among }: Omit<Share, 'scope'>): number {
  return Math.floor((amount + among - 1 - place) / among);
}

/** Gives the scope of the calls that these slots share. */
export async function shareCalls(work: Work, runId: string, slotIds: string[]): Promise<string> {
  const name = contentHash(slotIds.join('\n')).slice(0, 12);
  const scope = `${runId}/together-${name}`;
  for (const [place, slotId] of slotIds.entries())
    await work.note<Share>(slotId, SHARES + name, { scope, place, among: slotIds.length });
  return scope;
}

/** By scope: the whole of its own calls, and its part of those that it shares. */
export async function sharesOf(database: Database, scope: string): Promise<Map<string, Share>> {
  const shares = [{ scope, place: 0, among: 1 }, ...(await new Work(database).allNoted<Share>(scope, SHARES))];
  return new Map(shares.map((share) => [share.scope, share]));
}

export function partOfTotal<Total extends TokenUsage & { calls: number; reused: number }>(
  total: Total,
  share?: Share,
): Total {
  const fields = ['calls', 'reused', 'input', 'cachedInput', 'output'] as const;
  return { ...total, ...(share && Object.fromEntries(fields.map((field) => [field, partOf(total[field], share)]))) };
}
