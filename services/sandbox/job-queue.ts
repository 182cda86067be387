import type { RenderRequest, RenderResult } from '../../domain/sandbox-protocol.js';

/** The service cannot take or finish a job now, through no fault of the code. */
export class Unavailable extends Error {
  constructor(
    message: string,
    readonly status: 429 | 503 = 503,
  ) {
    super(message);
  }
}

export interface QueuedJob {
  request: RenderRequest;
  resolve(result: RenderResult): void;
  reject(error: Error): void;
}

/** Hands jobs to workers, both in order of arrival. */
export class JobQueue {
  readonly #jobs = new Set<QueuedJob>();
  readonly #idleWorkers = new Set<(job: QueuedJob | undefined) => void>();

  get length(): number {
    return this.#jobs.size;
  }

  /** A job whose caller has left is dropped, unless it has started. */
  submit(request: RenderRequest, callerLeft: AbortSignal): Promise<RenderResult> {
    return new Promise((resolve, reject) => {
      const job = { request, resolve, reject };
      const handOver = shift(this.#idleWorkers);
      if (handOver) return handOver(job);
      this.#jobs.add(job);
      callerLeft.addEventListener('abort', () => {
        if (this.#jobs.delete(job)) reject(new Unavailable('The caller left.'));
      });
    });
  }

  /** Undefined if the worker is lost while it waits. */
  async take(workerLost: AbortSignal): Promise<QueuedJob | undefined> {
    if (workerLost.aborted) return undefined;
    return (
      shift(this.#jobs) ??
      new Promise((resolve) => {
        const giveUp = () => handOver(undefined);
        const handOver = (job: QueuedJob | undefined) => {
          this.#idleWorkers.delete(handOver);
          workerLost.removeEventListener('abort', giveUp);
          resolve(job);
        };
        this.#idleWorkers.add(handOver);
        workerLost.addEventListener('abort', giveUp);
      })
    );
  }

  rejectAll(error: Error): void {
    for (const job of this.#jobs) job.reject(error);
    this.#jobs.clear();
  }
}

function shift<T>(set: Set<T>): T | undefined {
  const [first] = set;
  if (first) set.delete(first);
  return first;
}
