// Writes a run and its slots.
import { providersOf } from '../../domain/runs/model-agents.js';
import {
  bulkOf,
  MOST_CONCURRENCY,
  priorityOf,
  REVIEW_WINDOW_MS,
  type RunPlan,
  sizeOf,
  usualConcurrency,
} from '../../domain/runs/plan.js';
import type { Slot } from '../../domain/runs/run.js';
import type { RunInput } from '../../domain/runs/run-input.js';
import type { Runs } from './runs.js';
import type { Work } from './work.js';

type Store = { runs: Runs; work: Work };

export interface Placement {
  /** The task queue of the workers that are to run its agents. */
  agentQueue: string;
  /** What finds the run again when the same request is repeated. */
  fingerprint?: string;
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
  // The sources of a long library run have the same content.
  const contents = [...new Set(sources.filter(({ file }) => !file).map(({ content }) => content))];
  const stored = new Map((await store.runs.putSources(contents)).map((id, index) => [contents[index], id]));
  for (const [source, { name, content, file, error, types: own = types }] of sources.entries()) {
    const sourceFile = file || (stored.get(content) ?? '');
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
    bulk: bulkOf(request),
    eventsPerExecution: request.eventsPerExecution,
  };
  const slots = await storeSources(store, runId, request);
  const run = { id: runId, settings, status: 'running' as const, createdAt: new Date().toISOString() };
  await store.work.noteSourceTags(
    runId,
    request.sources.map(({ tags }) => tags),
  );
  await store.runs.create(run, request.fingerprint ?? runId, slots, input);
  const warnings = request.sources.flatMap((source) => source.warnings ?? []);
  if (warnings.length > 0) await store.work.note(runId, 'warnings/sources', warnings);
  return (await store.runs.input<RunInput>(runId)) ?? input;
}
