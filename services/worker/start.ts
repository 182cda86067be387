import { randomBytes } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import type { Client } from '@temporalio/client';
import {
  NativeConnection,
  type NativeConnectionOptions,
  Runtime,
  Worker,
  type WorkerOptions,
} from '@temporalio/worker';
import type { Logger } from 'pino';
import { PROVIDER_NAMES } from '../../adapters/models/index.js';
import { readLimits } from '../../adapters/models/limits.js';
import { readWholeNumber } from '../../adapters/models/settings.js';
import { packagePath } from '../../adapters/package-root.js';
import { readRetention } from '../../adapters/retention.js';
import { readSettings } from '../../adapters/settings.js';
import { fullDisk } from '../../adapters/store/disk.js';
import type { ProviderLimits } from '../../adapters/store/gates.js';
import { watchRuns } from '../../operations/ended-runs.js';
import { keepPruning } from '../../operations/keeper.js';
import { modelQueue } from '../../workflows/queues.js';
import { type Adapters, createActivities, HEARTBEAT_INTERVAL_MS } from './activities.js';
import { readBatchTimes } from './batch-courier.js';
import { Gate } from './gate.js';
import { HeldReplies } from './held-replies.js';

export interface WorkerSetup {
  connection: NativeConnectionOptions;
  client: Client;
  env: NodeJS.ProcessEnv;
  /** Every workflow runs here, whoever started it. */
  workflowQueue: string;
  agentQueue: string;
  /** Those whose model calls it takes. */
  providers: string[];
  adapters: Adapters;
  /** Beside the agents. */
  activities: object;
  interceptors: WorkerOptions['interceptors'];
}

export interface RunningWorker {
  /** Rejects if the worker breaks down. */
  ended: Promise<unknown>;
  stop(): Promise<void>;
}

/** Twice the widest window, as delivered items stay in the cache until they are pushed out. */
const CACHED_WORKFLOWS = 400;
/** Taken beyond the provider's limit, so that a free place is filled at once. The rest wait in Temporal, by priority. */
const CALLS_IN_LINE = 8;
/** How long calls in flight may finish when a service is stopped. Docker waits ten seconds. */
const DRAIN_SECONDS = 8;
const DISK_POLL_MS = 500;

/** A model queue has no workflows, and each agent's failure has a line of our own. */
const EXPECTED = /^(?:No (?:workflows|activities) registered|(?:Activity|Workflow) failed$)/;

let runtimeInstalled = false;

function installRuntime(logger: Logger): void {
  if (runtimeInstalled) return;
  runtimeInstalled = true;
  // With memory to spare, V8 lets each thread's heap grow to four times what is live before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  const at = (level: 'trace' | 'debug' | 'warn' | 'error') => (message: string, meta?: object) =>
    logger[EXPECTED.test(message) ? 'debug' : level]({ ...meta }, message);
  const levels = { trace: at('trace'), debug: at('debug'), info: at('debug'), warn: at('warn'), error: at('error') };
  Runtime.install({
    logger: {
      ...levels,
      log: (level, message, meta) => levels[level.toLowerCase() as keyof typeof levels](message, meta),
    },
    telemetryOptions: { logging: { filter: { core: 'ERROR', other: 'ERROR' }, forward: {} } },
    // The command that owns this process decides what an interrupt means.
    shutdownSignals: [],
  });
}

/** Temporal's clients retry in silence on a full disk, and a command must not wait for that. */
async function failWhenFull(home: string, until: AbortSignal): Promise<void> {
  while (await sleep(DISK_POLL_MS, true, { signal: until, ref: false }).catch(() => false)) {
    const full = await fullDisk(home);
    if (full) throw new Error(full);
  }
}

export async function startWorker(setup: WorkerSetup): Promise<RunningWorker> {
  const { workflowQueue, agentQueue, adapters, client, env, providers } = setup;
  const foreground = workflowQueue !== agentQueue;
  const limits = new Map(PROVIDER_NAMES.map((provider) => [provider, readLimits(env, provider)]));
  const limitsOf = (provider: string): ProviderLimits => limits.get(provider) ?? readLimits(env, provider);
  const drainMs = foreground ? 0 : 1000 * (readWholeNumber(env, 'ITEMWRIGHT_DRAIN_SECONDS', 0, 3600) ?? DRAIN_SECONDS);
  // A mistyped setting stops the worker now, and not a run hours later.
  readBatchTimes(env);
  readRetention(env);
  installRuntime(adapters.logger);
  const { home } = readSettings(env);
  const heldReplies = new HeldReplies(home);
  await heldReplies.recover(adapters.store.ledger);
  const connection = await NativeConnection.connect(setup.connection);
  const gate = new Gate(adapters.store.ledger, limitsOf);
  const workflows = {
    workflowBundle: { codePath: packagePath('dist', 'workflow-bundle.js') },
    maxCachedWorkflows: CACHED_WORKFLOWS,
  };
  const agents = {
    activities: {
      ...createActivities({ adapters, gate, heldReplies, foreground, client, env, workflowQueue }),
      ...setup.activities,
    },
    interceptors: setup.interceptors,
    maxHeartbeatThrottleInterval: HEARTBEAT_INTERVAL_MS / 2,
    shutdownGraceTime: drainMs,
  };
  const queues = [
    ...(foreground
      ? [
          { taskQueue: workflowQueue, ...workflows },
          { taskQueue: agentQueue, ...agents },
        ]
      : [{ taskQueue: workflowQueue, ...workflows, ...agents }]),
    ...providers.map((provider) => ({
      taskQueue: modelQueue(agentQueue, provider),
      ...agents,
      maxConcurrentActivityTaskExecutions: limitsOf(provider).concurrency + CALLS_IN_LINE,
    })),
  ];
  // A container that starts again has the same pid and host, and must not be taken for the worker that stopped.
  const identity = `${process.pid}@${hostname()}/${randomBytes(3).toString('hex')}`;
  const shared = { connection, identity, namespace: client.options.namespace, shutdownForceTime: drainMs + 10_000 };
  const workers = await Promise.all(queues.map((queue) => Worker.create({ ...shared, ...queue })));
  const runs = workers.map((worker) => worker.run());
  const stopWatching = foreground ? undefined : watchRuns(adapters, client);
  const stopPruning = keepPruning(adapters, env);
  return {
    ended: Promise.all([...runs, foreground && failWhenFull(home, gate.stopped)]),
    async stop() {
      stopWatching?.();
      gate.close();
      // A command that a full disk has stopped is in no hurry, and its calls in flight are paid for.
      if (foreground && (await fullDisk(home))) while (gate.callsInFlight > 0) await sleep(DISK_POLL_MS);
      const drained = setTimeout(() => gate.stop(), drainMs);
      for (const worker of workers) if (worker.getState() === 'RUNNING') worker.shutdown();
      await Promise.allSettled(runs);
      await stopPruning();
      clearTimeout(drained);
      gate.stop();
      await heldReplies.close().catch(() => {});
      await connection.close().catch(() => {});
    },
  };
}
