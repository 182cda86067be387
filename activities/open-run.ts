// Writes a run and its slots to the store. It is here so that a workflow can open a run through an activity.
import type { Store } from '../adapters/store/store.js';
import { InputError } from '../domain/input-error.js';
import { providersOf } from '../domain/runs/model-agents.js';
import type { Priority, RunSettings, Slot } from '../domain/runs/run.js';
import type { RunInput } from '../domain/runs/run-input.js';
import { MOST_ITEMS_PER_RUN, MOST_ITEMS_PER_SOURCE } from '../domain/runs/size.js';

export interface RunSource {
  name: string;
  content: Buffer | string;
  /** The id of `content` in the store, if it is there already. `content` is then not read. */
  file?: string;
  /** A picture that `content` refers to by its hash. */
  attachment?: Buffer;
  /** Why it could not be read. Its slots then begin as failed. */
  error?: string;
  /** For the run's report. */
  warnings?: string[];
  /** In place of the request's. */
  types?: string[];
}

export interface RunPlan {
  settings: RunSettings;
  sources: RunSource[];
  /** The items asked of each source, by type. */
  types: string[];
  /** Items in the making at one time. */
  concurrency?: number;
  eventsPerExecution?: number;
}

interface Placement {
  /** The task queue of the workers that are to run its agents. */
  agentQueue: string;
  /** What finds the run again when the same request is repeated. */
  fingerprint?: string;
}

export const REVIEW_WINDOW_MS = 90 * 24 * 3600_000;
/** The items in the making are handed over when a run continues as new, and must fit in a small payload. */
const MOST_CONCURRENCY = 200;
const MOST_INTERACTIVE_ITEMS = 50;

/** Counts the items, and refuses too many. */
export function sizeOf({ sources, types }: RunPlan): Pick<RunInput, 'items' | 'itemsPerSource'> {
  const counts = sources.map((source) => (source.types ?? types).length);
  const items = counts.reduce((sum, count) => sum + count, 0);
  const itemsPerSource = counts.reduce((most, count) => Math.max(most, count), 0);
  if (itemsPerSource > MOST_ITEMS_PER_SOURCE || items > MOST_ITEMS_PER_RUN) {
    throw new InputError(
      `The limits are ${MOST_ITEMS_PER_SOURCE} items a source and ${MOST_ITEMS_PER_RUN} a run. Ask for fewer.`,
    );
  }
  return { items, itemsPerSource };
}

function priorityOf(plan: RunPlan): Priority {
  return plan.settings.priority ?? (sizeOf(plan).items > MOST_INTERACTIVE_ITEMS ? 'batch' : 'interactive');
}

/** `callsAtOnce` is what the provider is allowed. A batch keeps twice as many items going, so that calls never lack. */
export function usualConcurrency(plan: RunPlan, callsAtOnce = 16): number {
  // A small model answers one call at a time, and reuses its passage best that way.
  if (plan.settings.small && plan.settings.pipeline === 'reading') return 1;
  return Math.min(MOST_CONCURRENCY, Math.max(12, priorityOf(plan) === 'batch' ? 2 * callsAtOnce : 0));
}

function slugOf(name: string): string {
  const stem = name.replace(/^.*\//s, '').replace(/(?<=.)\.[^.]*$/, '');
  return (
    stem
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-')
      .slice(0, 20)
      .replace(/-$/, '') ?? 'text'
  );
}

async function storeSources(store: Store, runId: string, { settings, sources, types }: RunPlan): Promise<Slot[]> {
  const slots: Slot[] = [];
  await store.runs.putSources(sources.flatMap(({ attachment }) => (attachment ? [attachment] : [])));
  const stored = (
    await store.runs.putSources(sources.filter(({ file }) => !file).map(({ content }) => content))
  ).values();
  for (const [source, { name, file, error, types: own = types }] of sources.entries()) {
    const sourceFile = file || (stored.next().value ?? '');
    const prefix = `${runId}/${settings.pipeline === 'math' ? `problem-${source + 1}` : `${source + 1}-${slugOf(name)}`}`;
    const ordinals = new Map<string, number>();
    for (const type of own) {
      ordinals.set(type, (ordinals.get(type) ?? 0) + 1);
      slots.push({
        id: type === 'problem' ? prefix : `${prefix}/${type}-${ordinals.get(type)}`,
        runId,
        position: slots.length,
        source,
        sourceName: name,
        sourceFile,
        type,
        failure: error ? { kind: 'input', reason: error } : undefined,
      });
    }
  }
  return slots;
}

/** Gives the input of the run's workflow, which is to have the run's id. An id that is taken gives that run's. */
export async function openRun(store: Store, runId: string, request: RunPlan & Placement): Promise<RunInput> {
  const earlier = await store.runs.input<RunInput>(runId);
  if (earlier) return earlier;
  const priority = priorityOf(request);
  const settings = { ...request.settings, priority };
  const input: RunInput = {
    runId,
    agentQueue: request.agentQueue,
    sources: request.sources.length,
    ...sizeOf(request),
    priority,
    providers: providersOf(settings),
    concurrency: Math.min(MOST_CONCURRENCY, request.concurrency ?? usualConcurrency(request)),
    revisions: settings.revisions,
    closedBook: settings.closedBook,
    waitForReview: settings.waitForReview,
    reviewWindowMs: REVIEW_WINDOW_MS,
    eventsPerExecution: request.eventsPerExecution,
  };
  const slots = await storeSources(store, runId, request);
  const run = { id: runId, settings, status: 'running' as const, createdAt: new Date().toISOString() };
  await store.runs.create(run, request.fingerprint ?? runId, slots, input);
  const warnings = request.sources.flatMap((source) => source.warnings ?? []);
  if (warnings.length > 0) await store.work.note(runId, 'warnings/sources', warnings);
  return (await store.runs.input<RunInput>(runId)) ?? input;
}
