import { randomBytes } from 'node:crypto';
import { basename, extname } from 'node:path';
import { type Client, WorkflowNotFoundError } from '@temporalio/client';
import { contentHash } from '../../../adapters/store/files.js';
import type { Store } from '../../../adapters/store/store.js';
import { InputError } from '../../../domain/input-error.js';
import type { Run, RunSettings, Slot } from '../../../domain/runs/run.js';
import type { RunInput } from '../../../workflows/inputs.js';
import type { Machine } from '../../embedded/machine.js';
import type { Source } from './sources.js';

export interface RunRequest {
  settings: RunSettings;
  sources: Source[];
  /** The items asked of each source, by type. */
  types: string[];
  concurrency?: number;
  /** Leave the run to the workers of the shared queue. */
  detach?: boolean;
}

export const REVIEW_WINDOW_MS = 90 * 24 * 3600_000;
const MOST_ITEMS_PER_SOURCE = 501;
const MOST_ITEMS_PER_RUN = 100_000;

function slotsOf(runId: string, { settings, sources, types }: RunRequest): Slot[] {
  const ordinals = types.map((type, index) => types.slice(0, index + 1).filter((other) => other === type).length);
  return sources.flatMap(({ name, content, error }, source) => {
    const slug =
      basename(name, extname(name))
        .toLowerCase()
        .match(/[a-z0-9]+/g)
        ?.join('-')
        .slice(0, 20)
        .replace(/-$/, '') ?? 'text';
    const prefix = settings.pipeline === 'math' ? `${runId}/problem-${source + 1}` : `${runId}/${source + 1}-${slug}`;
    const sourceFile = contentHash(content);
    return types.map((type, index) => ({
      id: type === 'problem' ? prefix : `${prefix}/${type}-${ordinals[index]}`,
      runId,
      position: source * types.length + index,
      source,
      sourceName: name,
      sourceFile,
      type,
      failure: error ? { kind: 'input' as const, reason: error } : undefined,
    }));
  });
}

async function createRun(store: Store, request: RunRequest, fingerprint: string): Promise<Run> {
  const { settings, sources } = request;
  const createdAt = new Date().toISOString();
  const stamp = createdAt.slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  const run: Run = {
    id: `${settings.pipeline}-${stamp}-${randomBytes(2).toString('hex')}`,
    settings,
    status: 'running',
    createdAt,
  };
  for (const { content, attachment } of sources) {
    await store.files.put(content);
    if (attachment) await store.files.put(attachment);
  }
  await store.runs.create(run, fingerprint, slotsOf(run.id, request));
  return run;
}

/** The same request's interrupted run, unless an operator has since ended its workflow. */
async function findResumable(store: Store, client: Client, fingerprint: string): Promise<Run | undefined> {
  const run = await store.runs.findUnfinished(fingerprint);
  if (!run) return undefined;
  try {
    if ((await client.workflow.getHandle(run.id).describe()).status.name === 'RUNNING') return run;
  } catch (error) {
    if (error instanceof WorkflowNotFoundError) return run;
    throw error;
  }
  await store.runs.close(run.id, 'cancelled', 'the run was stopped');
  return undefined;
}

/** Starts a run, or finds the same request's unfinished one. `agentQueue` is where it needs a worker. */
export async function startRun(
  machine: Machine,
  request: RunRequest,
): Promise<{ run: Run; resumed: boolean; agentQueue: string }> {
  const { settings, sources, types, detach = false } = request;
  if (types.length > MOST_ITEMS_PER_SOURCE || types.length * sources.length > MOST_ITEMS_PER_RUN) {
    throw new InputError(`The limits are 500 items a source and ${MOST_ITEMS_PER_RUN} a run. Ask for fewer.`);
  }
  const [store, client] = await Promise.all([machine.store(), machine.client()]);
  const contents = sources.map(({ content, error }) => error ?? contentHash(content));
  const fingerprint = contentHash(JSON.stringify([Object.entries(settings).sort(), contents, types, detach]));
  const unfinished = await findResumable(store, client, fingerprint);
  const run = unfinished ?? (await createRun(store, request, fingerprint));

  // A queue of its own keeps the run's model calls in the process that holds its keys.
  const { taskQueue } = machine.settings;
  const input: RunInput = {
    runId: run.id,
    agentQueue: detach ? taskQueue : `${taskQueue}/${run.id}`,
    sources: sources.length,
    itemsPerSource: types.length,
    // A small model answers one call at a time, and reuses its passage best that way.
    concurrency: request.concurrency ?? (settings.small && settings.pipeline === 'reading' ? 1 : 12),
    revisions: settings.revisions,
    closedBook: settings.closedBook,
    reviewWindowMs: REVIEW_WINDOW_MS,
  };
  await client.workflow.start(`${settings.pipeline}Run`, {
    workflowId: run.id,
    workflowIdConflictPolicy: 'USE_EXISTING',
    taskQueue,
    args: [input],
    staticSummary: `${sources.length * types.length} item(s) from ${sources.length} source(s)`,
  });
  return { run, resumed: unfinished !== undefined, agentQueue: input.agentQueue };
}
