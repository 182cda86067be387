// A run to follow, on this machine or on a server.
import type { Client, Run, RunEvent, RunReport } from '../client/index.js';
import type { Item } from '../domain/items/item.js';
import { isOpen, providersServing } from '../domain/runs/run.js';
import type { RunRequest } from '../operations/start-run.js';
import type { Machine } from '../services/machine.js';
import { tell } from './terminal.js';

export interface RunFeed {
  run: Run;
  /** Until the run has ended or is paused. */
  events(steps: boolean): AsyncIterable<RunEvent>;
  /** In the order asked. */
  items(): Promise<Item[]>;
  figure(id: string): Promise<Buffer>;
  report(): Promise<RunReport>;
}

/** For a run that workers elsewhere carry out. */
export function clientFeed(client: Client, run: Run): RunFeed {
  return {
    run,
    async *events(steps) {
      for await (const event of client.runs.events(run.id, { steps })) {
        yield event;
        if (event.event === 'progress' && event.data.status === 'paused') return;
      }
    },
    async items() {
      const made = new Map<string | undefined, Item>();
      for await (const { flags: _, pending: __, ...item } of client.items.all({ run: run.id, limit: 500 }))
        made.set(item.id, item);
      const items = new Set<Item>();
      let cursor: string | undefined;
      do {
        const page = await client.runs.slots(run.id, { cursor, limit: 1000 });
        for (const item of page.slots.flatMap((slot) => made.get(slot.item) ?? [])) items.add(item);
        cursor = page.nextCursor ?? undefined;
      } while (cursor);
      return [...items];
    },
    figure: async (id) => Buffer.from(await (await client.figures.get(id)).arrayBuffer()),
    report: () => client.runs.get(run.id),
  };
}

/** For a run that this process carries out, with a worker on `agentQueue`. Earlier steps are not told again. */
export async function workingFeed(machine: Machine, runId: string, agentQueue: string): Promise<RunFeed> {
  const { untilRunRests } = await import('../operations/end-run.js');
  const { reportView, runEvents, runView } = await import('../operations/run-views.js');
  const store = await machine.store();
  const { settings, status } = await store.runs.get(runId);
  const after = await store.trail.lastEventId(runId);
  return {
    run: await runView(store, runId),
    async *events(steps) {
      if (!isOpen(status)) return;
      const providers = providersServing(settings);
      const stopWorker = await machine.work(agentQueue, providers);
      // Decisions are acted on from the shared queue.
      if (settings.waitForReview) await machine.work(machine.settings.taskQueue, providers);
      const until = new AbortController();
      const rests = untilRunRests(machine, runId).finally(() => until.abort());
      rests.catch(() => {});
      yield* runEvents(store, runId, { after, steps, until: until.signal });
      await rests;
      await stopWorker();
    },
    items: () => store.items.list({ runId }),
    figure: (id) => store.files.get(id),
    report: () => reportView(machine, runId),
  };
}

export async function startHere(machine: Machine, request: RunRequest): Promise<RunFeed> {
  if (request.settings.visualizer === 'model' && request.settings.figure !== 'none') machine.sandbox().catch(() => {});
  const { startRun } = await import('../operations/start-run.js');
  const [{ run, resumed, agentQueue }] = await Promise.all([startRun(machine, request), machine.loadWorker()]);
  const feed = await workingFeed(machine, run.id, agentQueue);
  if (resumed && !isOpen(run.status)) return { ...feed, run: { ...feed.run, repeated: true } };
  const historyUrl = await machine.historyUrl(run.id);
  tell(`${resumed ? 'Resuming' : 'Started'} ${run.id}${historyUrl ? `: ${historyUrl}` : ''}`);
  return feed;
}
