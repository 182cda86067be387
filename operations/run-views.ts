// A run as the API shows it: whole, and as it goes.

import { setTimeout as sleep } from 'node:timers/promises';
import { fullDisk } from '../adapters/store/disk.js';
import type { Store } from '../adapters/store/store.js';
import type { StoredEvent } from '../adapters/store/trail.js';
import { isOpen } from '../domain/runs/run.js';
import type { Run, RunEvent, RunReport, Step } from '../schemas/runs.js';
import type { Needs } from './host.js';
import { POLL_MS, pulseOf } from './run-pulse.js';
import { runProgress, runReport } from './run-report.js';

const STEPS_PER_READ = 500;
/** Counting a long run's items takes a while, and must not crowd out its agents. */
const IDLE_TIME_PER_COUNT = 50;
/** The step that closes a run is written just after it has done so. */
const LAST_STEP_MS = 500;

export async function runView(store: Store, runId: string): Promise<Run> {
  const { run: id, ...progress } = await runProgress(store, runId);
  return { id, ...progress };
}

export async function reportView(
  machine: Needs<'settings' | 'store' | 'historyUrl'>,
  runId: string,
): Promise<RunReport> {
  const { run: id, ...report } = await runReport(await machine.store(), runId);
  // A full disk cannot record its own errors.
  const full = report.status === 'running' ? await fullDisk(machine.settings.home) : undefined;
  return {
    id,
    ...report,
    trouble: full ?? report.trouble,
    historyUrl: await machine.historyUrl(id).catch(() => undefined),
  };
}

export function stepView({ id, runId, scope, agent, attempt, verdict, detail, ...event }: StoredEvent): Step {
  const { tokens, durationMs, createdAt: at } = event;
  return { id, slot: scope === runId ? undefined : scope, agent, attempt, verdict, detail, tokens, durationMs, at };
}

/** To the run's end or, once `until` is aborted, to what has happened by then. */
export async function* runEvents(
  store: Store,
  runId: string,
  { after = 0, steps, until }: { after?: number; steps: boolean; until: AbortSignal },
): AsyncGenerator<RunEvent> {
  let lastStep = after;
  let told: string | undefined;
  let nextCount = 0;
  let run = await runView(store, runId);
  yield { event: 'progress', data: run };
  let mark: string | undefined;
  for (told = JSON.stringify(run); ; ) {
    const [isLast, started] = [until.aborted, Date.now()];
    const isCounted = isLast || started >= nextCount;
    if (isCounted) {
      run = await runView(store, runId);
      nextCount = Date.now() + IDLE_TIME_PER_COUNT * Math.min(Date.now() - started, POLL_MS);
    }
    // Steps are read after the state and told before it, so a follower who stops at a pause has them all.
    for (let more = steps; more; ) {
      const events = await store.trail.events(runId, lastStep, STEPS_PER_READ);
      for (const event of events) yield { event: 'step', data: stepView(event) };
      lastStep = events.at(-1)?.id ?? lastStep;
      more = events.length === STEPS_PER_READ;
    }
    const isSettling = steps && !isLast && Math.abs(started - Date.parse(run.endedAt ?? '')) < LAST_STEP_MS;
    if (!isOpen(run.status) && !isSettling) return yield { event: 'end', data: run };
    if (JSON.stringify(run) !== told) yield { event: 'progress', data: run };
    told = JSON.stringify(run);
    if (isLast) return;
    if (isCounted && !isSettling) mark = await pulseOf(store).next(runId, mark, until);
    else await sleep(POLL_MS, undefined, { signal: until }).catch(() => {});
  }
}
