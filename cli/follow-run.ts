import { setTimeout as sleep } from 'node:timers/promises';
import type { Item } from '../domain/items/item.js';
import { untilRunEnds } from '../services/api/operations/end-run.js';
import { type RunRequest, startRun } from '../services/api/operations/start-run.js';
import type { Machine } from '../services/embedded/machine.js';
import { inWords } from './show.js';
import { tell } from './terminal.js';

const POLL_MS = 200;
/** Listing a long run's items takes a while, and must not crowd out its agents. */
const IDLE_TIME_PER_LISTING = 10;

/** Runs a request to its end with a worker in this process. `onItems` gets the run's items whenever there are more. */
export async function followRun(
  machine: Machine,
  request: RunRequest,
  onItems: (items: Item[]) => Promise<void>,
): Promise<string> {
  if (request.settings.pipeline === 'math') machine.sandbox().catch(() => {});
  const [{ run, resumed, agentQueue }] = await Promise.all([startRun(machine, request), machine.loadWorker()]);
  const [store, { uiUrl, namespace }] = await Promise.all([machine.store(), machine.temporal()]);
  tell(
    `${resumed ? 'Resuming' : 'Started'} ${run.id}${uiUrl ? `: ${uiUrl}/namespaces/${namespace}/workflows/${run.id}` : ''}`,
  );
  let lastEvent = resumed ? ((await store.trail.events(run.id)).at(-1)?.id ?? 0) : 0;
  const stopWorker = await machine.work(agentQueue);

  const ended = untilRunEnds(machine, run.id).then(() => true);
  let changed = resumed;
  let nextListing = 0;
  for (let done = false; !done; ) {
    done = await Promise.race([ended, sleep(POLL_MS, false)]);
    for (const { id, scope, agent, verdict, detail } of await store.trail.events(run.id, lastEvent)) {
      lastEvent = id;
      changed ||= verdict === 'delivered';
      // The report gives a failure's cause once, where a line for each attempt would repeat it.
      if (verdict === 'error' || /^(?:record|finish|problemIntake)/.test(agent)) continue;
      tell(`  ${scope.slice(run.id.length + 1) || 'run'}: ${inWords(agent)}: ${verdict}${detail && ` (${detail})`}`);
    }
    if (!changed || (!done && Date.now() < nextListing)) continue;
    const started = Date.now();
    await onItems(await store.items.list({ runId: run.id }));
    nextListing = Date.now() + IDLE_TIME_PER_LISTING * (Date.now() - started);
    changed = false;
  }
  await stopWorker();
  return run.id;
}
