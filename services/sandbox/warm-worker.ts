import { encodeJob, type Job, type Reply, readReplies } from './frames.js';
import { type Outcome, readOutcome } from './outcome.js';
import type { WorkerProcess } from './runners/runner.js';

const START_TIMEOUT_MS = 120_000;
// A worker enforces a job's deadline itself. This one is for a worker or a daemon that is stuck.
const STUCK_AFTER_MS = 20_000;
const LAST_WORDS_LENGTH = 300;

export interface WarmWorker {
  /** Resolves when it has cleaned up and can take a job. Like `run`, it rejects if the worker is lost. */
  ready(): Promise<void>;
  run(job: Job): Promise<Outcome>;
  /** Aborted when the worker has gone, for whatever reason. */
  lost: AbortSignal;
}

/** Speaks to one worker process, one job at a time. */
export function talkTo(worker: WorkerProcess): WarmWorker {
  const lost = new AbortController();
  const replies = readReplies(worker.output);
  let lastWords = '';
  worker.errors.on('data', (chunk) => {
    lastWords = `${lastWords}${chunk}`.slice(-LAST_WORDS_LENGTH);
  });
  // A broken pipe also ends the output, which is where the loss is reported.
  worker.input.on('error', () => {});

  /** Always reading ahead is how the loss of an idle worker is noticed. */
  async function readAhead(): Promise<Reply | Error> {
    const next = await replies.next().catch((error: Error) => ({ value: error }));
    const reply = next.value ?? new Error(`The worker exited. ${lastWords.trim().split('\n').at(-1)}`.trim());
    if (reply instanceof Error) lost.abort(reply);
    return reply;
  }
  let upcoming = readAhead();

  async function receive(timeoutMs: number): Promise<Reply> {
    const timer = setTimeout(() => worker.output.destroy(new Error('The worker stopped answering.')), timeoutMs);
    const reply = await upcoming;
    clearTimeout(timer);
    if (reply instanceof Error) throw reply;
    upcoming = readAhead();
    return reply;
  }

  let readiness: Promise<unknown> | undefined;
  async function ready(): Promise<void> {
    readiness ??= receive(START_TIMEOUT_MS);
    await readiness;
  }

  return {
    ready,
    lost: lost.signal,
    async run(job) {
      await ready();
      readiness = undefined;
      worker.input.write(encodeJob(job));
      return readOutcome(await receive(job.timeoutMs * 2 + STUCK_AFTER_MS));
    },
  };
}
