import type { TokenUsage } from '../../../adapters/models/model.js';
import type { Store } from '../../../adapters/store/store.js';
import { totalUsage } from '../../../adapters/store/trail.js';
import { InputError } from '../../../domain/input-error.js';
import { type ItemsGuessability, itemsGuessability } from '../../../domain/items/guessability.js';
import type { Failure, RunSettings, RunStatus } from '../../../domain/runs/run.js';

export interface Shortfall extends Failure {
  source: string;
  count: number;
}

export interface RunReport extends Pick<RunSettings, 'pipeline' | 'bank'> {
  run: string;
  status: RunStatus;
  asked: number;
  delivered: number;
  /** Items that were not made, by source and reason. */
  shortfalls: Shortfall[];
  /** Drafts that went back to their author, ideas given up for a spare, and the findings behind both. */
  revisions: number;
  replacements: number;
  findings: Record<string, number>;
  /** From the readers, such as scanned pages. */
  warnings: string[];
  models: string[];
  calls: number;
  tokens: TokenUsage;
  guessability?: ItemsGuessability;
}

export async function runReport(store: Store, runId: string): Promise<RunReport> {
  const run = await store.runs.find(runId);
  if (!run) throw new InputError(`There is no run "${runId}". List them with \`itemwright runs\`.`);
  const slots = await store.runs.slots(runId);
  const events = await store.trail.events(runId);
  const calls = await store.trail.callTotals(runId);

  const shortfalls = new Map<string, Shortfall>();
  for (const { failure, itemId, sourceName: source } of slots) {
    if (!failure || itemId) continue;
    const key = `${source}\n${failure.reason}`;
    shortfalls.set(key, { source, ...failure, count: (shortfalls.get(key)?.count ?? 0) + 1 });
  }
  const findings: Record<string, number> = {};
  for (const { verdict, detail } of events) {
    if (verdict !== 'revise' && verdict !== 'rejected') continue;
    for (const rule of detail.split(', ')) findings[rule] = (findings[rule] ?? 0) + 1;
  }
  return {
    run: run.id,
    pipeline: run.settings.pipeline,
    bank: run.settings.bank,
    status: run.status,
    asked: slots.length,
    delivered: slots.filter(({ itemId }) => itemId).length,
    shortfalls: [...shortfalls.values()],
    revisions: events.filter(({ verdict }) => verdict === 'revise').length,
    replacements: events.filter(({ verdict }) => verdict === 'replaced').length,
    findings,
    warnings: (await store.work.allNoted<string[]>(runId, 'warnings/')).flat(),
    models: [...new Set(calls.map(({ model }) => model))],
    calls: calls.reduce((sum, total) => sum + total.calls, 0),
    tokens: totalUsage(calls),
    guessability: itemsGuessability(await store.items.list({ runId })),
  };
}
