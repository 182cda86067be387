import type { TokenUsage } from '../adapters/models/model.js';
import { amountOf } from '../adapters/store/ledger.js';
import type { Shortfall, SlotCounts, SourceCounts } from '../adapters/store/run-totals.js';
import type { RunFilter } from '../adapters/store/runs.js';
import type { Store } from '../adapters/store/store.js';
import { type AgentTotal, type StoredCall, type StoredEvent, totalUsage } from '../adapters/store/trail.js';
import { type ItemsGuessability, itemsGuessability } from '../domain/items/guessability.js';
import { tidyCost } from '../domain/runs/money.js';
import { runName, SOURCES_NAMED } from '../domain/runs/name.js';
import { type Caps, type Pause, type Priority, type Run, type RunSettings, standsAlone } from '../domain/runs/run.js';
import { Refusal } from './refusal.js';
import { suggestedCaps, troubleOf } from './run-trouble.js';

export interface RunProgress
  extends Pick<RunSettings, 'pipeline' | 'bank' | 'model'>,
    Pick<Run, 'status' | 'createdAt' | 'endedAt'>,
    SlotCounts,
    Caps {
  run: string;
  name: string;
  priority: Priority;
  pause?: Pause & { suggested?: Caps };
  /** Why an agent is failing now. It is being tried again. */
  trouble?: string;
  /** Those of `delivered` that are new to the bank, or a new version of a draft. */
  added: number;
}

export interface Spending {
  models: string[];
  /** Calls that were answered. */
  calls: number;
  /** Calls that were sent and not answered. */
  failedCalls: number;
  /** As the vendors reported them, for answered and failed calls alike. */
  tokens: TokenUsage;
  /** The most that calls can have used whose outcome never came, as after a time-out or a kill. Caps count it. */
  unconfirmedTokens: number;
  /** Of `tokens`. Null if a model has no price; `unpriced` names those. */
  cost: number | null;
  /** Of `unconfirmedTokens`. */
  unconfirmedCost: number;
  unpriced: string[];
}

export interface RunReport extends RunProgress, Spending {
  /** Delivered, and not rejected by a reviewer. */
  accepted: number;
  /** Those of `unchanged` that are rejected or retired. */
  unchangedRejected: number;
  /** The failed items that a retry would try again. */
  retryable: number;
  /** Replies that an earlier run had paid for. */
  reusedCalls: number;
  costPerAcceptedItem: number | null;
  /** The first thousand. `store.runs.totals.bySource` pages through all. */
  sources: SourceCounts[];
  /** Items that were not made, by source and reason. */
  shortfalls: Shortfall[];
  /** Drafts that went back to their author, ideas given up for a spare, and the findings behind both. */
  revisions: number;
  replacements: number;
  findings: Record<string, number>;
  agents: AgentTotal[];
  /** From the readers, such as scanned pages. */
  warnings: string[];
  /** Of the first thousand items. */
  guessability?: ItemsGuessability;
}

const MOST_IN_REPORT = 1000;

export async function requireRun(store: Store, runId: string): Promise<Run> {
  const run = await store.runs.find(runId);
  if (!run) throw new Refusal(404, `There is no run "${runId}". Look for it in the list of runs.`, 'id');
  return run;
}

async function progressOf(store: Store, run: Run): Promise<RunProgress> {
  const { id, settings, resumedAt: _, pause, ...state } = run;
  const counts = await store.runs.totals.counts(id);
  const sources = settings.name && !settings.stagedIn ? [] : await store.runs.totals.bySource(id, SOURCES_NAMED);
  const { pipeline, bank, model, priority = 'interactive', maxTokens, maxCost } = settings;
  return {
    run: id,
    name: runName(
      run,
      sources.map(({ source }) => source),
    ),
    pipeline,
    bank,
    model,
    priority,
    maxTokens,
    maxCost,
    ...state,
    pause: pause?.cause === 'cap' ? { ...pause, suggested: await suggestedCaps(store, run) } : pause,
    trouble: await troubleOf(store, run),
    ...counts,
    added: counts.delivered - counts.unchanged,
  };
}

/** Cheap enough to ask for every second. */
export async function runProgress(store: Store, runId: string): Promise<RunProgress> {
  return progressOf(store, await requireRun(store, runId));
}

export async function listRuns(
  store: Store,
  filter: RunFilter,
): Promise<{ runs: RunProgress[]; nextCursor: string | null }> {
  if (filter.cursor && !(await store.runs.find(filter.cursor))) {
    throw new Refusal(400, 'The cursor is not one that this list gave.', 'cursor');
  }
  const found = await store.runs.page({ ...filter, limit: filter.limit + 1 });
  const runs = await Promise.all(found.slice(0, filter.limit).map((run) => progressOf(store, run)));
  return { runs, nextCursor: found.length > filter.limit ? (runs.at(-1)?.run ?? null) : null };
}

export async function runSpending(store: Store, { id, settings }: Run): Promise<Spending> {
  const ended = (await store.ledger.totals(id)).filter(({ state }) => state !== 'open');
  const known = ended.filter(({ state }) => state !== 'lost');
  const answered = amountOf(ended.filter(({ state }) => state === 'answered'));
  const lost = amountOf(ended.filter(({ state }) => state === 'lost'));
  // A name that was wrong has no price, and used nothing.
  const used = ended.filter(({ input, output }) => input + output > 0);
  const unpriced = [...new Set(used.map(({ model }) => model))].filter((model) => !settings.prices?.[model]);
  return {
    models: [...new Set(ended.map(({ model }) => model))],
    calls: answered.calls,
    failedCalls: amountOf(ended).calls - answered.calls,
    tokens: totalUsage(known),
    unconfirmedTokens: lost.tokens,
    cost: unpriced.length > 0 ? null : tidyCost(amountOf(known).cost),
    unconfirmedCost: tidyCost(lost.cost),
    unpriced,
  };
}

/** A problem's words come with the first thousand. One that could not be read has none. */
async function shortfallsOf(store: Store, { run, pipeline }: RunProgress): Promise<Shortfall[]> {
  const shortfalls: Shortfall[] = [];
  for (const { file, ...shortfall } of await store.runs.totals.shortfalls(run)) {
    const isQuoted = pipeline === 'math' && shortfalls.length < MOST_IN_REPORT;
    const stored = isQuoted ? (await store.files.find(file))?.toString() : undefined;
    shortfalls.push(stored ? { ...shortfall, problem: JSON.parse(stored).text } : shortfall);
  }
  return shortfalls;
}

export async function runReport(store: Store, runId: string): Promise<RunReport> {
  const run = await requireRun(store, runId);
  const { totals } = store.runs;
  const progress = await progressOf(store, run);
  const spending = await runSpending(store, run);
  const agents = await store.trail.agentTotals(runId);
  const verdicts = (verdict: string): number => agents.reduce((sum, agent) => sum + (agent.verdicts[verdict] ?? 0), 0);
  const findings: Record<string, number> = {};
  for (const { detail, count } of await store.trail.setbacks(runId)) {
    for (const rule of detail.split(', ')) findings[rule] = (findings[rule] ?? 0) + count;
  }
  const accepted = progress.delivered - (await totals.withStatus(runId, 'rejected'));
  const sample = await totals.firstItemIds(runId, MOST_IN_REPORT);
  // The model that answers may not be the one named, as when the local model is a fallback.
  const replies = await store.trail.callTotals(runId);
  const answering = [...new Set(replies.map(({ model }) => model))].sort();
  return {
    ...progress,
    ...spending,
    models: answering.length > 0 ? answering : spending.models,
    accepted,
    unchangedRejected: progress.unchanged > 0 ? await totals.unchangedRejected(runId) : 0,
    retryable:
      progress.failed > 0 && standsAlone(run.settings)
        ? await store.runs.retries.count(runId, ['error', 'rejected'])
        : 0,
    reusedCalls: replies.reduce((sum, { reused }) => sum + reused, 0),
    costPerAcceptedItem: spending.cost === null || accepted === 0 ? null : tidyCost(spending.cost / accepted),
    sources: await totals.bySource(runId, MOST_IN_REPORT),
    shortfalls: await shortfallsOf(store, progress),
    revisions: verdicts('revise'),
    replacements: verdicts('replaced'),
    findings,
    agents,
    warnings: (await store.work.allNoted<string[]>(runId, 'warnings/')).flat(),
    guessability: itemsGuessability(sample.length > 0 ? await store.items.list({ ids: sample }) : []),
  };
}

/** What each agent did for one slot, with every prompt and reply. An item's slot is its `provenance.workflowId`. */
export async function itemTrail(
  store: Store,
  slot: { runId: string; slotId: string },
): Promise<{ events: StoredEvent[]; calls: StoredCall[] }> {
  return { events: await store.trail.eventsOf(slot.slotId), calls: await store.trail.callsOf(slot.runId, slot.slotId) };
}
