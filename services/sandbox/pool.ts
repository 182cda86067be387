import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Isolation, RenderRequest, RenderResult } from '../../domain/sandbox-protocol.js';
import { JobQueue, type QueuedJob, Unavailable } from './job-queue.js';
import type { Runner, WorkerProcess } from './runners/runner.js';
import { checkIsolation } from './self-check.js';
import type { Settings } from './settings.js';
import { talkTo, type WarmWorker } from './warm-worker.js';

const RELAUNCH_DELAY_MS = 1000;
const NO_RUNNER: Isolation = { isolated: false, reason: 'It has neither Docker nor bubblewrap.' };

export type Retirement = 'anomaly' | 'age' | 'lost';

interface PoolEvents {
  /** A worker has started, or has failed to. */
  launched: [Isolation | Unavailable];
  retired: [Retirement];
}

/** Keeps a fixed number of warm workers alive and gives each one job at a time. */
export class Pool extends EventEmitter<PoolEvents> {
  readonly #queue = new JobQueue();
  readonly #processes = new Set<WorkerProcess>();
  readonly #closing = new AbortController();
  readonly #slots: Promise<void>[];
  #lastLaunch: Isolation | Unavailable | undefined;
  #warmWorkers = 0;
  #unanswered = 0;

  constructor(
    private readonly runner: Runner | undefined,
    private readonly settings: Settings,
  ) {
    super();
    this.setMaxListeners(0);
    this.#lastLaunch = runner ? undefined : NO_RUNNER;
    this.#slots = runner ? Array.from({ length: settings.workers }, () => this.#keepSlotFilled(runner)) : [];
  }

  /** Replacing a worker does not make the pool unready; failing to does. */
  get status(): { ready: boolean; workers: number; queued: number } {
    const launching = this.#lastLaunch !== undefined && !(this.#lastLaunch instanceof Unavailable);
    return { ready: launching || this.#warmWorkers > 0, workers: this.#warmWorkers, queued: this.#queue.length };
  }

  /** Waits for the first worker's self-check. */
  async isolation(): Promise<Isolation> {
    const launch: Isolation | Unavailable = this.#lastLaunch ?? (await once(this, 'launched'))[0];
    if (launch instanceof Unavailable) throw launch;
    return launch;
  }

  async render(request: RenderRequest, callerLeft: AbortSignal): Promise<RenderResult> {
    if (!this.runner) return refusal(NO_RUNNER);
    if (this.#unanswered >= this.settings.workers + this.settings.maxQueue) {
      throw new Unavailable('The queue is full.', 429);
    }
    this.#unanswered += 1;
    try {
      return await this.#queue.submit(request, callerLeft);
    } finally {
      this.#unanswered -= 1;
    }
  }

  async close(): Promise<void> {
    this.#closing.abort();
    this.#queue.rejectAll(new Unavailable('The service is stopping.'));
    await Promise.all([...this.#processes].map((process) => process.kill()));
    await Promise.all(this.#slots);
  }

  async #keepSlotFilled(runner: Runner): Promise<void> {
    const { signal } = this.#closing;
    while (!signal.aborted) {
      try {
        await this.#runWorker(runner);
      } catch (error) {
        if (signal.aborted) return;
        const failure = new Unavailable(`No worker could be started: ${(error as Error).message}`);
        if (this.#warmWorkers === 0) this.#queue.rejectAll(failure);
        this.#announce(failure);
        await sleep(RELAUNCH_DELAY_MS, undefined, { signal }).catch(() => {});
      }
    }
  }

  /** One worker's whole life. Rejects if it never becomes ready. */
  async #runWorker(runner: Runner): Promise<void> {
    const process = await runner.launch();
    this.#processes.add(process);
    try {
      this.#closing.signal.throwIfAborted();
      const worker = talkTo(process);
      await worker.ready();
      const isolation = await checkIsolation(worker);
      this.#warmWorkers += 1;
      this.#announce(isolation);
      const retirement = await this.#serve(worker, isolation).catch(() => 'lost' as const);
      this.#warmWorkers -= 1;
      if (!this.#closing.signal.aborted) this.emit('retired', retirement);
    } finally {
      await process.kill();
      this.#processes.delete(process);
    }
  }

  async #serve(worker: WarmWorker, isolation: Isolation): Promise<Retirement> {
    for (let served = 0; served < this.settings.jobsPerWorker; served += 1) {
      await worker.ready();
      const job = await this.#queue.take(worker.lost);
      if (!job) return 'lost';
      if (!isolation.isolated) job.resolve(refusal(isolation));
      else if (await this.#runJob(worker, job)) return 'anomaly';
    }
    return 'age';
  }

  /** Whether the job was anomalous. */
  async #runJob(worker: WarmWorker, job: QueuedJob): Promise<boolean> {
    try {
      const timeoutMs = this.settings.timeoutSeconds * 1000;
      const { result, anomalous } = await worker.run({ code: job.request.code, timeoutMs });
      job.resolve(result);
      return anomalous;
    } catch (error) {
      job.reject(new Unavailable(`The job's worker was lost. ${(error as Error).message}`));
      throw error;
    }
  }

  #announce(launch: Isolation | Unavailable): void {
    this.#lastLaunch = launch;
    this.emit('launched', launch);
  }
}

function refusal({ reason }: Isolation): RenderResult {
  return {
    ok: false,
    error: { kind: 'refused', message: `This sandbox has no isolation, so it runs no code. ${reason}` },
  };
}
